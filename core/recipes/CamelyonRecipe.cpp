#include "core/recipes/CamelyonRecipe.h"

#include "core/common/Shuffle.h"
#include "core/imageio/ImageFile.h"
#include "core/imageio/ImageOps.h"
#include "core/listing/Listing.h"

namespace biaslens {
namespace {

constexpr int centreCount = 5;
constexpr qsizetype testTilesEach = 1250;

struct TileChoice {
    BiasedSet::Part part;
    QStringList paths;

    void take(const QStringList& pool, qsizetype count, int label, int centre)
    {
        paths += pool.first(count);
        part.labels.resize(paths.size(), label);
        part.biases.resize(paths.size(), centre);
    }

    BiasedSet::Part finish()
    {
        part.draw = [paths = paths](int index, int, cv::RNG&) {
            const cv::Mat tile = toEightBit(decodeImage(paths[index]), {});
            return tile(cv::Rect(tile.cols / 2 - 16, tile.rows / 2 - 16, 32, 32) & cv::Rect({}, tile.size()));
        };
        return part;
    }
};

} // namespace

BiasedSet camelyon17(const RecipeOptions& options, const Progress& progress)
{
    if (options.source.path.isEmpty())
        throw UserError(QObject::tr("Name the folder with WILDS's Camelyon17 (--source)."));
    const Listing listing = listImages(options.source, Labels::Required, progress);
    std::array<std::array<QStringList, 2>, centreCount> pools;
    for (const ListedImage& tile : listing.images)
        if (const QString centre = tile.metadata.value(listing.columns.indexOf("center"));
            centre.size() == 1 && centre >= "0" && centre <= "4")
            pools.at(centre.toInt()).at(tile.label == "1" ? 1 : 0) += tile.path;
    QRandomGenerator generator(options.seed);
    for (auto& byLabel : pools)
        for (QStringList& pool : byLabel) {
            if (pool.isEmpty())
                throw UserError(QObject::tr("%1 is not Camelyon17: it needs normal and tumour tiles from five centres.")
                                    .arg(options.source.path));
            shuffleWith(generator, pool);
        }

    // Equal classes, of one size at any share.
    const qsizetype each = std::min({pools[0][0].size(), pools[0][1].size(), pools[2][0].size(), pools[2][1].size()});
    const qsizetype against = qRound(options.conflicting.value_or(0.01) * static_cast<double>(each));
    TileChoice training;
    TileChoice test;
    for (const int label : {0, 1}) {
        training.take(pools.at(2 * label).at(label), each - against, label, 2 * label);
        training.take(pools.at(2 - 2 * label).at(label), against, label, 2 - 2 * label);
        for (const int centre : {1, 3, 4})
            test.take(pools.at(centre).at(label),
                      std::min({testTilesEach, pools.at(centre)[0].size(), pools.at(centre)[1].size()}), label, centre);
    }
    return {.classes = {"normal", "tumour"},
            .biasColumn = "centre",
            .biases = {"0", "1", "2", "3", "4"},
            .training = training.finish(),
            .test = test.finish(),
            .skipped = listing.skipped};
}

} // namespace biaslens
