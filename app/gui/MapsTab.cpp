#include "app/gui/Tabs.h"
#include "app/session/Session.h"
#include "core/report/FindingsTables.h"
#include "core/workflow/LatentMap.h"
#include "widgets/ScatterMap.h"
#include "widgets/Style.h"

#include <QComboBox>
#include <QGridLayout>

namespace biaslens {
namespace {

class MapsTab final : public FindingsTab {
public:
    explicit MapsTab(Session& session) : FindingsTab(session), m_colour(named("colourBy", new QComboBox))
    {
        m_colour->setAccessibleName(QObject::tr("Colour by"));
        m_colour->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        auto* top = new QHBoxLayout;
        top->addWidget(new QLabel(QObject::tr("Colour by")));
        top->addWidget(m_colour);
        top->addWidget(
            textLabel(QObject::tr(
                "Alike images lie close together. Hover to see one, and draw a loop to send some to Explore.")),
            1);
        auto* grid = new QGridLayout(this);
        grid->addLayout(top, 0, 0, 1, 2);
        for (const Branch branch : {Branch::Bias, Branch::Signal}) {
            const bool isBias = branch == Branch::Bias;
            ScatterMap* map = m_maps[branch] =
                named(isBias ? "biasMap" : "signalMap", new ScatterMap(session.thumbnails()));
            map->setAccessibleName(isBias ? QObject::tr("What the shortcut sees")
                                          : QObject::tr("What the debiased classifier sees"));
            grid->addWidget(headingLabel(map->accessibleName()), 1, isBias ? 0 : 1);
            grid->addWidget(map, 2, isBias ? 0 : 1);
            connect(map, &ScatterMap::lassoed, this, &FindingsTab::imagesSent);
        }
        grid->setRowStretch(2, 1);
        connect(m_colour, &QComboBox::activated, this, [this] { recolour(); });
        connect(&m_worker, &Worker::failed, &session, &Session::report);
    }
    ~MapsTab() override { m_worker.discard(); }

private:
    void showEvent(QShowEvent*) override { place(); }

    void showFindings() override
    {
        m_worker.discard();
        m_groupWorker.discard();
        m_placing = false;
        m_colour->clear();
        for (const auto& [branch, map] : m_maps)
            map->setNote(QObject::tr("The maps appear once training has ended."));
        if (!m_findings)
            return;
        m_colour->addItem(QObject::tr("Label"), -1);
        for (const RankedShortcut& column : m_findings->listByKind(ShortcutKind::Column))
            m_colour->addItem(getColumnName(*column.shortcut),
                              findColumn(*m_findings->dataset, getColumnName(*column.shortcut)));
        recolour();
        place();
    }

    void recolour()
    {
        m_groupWorker.postInstead([this, dataset = m_findings->dataset, column = m_colour->currentData().toInt()] {
            return [this, groups = column < 0 ? groupByLabel(*dataset)
                                              : groupByColumn(*dataset, column, dataset->images.size())] {
                for (const auto& [branch, map] : m_maps)
                    map->setGroups(groups.imageGroups, groups.names);
            };
        });
    }

    void place()
    {
        if (!isVisible() || m_placing || !m_findings || !m_findings->run->scores.contains(Classifier::Debiased))
            return;
        m_placing = true;
        // A few thousand first, so that a large set shows something at once.
        for (const int count : {3000, maxMapPointCount})
            for (const auto& entry : m_maps) {
                entry.second->setNote(QObject::tr("Placing the images…"));
                m_worker.post([entry, count, study = m_session.study(), watch = m_worker.cancelledOnDiscard()] {
                    setThreadCount(0);
                    return [view = entry.second, map = getLatentMap(study, entry.first, count, watch)] {
                        view->setPoints(map->images, map->points);
                    };
                });
            }
    }

    QComboBox* m_colour;
    std::map<Branch, ScatterMap*> m_maps;
    bool m_placing = false;
    Worker m_worker;
    Worker m_groupWorker;
};

} // namespace

FindingsTab* makeMapsTab(Session& session)
{
    return new MapsTab(session);
}

} // namespace biaslens
