#include "app/gui/FileDialogs.h"
#include "app/gui/Tabs.h"
#include "app/session/Session.h"
#include "core/workflow/Exports.h"
#include "widgets/Style.h"
#include "widgets/ThumbnailBrowser.h"

#include <QBoxLayout>

namespace biaslens {
namespace {

class AgainstTab final : public FindingsTab {
public:
    explicit AgainstTab(Session& session)
        : FindingsTab(session),
          m_gallery(named("against",
                          new ThumbnailBrowser(session.thumbnails(), [this](int image) { return describe(image); }))),
          m_picked(textLabel())
    {
        m_gallery->setAccessibleName(QObject::tr("Images that go against the shortcut"));
        m_gallery->setCaptions([this](int image) {
            const Dataset& dataset = *m_findings->dataset;
            return dataset.classes[dataset.images[image].label];
        });
        auto* explore = named("exploreAgainst", new QPushButton(QObject::tr("Show in Explore")));
        connect(explore, &QPushButton::clicked, this, [this] {
            std::vector<int> images = m_gallery->picked(INT_MAX);
            if (images.empty())
                images = m_findings->conflicting;
            std::ranges::stable_sort(images);
            emit imagesSent(images);
        });
        connect(m_gallery, &ThumbnailBrowser::pickedByUser, this, [this] {
            const std::vector<int> first = m_gallery->picked(1);
            m_picked->setText(first.empty() ? QString() : describe(first.front()).replace('\n', ": "));
        });
        auto* bottom = new QHBoxLayout;
        bottom->addWidget(m_picked, 1);
        bottom->addWidget(explore);
        bottom->addWidget(actionButton("exportAgainst", QObject::tr("Export as CSV…"), {}, [this] {
            m_session.exportStudy(askWhereToSave(this, "against-the-shortcut", {QObject::tr("CSV table (*.csv)")}),
                                  exportConflicting);
        }));
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(textLabel(QObject::tr(
            "The plainest cases come first. They are the most valuable images, or mislabelled: check their labels.")));
        layout->addWidget(m_gallery, 1);
        layout->addLayout(bottom);
    }

private:
    QString describe(int image) const
    {
        const Dataset& dataset = *m_findings->dataset;
        return QObject::tr("%1\nlabelled %2, but the shortcut says %3")
            .arg(dataset.images[image].file, dataset.classes[dataset.images[image].label],
                 dataset.classes.value(m_findings->groups.findSuggestedClass(image).value_or(-1),
                                       QObject::tr("another class")));
    }

    void showFindings() override
    {
        m_picked->clear();
        m_gallery->setImages(m_findings ? m_findings->conflicting : std::vector<int>(), {});
    }

    ThumbnailBrowser* m_gallery;
    QLabel* m_picked;
};

} // namespace

FindingsTab* makeAgainstTab(Session& session)
{
    return new AgainstTab(session);
}

} // namespace biaslens
