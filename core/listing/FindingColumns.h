#pragma once

#include "core/dataset/Dataset.h"

namespace biaslens {

/// The columns of a table that each mark one finding as present, absent or uncertain (-1), or are blank.
class FindingColumns {
public:
    /// `table` must outlive this object. `candidateColumns` are those without another purpose.
    FindingColumns(const Table& table, const QList<qsizetype>& candidateColumns);

    /// Of the columns with at least one positive cell.
    QStringList getNames() const;
    /// -1 if no finding has that name.
    qsizetype findColumn(const QString& finding) const;
    /// The adjacent columns of which nearly every row marks exactly one. Empty if there are none.
    QList<qsizetype> findOneHotColumns() const;

    /// Per row: the name of the one-hot column that it marks.
    QStringList decodeOneHot(const QList<qsizetype>& columns) const;
    /// Per row: the column's name, getNegativeClassName of it, `uncertainLabel`, or blank. A column without explicit
    /// negatives uses either -1 or blanks for them.
    QStringList decodeFinding(qsizetype column) const;

private:
    enum class Mark : char { Blank, Absent, Uncertain, Present, Invalid };

    static Mark parseMark(const QString& cell);
    static std::optional<std::vector<Mark>> parseMarks(const Table& table, qsizetype column);

    const Table& m_table;
    QMap<qsizetype, std::vector<Mark>> m_marks; ///< by column
};

/// The class of the images without `finding`.
QString getNegativeClassName(const QString& finding);

} // namespace biaslens
