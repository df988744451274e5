// Writes a labelled set of any size, of a kind that no method was developed on:  scene_maker COUNT FOLDER
// The class is a letter on a cloudy ground, whose hue gives it away in 95% of the images.

#include "core/common/Files.h"
#include "core/common/Parallel.h"
#include "core/dataset/Table.h"
#include "core/imageio/ImageFile.h"

#include <opencv2/imgproc.hpp>

#include <iostream>

namespace biaslens {
namespace {

constexpr int sceneClasses = 10;

cv::Mat drawScene(char letter, int site, cv::RNG& generator)
{
    cv::Mat3b clouds(4, 4);
    generator.fill(clouds, cv::RNG::UNIFORM, cv::Scalar(18 * site, 70, 120), cv::Scalar(18 * site + 6, 130, 200));
    cv::cvtColor(clouds, clouds, cv::COLOR_HSV2RGB);
    cv::Mat scene;
    cv::resize(clouds, scene, {48, 48}, 0, 0, cv::INTER_CUBIC);
    const cv::Point corner{generator.uniform(4, 20), generator.uniform(30, 44)};
    const double size = generator.uniform(0.9, 1.3);
    cv::putText(scene, {letter}, corner, cv::FONT_HERSHEY_SIMPLEX, size, cv::Scalar::all(30), 2, cv::LINE_AA);
    return scene;
}

void makeScenes(int count, const QString& folder)
{
    for (int first = 0; first < count; first += 1000)
        createDirectory(folder + '/' + QString::number(first / 1000));
    Table table{{"file", "label", "site"}, std::vector<QStringList>(count)};
    parallelFor(count, [&](int index) {
        cv::RNG generator(0x9E3779B97F4A7C15 * (index + 1U));
        const int label = index % sceneClasses;
        const int site = generator.uniform(0, 100) < 95 ? label : generator.uniform(0, sceneClasses);
        const auto letter = static_cast<char>('A' + label);
        const QString file = QString("%1/%2.png").arg(index / 1000).arg(index);
        writeUnsynced(folder + '/' + file, encodePng(drawScene(letter, site, generator)));
        table.rows[index] = {file, QChar(letter), "site " + QString::number(site)};
    });
    writeTable(folder + "/labels.csv", table);
}

} // namespace
} // namespace biaslens

int main(int argc, char** argv)
try {
    if (argc != 3)
        throw std::invalid_argument("usage: scene_maker COUNT FOLDER");
    biaslens::makeScenes(std::stoi(argv[1]), argv[2]);
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
