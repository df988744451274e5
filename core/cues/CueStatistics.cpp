#include "core/cues/CueStatistics.h"

#include "core/imageio/ImageOps.h"

namespace biaslens {

cv::Mat1b createGreyThumbnail(const cv::Mat& image, cv::Size size)
{
    return resizeImage(convertChannels(image, 1), size);
}

std::map<Cue, double> CueStatistics::measureChange(const cv::Mat& before, const cv::Mat& after) const
{
    const ImageMeasurements beforeMeasurements = measureImage(before);
    const ImageMeasurements afterMeasurements = measureImage(after);
    std::map<Cue, double> changes;
    for (const auto& [cue, spread] : spreads) {
        if (isFileFact(cue))
            continue;
        const cv::Vec3f step = cue == Cue::Region
                                   ? region.computeFeatures(createGreyThumbnail(after, regionMap.size())) -
                                         region.computeFeatures(createGreyThumbnail(before, regionMap.size()))
                                   : computeFeatures(cue, afterMeasurements) - computeFeatures(cue, beforeMeasurements);
        changes[cue] = cv::norm(cv::Vec3f(step[0] / spread[0], step[1] / spread[1], step[2] / spread[2]), cv::NORM_INF);
    }
    return changes;
}

double CueStatistics::getRegionScale() const
{
    return std::max(2.0, std::ceil(cv::norm(regionMap, cv::NORM_INF)));
}

} // namespace biaslens
