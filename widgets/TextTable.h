#pragma once

#include "core/dataset/Table.h"

#include <QTableView>

namespace biaslens {

/// Read-only text of any length. The selection copies as tab-separated rows.
class TextTable : public QTableView {
    Q_OBJECT
public:
    explicit TextTable(QWidget* parent = nullptr);

    void setTable(Table table);
    const Table& table() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Rows;
    Rows* m_rows;
};

} // namespace biaslens
