#include "app/gui/ReadingForm.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QSpinBox>

namespace biaslens {
namespace {

constexpr int ownWindowRow = 1;

QString windowName(const QString& name, QPointF window)
{
    return ReadingForm::tr("%1: level %L2, width %L3").arg(name).arg(window.x()).arg(window.y());
}

} // namespace

ReadingForm::ReadingForm(QWidget* parent)
    : QWidget(parent), m_window(new QComboBox), m_slideRow(new QWidget), m_magnification(new QDoubleSpinBox),
      m_tileSize(new QSpinBox), m_tilesPerSlide(new QSpinBox),
      m_annotations(new QCheckBox(tr("Labels from GeoJSON annotations"))), m_labelIndex(new QSpinBox),
      m_channelRow(new QWidget), m_channels(new QLineEdit)
{
    m_window->setAccessibleName(tr("Grey values"));
    m_window->setToolTip(tr("This is also what the classifiers see. A window for each file can hide a difference "
                            "between scanners, or add one."));
    m_window->addItem(tr("Grey values: one range for the whole set"), QPointF());
    m_window->addItem(tr("Grey values: each file's own window or range"));
    for (const auto& [name, window] : {std::pair(tr("CT brain"), QPointF(40, 80)),
                                       {tr("CT soft tissue"), {50, 400}},
                                       {tr("CT lung"), {-600, 1500}},
                                       {tr("CT bone"), {400, 1800}}})
        m_window->addItem(windowName(name, window), window);
    m_magnification->setRange(minMagnification, maxMagnification);
    m_magnification->setSuffix("×");
    m_tileSize->setRange(minTileSize, maxTileSize);
    m_tileSize->setSuffix(tr(" px"));
    m_tilesPerSlide->setRange(1, maxTilesPerSlide);
    m_labelIndex->setRange(-1, 999);
    m_labelIndex->setSpecialValueText(tr("Each image has one label"));
    m_labelIndex->setPrefix(tr("Of several labels, number "));
    m_labelIndex->setAccessibleName(tr("Which label"));

    m_channels->setObjectName("channels");
    m_channels->setAccessibleName(tr("Channels"));
    m_channels->setPlaceholderText(tr("The first three"));
    m_channels->setToolTip(tr("Up to three channels, by name or by number from 1, such as 1,3 or DAPI,CD8"));
    m_channels->setValidator(new QRegularExpressionValidator(
        QRegularExpression(QString("[^,]*(,[^,]*){0,%1}").arg(maxSelectedChannels - 1)), this));
    auto* channelLayout = new QHBoxLayout(m_channelRow);
    channelLayout->setContentsMargins({});
    channelLayout->addWidget(new QLabel(tr("Channels")));
    channelLayout->addWidget(m_channels);
    channelLayout->addStretch();

    auto* slides = new QHBoxLayout(m_slideRow);
    slides->setContentsMargins({});
    for (const auto& [name, box] : {std::pair<QString, QWidget*>(tr("Tile slides at"), m_magnification),
                                    {tr("tile size"), m_tileSize},
                                    {tr("tiles per slide, at most"), m_tilesPerSlide}}) {
        box->setAccessibleName(name);
        slides->addWidget(new QLabel(name));
        slides->addWidget(box);
    }
    slides->addWidget(m_annotations, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_window, 0, Qt::AlignLeft);
    layout->addWidget(m_slideRow);
    layout->addWidget(m_channelRow);
    layout->addWidget(m_labelIndex, 0, Qt::AlignLeft);
    connect(m_window, &QComboBox::activated, this, &ReadingForm::changed);
    connect(m_channels, &QLineEdit::textEdited, this, &ReadingForm::changed);
    setOptions({});
    showOptionsFor({});
}

void ReadingForm::setOptions(const ReadOptions& options)
{
    const QPointF window(options.windowLevel, options.windowWidth);
    if (m_window->findData(window) < 0)
        m_window->addItem(windowName(tr("Grey values"), window), window);
    m_window->setCurrentIndex(options.ownWindow ? ownWindowRow : m_window->findData(window));
    m_magnification->setValue(options.magnification);
    m_tileSize->setValue(options.tileSize);
    m_tilesPerSlide->setValue(options.tilesPerSlide);
    m_annotations->setChecked(options.annotations);
    m_labelIndex->setValue(options.labelIndex);
    if (options.channels != this->options().channels) // keeps the cursor while the user types
        m_channels->setText(options.channels.join(", "));
}

ReadOptions ReadingForm::options() const
{
    const QPointF window = m_window->currentData().toPointF();
    return {m_window->currentIndex() == ownWindowRow,
            m_magnification->value(),
            m_tileSize->value(),
            m_tilesPerSlide->value(),
            m_annotations->isChecked(),
            m_labelIndex->value(),
            window.x(),
            window.y(),
            m_channels->text().trimmed().split(QRegularExpression(R"(\s*,\s*)"), Qt::SkipEmptyParts)};
}

void ReadingForm::showOptionsFor(const QStringList& paths)
{
    const auto any = [&](const char* pattern) {
        return !paths.filter(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption)).isEmpty();
    };
    m_window->setVisible(any(R"(\.(dcm|dicom|ima|nii|nii\.gz|\d+)$|/[^./]*$)"));
    m_slideRow->setVisible(any(R"(\.(svs|ndpi|scn|bif|mrxs|vm[su]|svslide|tiff?|dcm)$)"));
    m_channelRow->setVisible(any(R"(\.(tiff?|npz|nii|nii\.gz)$)") || !m_channels->text().isEmpty());
    m_labelIndex->setVisible(any(R"(\.npz$)"));
}

} // namespace biaslens
