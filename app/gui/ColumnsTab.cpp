#include "app/gui/Tabs.h"
#include "app/session/Worker.h"
#include "core/report/FindingsTables.h"
#include "widgets/Style.h"
#include "widgets/TextTable.h"

#include <QBoxLayout>

namespace biaslens {
namespace {

class ColumnsTab final : public FindingsTab {
public:
    explicit ColumnsTab(Session& session)
        : FindingsTab(session), m_ranking(named("columns", new TextTable)), m_labels(new TextTable),
          m_note(textLabel()), m_scores(named("groupScores", new TextTable))
    {
        m_ranking->setSelectionBehavior(QAbstractItemView::SelectRows);
        m_ranking->setAccessibleName(QObject::tr("Columns"));
        m_labels->setAccessibleName(QObject::tr("Labels by group"));
        m_scores->setAccessibleName(QObject::tr("Accuracy by group"));
        auto* left = new QVBoxLayout;
        left->addWidget(m_ranking, 1);
        left->addWidget(
            actionButton("columnIsBias", QObject::tr("This is a bias"),
                         QObject::tr("Trains again, so that the classifier gains nothing from this column."),
                         [this] {
                             if (const auto column = getCurrentColumn())
                                 emit biasNamed(QString::fromStdString(column->id));
                         }),
            0, Qt::AlignLeft);
        auto* right = new QVBoxLayout;
        right->addWidget(m_labels, 2);
        right->addWidget(m_note);
        right->addWidget(m_scores, 3);
        auto* layout = new QHBoxLayout(this);
        layout->addLayout(left, 1);
        layout->addLayout(right, 2);
        connect(m_ranking->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] { showColumn(); });
    }

private:
    std::shared_ptr<const Shortcut> getCurrentColumn() const
    {
        return m_findings && m_ranking->currentIndex().isValid()
                   ? m_findings->listByKind(ShortcutKind::Column).at(m_ranking->currentIndex().row()).shortcut
                   : nullptr;
    }

    void showFindings() override
    {
        m_ranking->setTable(m_findings ? createColumnTable(*m_findings) : Table());
        showColumn();
        m_ranking->selectRow(0);
    }

    void showColumn()
    {
        m_worker.discard();
        m_labels->setTable({});
        m_scores->setTable({});
        const auto column = getCurrentColumn();
        if (!column) {
            m_note->setText(
                QObject::tr("Add columns such as site or scanner to your table, to see which follow the shortcut."));
            return;
        }
        m_worker.post([this, column, findings = m_findings]() -> Worker::Finish {
            const ColumnGroups groups = getPrintableGroups(*findings, *column);
            if (groups.names.isEmpty())
                return [this] { m_note->setText(QObject::tr("This column has too many values to make groups of.")); };
            return [this, note = getGroupScoreNote(*findings),
                    scores = createGroupScoreTable(*findings, groups, getColumnName(*column)),
                    labels = createLabelCountTable(*findings, groups, getColumnName(*column))] {
                m_labels->setTable(labels);
                m_note->setText(note);
                m_scores->setTable(scores);
            };
        });
    }

    TextTable* m_ranking;
    TextTable* m_labels;
    QLabel* m_note;
    TextTable* m_scores;
    Worker m_worker;
};

} // namespace

FindingsTab* makeColumnsTab(Session& session)
{
    return new ColumnsTab(session);
}

} // namespace biaslens
