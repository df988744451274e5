#include "app/cli/TableText.h"

namespace biaslens {

QStringList formatAsText(const Table& table)
{
    std::vector<QStringList> rows = table.rows;
    rows.insert(rows.begin(), table.header);
    QStringList lines(std::ssize(rows));
    for (qsizetype column = 0; column < table.header.size(); ++column) {
        qsizetype width = 0;
        for (const QStringList& row : rows)
            width = std::max(width, row[column].size());
        for (qsizetype row = 0; row < lines.size(); ++row)
            lines[row] +=
                column + 1 < table.header.size() ? rows[row][column].leftJustified(width + 2) : rows[row][column];
    }
    return lines;
}

} // namespace biaslens
