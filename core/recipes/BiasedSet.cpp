#include "core/recipes/BiasedSet.h"

#include "core/common/Shuffle.h"
#include "core/dataset/SourceImages.h"
#include "core/import/Import.h"

#include <opencv2/imgproc.hpp>

#include <map>
#include <numeric>

namespace biaslens {

std::vector<int> assignBiases(const std::vector<int>& labels, int biasCount, double conflicting, int seed,
                              const std::vector<int>& usualBiases)
{
    std::map<int, std::vector<int>> members;
    for (int i = 0; i < std::ssize(labels); ++i)
        members[labels[i]].push_back(i);
    QRandomGenerator generator(seed);
    std::vector<int> biases(labels.size());
    for (auto& [label, indices] : members) {
        shuffleWith(generator, indices);
        const int own = usualBiases.empty() ? label : usualBiases[label];
        const auto against = std::lround(conflicting * static_cast<double>(indices.size()));
        const int first = generator.bounded(biasCount - 1);
        for (int rank = 0; rank < std::ssize(indices); ++rank)
            biases[indices[rank]] = rank < against ? (own + 1 + (first + rank) % (biasCount - 1)) % biasCount : own;
    }
    return biases;
}

BiasedSet::Part partFromFiles(const Dataset& dataset, const std::vector<int>& indices, const ImageChange& change)
{
    BiasedSet::Part part;
    const auto images = std::make_shared<std::vector<ImageRecord>>();
    for (const int index : indices) {
        part.labels.push_back(dataset.images[index].label);
        images->push_back(dataset.images[index]);
    }
    part.draw = [images, change, sources = std::make_shared<SourceImages>(dataset)](int index, int bias,
                                                                                    cv::RNG& generator) {
        return change(sources->read(images->at(index)), bias, generator);
    };
    return part;
}

void takeStandardSet(BiasedSet& set, const RecipeOptions& options, const QString& name, const ImageChange& change,
                     const Progress& progress)
{
    if (options.source.path.isEmpty())
        throw UserError(QObject::tr("Name the folder with %1 (--source).").arg(name));
    const Dataset dataset = inspectDataset(options.source, progress);
    const std::vector<int> test = dataset.getIndices(Split::Test);
    if (dataset.classes.size() != set.biases.size() || test.empty())
        throw UserError(QObject::tr("%1 is not %2. It needs the official files, or the folders train and test with ten "
                                    "class folders each.")
                            .arg(options.source.path, name));
    std::vector<int> training(dataset.images.size() - test.size());
    std::ranges::iota(training, 0);
    set.classes = dataset.classes;
    set.training = partFromFiles(dataset, training, change);
    set.test = partFromFiles(dataset, test, change);
    set.skipped = dataset.skipped;
}

cv::Mat1f smoothNoise(cv::RNG& generator, double width, double height, int imageSize)
{
    cv::Mat1f coarse(cvCeil(imageSize / height) + 1, cvCeil(imageSize / width) + 1);
    generator.fill(coarse, cv::RNG::NORMAL, 0, 1.15);
    cv::Mat1f field;
    cv::resize(coarse, field, {imageSize, imageSize}, 0, 0, cv::INTER_CUBIC);
    return field;
}

} // namespace biaslens
