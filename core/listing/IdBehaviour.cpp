#include "core/listing/IdBehaviour.h"

#include "core/dataset/CellValues.h"
#include "core/dataset/ColumnPrivacy.h"
#include "core/listing/FileNamePattern.h"

#include <QHash>
#include <QSet>

#include <ranges>

namespace biaslens {
namespace {

constexpr qsizetype minDistinctIds = 5;
/// Where only repetition suggests patients, fewer values than this are taken for categories.
constexpr qsizetype minDistinctWeakIds = 8;

enum class IdShape {
    NoId, ///< dates, times, decimals or pseudonyms
    Other,
    Name,      ///< capitalised words
    Integer,   ///< short, or of varying length
    ShortCode, ///< letters, then a short number
    LongCode,  ///< of one length, with four or more digits
};

struct IdStatistics {
    qsizetype distinctCount = 0;
    qsizetype classCount = 0;
    qsizetype imageCount = 0;         ///< images with an id
    qsizetype repeatedIdCount = 0;    ///< ids of several images
    qsizetype singleLabelIdCount = 0; ///< those among them whose images have one label
    qsizetype shardCount = 0; ///< ids of a multiple of 500 images, as tools that split a large directory produce
};

IdShape detectShape(const QStringList& sample, IdOrigin origin)
{
    static const QRegularExpression notId(R"(^((19|20)\d\d|-?\d+[.,]\d*[1-9]\d*)$|\d:\d\d|\d ?x ?\d)");
    static const QRegularExpression longCode(R"(^\S*(\d\S*){4}$)");
    static const QRegularExpression integer(R"(^\d+(\.0)?$)");
    static const QRegularExpression shortCode(R"(^\p{L}+[ _-]?\d+$)");
    static const QRegularExpression name(R"(^\p{Lu}[\p{L}.'-]*([ ,^_]+\p{Lu}[\p{L}.'-]*){0,3}$)");
    const auto holdsForMost = [&](auto predicate) {
        return 10 * std::ranges::count_if(sample, predicate) >= 9 * sample.size();
    };
    const auto matchesMost = [&](const QRegularExpression& expression) {
        return holdsForMost([&](const QString& id) { return id.size() <= 80 && id.contains(expression); });
    };
    if (matchesMost(notId) || holdsForMost(containsDate) || parsePseudonym(sample.first()))
        return IdShape::NoId;
    const qsizetype length = sample[sample.size() / 2].size();
    const qsizetype minCodeLength = origin == IdOrigin::Path ? 4 : 5; // many measurements have four digits
    if (length >= minCodeLength && matchesMost(longCode) &&
        holdsForMost([&](const QString& id) { return id.size() == length; }))
        return IdShape::LongCode;
    if (matchesMost(integer))
        return IdShape::Integer;
    if (matchesMost(shortCode))
        return IdShape::ShortCode;
    return matchesMost(name) ? IdShape::Name : IdShape::Other;
}

IdStatistics computeIdStatistics(const QStringList& ids, const QStringList& labels)
{
    struct Occurrences {
        const QString* firstLabel = nullptr;
        int count = 0;
        bool hasSingleLabel = true;
    };
    QHash<QString, Occurrences> occurrencesById;
    QSet<QString> classes;
    IdStatistics statistics;
    for (const auto& [id, label] : std::views::zip(ids, labels)) {
        if (id.isEmpty())
            continue;
        Occurrences& occurrences = occurrencesById[id];
        if (occurrences.count++ == 0) {
            occurrences.firstLabel = &label;
            classes += label;
        }
        occurrences.hasSingleLabel = occurrences.hasSingleLabel && *occurrences.firstLabel == label;
        ++statistics.imageCount;
    }
    for (const Occurrences& occurrences : std::as_const(occurrencesById)) {
        statistics.shardCount += occurrences.count % 500 == 0 ? 1 : 0;
        statistics.repeatedIdCount += occurrences.count > 1 ? 1 : 0;
        statistics.singleLabelIdCount += occurrences.count > 1 && occurrences.hasSingleLabel ? 1 : 0;
    }
    statistics.distinctCount = occurrencesById.size();
    statistics.classCount = classes.size();
    return statistics;
}

IdKind classifyIds(const IdStatistics& statistics, IdShape shape, ColumnTopic topic, IdOrigin origin)
{
    const qsizetype distinctCount = statistics.distinctCount;
    if (topic == ColumnTopic::PatientId && distinctCount > 1)
        return IdKind::Patient;
    if (statistics.repeatedIdCount == 0 || distinctCount < minDistinctIds || distinctCount <= statistics.classCount)
        return IdKind::None;
    const double imagesPerId = static_cast<double>(statistics.imageCount) / static_cast<double>(distinctCount);
    // Sites and batches are few and large; patients are many and small.
    const bool isCoarse = imagesPerId > 4.0 * static_cast<double>(distinctCount);
    const bool determinesLabel = statistics.repeatedIdCount >= minDistinctIds &&
                                 10 * statistics.singleLabelIdCount >= 9 * statistics.repeatedIdCount;
    if (topic == ColumnTopic::GroupId)
        return isCoarse && !determinesLabel ? IdKind::None : IdKind::Group;

    const bool isDeclaredId = topic == ColumnTopic::OtherId || origin == IdOrigin::Path;
    const bool hasManyIds = distinctCount >= minDistinctWeakIds;
    const auto askIf = [](bool condition) { return condition ? IdKind::PossiblePatient : IdKind::None; };
    if (origin == IdOrigin::Path && !determinesLabel && statistics.shardCount + 1 >= distinctCount)
        return IdKind::None;
    if (isCoarse)
        return askIf(determinesLabel && hasManyIds && (shape == IdShape::LongCode || shape == IdShape::ShortCode));
    const bool hasSmallGroups =
        hasManyIds && imagesPerId > 1.1 && imagesPerId <= std::min(30.0, static_cast<double>(distinctCount));
    switch (shape) {
    case IdShape::LongCode:
        if (hasManyIds && (isDeclaredId || determinesLabel))
            return IdKind::Patient;
        return askIf(isDeclaredId || imagesPerId > 1.1); // measurements also repeat, by chance
    case IdShape::ShortCode:
        return askIf(isDeclaredId || hasManyIds);
    case IdShape::Integer:
        return askIf(isDeclaredId || (hasManyIds && determinesLabel));
    case IdShape::Name:
        return askIf(topic == ColumnTopic::OtherId || hasSmallGroups);
    case IdShape::Other:
        return askIf(topic == ColumnTopic::OtherId ||
                     (origin == IdOrigin::Column && hasSmallGroups && determinesLabel));
    case IdShape::NoId:
        break;
    }
    return askIf(topic == ColumnTopic::OtherId);
}

} // namespace

IdAssessment assessIds(const QStringList& ids, const QStringList& labels, ColumnTopic topic, IdOrigin origin)
{
    QStringList sample = sampleEvenly(ids);
    const qsizetype sampleSize = sample.size();
    sample.removeAll(QString());
    if (sample.isEmpty() || 2 * sample.size() < sampleSize)
        return {};
    if (topic == ColumnTopic::Unknown || topic == ColumnTopic::OtherId)
        if (const ColumnTopic idTopic = getIdTopic(sample.first()); idTopic != ColumnTopic::Unknown)
            topic = idTopic;
    const IdShape shape = detectShape(sample, origin);
    const bool isNamedId =
        topic == ColumnTopic::PatientId || topic == ColumnTopic::GroupId || topic == ColumnTopic::OtherId;
    if (!isNamedId && (topic != ColumnTopic::Unknown || shape == IdShape::NoId))
        return {};
    const IdStatistics statistics = computeIdStatistics(ids, labels);
    return {classifyIds(statistics, shape, topic, origin), statistics.distinctCount};
}

QString getIdPrefix(const QString& id)
{
    static const QRegularExpression prefix(R"(^(\p{L}+)[ _-]*\d)");
    return prefix.match(id).captured(1);
}

ColumnTopic getIdTopic(const QString& id)
{
    const QString prefix = getIdPrefix(id);
    if (prefix.size() < 3)
        return ColumnTopic::Unknown;
    const ColumnTopic topic = getColumnTopic(prefix + " id");
    return topic == ColumnTopic::OtherId ? ColumnTopic::Unknown : topic;
}

} // namespace biaslens
