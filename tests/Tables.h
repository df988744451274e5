#pragma once

#include "core/import/Import.h"
#include "tests/Support.h"

namespace biaslens::test {

using ClassCounts = QMap<QString, int>;

inline Dataset inspectSource(const DataSource& source)
{
    return inspectDataset(source, ignoreProgress);
}

/// Empty if `source` can be read.
inline QString getImportError(const DataSource& source)
{
    return getErrorMessage([&] { inspectSource(source); });
}

inline ClassCounts countClasses(const Dataset& dataset)
{
    ClassCounts counts;
    for (const ImageRecord& image : dataset.images)
        ++counts[dataset.classes[image.label]];
    return counts;
}

/// `value` with leading zeros.
inline QString padNumber(int value, int width)
{
    return QString::number(value).rightJustified(width, '0');
}

/// Writes `header` and `rowCount` rows to `tableName`.
inline QString writeRows(const Scratch& scratch, const QString& tableName, const QString& header, int rowCount,
                         const std::function<QString(int)>& createRow)
{
    QString text = header + '\n';
    for (int row = 0; row < rowCount; ++row)
        text += createRow(row) + '\n';
    return scratch.write(tableName, text.toUtf8());
}

/// Writes img/0.png and so on, and labels.csv with a `file` column followed by `header`.
inline QString writeLabelTable(const Scratch& scratch, const QString& header, int rowCount,
                               const std::function<QString(int)>& createCells)
{
    return writeRows(scratch, "labels.csv", "file," + header, rowCount, [&](int row) {
        const QString file = QString("img/%1.png").arg(row);
        scratch.image(file);
        return QString(file + ',' + createCells(row));
    });
}

} // namespace biaslens::test
