#include "app/gui/Tabs.h"
#include "core/report/FindingsTables.h"
#include "core/report/ShortcutText.h"
#include "core/views/Change.h"
#include "widgets/Style.h"
#include "widgets/TextTable.h"

#include <QBoxLayout>
#include <opencv2/core.hpp>

namespace biaslens {
namespace {

class CuesTab final : public FindingsTab {
public:
    explicit CuesTab(Session& session)
        : FindingsTab(session), m_table(named("cues", new TextTable)), m_details(textLabel()), m_map(new QLabel),
          m_mapNote(textLabel())
    {
        m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
        m_table->setAccessibleName(QObject::tr("Cues"));
        const auto key = [this] { return QString::fromStdString(getCurrentCue()->id); };
        auto* buttons = new QHBoxLayout;
        buttons->addWidget(
            actionButton("cueIsBias", QObject::tr("This is a bias"),
                         QObject::tr("Trains again, against this cue and any other that you have called a bias."),
                         [this, key] { emit biasNamed(key()); }));
        buttons->addWidget(actionButton("cueIsSignal", QObject::tr("This is real signal"),
                                        QObject::tr("Trains again, keeps this cue, and looks for the next shortcut."),
                                        [this, key] { emit signalNamed(key()); }));
        buttons->addStretch();
        auto* left = new QVBoxLayout;
        left->addWidget(m_table, 1);
        left->addWidget(m_details);
        left->addLayout(buttons);
        m_map->setFixedSize(230, 230);
        m_map->setScaledContents(true);
        m_mapNote->setFixedWidth(m_map->width());
        auto* right = new QVBoxLayout;
        right->addWidget(headingLabel(QObject::tr("Where the classes differ")));
        right->addWidget(m_map);
        right->addWidget(m_mapNote);
        right->addStretch();
        auto* layout = new QHBoxLayout(this);
        layout->addLayout(left, 1);
        layout->addLayout(right);
        connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] {
            const Findings& found = *m_findings;
            m_details->setText(describeAccuracy(found, *getCurrentCue()) + ' ' +
                               describeDirection(found, *getCurrentCue()));
        });
    }

private:
    std::shared_ptr<const Shortcut> getCurrentCue() const
    {
        return m_findings->listByKind(ShortcutKind::Cue).at(std::max(0, m_table->currentIndex().row())).shortcut;
    }

    void showFindings() override
    {
        m_table->setTable(m_findings ? createCueTable(*m_findings) : Table());
        for (QLabel* label : {m_details, m_map, m_mapNote})
            label->clear();
        if (!m_findings)
            return;
        m_table->selectRow(0);
        const CueStatistics& statistics = m_findings->detection->cueStatistics;
        m_map->setPixmap(QPixmap::fromImage(toQImage(heatMap(statistics.regionMap / statistics.getRegionScale()))
                                                .scaled(m_map->size() * devicePixelRatio())));
        m_mapNote->setText(
            QObject::tr("Averaged over the images. Black is no difference, and pale yellow %1 standard deviations.")
                .arg(statistics.getRegionScale()));
    }

    TextTable* m_table;
    QLabel* m_details;
    QLabel* m_map;
    QLabel* m_mapNote;
};

} // namespace

FindingsTab* makeCuesTab(Session& session)
{
    return new CuesTab(session);
}

} // namespace biaslens
