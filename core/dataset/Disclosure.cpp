#include "core/dataset/Disclosure.h"

#include "core/dataset/Clusters.h"
#include "core/dataset/ColumnPrivacy.h"

#include <QObject>

#include <ranges>

namespace biaslens {
namespace {

bool areValuesDisclosed(const Dataset& dataset, int column, const ColumnValues& values)
{
    const QString& name = dataset.columns.at(column);
    return isColumnApproved(dataset.source, name) || isColumnHarmless(name, values);
}

} // namespace

bool isColumnDisclosed(const Dataset& dataset, int column)
{
    return areValuesDisclosed(dataset, column, ColumnValues(dataset, column, computeClusterIds(dataset)));
}

std::vector<QString> getPrintableValues(const Dataset& dataset, int column)
{
    const ColumnValues values(dataset, column, computeClusterIds(dataset));
    const bool isDisclosed = areValuesDisclosed(dataset, column, values);
    // Stored pseudonyms keep their numbers, so that a report agrees with the project's exports.
    const bool isPseudonymized =
        std::ranges::all_of(values.texts, [](const QString& text) { return parsePseudonym(text).has_value(); });
    const QString otherText = QObject::tr("other");
    const QString pseudonymTemplate = QObject::tr("value %1");
    QStringList printableTexts;
    for (const auto& [index, text] : std::views::enumerate(values.texts)) {
        if (values.clusterCounts[index] < minPatientsPerValue)
            printableTexts += otherText;
        else if (isDisclosed)
            printableTexts += text;
        else
            printableTexts += pseudonymTemplate.arg(isPseudonymized ? parsePseudonym(text).value_or(0) : index + 1);
    }
    return values.valueIndices | std::views::transform([&](int index) { return printableTexts.value(index); }) |
           std::ranges::to<std::vector>();
}

} // namespace biaslens
