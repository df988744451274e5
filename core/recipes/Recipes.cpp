#include "core/recipes/Recipes.h"

#include "core/common/Files.h"
#include "core/common/Parallel.h"
#include "core/common/UserError.h"

#include "core/dataset/Table.h"
#include "core/imageio/ImageFile.h"
#include "core/recipes/CamelyonRecipe.h"
#include "core/recipes/ColoredMnist.h"
#include "core/recipes/CorruptedCifar.h"
#include "core/recipes/DemoSkin.h"
#include "core/recipes/DemoTissue.h"
#include "core/recipes/Planted.h"
#include "core/recipes/RemoteSets.h"

#include <QDir>
#include <QRandomGenerator>
#include <QStandardPaths>

#include <map>

namespace biaslens {
namespace {

const std::map<QString, BiasedSet (*)(const RecipeOptions&, const Progress&)> recipes{
    {"demo", demoTissue},
    {"demo-ruler", createRulerDemo},
    {"camelyon17", camelyon17},
    {"colored-mnist", coloredMnist},
    {"corrupted-cifar10", corruptedCifar},
    {"planted", planted}};

/// Hidden, so that an import of the data set's directory takes its files for neither images nor segmentation masks.
const QString groundTruthDirectory = ".ground-truth";

void writeImage(const BiasedSet& set, cv::Mat image, int bias, cv::RNG& generator, const QDir& out, const QString& file)
{
    if (set.drawObject) {
        const cv::Mat clean = std::exchange(image, image.clone());
        if (const cv::Mat1b mask = set.drawObject(image, bias, generator); !mask.empty()) {
            const QString name = QFileInfo(file).fileName();
            writeUnsynced(out.filePath(groundTruthDirectory + "/clean/" + name), encodePng(clean));
            writeUnsynced(out.filePath(groundTruthDirectory + "/masks/" + name), encodePng(mask));
        }
    }
    writeUnsynced(out.filePath(file), encodePng(image));
}

Table writePart(const BiasedSet& set, const BiasedSet::Part& part, const QString& name, double conflicting, int seed,
                const QDir& out, const Progress& progress)
{
    const auto biases = !part.biases.empty() ? part.biases
                                             : assignBiases(part.labels, static_cast<int>(set.biases.size()),
                                                            conflicting, seed, set.usualBiases);
    const auto total = static_cast<int>(biases.size());
    Table table{QStringList{"file", "label", set.biasColumn} + set.columns};
    for (int i = 0; i < total; ++i) {
        table.rows.push_back({QString("images/%1-%2.png").arg(name).arg(i, 6, 10, QChar('0')),
                              set.classes[part.labels[i]], set.biases[biases[i]]});
        if (!part.metadata.empty())
            table.rows.back() += part.metadata[i];
    }
    constexpr int chunk = 250;
    for (int start = 0; start < total; start += chunk) {
        progress(QObject::tr("Making images"), start, total);
        parallelFor(std::min(chunk, total - start), [&](int offset) {
            const int i = start + offset;
            const std::array<quint32, 2> key{static_cast<quint32>(seed), static_cast<quint32>(i)};
            cv::RNG generator(QRandomGenerator(key.data(), key.size()).generate64());
            writeImage(set, part.draw(i, biases[i], generator), biases[i], generator, out, table.rows[i].first());
        });
    }
    return table;
}

} // namespace

QStringList recipeNames()
{
    QStringList names;
    for (const auto& [name, recipe] : recipes)
        names += name;
    return names;
}

bool isDemoRecipe(const QString& name)
{
    return name == "demo" || name == "demo-ruler";
}

std::vector<SkippedFile> makeDataset(const RecipeOptions& options, const Progress& progress)
{
    if (!recipes.contains(options.recipe))
        throw UserError(QObject::tr("There is no recipe called “%1”. Choose one of: %2.")
                            .arg(options.recipe, recipeNames().join(", ")));
    if (const double fraction = options.conflicting.value_or(0); std::isnan(fraction) || fraction < 0 || fraction > 1)
        throw UserError(QObject::tr("The conflicting share must be between 0 and 1: write 0.01 for 1%."));
    const QDir out(options.out);
    if (out.exists("train.csv") || out.exists("test.csv"))
        throw UserError(QObject::tr("%1 holds a data set already. Choose a new folder.").arg(options.out));

    RecipeOptions ready = options;
    if (!options.download.isEmpty()) {
        const RemoteSet remote = remoteSet(options.download);
        if (ready.source.path.isEmpty())
            ready.source.path =
                QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/downloads/" + remote.name;
        download(remote, ready.source.path, progress);
    }
    progress(QObject::tr("Making images"), 0, 0);
    const BiasedSet set = recipes.at(options.recipe)(ready, progress);
    createDirectory(out.filePath("images"));
    if (set.drawObject)
        for (const char* subdirectory : {"/clean", "/masks"})
            createDirectory(out.filePath(groundTruthDirectory + subdirectory));
    const double unbiased = 1 - 1.0 / static_cast<double>(set.biases.size());
    const Table training = writePart(set, set.training, "train", options.conflicting.value_or(set.usualConflicting),
                                     2 * options.seed, out, progress);
    writeTable(out.filePath("test.csv"),
               writePart(set, set.test, "test", unbiased, 2 * options.seed + 1, out, progress));
    writeTable(out.filePath("train.csv"), training);
    return set.skipped;
}

} // namespace biaslens
