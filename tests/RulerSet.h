#pragma once

#include "core/imageio/ImageOps.h"
#include "tests/Support.h"

#include <opencv2/imgproc.hpp>

namespace biaslens::test {

/// Textured images with a round or an oblong spot. A ruler marks nine in ten round ones, and one in ten oblong ones.
struct RulerSet {
    static constexpr int imageCount = 260;
    static constexpr int imageSize = 300; ///< larger than a project's cached images
    static constexpr int workingSize = 112;

    static QString getFileName(int index)
    {
        return QString("%1/%2.png").arg(index % 2 == 0 ? "round" : "oblong").arg(index);
    }
    static int getIndex(const QString& file) { return QFileInfo(file).baseName().toInt(); }
    static bool hasRuler(int index) { return (index % 2 == 0) != (index / 2 % 10 == 9); }

    /// Along the top or the bottom edge.
    static cv::Rect getRulerBox(int index)
    {
        return {20 + index * 37 % 110, index / 2 % 2 == 0 ? 12 + index % 20 : 245 + index % 20, 150, 24};
    }

    static cv::Mat3b draw(int index, bool withRuler)
    {
        cv::RNG random(index + 1);
        cv::Mat3b coarse(30, 30);
        random.fill(coarse, cv::RNG::NORMAL, cv::Scalar::all(random.uniform(150, 200)), cv::Scalar::all(4));
        cv::Mat3b image = resizeImage(coarse, {imageSize, imageSize});
        const int radius = random.uniform(28, 42);
        const cv::Point centre(130 + index * 7 % 41, 135 + index * 11 % 31);
        cv::ellipse(image, centre, {index % 2 == 0 ? radius : 3 * radius / 2, radius}, random.uniform(0, 180), 0, 360,
                    {120, 80, 70}, cv::FILLED, cv::LINE_AA);
        const cv::Rect box = getRulerBox(index);
        for (int x = 0; withRuler && x < box.width; x += 16)
            image(cv::Rect(box.x + x, box.y, 4, box.height)) = cv::Vec3b(30, 30, 30);
        return image;
    }

    /// Returns the directory.
    static QString write(const Scratch& scratch)
    {
        for (int index = 0; index < imageCount; ++index)
            scratch.write("rulers/" + getFileName(index), encodePng(draw(index, hasRuler(index))));
        return scratch.filePath("rulers");
    }
};

} // namespace biaslens::test
