#include "app/cli/DatasetDescription.h"

#include "app/cli/Console.h"
#include "core/common/UserError.h"
#include "core/dataset/DatasetText.h"
#include "core/dataset/Duplicates.h"
#include "core/dataset/Splitting.h"

namespace biaslens {

namespace {

QString skippedLine(const SkippedFile& entry)
{
    return QObject::tr("Skipped %1: %2").arg(entry.file, entry.reason);
}

void addDuplicates(CommandResult& result, const Dataset& dataset, const QString& out)
{
    const auto sets = findDuplicates(dataset);
    Json& list = result.json["duplicates"] = Json::array();
    for (const DuplicateSet& set : sets) {
        QStringList files;
        for (const int index : set.images)
            files += dataset.images[index].file;
        list.push_back({{"files", files},
                        {"exact", set.isExact},
                        {"across_split", set.acrossSplit},
                        {"different_labels", set.differentLabels}});
    }
    if (!sets.empty())
        result.lines += QObject::tr("Sets of duplicates: %1 (%2 across the split, %3 with different labels)")
                            .arg(sets.size())
                            .arg(std::ranges::count(sets, true, &DuplicateSet::acrossSplit))
                            .arg(std::ranges::count(sets, true, &DuplicateSet::differentLabels));
    if (!out.isEmpty())
        writeTable(out, createDuplicateTable(dataset, sets));
}

} // namespace

CommandResult describeDataset(const Dataset& dataset, const InspectOutputs& outputs)
{
    const Json split{{"training", dataset.getIndices(Split::Training).size()},
                     {"held_out", dataset.getIndices(Split::Validation).size()},
                     {"test", dataset.getIndices(Split::Test).size()}};
    CommandResult result{
        {{"images", dataset.images.size()},
         {"patients", dataset.patientCount > 0 ? Json(dataset.patientCount) : Json()},
         {"split", split},
         {"columns", dataset.columns},
         {"used",
          {{"source", dataset.source.path},
           {"file", dataset.source.fileColumn},
           {"label", dataset.source.labelColumn},
           {"patient", dataset.source.patientColumn},
           {"split", dataset.source.splitColumn},
           {"mask", dataset.source.maskColumn},
           {"positive", dataset.source.positiveFinding},
           {"label_pattern", dataset.source.labelPattern},
           {"patient_pattern", dataset.source.patientPattern}}},
         {"omitted_columns", dataset.omittedColumns},
         {"masks",
          std::ranges::count_if(dataset.images, [](const ImageRecord& image) { return !image.maskPath.isEmpty(); })},
         {"blank_labels", dataset.labelCounts.value({})},
         {"notes", getDatasetNotes(dataset)},
         {"skipped", serializeSkippedFiles(dataset.skipped)}},
        {QObject::tr("Images: %1 (%2 training, %3 held out, %4 test)")
             .arg(dataset.images.size())
             .arg(split["training"].get<int>())
             .arg(split["held_out"].get<int>())
             .arg(split["test"].get<int>())}};
    for (int label = 0; label < dataset.classes.size(); ++label) {
        const auto count = std::ranges::count(dataset.images, label, &ImageRecord::label);
        result.json["classes"][dataset.classes[label].toStdString()] = count;
        result.lines += "  " + dataset.classes[label] + ": " + QString::number(count);
    }
    result.lines += getDatasetNotes(dataset);
    if (!dataset.source.positiveFinding.isEmpty() &&
        (dataset.labelCounts.contains({}) || dataset.source.relabel.values().contains(QString())))
        result.lines +=
            QObject::tr("To use blank or uncertain labels, give them a class: --blank-as 0, --uncertain-as 1.");
    addDuplicates(result, dataset, outputs.duplicatesPath);
    for (const SkippedFile& entry : dataset.skipped)
        result.lines += skippedLine(entry);
    if (!outputs.skippedPath.isEmpty())
        writeTable(outputs.skippedPath, createSkippedTable(dataset.skipped));
    try {
        checkTrainable(dataset);
    } catch (const UserError& error) {
        result.json["cannot_train"] = error.what();
        result.lines += error.what();
    }
    return result;
}

Json serializeSkippedFiles(const std::vector<SkippedFile>& skipped)
{
    Json list = Json::array();
    for (const SkippedFile& entry : skipped)
        list.push_back({{"file", entry.file}, {"reason", entry.reason}});
    return list;
}

void printSkippedFiles(const std::vector<SkippedFile>& skipped)
{
    for (const SkippedFile& entry : skipped)
        printMessage(skippedLine(entry));
}

} // namespace biaslens
