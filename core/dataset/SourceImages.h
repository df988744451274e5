#pragma once

#include "core/dataset/Dataset.h"
#include "core/imageio/ImageStack.h"

#include <mutex>

namespace biaslens {

/// The options that reproduce the dataset's cached images from files.
ReadOptions getReadOptions(const Dataset& dataset);

/// Reads a data set's images from their source files again. Any thread may use it.
class SourceImages {
public:
    explicit SourceImages(const Dataset& dataset);

    /// As the file has them. Throws UserError, naming the file.
    cv::Mat readValues(const ImageRecord& image, int minImageSize = 0);
    /// The same in 8 bits.
    cv::Mat read(const ImageRecord& image);
    /// In 8 bits, at the size of a cached image.
    cv::Mat readDownsampled(const ImageRecord& image);

private:
    std::shared_ptr<ImageStack> open(const ImageRecord& image);

    QString m_root;
    ReadOptions m_options;
    IntensityRange m_range;
    std::mutex m_mutex;
    QString m_openPath; ///< the last file of several images, whose next is likely to be asked for
    std::shared_ptr<ImageStack> m_open;
};

} // namespace biaslens
