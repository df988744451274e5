#include "core/dataset/ColumnPrivacy.h"

#include "core/dataset/CellValues.h"
#include "core/dataset/Clusters.h"
#include "core/dataset/ColumnTopic.h"
#include "core/dataset/Disclosure.h"
#include "core/dataset/Names.h"

#include <QRegularExpression>
#include <QSet>

#include <cmath>
#include <numeric>
#include <ranges>

namespace biaslens {
namespace {

enum class Storage { Verbatim, NumbersOnly, Pseudonyms, Omitted };

const QString pseudonymPrefix = QStringLiteral("value ");
/// Above this, normalising each distinct value would dominate the import, and spelling variants no longer matter.
constexpr qsizetype maxNormalizedValueCount = 2000;

/// 1 if no two clusters share a value; near 0 for a category.
double computeUniqueness(const ColumnValues& values)
{
    return static_cast<double>(values.texts.size()) /
           std::max(1, std::reduce(values.clusterCounts.begin(), values.clusterCounts.end()));
}

/// The numbers among a sample of the distinct values. Empty unless the column is mostly numeric.
std::vector<double> sampleNumbers(const ColumnValues& values)
{
    std::vector<double> numbers;
    qsizetype textCount = 0;
    for (const QString& text : values.texts | std::views::stride(values.texts.size() / maxNormalizedValueCount + 1)) {
        if (const auto number = parseNumber(text))
            numbers.push_back(*number);
        else if (!isNeutralValue(text))
            ++textCount;
    }
    return std::ssize(numbers) > 2 * textCount ? numbers : std::vector<double>();
}

bool areIntegers(const std::vector<double>& numbers)
{
    return std::ranges::all_of(numbers, [](double number) { return number == std::floor(number); });
}

/// Integers that may be record numbers, dates, or years of birth.
bool areCodes(const std::vector<double>& numbers)
{
    const auto isLong = [](double number) { return number >= 10'000; };
    const auto isYear = [](double number) { return number >= 1900 && number <= 2100; };
    return areIntegers(numbers) && (std::ranges::any_of(numbers, isLong) || std::ranges::all_of(numbers, isYear));
}

/// A remark, date or record number that was typed into a column of another kind.
bool isStrayIdentifier(const QString& text)
{
    static const QRegularExpression sentenceOrNumber(R"((\S+\s+){5}\S|(?<![\d.,])\d{7}|\d{3}[- /]\d{4})");
    return text.contains(sentenceOrNumber) || containsDate(text) || containsPersonReference(text);
}

Storage chooseStorage(const DataSource& source, const QString& name, const ColumnValues& values)
{
    if (isColumnHarmless(name, values))
        return Storage::Verbatim;
    const ColumnTopic topic = getColumnTopic(name);
    if (topic == ColumnTopic::PatientId || topic == ColumnTopic::PatientName || topic == ColumnTopic::Personal)
        return Storage::Omitted;

    const std::vector<double> numbers = sampleNumbers(values);
    const bool isIdByName =
        topic == ColumnTopic::OtherId || topic == ColumnTopic::GroupId || topic == ColumnTopic::Staff;
    const bool isMeasurement = topic == ColumnTopic::Measurement && !numbers.empty() && std::ranges::min(numbers) < 1e6;
    const bool isQuantity = isMeasurement || (!numbers.empty() && !isIdByName && !areCodes(numbers));
    const double uniqueness = computeUniqueness(values);
    // Small integers under an unknown name identify only if nearly every patient has their own.
    const bool isIdentifier = isQuantity ? topic == ColumnTopic::Unknown && areIntegers(numbers) &&
                                               values.texts.size() >= 5 && uniqueness > 0.9
                                         : uniqueness > 0.5;
    if (isIdentifier)
        return Storage::Omitted;
    if (isColumnApproved(source, name))
        return Storage::Verbatim;
    return isQuantity ? Storage::NumbersOnly : Storage::Pseudonyms;
}

/// Returns whether any value was replaced.
bool pseudonymizeColumn(Dataset& dataset, int column, const ColumnValues& values, Storage storage)
{
    QStringList pseudonyms(values.texts.size());
    int pseudonymCount = 0;
    for (const auto& [index, text] : std::views::enumerate(values.texts)) {
        const bool isReplaced = storage == Storage::Pseudonyms ||
                                (storage == Storage::NumbersOnly && !parseNumber(text) && !isNeutralValue(text)) ||
                                (storage == Storage::Verbatim && values.clusterCounts[index] < minPatientsPerValue &&
                                 isStrayIdentifier(text));
        if (isReplaced)
            pseudonyms[index] = pseudonymPrefix + QString::number(++pseudonymCount);
    }
    if (pseudonymCount == 0)
        return false;
    for (auto&& [image, index] : std::views::zip(dataset.images, values.valueIndices))
        if (index >= 0 && !pseudonyms[index].isEmpty())
            image.metadata[column] = pseudonyms[index];
    return true;
}

} // namespace

ColumnValues::ColumnValues(const Dataset& dataset, int column, const std::vector<int>& clusterIds)
{
    QHash<QString, int> indicesByText;
    QHash<QString, int> indicesByKey;
    std::vector<int> firstClusterIds;
    QSet<std::pair<int, int>> laterClusters;
    valueIndices.reserve(dataset.images.size());
    for (const auto& [image, clusterId] : std::views::zip(dataset.images, clusterIds)) {
        const QString text = image.metadata.value(column);
        if (isBlank(text)) {
            valueIndices.push_back(-1);
            continue;
        }
        auto entry = indicesByText.find(text);
        if (entry == indicesByText.end()) {
            int index = static_cast<int>(texts.size());
            if (index < maxNormalizedValueCount) {
                const QString key = normalizeLabel(text);
                index = *indicesByKey.insert(key, indicesByKey.value(key, index));
            }
            if (index == texts.size()) {
                texts += text;
                clusterCounts.push_back(1);
                firstClusterIds.push_back(clusterId);
            }
            entry = indicesByText.insert(text, index);
        }
        valueIndices.push_back(*entry);
        if (clusterCounts[*entry] < maxCountedClusters && clusterId != firstClusterIds[*entry] &&
            !laterClusters.contains({*entry, clusterId})) {
            laterClusters.insert({*entry, clusterId});
            ++clusterCounts[*entry];
        }
    }
}

bool isColumnApproved(const DataSource& source, const QString& columnName)
{
    return source.approvedColumns.contains(columnName, Qt::CaseInsensitive) ||
           (!source.siteColumn.isEmpty() && columnName.compare(source.siteColumn.trimmed(), Qt::CaseInsensitive) == 0);
}

bool isColumnHarmless(const QString& columnName, const ColumnValues& values)
{
    if (std::ranges::all_of(values.texts, isNeutralValue))
        return true;
    if (getColumnTopic(columnName) != ColumnTopic::Harmless)
        return false;
    if (const std::vector<double> numbers = sampleNumbers(values); !numbers.empty() && !areCodes(numbers))
        return true;
    const auto isPersonal = [](const QString& text) {
        return containsPersonReference(text) || containsDate(text) || parsePseudonym(text);
    };
    return (values.texts.size() <= 8 || computeUniqueness(values) <= 0.5) &&
           2 * std::ranges::count_if(values.texts, isPersonal) < values.texts.size();
}

std::optional<int> parsePseudonym(const QString& text)
{
    const int number = text.startsWith(pseudonymPrefix) ? QStringView(text).sliced(pseudonymPrefix.size()).toInt() : 0;
    return number > 0 ? std::optional(number) : std::nullopt;
}

void protectColumns(Dataset& dataset)
{
    for (QString& name : dataset.source.approvedColumns)
        name = dataset.columns[findColumn(dataset, name)];
    if (dataset.columns.isEmpty())
        return;
    const std::vector<int> clusterIds = computeClusterIds(dataset);
    const int siteColumn = dataset.source.siteColumn.isEmpty() ? -1 : findColumn(dataset, dataset.source.siteColumn);
    QStringList pseudonymizedColumns;
    for (int column = static_cast<int>(dataset.columns.size()) - 1; column >= 0; --column) {
        if (column == siteColumn) // holdOutSite needs its values
            continue;
        const ColumnValues values(dataset, column, clusterIds);
        const Storage storage = chooseStorage(dataset.source, dataset.columns[column], values);
        if (storage == Storage::Omitted) {
            dataset.omittedColumns.prepend(dataset.columns.takeAt(column));
            for (ImageRecord& image : dataset.images)
                image.metadata.removeAt(column);
        } else if (pseudonymizeColumn(dataset, column, values, storage) && storage == Storage::Pseudonyms) {
            pseudonymizedColumns.prepend(dataset.columns[column]);
        }
    }
    if (!dataset.omittedColumns.isEmpty())
        dataset.notes += QObject::tr("Columns not stored, as identifiers, dates or free text: %1.")
                             .arg(dataset.omittedColumns.join(", "));
    if (!pseudonymizedColumns.isEmpty())
        dataset.notes += QObject::tr("Columns stored as pseudonyms: %1.").arg(pseudonymizedColumns.join(", "));
}

} // namespace biaslens
