#include "app/gui/LabelEditor.h"

#include "core/common/Format.h"
#include "core/dataset/Names.h"

#include <QHeaderView>

namespace biaslens {
namespace {

enum LabelColumn { Written, Count, Renamed };

} // namespace

LabelEditor::LabelEditor(QWidget* parent) : QTreeWidget(parent)
{
    setAccessibleName(tr("Labels"));
    setHeaderLabels({tr("Label"), tr("Count"), tr("Class (click to rename or merge)")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setEditTriggers(NoEditTriggers);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    const auto rename = [this](QTreeWidgetItem* item) {
        if (item->flags() & Qt::ItemIsEditable)
            editItem(item, Renamed);
    };
    connect(this, &QTreeWidget::itemActivated, this, rename);
    connect(this, &QTreeWidget::itemClicked, this, [rename](QTreeWidgetItem* item, int column) {
        if (column == Renamed)
            rename(item);
    });
    // Typing a class for a label that is left out includes it.
    connect(this, &QTreeWidget::itemChanged, this, [](QTreeWidgetItem* item, int column) {
        if (column == Renamed && !item->text(Renamed).isEmpty())
            item->setCheckState(Written, Qt::Checked);
    });
}

void LabelEditor::setLabels(const QMap<QString, int>& counts, const QMap<QString, QString>& relabel)
{
    QHash<QString, QString> names;
    for (const auto& [label, name] : relabel.asKeyValueRange())
        names[normalizeLabel(label)] = name;
    clear();
    for (const auto& [label, count] : counts.asKeyValueRange()) {
        const bool isBlankLabel = label.isEmpty() || label == blankLabelKey;
        const QString name = isBlankLabel ? names.value(blankLabelKey) : names.value(normalizeLabel(label), label);
        auto* item = new QTreeWidgetItem(this, {isBlankLabel ? tr("(blank)") : label, formatCount(count),
                                                name.isEmpty() && !isBlankLabel ? label : name});
        item->setData(Written, Qt::UserRole, isBlankLabel ? blankLabelKey : label);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setCheckState(Written, name.isEmpty() ? Qt::Unchecked : Qt::Checked);
    }
}

QMap<QString, QString> LabelEditor::relabel() const
{
    QMap<QString, QString> names;
    for (int row = 0; row < topLevelItemCount(); ++row) {
        const QTreeWidgetItem& item = *topLevelItem(row);
        const QString name = item.text(Renamed).simplified();
        const QString label = item.data(Written, Qt::UserRole).toString();
        if (item.checkState(Written) == Qt::Checked && !name.isEmpty() && name != label)
            names[label] = name;
        else if (item.checkState(Written) == Qt::Unchecked && label != blankLabelKey)
            names[label] = QString();
    }
    return names;
}

} // namespace biaslens
