#include "app/gui/DataStep.h"

#include "app/gui/ColumnApprovalTab.h"
#include "app/gui/ExportableTable.h"
#include "app/gui/SourceForm.h"
#include "app/session/Session.h"
#include "core/common/Format.h"
#include "core/dataset/DatasetText.h"
#include "core/dataset/Duplicates.h"
#include "widgets/ClassSheet.h"
#include "widgets/Style.h"
#include "widgets/TextTable.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QScrollArea>
#include <QTabWidget>

namespace biaslens {
namespace {

/// Images in training, held out and in the test set.
using RoleCounts = std::array<int, 3>;

QString describeCounts(const RoleCounts& counts)
{
    return QObject::tr("%1 for training, %2 held out, %3 in the test set")
        .arg(formatCount(counts[0]), formatCount(counts[1]),
             counts[2] > 0 ? formatCount(counts[2]) : QObject::tr("none"));
}

} // namespace

DataStep::DataStep(Session& session)
    : m_session(session), m_title(headingLabel({}, 1.4)), m_summary(named("dataSummary", textLabel())),
      m_change(named("changeData", new QPushButton(tr("Change columns, labels or test set")))),
      m_next(named("toTrain", primaryButton(tr("Next: train")))), m_source(new SourceForm), m_tabs(new QTabWidget),
      m_sheet(new ClassSheet(session.thumbnails())), m_counts(new TextTable),
      m_duplicates(named("duplicates", new ExportableTable(session, "duplicates"))),
      m_skipped(named("skipped", new ExportableTable(session, "skipped-files"))), m_columns(new ColumnApprovalTab)
{
    auto* scroll = new QScrollArea;
    scroll->setWidget(m_sheet);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setBackgroundRole(QPalette::Base);
    m_tabs->addTab(scroll, tr("Images"));
    m_tabs->addTab(m_counts, tr("Counts"));
    m_tabs->addTab(m_duplicates, {});
    m_tabs->addTab(m_skipped, {});
    m_tabs->addTab(m_columns, tr("Columns"));
    m_change->setCheckable(true);
    scroll->setAccessibleName(tr("Images"));
    m_counts->setAccessibleName(tr("Counts"));

    auto* top = new QHBoxLayout;
    top->addWidget(m_title, 1);
    top->addWidget(m_change);
    top->addWidget(m_next);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(m_source, 1);
    layout->addWidget(m_summary);
    layout->addWidget(m_tabs, 1);

    connect(m_change, &QPushButton::toggled, this, [this](bool changing) {
        m_source->setVisible(changing);
        for (QWidget* widget : std::array<QWidget*, 3>{m_next, m_summary, m_tabs})
            widget->setVisible(!changing);
    });
    connect(m_next, &QPushButton::clicked, this, &DataStep::done);
    connect(m_source, &SourceForm::importRequested, this, [this] {
        // Other data is another study; the same data, read another way, belongs with its earlier runs.
        const auto& dataset = m_session.study().dataset;
        if (dataset && QFileInfo(dataset->source.path) == QFileInfo(m_source->source().path))
            m_session.import(m_source->source());
        else
            m_session.importAsNewProject(m_source->source());
    });
    connect(&session, &Session::datasetChanged, this, &DataStep::showDataset);
    connect(&session.getJobs(), &JobRunner::activityChanged, this, [this] {
        for (QWidget* widget : std::array<QWidget*, 2>{m_source, m_columns})
            widget->setEnabled(m_session.getJobs().isIdle());
    });
    connect(m_columns, &ColumnApprovalTab::importRequested, this,
            [this](const DataSource& source) { m_session.import(source); });
    connect(&session, &Session::importRefused, this, [this](const DataSource& source) {
        const auto& dataset = m_session.study().dataset;
        m_source->setSource(source, dataset && dataset->source.path == source.path ? dataset : nullptr);
        m_change->setChecked(true);
    });
    showDataset();
}

void DataStep::showDataset()
{
    const auto& dataset = m_session.study().dataset;
    m_change->setVisible(dataset != nullptr);
    m_change->setChecked(!dataset);
    if (!dataset) {
        m_title->setText(tr("Choose your images"));
        return;
    }

    std::vector<ClassSheet::Section> sections(dataset->classes.size());
    std::vector<RoleCounts> counts(sections.size());
    RoleCounts totals{};
    for (int index = 0; index < std::ssize(dataset->images); ++index) {
        const ImageRecord& image = dataset->images[index];
        ++counts[image.label].at(static_cast<std::size_t>(image.split));
        ++totals.at(static_cast<std::size_t>(image.split));
        if (auto& shown = sections[image.label].images; shown.size() < 400 && image.split != Split::Test)
            shown.push_back(index);
    }

    for (int label = 0; label < dataset->classes.size(); ++label) {
        sections[label].name = dataset->classes[label];
        sections[label].counts = describeCounts(counts[label]);
    }

    QStringList sentences{tr("%1 %2 images in %3 classes: %4.")
                              .arg(formatCount(std::ssize(dataset->images)),
                                   dataset->channels == 1 ? tr("grey") : tr("colour"),
                                   formatCount(dataset->classes.size()), describeCounts(totals))};
    sentences += getDatasetNotes(*dataset);
    if (dataset->synthetic)
        sentences += tr("They are generated, not real specimens.");
    m_title->setText(dataset->synthetic ? tr("%1 (synthetic)").arg(dataset->name) : dataset->name);
    m_summary->setText(removeOptionHints((sentences + getDatasetWarnings(*dataset)).join(' ')));
    m_source->setSource(dataset->source, dataset);
    m_sheet->setSections(std::move(sections));
    m_counts->setTable(createCountTable(*dataset));
    m_columns->setDataset(dataset);
    m_tabs->setTabVisible(m_tabs->indexOf(m_columns), dataset->columns.size() + dataset->omittedColumns.size() > 0);
    showLists();
}

void DataStep::showLists()
{
    const Dataset& dataset = *m_session.study().dataset;
    const auto sets = findDuplicates(dataset);
    m_duplicates->setTable(createDuplicateTable(dataset, sets),
                           sets.empty() ? tr("No image is a copy of another.")
                                        : tr("The images of a set are copies of each other, perhaps resized or saved "
                                             "again. Sets with different labels or across the split come first."));
    m_skipped->setTable(createSkippedTable(dataset.skipped),
                        dataset.skipped.empty() ? tr("Every file was used.") : tr("These were left out."));
    m_tabs->setTabText(2, tr("Duplicates (%1)").arg(formatCount(std::ssize(sets))));
    m_tabs->setTabText(3, tr("Skipped files (%1)").arg(formatCount(std::ssize(dataset.skipped))));
}

} // namespace biaslens
