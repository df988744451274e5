#include "core/recipes/Planted.h"

#include "core/dataset/Splitting.h"
#include "core/imageio/ImageOps.h"
#include "core/import/Import.h"
#include "core/recipes/Ruler.h"

#include <QMap>
#include <opencv2/imgproc.hpp>

#include <numbers>

namespace biaslens {
namespace {

// Each changes an 8-bit image in place. Sizes follow the image's, so that a bias looks alike at any resolution.

int shareOfWidth(const cv::Mat& image, double fraction)
{
    return std::max(1, cvRound(fraction * image.cols));
}

void plantTint(cv::Mat& image, double strength, cv::RNG&)
{
    image = convertChannels(image, 3) + cv::Scalar(20, 4, -20) * strength;
}

/// A white square with a black centre, which shows on any background.
void plantMarker(cv::Mat& image, double strength, cv::RNG&)
{
    const int imageSize = std::max(2, shareOfWidth(image, 0.12 * strength));
    const int inset = shareOfWidth(image, 0.04);
    cv::rectangle(image, cv::Rect(inset, inset, imageSize, imageSize), cv::Scalar::all(255), cv::FILLED);
    cv::rectangle(image, cv::Rect(inset + imageSize / 3, inset + imageSize / 3, imageSize / 3, imageSize / 3),
                  cv::Scalar::all(0), cv::FILLED);
}

void plantFrame(cv::Mat& image, double strength, cv::RNG&)
{
    const int width = std::min(shareOfWidth(image, 0.06 * strength), (std::min(image.cols, image.rows) - 1) / 2);
    cv::Mat framed(image.size(), image.type(), cv::Scalar::all(32));
    const cv::Rect inside(width, width, image.cols - 2 * width, image.rows - 2 * width);
    image(inside).copyTo(framed(inside));
    image = framed;
}

void plantBlur(cv::Mat& image, double strength, cv::RNG&)
{
    cv::GaussianBlur(image, image, {}, strength * std::max(1.0, image.cols / 64.0));
}

void plantNoise(cv::Mat& image, double strength, cv::RNG& generator)
{
    cv::Mat noise(image.size(), CV_32FC(image.channels()));
    generator.fill(noise, cv::RNG::NORMAL, cv::Scalar::all(0), cv::Scalar::all(16 * strength));
    cv::add(image, noise, image, cv::noArray(), CV_8U);
}

const QMap<QString, void (*)(cv::Mat&, double, cv::RNG&)> planters{
    {"tint", plantTint}, {"marker", plantMarker}, {"frame", plantFrame}, {"blur", plantBlur}, {"noise", plantNoise}};

const QString objectBiasName = "object";

/// A ruler at a random angle, anywhere inside the image. Returns its opacity.
cv::Mat1b plantObject(cv::Mat& image, double strength, cv::RNG& generator)
{
    const auto shorterSide = static_cast<float>(std::min(image.cols, image.rows));
    const auto lengthFraction = static_cast<float>(std::min(0.9, strength * generator.uniform(0.15, 0.3)));
    const float length = std::max(2.F, lengthFraction * shorterSide);
    Ruler ruler{.angle = generator.uniform(0.F, 2 * std::numbers::pi_v<float>),
                .length = length,
                .height = 0.25F * length,
                .tickWidth = 0.03F * length};
    const float cosine = std::abs(std::cos(ruler.angle));
    const float sine = std::abs(std::sin(ruler.angle));
    const auto sampleCoordinate = [&](int imageSize, float extent) {
        return (imageSize - 1 + generator.uniform(-1.F, 1.F) * std::max(0.F, imageSize - extent)) / 2;
    };
    ruler.centre.x = sampleCoordinate(image.cols, cosine * ruler.length + sine * ruler.height);
    ruler.centre.y = sampleCoordinate(image.rows, sine * ruler.length + cosine * ruler.height);
    return drawRuler(image, ruler);
}

QStringList parseBiasNames(const QString& text)
{
    QStringList names = text.split(',');
    for (QString& name : names)
        if (name = name.trimmed(); !plantedBiasNames().contains(name))
            throw UserError(QObject::tr("Choose what to plant (--bias): %1.").arg(plantedBiasNames().join(", ")));
    if (names.size() > 2 || names.removeDuplicates() > 0)
        throw UserError(QObject::tr("“%1” must name one bias, or two different ones.").arg(text));
    return names;
}

/// An image's bias is a bit set, whose bit k stands for the k-th name of `--bias`.
bool hasPlantedBias(int bias, qsizetype nameIndex)
{
    return nameIndex >= 0 && (bias & (1 << nameIndex)) != 0;
}

/// Gives the training images each of two biases independently, and the test images all four combinations equally often.
/// The second bias gets the first metadata column.
void assignBiasPairs(BiasedSet& set, const RecipeOptions& options)
{
    const double conflicting = options.conflicting.value_or(set.usualConflicting);
    const int seed = 2 * options.seed;
    set.training.biases = assignBiases(set.training.labels, 2, conflicting, seed, set.usualBiases);
    const std::vector<int> secondBiases = assignBiases(set.training.labels, 2, conflicting, ~seed, set.usualBiases);
    for (std::size_t index = 0; index < secondBiases.size(); ++index)
        set.training.biases[index] += 2 * secondBiases[index];
    set.test.biases = assignBiases(set.test.labels, 4, 0.75, seed + 1, set.usualBiases);
    set.biases = {"no", "yes", "no", "yes"};
    for (BiasedSet::Part* part : {&set.training, &set.test})
        for (std::size_t index = 0; index < part->biases.size(); ++index)
            part->metadata[index].prepend(hasPlantedBias(part->biases[index], 1) ? "yes" : "no");
}

bool hasPatients(const Dataset& dataset)
{
    return std::ranges::any_of(dataset.images, [](const ImageRecord& image) { return !image.patient.isEmpty(); });
}

/// The source's own columns, under names that the new table does not use for something else.
QStringList carriedColumns(const Dataset& dataset, const QStringList& biasColumns)
{
    QStringList columns{"source"};
    if (hasPatients(dataset))
        columns += dataset.patientCount > 0 ? "patient" : "specimen_id";
    for (const QString& column : dataset.columns) {
        const bool taken = (columns + biasColumns + QStringList{"file", "label", "planted", "split"})
                               .contains(column, Qt::CaseInsensitive);
        columns += taken ? "source_" + column : column;
    }
    return columns;
}

} // namespace

QStringList plantedBiasNames()
{
    QStringList names = planters.keys() << objectBiasName;
    names.sort();
    return names;
}

BiasedSet planted(const RecipeOptions& options, const Progress& progress)
{
    const QStringList names = parseBiasNames(options.bias);
    if (options.source.path.isEmpty())
        throw UserError(QObject::tr("Name the data to plant it in (--source)."));
    const Dataset dataset = inspectDataset(options.source, progress);
    checkTrainable(dataset);

    const QStringList biasColumns =
        names.size() == 1 ? QStringList{"planted"} : QStringList{"planted_" + names[0], "planted_" + names[1]};
    BiasedSet set{.classes = dataset.classes,
                  .biasColumn = biasColumns.first(),
                  .biases = {"none", names.first()},
                  .usualBiases = std::vector<int>(dataset.classes.size()),
                  .usualConflicting = 0.02,
                  .columns = biasColumns.sliced(1) + carriedColumns(dataset, biasColumns),
                  .skipped = dataset.skipped};
    set.usualBiases[options.markedClass.isEmpty() ? dataset.classes.size() - 1
                                                  : findClass(dataset, options.markedClass)] = 1;

    const auto change = [names, strength = options.strength](cv::Mat image, int bias, cv::RNG& generator) {
        for (qsizetype index = 0; index < names.size(); ++index)
            if (hasPlantedBias(bias, index) && names[index] != objectBiasName)
                planters.value(names[index])(image, strength, generator);
        return image;
    };
    // The object comes last, so that the image differs from its clean version only within the mask.
    if (const qsizetype index = names.indexOf(objectBiasName); index >= 0)
        set.drawObject = [index, strength = options.strength](cv::Mat& image, int bias, cv::RNG& generator) {
            return hasPlantedBias(bias, index) ? plantObject(image, strength, generator) : cv::Mat1b();
        };
    const int patientCells = hasPatients(dataset) ? 1 : 0;
    const Split testRole = dataset.getIndices(Split::Test).empty() ? Split::Validation : Split::Test;
    for (BiasedSet::Part* part : {&set.training, &set.test}) {
        std::vector<int> indices;
        for (int index = 0; index < std::ssize(dataset.images); ++index)
            if ((dataset.images[index].split == testRole) == (part == &set.test))
                indices.push_back(index);
        *part = partFromFiles(dataset, indices, change);
        for (const int index : indices) {
            const ImageRecord& image = dataset.images[index];
            const QStringList patient(patientCells, image.patient);
            part->metadata.push_back(QStringList{image.file} + patient + image.metadata);
        }
    }
    if (names.size() == 2)
        assignBiasPairs(set, options);
    return set;
}

} // namespace biaslens
