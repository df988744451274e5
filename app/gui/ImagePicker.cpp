#include "app/gui/ImagePicker.h"

#include "app/session/Session.h"
#include "core/common/Format.h"
#include "widgets/Style.h"
#include "widgets/ThumbnailBrowser.h"

#include <QBoxLayout>
#include <QComboBox>

namespace biaslens {
namespace {

constexpr int maxPicked = 24;

QString describeImage(const Dataset& dataset, int index)
{
    const ImageRecord& image = dataset.images[index];

    return QString("%1\n%2 (%3)").arg(image.file, dataset.classes[image.label], getSplitName(image.split));
}

} // namespace

ImagePicker::ImagePicker(Session& session)
    : m_session(session), m_class(named("classFilter", new QComboBox)), m_filter(named("imageFilter", new QComboBox)),
      m_browser(new ThumbnailBrowser(session.thumbnails(),
                                     [&session](int image) { return describeImage(*session.study().dataset, image); })),
      m_count(textLabel())
{
    m_filter->addItems({tr("Both classifiers get them right"), tr("They follow the shortcut"),
                        tr("They go against the shortcut"), tr("All images")});
    m_filter->setToolTip(tr("An image follows the shortcut (it is bias-aligned) if the shortcut alone gives its label. "
                            "Otherwise it goes against it (it is bias-conflicting)."));
    m_class->setAccessibleName(tr("Class"));
    m_class->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_filter->setPlaceholderText(tr("Sent from Findings"));
    m_filter->setAccessibleName(tr("Kind of image"));
    named("browser", m_browser)->setAccessibleName(tr("Images"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    for (QWidget* widget : std::array<QWidget*, 5>{headingLabel(tr("Images")), m_class, m_filter, m_browser, m_count})
        layout->addWidget(widget);

    for (QComboBox* box : {m_class, m_filter})
        connect(box, &QComboBox::activated, this, [this] {
            m_filter->setCurrentIndex(m_filter->currentIndex() < 0 ? static_cast<int>(ImageFilter::All)
                                                                   : m_filter->currentIndex());
            m_choice = {m_class->currentIndex() - 1, static_cast<ImageFilter>(m_filter->currentIndex())};
            m_sent.clear();
            refilter();
            emit changed();
        });
    connect(m_browser, &ThumbnailBrowser::pickedByUser, this, [this] {
        m_choice.images = m_browser->picked(maxPicked + 1);
        showCount(m_choice.images.size() > maxPicked);
        m_choice.images.resize(std::min<std::size_t>(m_choice.images.size(), maxPicked));
        emit changed();
    });
}

void ImagePicker::setChoice(const Choice& choice)
{
    m_choice = choice;
    m_sent.clear();
    m_class->clear();
    m_class->addItem(tr("All classes"));
    if (const auto& dataset = m_session.study().dataset)
        m_class->addItems(dataset->classes);
    m_class->setCurrentIndex(choice.label + 1);
    m_filter->setCurrentIndex(static_cast<int>(choice.filter));
    refilter();
}

void ImagePicker::refilter()
{
    const Study& study = m_session.study();
    std::vector<int> images = m_sent;
    if (study.canDraw() && m_sent.empty())
        images = filterImages(*study.dataset, *study.run, m_choice.filter, m_choice.label);
    if (m_choice.images.empty() && !images.empty())
        m_choice.images = takeAcrossClasses(*study.dataset, images, study.dataset->classes.size() == 2 ? 2 : 3);
    m_browser->setImages(std::move(images), m_choice.images);
    showCount(false);
}

void ImagePicker::showOnly(const std::vector<int>& images)
{
    m_sent = images;
    m_choice = {anyClass, ImageFilter::All, takeAcrossClasses(*m_session.study().dataset, images, 4)};
    m_class->setCurrentIndex(0);
    m_filter->setCurrentIndex(-1);
    refilter();
}

bool ImagePicker::isEmpty() const
{
    return m_browser->images().empty();
}

void ImagePicker::showCount(bool tooMany)
{
    m_count->setText(
        tooMany ? tr("Only the first %1 picked are drawn.").arg(maxPicked)
                : tr("Images: %1. Ctrl+click picks several.").arg(formatCount(std::ssize(m_browser->images()))));
}

} // namespace biaslens
