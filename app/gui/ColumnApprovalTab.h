#pragma once

#include "app/session/Worker.h"
#include "core/dataset/Dataset.h"

#include <QWidget>

class QPushButton;
class QTreeWidget;

namespace biaslens {

/// Lists how each column is printed in reports and figures, and lets the user approve columns.
class ColumnApprovalTab : public QWidget {
    Q_OBJECT
public:
    explicit ColumnApprovalTab(QWidget* parent = nullptr);
    ~ColumnApprovalTab() override;

    void setDataset(const std::shared_ptr<const Dataset>& dataset);

signals:
    /// `source` is the data set's, with the newly approved columns.
    void importRequested(const DataSource& source);

private:
    void showColumns(const Dataset& dataset, const std::vector<bool>& isDisclosed);
    QStringList getCheckedColumns() const;

    DataSource m_source;
    QStringList m_initiallyChecked;
    QTreeWidget* m_columns;
    QPushButton* m_apply;
    Worker m_worker;
};

} // namespace biaslens
