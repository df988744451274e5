#include "core/dataset/Dataset.h"

#include "core/common/UserError.h"
#include "core/dataset/Names.h"

#include <QObject>

namespace biaslens {

std::vector<int> Dataset::getIndices(Split split) const
{
    std::vector<int> indices;
    for (int i = 0; i < std::ssize(images); ++i)
        if (images[i].split == split)
            indices.push_back(i);
    return indices;
}

int findClass(const Dataset& dataset, const QString& name)
{
    for (int label = 0; label < dataset.classes.size(); ++label)
        if (normalizeLabel(dataset.classes[label]) == normalizeLabel(name))
            return label;
    throw UserError(QObject::tr("There is no class “%1”. Choose one of: %2.").arg(name, dataset.classes.join(", ")));
}

int findColumn(const Dataset& dataset, const QString& name)
{
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive})
        for (int column = 0; column < dataset.columns.size(); ++column)
            if (dataset.columns[column].compare(name.trimmed(), sensitivity) == 0)
                return column;
    if (dataset.columns.isEmpty())
        throw UserError(QObject::tr("There is no column “%1”: the data has only files and labels.").arg(name));
    throw UserError(QObject::tr("There is no column “%1”. Choose one of: %2.").arg(name, dataset.columns.join(", ")));
}

QString getSplitName(Split split)
{
    return std::array{QObject::tr("training"), QObject::tr("held out"), QObject::tr("test")}.at(
        static_cast<std::size_t>(split));
}

Table createSkippedTable(const std::vector<SkippedFile>& skipped)
{
    Table table{{"file", "reason"}};
    for (const SkippedFile& entry : skipped)
        table.rows.push_back({entry.file, entry.reason});
    return table;
}

} // namespace biaslens
