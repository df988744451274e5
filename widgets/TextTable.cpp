#include "widgets/TextTable.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>

namespace biaslens {

class TextTable::Rows : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void reset(Table table)
    {
        beginResetModel();
        m_table = std::move(table);
        endResetModel();
    }
    const Table& table() const { return m_table; }
    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_table.rows.size());
    }
    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_table.header.size());
    }
    QVariant data(const QModelIndex& index, int role) const override
    {
        return role == Qt::DisplayRole ? m_table.rows[index.row()][index.column()] : QVariant();
    }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        return role == Qt::DisplayRole && orientation == Qt::Horizontal ? m_table.header.value(section) : QVariant();
    }

private:
    Table m_table;
};

TextTable::TextTable(QWidget* parent) : QTableView(parent), m_rows(new Rows(this))
{
    setModel(m_rows);
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    setTabKeyNavigation(false);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setResizeContentsPrecision(50);
}

void TextTable::setTable(Table table)
{
    m_rows->reset(std::move(table));
    resizeColumnsToContents();
    for (int column = 0; column + 1 < m_rows->table().header.size(); ++column)
        setColumnWidth(column, columnWidth(column) + fontMetrics().averageCharWidth() * 2);
}

const Table& TextTable::table() const
{
    return m_rows->table();
}

void TextTable::keyPressEvent(QKeyEvent* event)
{
    if (!event->matches(QKeySequence::Copy)) {
        QTableView::keyPressEvent(event);
        return;
    }
    QModelIndexList cells = selectedIndexes();
    std::ranges::sort(cells, std::less());
    QString text;
    for (qsizetype i = 0; i < cells.size(); ++i) {
        const bool rowGoesOn = i + 1 < cells.size() && cells[i + 1].row() == cells[i].row();
        text += escapeSpreadsheetCell(cells[i].data().toString()) + (rowGoesOn ? '\t' : '\n');
    }
    QGuiApplication::clipboard()->setText(text);
}

} // namespace biaslens
