#include "core/listing/Listing.h"

#include "core/common/SplitNames.h"
#include "core/imageio/Annotations.h"
#include "core/imageio/ImageFile.h"
#include "core/listing/DirectoryListing.h"
#include "core/listing/FileNamePattern.h"
#include "core/listing/MultiLabel.h"
#include "core/listing/PatientRecognition.h"
#include "core/listing/SplitTables.h"
#include "core/listing/TableListing.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

#include <ranges>

namespace biaslens {
namespace {

/// MNIST's and CIFAR's folders hold a few files, whose names give the split.
Listing listDataSetFiles(const DataSource& source, const QStringList& files)
{
    static const QRegularExpression test("(^|[/-])(t10k|test)[^/]*$");
    Listing listing{source, QDir(source.path).absolutePath()};
    for (const QString& file : files)
        if (!file.endsWith(".gz") || !files.contains(file.chopped(3)))
            listing.images.push_back(
                {file, listing.root + '/' + file, {}, file.contains(test) ? std::optional(Split::Test) : std::nullopt});
    return listing;
}

/// Whether the directories below the root could be classes, unlike "images_001" or a "train" without subdirectories.
bool hasClassDirectories(const QStringList& files)
{
    static const QRegularExpression container(R"(^(images?|imgs?|part|batch)[_ -]?\d+$|[_ -](images|part[_ -]?\d+)$)",
                                              QRegularExpression::CaseInsensitiveOption);
    QSet<QString> names;
    QStringView previousDirectory;
    for (const QString& file : files) {
        const QStringView directory = QStringView(file).first(file.lastIndexOf('/') + 1);
        if (std::exchange(previousDirectory, directory) == directory || directory.isEmpty())
            continue;
        const QStringList levels = directory.toString().split('/', Qt::SkipEmptyParts);
        if (const QString name = levels.value(parseSplit(levels.first()) ? 1 : 0);
            !name.isEmpty() && !name.contains(container))
            names += name;
        if (names.size() > 1)
            return true;
    }
    return false;
}

/// Null if the tables are unrelated, or if the directories can give the labels and the tables list too few files.
std::optional<Listing> listByTables(const std::function<Listing()>& listTables, qsizetype fileCount,
                                    bool canUseDirectories)
{
    try {
        Listing listing = listTables();
        if (!canUseDirectories || std::ssize(listing.images) * 2 + std::ssize(listing.skipped) >= fileCount)
            return listing;
    } catch (const UnrelatedTable&) {
        return std::nullopt;
    } catch (const EncodingError&) {
        throw; // its labels may differ from the directories'
    } catch (const UserError&) {
        if (!canUseDirectories)
            throw;
    }
    return std::nullopt;
}

/// Null unless tables in the directory label its images. `tables` are those at its top level.
std::optional<Listing> listByContainedTables(const DataSource& source, const QStringList& files,
                                             const QStringList& tables, const Progress& progress)
{
    const bool canUseDirectories = source.labelColumn.isEmpty() && hasClassDirectories(files);
    if (const SplitTables nestedTables = findNestedSplitTables(source.path, files); !nestedTables.isEmpty()) {
        const auto listTables = [&] { return listSplitTables(source, nestedTables, Labels::Required, progress); };
        if (auto listing = listByTables(listTables, files.size() - nestedTables.size(), canUseDirectories)) {
            listing->notes.prepend(
                QObject::tr("The labels come from %1.").arg(QFileInfo(nestedTables.first()).fileName()));
            return listing;
        }
    }
    if (tables.size() > 1 && !canUseDirectories)
        throw UserError(QObject::tr("%1 holds several tables: %2. Choose the one with the labels.")
                            .arg(source.path, tables.join(", ")));
    if (tables.size() != 1)
        return std::nullopt;
    DataSource tableSource = source;
    tableSource.path = QDir(source.path).filePath(tables.first());
    auto listing = listByTables([&] { return listTable(tableSource, Labels::Required, progress); }, files.size() - 1,
                                canUseDirectories);
    if (listing)
        listing->notes.prepend(QObject::tr("The labels come from %1.").arg(tables.first()));
    return listing;
}

Listing listInFolder(const DataSource& source, Labels labels, const Progress& progress)
{
    QStringList files = listFilesRecursively(source.path, progress);
    QStringList dataSetFiles;
    QStringList tables;
    for (const QString& file : std::as_const(files)) {
        const bool isTopLevel = !file.contains('/');
        if (files.size() < 20 && (isTopLevel || file.startsWith("cifar-")) && isDataSetFile(file))
            dataSetFiles += file;
        else if (isTopLevel && hasTableExtension(file) && !file.startsWith("~$"))
            tables += file;
    }
    if (!dataSetFiles.isEmpty())
        return listDataSetFiles(source, dataSetFiles);
    const MaskIndex maskIndex = source.maskColumn == noSuchColumn ? MaskIndex() : indexMasks(files);
    files.removeIf([&](const QString& file) { return maskIndex.masks.contains(file); });
    if (labels == Labels::Optional || !source.labelPattern.isEmpty())
        files.removeIf(hasTableExtension);
    else if (!source.labelColumn.startsWith("folder "))
        if (auto listing = listByContainedTables(source, files, tables, progress))
            return std::move(*listing);
    return listDirectory(source, files, maskIndex, labels);
}

Listing listOne(const DataSource& source, Labels labels, const Progress& progress, const Listing* training = nullptr)
{
    const QFileInfo info(source.path);
    if (!info.exists())
        throw UserError(QObject::tr("%1 does not exist. Check the path.").arg(source.path));
    if (info.isDir())
        return listInFolder(source, labels, progress);
    if (info.suffix() == "biaslens")
        throw UserError(
            QObject::tr("%1 is a project, not data. To train on the data in it, use retrain.").arg(source.path));
    const bool bringsLabels = isDataSetFile(source.path) || !findAnnotationFile(source.path).isEmpty();
    if (hasTableExtension(source.path) || !(bringsLabels || isImageFile(source.path)))
        return listTable(source, labels, progress, training);
    if (labels == Labels::Required && !bringsLabels)
        throw UserError(
            QObject::tr("%1 is a single image. Choose a folder with a folder per class, or a table of files "
                        "and labels.")
                .arg(source.path));
    return {.source = source, .root = info.absolutePath(), .images = {{info.fileName(), info.absoluteFilePath()}}};
}

Listing listTrainingSource(const DataSource& source, Labels labels, const Progress& progress)
{
    const bool mayHaveTables = QFileInfo(source.path).isDir() && !source.labelColumn.startsWith("folder ");
    if (const SplitTables tables = mayHaveTables ? findSplitTables(source.path) : SplitTables(); !tables.isEmpty()) {
        try {
            return listSplitTables(source, tables, labels, progress);
        } catch (const UnrelatedTable&) {
            if (tables.size() > 1) // a lone training.csv may be a log
                throw;
        }
    }
    return listOne(source, labels, progress);
}

void applyLabelPattern(Listing& listing)
{
    const bool mapsBlanks = !listing.source.relabel.value(blankLabelKey).isEmpty();
    const QStringList labels = listing.extractFromPaths(listing.source.labelPattern, "label");
    for (auto&& [image, label] : std::views::zip(listing.images, labels)) {
        image.label = label.isEmpty() && mapsBlanks ? blankLabelKey : label;
        if (image.label.isEmpty())
            listing.skipped.push_back({image.file, QObject::tr("Its name does not match the label pattern.")});
    }
    std::erase_if(listing.images, [](const ListedImage& image) { return image.label.isEmpty(); });
    listing.notes += QObject::tr("The labels come from the file names.");
}

} // namespace

QStringList Listing::getRelativePaths() const
{
    const QString prefix = root + '/';
    const auto getRelativePath = [&](const ListedImage& image) {
        if (!image.path.startsWith(prefix))
            return QDir(root).relativeFilePath(image.path);
        const QStringView path = QStringView(image.path).sliced(prefix.size());
        return path == image.file ? image.file : path.toString();
    };
    return images | std::views::transform(getRelativePath) | std::ranges::to<QStringList>();
}

QStringList Listing::extractFromPaths(const QString& pattern, const QString& field) const
{
    const QStringList paths = getRelativePaths();
    QStringList values = FileNamePattern(pattern, field).extractValues(paths);
    if (values.count(QString()) == values.size())
        throw AmbiguousColumnError(QObject::tr("The pattern “%1” matches no file name, such as %2. Write a regular "
                                               "expression with a capture group, or a template such as “{%3}_*”.")
                                       .arg(pattern, paths.value(0), field),
                                   choices);
    return values;
}

Listing listImages(const DataSource& source, Labels labels, const Progress& progress)
{
    Listing listing = listTrainingSource(source, labels, progress);
    if (!source.testPath.isEmpty()) {
        DataSource test = source;
        test.path = source.testPath;
        // Directory levels mean something else in another layout.
        if (QFileInfo(test.path).isDir() != listing.source.fileColumn.isEmpty() ||
            listing.source.splitColumn.startsWith("folder "))
            for (QString* field : {&test.fileColumn, &test.labelColumn, &test.patientColumn, &test.sheet})
                field->clear();
        test.splitColumn = noSuchColumn;
        appendSplit(listing, listOne(test, labels, progress, &listing), Split::Test);
    }
    if (labels == Labels::Required) {
        if (!source.labelPattern.isEmpty())
            applyLabelPattern(listing);
        resolveFindings(listing);
        recognizePatients(listing);
    }
    return listing;
}

} // namespace biaslens
