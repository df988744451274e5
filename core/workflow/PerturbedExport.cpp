#include "core/workflow/PerturbedExport.h"

#include "core/common/Files.h"
#include "core/common/Format.h"
#include "core/common/Parallel.h"
#include "core/common/UserError.h"
#include "core/imageio/ImageFile.h"
#include "core/imageio/ImageOps.h"
#include "core/project/DatasetStore.h"
#include "core/views/Change.h"

#include <QDir>
#include <QTemporaryDir>

namespace biaslens {

QStringList exportPerturbed(const Study& study, const QString& directory, const Progress& progress)
{
    const Dataset& dataset = *study.dataset;
    const QDir out(directory);
    if (out.exists("perturbed.csv") || out.exists("images"))
        throw UserError(QObject::tr("%1 holds images already. Choose a new folder.").arg(directory));
    const int total = static_cast<int>(dataset.images.size() - dataset.getIndices(Split::Test).size());
    const auto classes = static_cast<int>(dataset.classes.size());
    Table table{{"file", "label", "source", "patient", "shortcut_of", "split", originColumn}};
    table.rows.resize(total);
    createDirectory(directory);
    // The images get their folder's name only once all are there.
    const QTemporaryDir draft(out.absoluteFilePath("unfinished-XXXXXX"));
    if (!draft.isValid())
        throw UserError(QObject::tr("Cannot write %1: %2.").arg(directory, draft.errorString()));
    createDirectory(draft.filePath("images"));
    std::atomic<int> downsampledCount = 0;
    constexpr int chunk = 64;
    for (int start = 0; start < total; start += chunk) {
        progress(QObject::tr("Making perturbed copies"), start, total);
        parallelFor(std::min(chunk, total - start), [&](int offset) {
            const int index = start + offset;
            const ImageRecord& image = dataset.images[index];
            setThreadCount(1);
            ViewRenderer renderer = study.renderer();
            const ViewRequest request =
                renderer.towardsAnother(index, image.label, index % (classes - 1), typicalOvershoot);
            if (renderer.getPath(request).outcome != BiasPath::Outcome::Reached)
                return;
            const QString file = QString("images/%1.png").arg(index, 7, 10, QChar('0'));
            const cv::Mat original = loadFullImage(*study.project, dataset, index);
            if (QSize(original.cols, original.rows) != image.size)
                ++downsampledCount;
            writeUnsynced(draft.filePath(file), encodePng(renderer.applyChange(request, original)));
            table.rows[index] = {
                file,           dataset.classes[image.label],    image.file,
                image.patient,  dataset.classes[request.target], image.split == Split::Validation ? "val" : "train",
                syntheticOrigin};
        });
    }
    std::erase(table.rows, QStringList());
    writeTable(draft.filePath("perturbed.csv"), table);
    for (const char* name : {"images", "perturbed.csv"})
        if (!QDir().rename(draft.filePath(name), out.filePath(name)))
            throw UserError(QObject::tr("%1 holds images already. Choose a new folder.").arg(directory));

    QStringList warnings;
    if (downsampledCount > 0)
        warnings += QObject::tr("Copies that are at most %1 pixels wide, because their source file is missing or has "
                                "changed: %2 of %3.")
                        .arg(formatCount(maxCachedImageSize), formatCount(downsampledCount),
                             formatCount(std::ssize(table.rows)));
    if (std::ssize(table.rows) < total)
        warnings += QObject::tr("Images without a copy, because they have another class's shortcut already or cannot "
                                "be given it: %1 of %2.")
                        .arg(formatCount(total - std::ssize(table.rows)), formatCount(total));
    return warnings;
}

} // namespace biaslens
