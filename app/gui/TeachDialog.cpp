#include "app/gui/TeachDialog.h"

#include "app/session/Session.h"
#include "core/nn/Runtime.h"
#include "core/project/DatasetStore.h"
#include "core/report/ConceptText.h"
#include "core/statistics/Folds.h"
#include "core/views/Change.h"
#include "core/workflow/ConceptPictures.h"
#include "widgets/BoxCanvas.h"
#include "widgets/ImageStrip.h"
#include "widgets/Style.h"
#include "widgets/ThumbnailBrowser.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace biaslens {
namespace {

constexpr int matchColumnCount = 3;

/// Images without feedback: a row of clear matches, then two rows at the threshold, where an answer helps most.
std::vector<int> selectMatches(std::vector<int> images, const Shortcut& shortcut, const ConceptFeedback& feedback)
{
    std::erase_if(images, [&](int image) {
        return std::ranges::contains(feedback.accepted, image) || std::ranges::contains(feedback.rejected, image) ||
               std::ranges::contains(feedback.boxes, image, &ConceptBox::image);
    });
    std::ranges::stable_sort(images, std::greater(), [&](int image) { return shortcut.scores[image]; });
    const auto presentCount = std::ranges::count_if(images, [&](int image) { return shortcut.scores[image] > 0; });
    const auto firstDoubtful = images.begin() + std::max<std::ptrdiff_t>(0, presentCount - 4);
    std::vector<int> selected = sampleEvenlySpaced({images.begin(), firstDoubtful}, matchColumnCount);
    std::copy_n(firstDoubtful, std::min<std::ptrdiff_t>(2 * matchColumnCount, images.end() - firstDoubtful),
                std::back_inserter(selected));
    return selected;
}

} // namespace

TeachDialog::TeachDialog(Session& session, std::shared_ptr<const ConceptLesson> lesson, QWidget* parent)
    : QDialog(parent), m_study(session.study()), m_lesson(std::move(lesson)),
      m_browser(named("teachImages",
                      new ThumbnailBrowser(session.thumbnails(),
                                           [this](int image) { return m_study.dataset->images[image].file; }))),
      m_canvas(new BoxCanvas), m_matches(new QGridLayout), m_status(named("teachStatus", textLabel())),
      m_name(named("taughtName", new QLineEdit)), m_save(named("saveConcept", primaryButton(tr("Add the concept"))))
{
    setWindowTitle(tr("Teach a Concept"));
    arrange();
    connect(m_browser, &ThumbnailBrowser::pickedByUser, this, [this] {
        for (const int image : m_browser->picked(1))
            showImage(image);
    });
    connect(m_canvas, &BoxCanvas::boxDrawn, this, [this](const QRectF& box) {
        m_feedback.boxes.push_back({m_currentImage, box.x(), box.y(), box.width(), box.height()});
        startRound();
    });
    connect(m_save, &QPushButton::clicked, this, &TeachDialog::saveConcept);
    connect(&m_worker, &Worker::failed, this, [this](const std::exception_ptr& error) {
        try {
            std::rethrow_exception(error);
        } catch (const std::exception& exception) {
            m_status->setText(QString::fromUtf8(exception.what()));
        }
        m_save->setEnabled(m_learned != nullptr);
    });
    m_browser->setImages(m_lesson->getImages(), {m_lesson->getImages().front()});
    showImage(m_lesson->getImages().front());
    startRound();
}

TeachDialog::~TeachDialog()
{
    m_worker.discard();
}

void TeachDialog::arrange()
{
    m_browser->setAccessibleName(tr("Images"));
    m_browser->setSelectionMode(QAbstractItemView::SingleSelection);
    m_browser->setFixedWidth(m_browser->minimumWidth());
    m_canvas->setAccessibleName(tr("The image to draw a box on"));
    m_name->setPlaceholderText(tr("Name, such as ruler"));
    m_name->setAccessibleName(tr("Name"));
    auto* restart = named("restartTeaching", new QPushButton(tr("Start over")));
    connect(restart, &QPushButton::clicked, this, [this] {
        m_feedback = {};
        showImage(m_currentImage);
        startRound();
    });
    auto* cancel = new QPushButton(tr("Cancel"));
    restart->setAutoDefault(false);
    cancel->setAutoDefault(false);
    m_save->setDefault(true);
    m_name->setMinimumWidth(200);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);

    auto* columns = new QGridLayout;
    columns->addWidget(headingLabel(tr("1. Pick an image")), 0, 0);
    columns->addWidget(headingLabel(tr("2. Drag a box around the object")), 0, 1);
    columns->addWidget(headingLabel(tr("3. Is it in these images?")), 0, 2);
    columns->addWidget(m_browser, 1, 0);
    columns->addWidget(m_canvas, 1, 1);
    columns->addLayout(m_matches, 1, 2, Qt::AlignTop);
    columns->setColumnStretch(1, 1);
    columns->setColumnMinimumWidth(2, matchColumnCount * 170);
    columns->setRowStretch(1, 1);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_status, 1);
    for (QWidget* widget : std::array<QWidget*, 4>{restart, m_name, cancel, m_save})
        bottom->addWidget(widget);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(columns, 1);
    layout->addLayout(bottom);
    resize(1200, 640);
}

void TeachDialog::showImage(int image)
{
    QList<QRectF> boxes;
    for (const ConceptBox& box : m_feedback.boxes)
        if (box.image == image)
            boxes += QRectF(box.x, box.y, box.width, box.height);
    m_worker.post([this, image, boxes, study = m_study] {
        return [this, image, boxes, picture = toQImage(loadCachedImage(*study.project, *study.dataset, image))] {
            m_currentImage = image;
            m_canvas->setImage(picture, boxes);
            m_canvas->setToolTip(plainTooltip(m_study.dataset->images[image].file));
        };
    });
}

void TeachDialog::startRound()
{
    m_learned = nullptr;
    m_save->setEnabled(false);
    if (m_feedback.boxes.empty()) {
        showMatches({});
        m_status->setText(tr("Box the object in two or three images. Similar images appear on the right."));
        return;
    }
    m_worker.post([this, study = m_study, lesson = m_lesson, feedback = m_feedback, round = ++m_round] {
        setThreadCount(0);
        const auto learned = std::make_shared<const Shortcut>(lesson->learn(feedback));
        std::vector<Match> matches;
        for (const int image : selectMatches(lesson->getImages(), *learned, feedback))
            matches.push_back({image, drawConceptExample(study, lesson->getSettings(), *learned->detector, image)});
        return [this, learned, matches, round] {
            if (round != m_round || m_feedback.boxes.empty())
                return;
            m_learned = learned;
            m_save->setEnabled(true);
            m_status->setText(describePrevalence(*m_study.dataset, *learned));
            showMatches(matches);
            emit roundFinished();
        };
    });
}

void TeachDialog::showMatches(const std::vector<Match>& matches)
{
    while (const std::unique_ptr<QLayoutItem> item{m_matches->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (int index = 0; const auto& [image, outlined] : matches) {
        auto* tile = new QWidget;
        auto* picture = new ImageStrip(140);
        picture->setImages({outlined});
        picture->setToolTip(plainTooltip(m_study.dataset->images[image].file));
        auto* layout = new QGridLayout(tile);
        layout->setContentsMargins({});
        layout->setSpacing(2);
        layout->addWidget(picture, 0, 0, 1, 2);
        for (const bool isAccepted : {true, false}) {
            auto* button =
                named(isAccepted ? "acceptMatch" : "rejectMatch", new QPushButton(isAccepted ? tr("Yes") : tr("No")));
            button->setAutoDefault(false);
            button->setMinimumWidth(60);
            layout->addWidget(button, 1, isAccepted ? 0 : 1);
            connect(button, &QPushButton::clicked, this, [this, tile, image, isAccepted] {
                (isAccepted ? m_feedback.accepted : m_feedback.rejected).push_back(image);
                tile->setEnabled(false);
                startRound();
            });
        }
        m_matches->addWidget(tile, index / matchColumnCount, index % matchColumnCount);
        ++index;
    }
}

void TeachDialog::saveConcept()
{
    m_save->setEnabled(false);
    m_worker.post([this, lesson = m_lesson, learned = m_learned, name = m_name->text()] {
        lesson->save(*learned, name);
        return [this] { accept(); };
    });
}

} // namespace biaslens
