#include "core/listing/PatientRecognition.h"

#include "core/common/Format.h"
#include "core/dataset/Names.h"
#include "core/dataset/Patients.h"
#include "core/imageio/ImageFile.h"
#include "core/listing/FileNamePattern.h"
#include "core/listing/IdBehaviour.h"

#include <QSet>

#include <ranges>

namespace biaslens {
namespace {

const QString patientField = QStringLiteral("patient");
constexpr qsizetype maxDirectoryDepth = 5;

/// A possible source of patient ids: a column or a pattern.
struct IdCandidate {
    QString column;
    QString pattern;
    QStringList ids;
    IdAssessment assessment;
};

bool startsWithLabel(const QStringList& ids, const QStringList& labels)
{
    const QStringList sampledLabels = sampleEvenly(labels);
    return std::ranges::any_of(sampleEvenly(ids), [&](const QString& id) {
        return !id.isEmpty() && sampledLabels.contains(getIdPrefix(id), Qt::CaseInsensitive);
    });
}

void addColumnCandidates(const Listing& listing, const QStringList& labels, std::vector<IdCandidate>& candidates)
{
    static const QRegularExpression specimen("slide|lesion|specimen", QRegularExpression::CaseInsensitiveOption);
    for (const auto& [column, name] : std::views::enumerate(listing.columns)) {
        ColumnTopic topic = getColumnTopic(name);
        // The name did not suffice to choose this column: "case" may mark cases and controls.
        if (topic == ColumnTopic::PatientId || topic == ColumnTopic::PatientName)
            topic = ColumnTopic::OtherId;
        if (topic == ColumnTopic::Harmless || topic == ColumnTopic::Measurement)
            continue;
        IdCandidate candidate{.column = name};
        candidate.ids.reserve(labels.size());
        for (const ListedImage& image : listing.images) {
            const QString cell = image.metadata.value(column);
            candidate.ids += isBlank(cell) ? QString() : cell;
        }
        candidate.assessment = assessIds(candidate.ids, labels, topic, IdOrigin::Column);
        // The images of a slide or lesion stay together, however few of those there are.
        if (topic == ColumnTopic::GroupId && name.contains(specimen))
            candidate.assessment.kind = IdKind::Group;
        if (candidate.assessment.kind != IdKind::None)
            candidates.push_back(std::move(candidate));
    }
}

/// Directory levels from the outermost, then the start of the file name.
QStringList createPathPatterns(const Listing& listing, const QStringList& sample, const QStringList& labels)
{
    QStringList patterns;
    if (!listing.source.fileColumn.isEmpty()) // otherwise the levels are columns
        for (qsizetype depth = std::min(sample.first().count('/'), maxDirectoryDepth); depth > 0; --depth)
            patterns += "{patient}" + QString("/*").repeated(depth);
    const QString prefixedNumber = R"(^\D*?([A-Za-z]*[_ -]?\d+)[_ -])";
    const bool prefixIsLabel =
        startsWithLabel(FileNamePattern(prefixedNumber, patientField).extractValues(sample), labels);
    return patterns << (prefixIsLabel ? R"(^\D*(\d+)[_ -])" : prefixedNumber) << "{patient}_*";
}

void addPathCandidates(const Listing& listing, const QStringList& labels, std::vector<IdCandidate>& candidates)
{
    const QStringList paths = listing.getRelativePaths();
    const QStringList sample = sampleEvenly(paths);
    const auto addCandidate = [&](const QString& pattern, ColumnTopic topic) {
        const FileNamePattern extractor(pattern, patientField);
        QStringList sampledIds = extractor.extractValues(sample);
        if (2 * sampledIds.count(QString()) > sample.size() || startsWithLabel(sampledIds, labels) ||
            sampledIds.removeDuplicates() == sample.size() - 1)
            return false;
        IdCandidate candidate{.pattern = pattern, .ids = extractor.extractValues(paths)};
        candidate.assessment = assessIds(candidate.ids, labels, topic, IdOrigin::Path);
        candidates.push_back(std::move(candidate));
        return candidates.back().assessment.kind == IdKind::Patient;
    };
    if (addCandidate(R"((?i)(?<![a-z])((?:patient|pat|pt|subject|subj|sub|participant|person|case|donor|mouse))"
                     R"((?:[ _-]?id)?[ _-]?\d+|TCGA-\w\w-\w{4}))",
                     ColumnTopic::PatientId))
        return;
    // DICOM files name their own patients, and the numbers in their paths count series and instances.
    if (sample.first().endsWith(".dcm", Qt::CaseInsensitive) || !hasImageExtension(sample.first()))
        return;
    for (const QString& pattern : createPathPatterns(listing, sample, labels))
        if (addCandidate(pattern, ColumnTopic::Unknown))
            return;
}

qsizetype countExistingGroups(const Listing& listing)
{
    QSet<QString> groups;
    for (const ListedImage& image : listing.images)
        if (!image.patient.isEmpty())
            groups += image.patient;
    return groups.size();
}

/// Whether images with one id in `fine` also have one id in `coarse`.
bool isRefinement(const IdCandidate& fine, const IdCandidate& coarse)
{
    QHash<QString, QString> coarseIds;
    return std::ranges::all_of(std::views::zip(fine.ids, coarse.ids), [&](const auto& ids) {
        const auto& [fineId, coarseId] = ids;
        return fineId.isEmpty() || *coarseIds.insert(fineId, coarseIds.value(fineId, coarseId)) == coarseId;
    });
}

bool crossesTestSplit(const Listing& listing, const QStringList& ids)
{
    QSet<QString> testIds;
    for (const auto& [image, id] : std::views::zip(listing.images, ids))
        if (image.split == Split::Test && !id.isEmpty())
            testIds += id;
    return std::ranges::any_of(std::views::zip(listing.images, ids), [&](const auto& entry) {
        return std::get<0>(entry).split != Split::Test && testIds.contains(std::get<1>(entry));
    });
}

[[noreturn]] void askAboutCandidate(const Listing& listing, const IdCandidate& candidate, const QString& remark = {})
{
    SourceChoices choices = listing.choices;
    choices.patientPattern = candidate.pattern;
    const QString count = formatCount(candidate.assessment.distinctCount);
    const QString question =
        candidate.pattern.isEmpty()
            ? QObject::tr("The column “%1” of %2 may identify patients: it has %3 values, which repeat. Choose the "
                          "patient column (--patient-column), or “none”.")
                  .arg(candidate.column, listing.source.path, count)
            : QObject::tr("The file paths of %1 may identify %2 patients, such as “%3”. If they do, use that pattern "
                          "(--patient-pattern '%4'). Otherwise choose “none” as the patient (--patient-column none).")
                  .arg(listing.source.path, count, std::ranges::max(sampleEvenly(candidate.ids)), candidate.pattern);
    throw AmbiguousColumnError((question + ' ' + remark).trimmed(), choices);
}

void applyCandidate(Listing& listing, const IdCandidate& candidate)
{
    const bool isGroup = candidate.assessment.kind == IdKind::Group;
    const qsizetype column = candidate.pattern.isEmpty() ? listing.columns.indexOf(candidate.column) : -1;
    for (auto&& [image, id] : std::views::zip(listing.images, candidate.ids)) {
        if (!id.isEmpty() && (!isGroup || column >= 0 || image.patient.isEmpty()))
            image.patient = createClusterKey(id, isGroup);
        if (column >= 0 && column < image.metadata.size())
            image.metadata.removeAt(column);
    }
    if (column >= 0) {
        listing.source.patientColumn = listing.columns.takeAt(column);
        listing.notes += describePatientColumn(candidate.column);
    } else if (isGroup) {
        listing.notes += QObject::tr("Images whose paths name the same slide, exam or source image stay together.");
    } else {
        listing.source.patientPattern = candidate.pattern;
        listing.notes += QObject::tr("The patients come from the file paths, and their images stay together.");
    }
}

} // namespace

void recognizePatients(Listing& listing)
{
    const DataSource& source = listing.source;
    if (listing.images.empty())
        return;
    if (!source.patientPattern.isEmpty() && source.patientPattern != noSuchColumn) {
        applyCandidate(listing, {.pattern = source.patientPattern,
                                 .ids = listing.extractFromPaths(source.patientPattern, patientField)});
        return;
    }
    if (!source.patientColumn.isEmpty())
        return;

    const auto labels = listing.images | std::views::transform(&ListedImage::label) | std::ranges::to<QStringList>();
    std::vector<IdCandidate> candidates;
    addColumnCandidates(listing, labels, candidates);
    if (source.patientPattern.isEmpty())
        addPathCandidates(listing, labels, candidates);
    // A question is needless if the rows' directories already keep those images together.
    const qsizetype groupCount = countExistingGroups(listing);
    std::erase_if(candidates, [&](const IdCandidate& candidate) {
        const auto [kind, distinctCount] = candidate.assessment;
        return kind == IdKind::None ||
               (kind == IdKind::PossiblePatient && groupCount > 0 && distinctCount >= groupCount);
    });
    if (candidates.empty())
        return;

    const IdCandidate& best = *std::ranges::max_element(candidates, {}, [](const IdCandidate& candidate) {
        return std::pair(candidate.assessment.kind, -candidate.assessment.distinctCount);
    });
    const auto contradictsBest = [&](const IdCandidate& other) {
        return &other != &best && other.assessment.kind == IdKind::Patient && !isRefinement(other, best);
    };
    if (best.assessment.kind == IdKind::PossiblePatient || std::ranges::any_of(candidates, contradictsBest))
        askAboutCandidate(listing, best);
    if (!best.pattern.isEmpty() && crossesTestSplit(listing, best.ids)) {
        if (best.assessment.kind == IdKind::Group) // the numbering restarts in each split
            return;
        askAboutCandidate(listing, best, QObject::tr("Some of them occur in both the training and the test set."));
    }
    applyCandidate(listing, best);
}

} // namespace biaslens
