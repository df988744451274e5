#include "app/gui/ColumnApprovalTab.h"

#include "core/dataset/Disclosure.h"
#include "widgets/Style.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTreeWidget>

namespace biaslens {

ColumnApprovalTab::ColumnApprovalTab(QWidget* parent)
    : QWidget(parent), m_columns(named("approvedColumns", new QTreeWidget)),
      m_apply(named("applyApproval", new QPushButton(tr("Apply and import again"))))
{
    m_columns->setAccessibleName(tr("Columns"));
    m_columns->setHeaderLabels({tr("Column"), tr("In reports and figures")});
    m_columns->setRootIsDecorated(false);
    m_columns->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    m_apply->setEnabled(false);
    auto* top = new QHBoxLayout;
    top->addWidget(textLabel(tr("Tick a column to store and print its values. A value that fewer than %1 patients "
                                "share is never printed.")
                                 .arg(minPatientsPerValue)),
                   1);
    top->addWidget(m_apply);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(m_columns, 1);

    connect(m_columns, &QTreeWidget::itemChanged, this,
            [this] { m_apply->setEnabled(getCheckedColumns() != m_initiallyChecked); });
    connect(m_apply, &QPushButton::clicked, this, [this] {
        DataSource source = m_source;
        source.approvedColumns = getCheckedColumns();
        emit importRequested(source);
    });
}

ColumnApprovalTab::~ColumnApprovalTab()
{
    m_worker.discard();
}

void ColumnApprovalTab::setDataset(const std::shared_ptr<const Dataset>& dataset)
{
    m_worker.discard();
    m_columns->clear();
    m_apply->setEnabled(false);
    m_source = dataset->source;
    m_worker.post([this, dataset] {
        std::vector<bool> isDisclosed(dataset->columns.size());
        for (int column = 0; column < dataset->columns.size(); ++column)
            isDisclosed[column] = isColumnDisclosed(*dataset, column);
        return [this, dataset, isDisclosed] { showColumns(*dataset, isDisclosed); };
    });
}

void ColumnApprovalTab::showColumns(const Dataset& dataset, const std::vector<bool>& isDisclosed)
{
    const QSignalBlocker blocker(m_columns);
    for (int column = 0; column < dataset.columns.size(); ++column) {
        const QString& name = dataset.columns[column];
        const bool isApproved = dataset.source.approvedColumns.contains(name);
        auto* item = new QTreeWidgetItem(m_columns, {name, isApproved            ? tr("values, as you approved")
                                                           : isDisclosed[column] ? tr("values")
                                                                                 : tr("pseudonyms")});
        item->setCheckState(0, isDisclosed[column] ? Qt::Checked : Qt::Unchecked);
        item->setDisabled(isDisclosed[column] && !isApproved);
    }
    for (const QString& name : dataset.omittedColumns) {
        auto* item = new QTreeWidgetItem(m_columns, {name, tr("never: it identifies patients and is not stored")});
        item->setCheckState(0, Qt::Unchecked);
        item->setDisabled(true);
    }
    m_initiallyChecked = getCheckedColumns();
}

QStringList ColumnApprovalTab::getCheckedColumns() const
{
    QStringList names;
    for (int row = 0; row < m_columns->topLevelItemCount(); ++row)
        if (const QTreeWidgetItem& item = *m_columns->topLevelItem(row);
            !item.isDisabled() && item.checkState(0) == Qt::Checked)
            names += item.text(0);
    return names;
}

} // namespace biaslens
