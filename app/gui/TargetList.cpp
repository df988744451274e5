#include "app/gui/TargetList.h"

#include "widgets/Style.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QListWidget>

namespace biaslens {

TargetList::TargetList(QWidget* parent)
    : QWidget(parent), m_next(new QCheckBox), m_all(named("allTargets", new QCheckBox(tr("All")))),
      m_classes(named("targets", new QListWidget))
{
    m_classes->setAccessibleName(tr("Target classes"));
    m_classes->setSelectionMode(QAbstractItemView::NoSelection);
    auto* shortcuts = new QHBoxLayout;
    shortcuts->addWidget(m_next, 1);
    shortcuts->addWidget(m_all);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(headingLabel(tr("Move the shortcut towards")));
    layout->addLayout(shortcuts);
    layout->addWidget(m_classes);

    const auto choose = [this](const std::function<bool(int)>& ticked) {
        tick(ticked);
        emit changed();
    };
    connect(m_next, &QCheckBox::clicked, this,
            [choose](bool on) { choose([on](int label) { return !on && label == 0; }); });
    connect(m_all, &QCheckBox::clicked, this, [choose](bool on) { choose([on](int) { return on; }); });
    connect(m_classes, &QListWidget::itemChanged, this, [this, choose] {
        choose([this](int label) { return m_classes->item(label)->checkState() == Qt::Checked; });
    });
}

void TargetList::reset(const QStringList& classes, const std::vector<int>& targets)
{
    m_next->setText(classes.size() == 2 ? tr("The other class") : tr("The next class"));
    m_classes->clear();
    m_classes->addItems(classes);
    tick([&](int label) { return std::ranges::count(targets, label) > 0; });
    m_classes->setMaximumHeight(static_cast<int>(classes.size()) * m_classes->sizeHintForRow(0) + 6);
    m_classes->setMinimumHeight(2 * m_classes->sizeHintForRow(0) + 6);
}

std::vector<int> TargetList::targets() const
{
    std::vector<int> labels;
    for (int label = 0; label < m_classes->count(); ++label)
        if (m_classes->item(label)->checkState() == Qt::Checked)
            labels.push_back(label);
    return labels;
}

void TargetList::tick(const std::function<bool(int)>& ticked)
{
    const QSignalBlocker quiet(m_classes);
    for (int label = 0; label < m_classes->count(); ++label)
        m_classes->item(label)->setCheckState(ticked(label) ? Qt::Checked : Qt::Unchecked);
    m_next->setChecked(targets().empty());
    m_all->setChecked(std::ssize(targets()) == m_classes->count());
}

} // namespace biaslens
