#include "core/workflow/Relink.h"

#include "core/common/UserError.h"
#include "core/imageio/ImageOps.h"
#include "core/project/DatasetStore.h"

#include <QDir>

namespace biaslens {
namespace {

/// Evenly spaced, and as far as possible among those whose source files matter.
std::vector<int> sourcesToCheck(const Dataset& dataset, bool onlyLarger)
{
    std::vector<int> all;
    for (int index = 0; index < std::ssize(dataset.images); ++index)
        if (const QSize size = dataset.images[index].size;
            !onlyLarger || std::max(size.width(), size.height()) > maxCachedImageSize)
            all.push_back(index);
    std::vector<int> some;
    for (std::size_t i = 0; i < all.size(); i += all.size() / 16 + 1)
        some.push_back(all[i]);
    return some;
}

/// The user may have picked a level too deep or too shallow.
QStringList getNeighbourIndices(const QString& directory)
{
    const QDir picked(QFileInfo(directory).absoluteFilePath());
    QStringList places{picked.path(), picked.filePath(".."), picked.filePath("../..")};
    for (const QString& name : picked.entryList(QDir::Dirs | QDir::NoDotAndDotDot).mid(0, 1000))
        places += picked.filePath(name);
    return places;
}

} // namespace

QString missingSourcesNote(const Dataset& dataset)
{
    const auto exists = [&](int index) { return QDir(dataset.root).exists(dataset.images[index].path); };
    const std::vector<int> sample = sourcesToCheck(dataset, true);
    if (2 * std::ranges::count_if(sample, exists) >= std::ssize(sample))
        return {};
    return QObject::tr(
               "The source images are no longer in %1. Until they are found, pictures at full resolution use the "
               "project's smaller copies.")
        .arg(dataset.root);
}

Study relinked(const Study& study, const QString& directory, const Progress& progress)
{
    Dataset moved = *study.dataset;
    const std::vector<int> sample = sourcesToCheck(moved, false);
    QString differing;
    for (const QString& place : getNeighbourIndices(directory)) {
        moved.root = QDir::cleanPath(place);
        qsizetype same = 0;
        for (const int index : sample) {
            progress(QObject::tr("Looking for images"), 0, 0);
            if (!QDir(moved.root).exists(moved.images[index].path))
                continue;
            if (loadSourceImage(*study.project, moved, index))
                ++same;
            else
                differing = QDir(moved.root).filePath(moved.images[index].path);
        }
        if (2 * same <= std::ssize(sample))
            continue;
        for (QString* path : {&moved.source.path, &moved.source.testPath, &moved.source.imageDirectory})
            if (!path->isEmpty() && !QFileInfo::exists(*path))
                *path = QDir::cleanPath(QDir(moved.root).filePath(QDir(study.dataset->root).relativeFilePath(*path)));
        saveDescription(*study.project, moved);
        return {study.project, std::make_shared<Dataset>(std::move(moved)), study.run};
    }
    throw UserError(
        differing.isEmpty()
            ? QObject::tr("%1 does not hold this project's images, such as %2. Choose the folder that does.")
                  .arg(directory, moved.images.front().path)
            : QObject::tr("%1 has the right name, but is not the image that was imported. Nothing was changed.")
                  .arg(differing));
}

} // namespace biaslens
