#pragma once

#include <QStringList>
#include <opencv2/core/mat.hpp>

namespace biaslens {

// `requested` is `ReadOptions::channels`. `names` holds the file's channel names, if it has any.

/// The 0-based indices of the requested channels, or of the first three. Throws UserError if one does not exist.
std::vector<int> selectChannels(const QStringList& requested, int channelCount, const QStringList& names = {});

/// One plane is returned unchanged. Two or three become red, green and blue, and a missing one is zero.
cv::Mat mergeChannels(std::vector<cv::Mat> planes);

/// Selects and merges the channels of an image that has any number of them.
cv::Mat extractChannels(const cv::Mat& image, const QStringList& requested);

/// A note for the user if the default selection drops channels; otherwise empty.
QStringList describeChannelSelection(const QStringList& requested, int channelCount, const QStringList& names = {});

/// Splits a comma-separated list. Throws UserError if it is not a valid value of `ReadOptions::channels`.
QStringList parseChannelList(const QString& text);

} // namespace biaslens
