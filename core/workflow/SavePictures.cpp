#include "core/workflow/SavePictures.h"

#include "core/common/Files.h"
#include "core/common/Parallel.h"
#include "core/common/UserError.h"
#include "core/import/NewImages.h"

#include <QDir>

namespace biaslens {

SavedView savePictures(ViewRenderer& renderer, const ViewRequest& request, const QString& file,
                       const QString& directory)
{
    const std::vector pictures{Picture::Original, Picture::Reconstruction, Picture::Perturbed, Picture::Transferred};
    const QStringList kinds{"original", "reconstruction", "perturbed", "transferred"};
    const View view = renderer.render({request}, pictures).front();
    QStringList endings;
    for (const QString& kind : kinds)
        endings += '.' + kind + ".png";
    const QString stem = findUnusedStem(QDir(directory).filePath(QFileInfo(file).completeBaseName()), endings);
    SavedView saved{view.outcome, renderer.predictionChanges(request)};
    for (int i = 0; i < kinds.size(); ++i) {
        const QString path = saved.files[kinds[i]] = stem + endings[i];
        writeFile(path, [&](QIODevice& device) { view.pictures.at(pictures[i]).save(&device, "PNG", 80); });
    }
    return saved;
}

ViewRenderer rendererForFiles(const Study& study, const QStringList& files)
{
    if (!study.canDraw())
        throw UserError(study.noDecoderNote());
    // Every file is opened now, so that a bad one is refused before anything is written.
    const auto decode = [files, dataset = study.dataset](int index, bool fullResolution) {
        return decodeNewImage(*dataset, files[index], fullResolution);
    };
    std::vector<cv::Mat> copies(files.size());
    parallelFor(static_cast<int>(files.size()), [&](int i) { copies[i] = decode(i, false); });
    return {study.run->snapshot.model,
            study.getEditor(),
            {[copies](int index) { return copies[index]; }, [=](int index) { return decode(index, true); },
             [](int, int) { return std::nullopt; }}};
}

} // namespace biaslens
