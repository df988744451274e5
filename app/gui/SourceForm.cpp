#include "app/gui/SourceForm.h"

#include "app/gui/LabelEditor.h"
#include "app/gui/PathField.h"
#include "app/gui/PatternForm.h"
#include "app/gui/ReadingForm.h"
#include "core/common/Format.h"
#include "core/dataset/DatasetText.h"
#include "core/dataset/Patients.h"
#include "core/views/Change.h"
#include "widgets/Style.h"

#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>

namespace biaslens {

SourceForm::SourceForm(QWidget* parent)
    : QWidget(parent), m_form(new QFormLayout),
      m_training(new PathField(PathField::Accepts::DirectoryOrTable,
                               tr("A folder of class folders, a table of files and labels, or a data set file"))),
      m_test(new PathField(PathField::Accepts::DirectoryOrTable, tr("Optional. It never steers training"))),
      m_images(new PathField(PathField::Accepts::Directory, tr("Where the table is"))),
      m_encoding(named("encoding", new QComboBox)), m_finding(named("finding", new QComboBox)),
      m_patterns(new PatternForm), m_site(named("site", new QComboBox)), m_reading(new ReadingForm),
      m_status(named("previewStatus", textLabel())), m_examples(new QTreeWidget), m_labels(new LabelEditor)
{
    m_site->setToolTip(
        tr("Its images become the test set, which shows how a model does at a place it has never seen."));
    m_form->addRow(tr("Training data"), m_training);
    m_form->addRow(tr("Test set"), m_test);
    m_form->addRow(tr("Image folder"), m_images);
    m_form->addRow(tr("Text encoding"), m_encoding);
    m_form->addRow(tr("Columns"), makeColumnsRow());
    m_form->addRow(tr("Finding"), m_finding);
    m_form->addRow(tr("From file names"), m_patterns);
    m_form->addRow(tr("Hold out a site"), m_site);
    m_form->addRow(QString(), m_reading);
    for (QWidget* row : std::array<QWidget*, 3>{m_images, m_encoding, m_finding})
        m_form->setRowVisible(row, false);
    m_encoding->setEditable(true);
    m_encoding->addItems(
        {{}, "windows-1252", "windows-1250", "windows-1251", "macintosh", "Shift_JIS", "GB18030", "EUC-KR"});
    m_encoding->lineEdit()->setPlaceholderText("UTF-8");
    m_encoding->setToolTip(tr("Excel for Windows saves CSV files as windows-1252 in Western Europe and the Americas."));
    m_finding->setToolTip(tr("The task becomes this finding against all other images."));

    m_examples->setAccessibleName(tr("Preview"));
    m_examples->setHeaderLabels({tr("Some of the files"), tr("Label"), tr("Patient"), tr("Split")});
    m_examples->setRootIsDecorated(false);
    m_examples->setIconSize({40, 40});
    m_examples->setTextElideMode(Qt::ElideMiddle);
    m_examples->header()->setStretchLastSection(false);
    m_examples->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* lists = new QHBoxLayout;
    lists->addWidget(m_examples, 3);
    lists->addWidget(m_labels, 2);
    auto* import = named("import", primaryButton(tr("&Import")));
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_status, 1);
    bottom->addWidget(import);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(m_form);
    layout->addLayout(lists, 1);
    layout->addLayout(bottom);

    m_previewTimer.setSingleShot(true);
    m_previewTimer.setInterval(150);
    const auto previewSoon = [this] { m_previewTimer.start(); };
    connect(&m_previewTimer, &QTimer::timeout, this, &SourceForm::startPreview);
    connect(import, &QPushButton::clicked, this, &SourceForm::importRequested);
    connect(m_test, &PathField::changed, this, previewSoon);
    connect(m_images, &PathField::changed, this, previewSoon);
    connect(m_reading, &ReadingForm::changed, this, previewSoon);
    connect(m_site, &QComboBox::activated, this, [this] {
        m_chosen.siteColumn = m_site->currentData().toStringList().value(0);
        m_chosen.site = m_site->currentData().toStringList().value(1);
    });
    connect(m_labels, &LabelEditor::itemChanged, this, [this] { m_chosen.relabel = m_labels->relabel(); });
    connect(m_training, &PathField::changed, this, [=, this] {
        import->setEnabled(!m_training->path().isEmpty());
        m_chosen = {};
        m_imported = nullptr;
        m_patterns->setPatterns(m_chosen);
        m_encoding->setCurrentText({});
        previewSoon();
    });
    connectLabelControls();
    import->setEnabled(false);
}

SourceForm::~SourceForm()
{
    m_previews.discard();
}

void SourceForm::connectLabelControls()
{
    connect(m_encoding, &QComboBox::currentTextChanged, this, [this](const QString& encoding) {
        m_chosen.encoding = encoding.trimmed();
        m_previewTimer.start();
    });
    connect(m_finding, &QComboBox::currentIndexChanged, this, [this] {
        m_chosen.positiveFinding = m_finding->currentData().toString();
        m_chosen.relabel.clear();
        m_previewTimer.start();
    });
    connect(m_patterns, &PatternForm::labelPatternEdited, this, [this](const QString& pattern) {
        m_chosen.labelPattern = pattern;
        m_chosen.relabel.clear();
        m_previewTimer.start();
    });
    connect(m_patterns, &PatternForm::patientPatternEdited, this, [this](const QString& pattern) {
        m_chosen.patientPattern = pattern;
        m_chosen.patientColumn.clear();
        m_previewTimer.start();
    });
}

QWidget* SourceForm::makeColumnsRow()
{
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    for (const auto& [name, id, field] : {std::tuple(tr("Sheet"), "sheet", &DataSource::sheet),
                                          {tr("File"), "fileColumn", &DataSource::fileColumn},
                                          {tr("Label"), "labelColumn", &DataSource::labelColumn},
                                          {tr("Patient"), "patientColumn", &DataSource::patientColumn},
                                          {tr("Split"), "splitColumn", &DataSource::splitColumn}}) {
        auto* box = named(id, new QComboBox);
        box->setAccessibleName(name);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        auto* pair = new QWidget;
        auto* inner = new QHBoxLayout(pair);
        inner->setContentsMargins({});
        inner->addWidget(new QLabel(name));
        inner->addWidget(box, 1);
        layout->addWidget(pair, 1);
        m_choices.push_back({field, box});
        connect(box, &QComboBox::currentIndexChanged, this, [this, box, chosen = field] {
            if (chosen == &DataSource::sheet)
                m_chosen = {.encoding = m_chosen.encoding};
            if (chosen == &DataSource::labelColumn) {
                m_chosen.relabel.clear();
                m_chosen.positiveFinding.clear();
                m_chosen.labelPattern.clear();
            }
            if (chosen == &DataSource::patientColumn)
                m_chosen.patientPattern.clear();
            m_chosen.*chosen = box->currentData().toString();
            // A column that becomes the label or the patient is no longer metadata.
            m_chosen.approvedColumns.removeAll(m_chosen.*chosen);
            m_patterns->setPatterns(m_chosen);
            m_previewTimer.start();
        });
    }
    return row;
}

void SourceForm::setSource(const DataSource& source, std::shared_ptr<const Dataset> imported)
{
    m_training->setPath(source.path);
    m_test->setPath(source.testPath);
    m_images->setPath(source.imageDirectory);
    m_reading->setOptions(source.reading);
    m_encoding->setCurrentText(source.encoding);
    m_patterns->setPatterns(source);
    m_chosen = source;
    m_imported = std::move(imported);
    m_previewTimer.start();
}

DataSource SourceForm::source() const
{
    DataSource source = m_chosen;
    source.path = m_training->path();
    source.testPath = m_test->path();
    source.imageDirectory = m_images->path();
    source.reading = m_reading->options();
    return source;
}

void SourceForm::showEvent(QShowEvent*)
{
    m_previewTimer.start();
}

void SourceForm::startPreview()
{
    m_previews.discard();
    if (!isVisible())
        return;
    if (m_training->path().isEmpty()) {
        showPreview({.problem = tr("Drop a folder, a table or a data set file here, or choose one above.")});
        return;
    }
    m_status->setText(tr("Looking for images…"));
    m_previews.post([this, watch = m_previews.cancelledOnDiscard(), source = source(), imported = m_imported] {
        SourcePreview preview = previewSource(source, watch);
        if (imported) {
            // The listing has the real values of the columns that the project holds as pseudonyms.
            SiteChoices sites = listSiteChoices(*imported);
            sites.insert(preview.sites);
            preview.sites = sites;
            if (preview.source.labelColumn == imported->source.labelColumn &&
                preview.source.fileColumn == imported->source.fileColumn &&
                source.positiveFinding == imported->source.positiveFinding &&
                source.labelPattern == imported->source.labelPattern &&
                source.imageDirectory == imported->source.imageDirectory && !imported->labelCounts.isEmpty())
                preview.labelCounts = imported->labelCounts;
        }
        return [this, preview] { showPreview(preview); };
    });
}

void SourceForm::showPreview(const SourcePreview& preview)
{
    showChoices(preview);
    showExamples(preview);
    showFindings(preview);
    m_patterns->suggestPatientPattern(preview.choices.patientPattern);
    m_form->setRowVisible(m_encoding, preview.needsEncoding || !m_chosen.encoding.isEmpty());
    const QSignalBlocker filling(m_labels);
    QMap<QString, QString> relabel = preview.source.relabel; // leaves uncertain findings out
    relabel.insert(m_chosen.relabel);
    m_labels->setLabels(preview.labelCounts, relabel);
    QString status = tr("Files found: %1.").arg(formatCount(preview.files));
    if (!preview.skipped.empty())
        status += ' ' + tr("To be skipped: %1, such as %2. %3")
                            .arg(formatCount(std::ssize(preview.skipped)), preview.skipped.front().file,
                                 preview.skipped.front().reason);
    m_status->setText(removeOptionHints(preview.problem.isEmpty() ? status : preview.problem));
}

void SourceForm::showChoices(const SourcePreview& preview)
{
    const bool isTable = preview.choices.columns.size() > 1 && !preview.choices.columns.contains("folder 1");
    for (const auto& [field, box] : m_choices) {
        const QSignalBlocker filling(box);
        const bool isSheet = field == &DataSource::sheet;
        const QStringList names = isSheet ? preview.choices.sheets : preview.choices.columns.mid(isTable ? 0 : 1);
        QString found = m_chosen.*field == preview.source.*field ? QString() : preview.source.*field;
        if ((field == &DataSource::patientColumn && !preview.source.patientPattern.isEmpty()) ||
            (field == &DataSource::labelColumn && !preview.source.labelPattern.isEmpty()))
            found = tr("file names");
        box->clear();
        box->addItem(found.isEmpty() ? tr("(recognise)") : tr("%1 (recognised)").arg(found));
        if (field == &DataSource::patientColumn || field == &DataSource::splitColumn)
            box->addItem(tr("(none)"), noSuchColumn);
        for (const QString& name : names)
            box->addItem(name, name);
        box->setCurrentIndex(std::max(0, box->findData(m_chosen.*field)));
        box->parentWidget()->setVisible(isSheet ? names.size() > 1 : isTable || field != &DataSource::fileColumn);
    }
    m_form->setRowVisible(m_images, isTable || !m_images->path().isEmpty());

    m_site->clear();
    m_site->addItem(tr("(none)"));
    for (const auto& [column, values] : preview.sites.asKeyValueRange())
        for (const QString& value : values)
            m_site->addItem(column + " = " + value, QStringList{column, value});
    m_site->setCurrentIndex(
        std::max(0, m_site->findText(m_chosen.siteColumn + " = " + m_chosen.site, Qt::MatchFixedString)));
    m_form->setRowVisible(m_site, m_site->count() > 1);
}

void SourceForm::showFindings(const SourcePreview& preview)
{
    const QSignalBlocker filling(m_finding);
    m_finding->clear();
    m_finding->addItem(preview.problem.isEmpty() ? tr("(a class per label)") : tr("(choose)"));
    QStringList findings = preview.choices.findings;
    if (!m_chosen.positiveFinding.isEmpty() && m_chosen.positiveFinding != noSuchColumn &&
        !findings.contains(m_chosen.positiveFinding))
        findings.prepend(m_chosen.positiveFinding);
    for (const QString& finding : std::as_const(findings))
        m_finding->addItem(tr("%1 against the rest").arg(finding), finding);
    m_finding->addItem(tr("(a class per combination of findings)"), noSuchColumn);
    m_finding->setCurrentIndex(std::max(0, m_finding->findData(m_chosen.positiveFinding)));
    m_form->setRowVisible(m_finding, !findings.isEmpty());
}

void SourceForm::showExamples(const SourcePreview& preview)
{
    m_examples->clear();
    QStringList paths;
    for (const auto& [image, picture] : preview.examples) {
        auto* item = new QTreeWidgetItem(
            m_examples, {image.file, image.label, image.patient.startsWith(groupIdPrefix) ? QString() : image.patient,
                         image.split ? getSplitName(*image.split) : QString()});
        if (!picture.empty())
            item->setIcon(0, QPixmap::fromImage(toQImage(picture)));
        paths += image.path;
    }
    m_reading->showOptionsFor(paths);
}

} // namespace biaslens
