#include "core/listing/FindingColumns.h"

#include "core/dataset/CellValues.h"
#include "core/dataset/ColumnTopic.h"
#include "core/dataset/Names.h"

#include <QHash>

#include <ranges>

namespace biaslens {
namespace {

/// Rows of totals or units, and typing errors, do not change what a column is. They get a blank label.
std::size_t computeMaxStrayRows(const Table& table)
{
    return table.rows.size() / 20;
}

} // namespace

FindingColumns::FindingColumns(const Table& table, const QList<qsizetype>& candidateColumns) : m_table(table)
{
    for (const qsizetype column : candidateColumns)
        if (auto marks = parseMarks(table, column))
            m_marks[column] = std::move(*marks);
}

std::optional<std::vector<FindingColumns::Mark>> FindingColumns::parseMarks(const Table& table, qsizetype column)
{
    QHash<QString, Mark> marksByCell;
    std::vector<Mark> marks;
    std::size_t invalidCount = 0;
    for (const QStringList& row : table.rows) {
        auto mark = marksByCell.find(row[column]);
        if (mark == marksByCell.end())
            mark = marksByCell.insert(row[column], parseMark(row[column]));
        if (*mark == Mark::Invalid && ++invalidCount > computeMaxStrayRows(table))
            return std::nullopt;
        marks.push_back(*mark);
    }
    return marks;
}

FindingColumns::Mark FindingColumns::parseMark(const QString& cell)
{
    if (isBlank(cell))
        return Mark::Blank;
    const auto number = parseNumber(cell);
    const QString text = number ? QString::number(*number) : normalizeLabel(cell);
    if (const auto isPresent = parseBoolean(text))
        return *isPresent ? Mark::Present : Mark::Absent;
    return text == uncertainLabel || text == "?" || text == "uncertain" ? Mark::Uncertain : Mark::Invalid;
}

QStringList FindingColumns::getNames() const
{
    QStringList names;
    for (const auto& [column, marks] : m_marks.asKeyValueRange())
        if (std::ranges::contains(marks, Mark::Present))
            names += m_table.header[column];
    return names;
}

qsizetype FindingColumns::findColumn(const QString& finding) const
{
    for (const qsizetype column : m_marks.keys())
        if (normalizeColumnName(m_table.header[column]) == normalizeColumnName(finding))
            return column;
    return -1;
}

QList<qsizetype> FindingColumns::findOneHotColumns() const
{
    QList<qsizetype> best;
    for (const qsizetype first : m_marks.keys()) {
        QList<qsizetype> columns;
        std::vector<bool> isMarked(m_table.rows.size());
        std::size_t markedCount = 0;
        // Extends the run for as long as no row gets a second mark.
        for (auto entry = m_marks.find(first); entry != m_marks.end(); ++entry) {
            const auto isConflict = [&](std::size_t row) { return isMarked[row] && (*entry)[row] == Mark::Present; };
            if (entry.key() != first + columns.size() ||
                getColumnTopic(m_table.header[entry.key()]) == ColumnTopic::Harmless ||
                std::ranges::any_of(std::views::iota(0UZ, isMarked.size()), isConflict))
                break;
            columns += entry.key();
            for (const auto& [row, mark] : std::views::enumerate(*entry))
                if (mark == Mark::Present) {
                    isMarked[row] = true;
                    ++markedCount;
                }
        }
        if (markedCount + computeMaxStrayRows(m_table) >= isMarked.size() &&
            columns.size() > std::max<qsizetype>(1, best.size()))
            best = columns;
    }
    return best;
}

QStringList FindingColumns::decodeOneHot(const QList<qsizetype>& columns) const
{
    QStringList labels(std::ssize(m_table.rows));
    for (const qsizetype column : columns)
        for (auto&& [label, mark] : std::views::zip(labels, *m_marks.find(column)))
            if (mark == Mark::Present)
                label = m_table.header[column];
    return labels;
}

QStringList FindingColumns::decodeFinding(qsizetype column) const
{
    const std::vector<Mark>& marks = *m_marks.find(column);
    const bool hasAbsent = std::ranges::contains(marks, Mark::Absent);
    const bool hasBlank = std::ranges::contains(marks, Mark::Blank);
    const bool hasUncertain = std::ranges::contains(marks, Mark::Uncertain);
    const QString negative = getNegativeClassName(m_table.header[column]);
    const QStringList labelsByMark{hasAbsent || hasUncertain ? QString() : negative, negative,
                                   hasAbsent || hasBlank ? uncertainLabel : negative, m_table.header[column],
                                   QString()};
    return marks | std::views::transform([&](Mark mark) { return labelsByMark[std::to_underlying(mark)]; }) |
           std::ranges::to<QStringList>();
}

QString getNegativeClassName(const QString& finding)
{
    return "not " + finding;
}

} // namespace biaslens
