#include "core/imageio/Channels.h"

#include "core/common/UserError.h"
#include "core/imageio/ReadOptions.h"

#include <opencv2/core.hpp>

#include <ranges>

namespace biaslens {
namespace {

/// Such as "1 DAPI, 2 CD8, 3".
QString formatChannelList(int channelCount, const QStringList& names)
{
    QStringList entries;
    for (int index = 0; index < channelCount; ++index)
        entries += (QString::number(index + 1) + ' ' + names.value(index)).trimmed();
    return entries.join(", ");
}

int findChannel(const QString& requested, int channelCount, const QStringList& names)
{
    if (const int number = requested.toInt(); number >= 1 && number <= channelCount)
        return number - 1;
    for (int index = 0; index < channelCount; ++index)
        if (names.value(index).compare(requested, Qt::CaseInsensitive) == 0)
            return index;
    throw UserError(QObject::tr("It has no channel “%1” (--channels). Its channels are: %2.")
                        .arg(requested, formatChannelList(channelCount, names)));
}

} // namespace

std::vector<int> selectChannels(const QStringList& requested, int channelCount, const QStringList& names)
{
    if (requested.isEmpty())
        return std::views::iota(0, std::min(channelCount, maxSelectedChannels)) | std::ranges::to<std::vector>();
    if (requested.size() > maxSelectedChannels)
        throw UserError(
            QObject::tr("Select at most %1 channels, by name or by number from 1.").arg(maxSelectedChannels));
    std::vector<int> indices;
    for (const QString& channel : requested)
        indices.push_back(findChannel(channel, channelCount, names));
    return indices;
}

cv::Mat mergeChannels(std::vector<cv::Mat> planes)
{
    if (planes.size() == 1)
        return planes.front();
    planes.resize(maxSelectedChannels, cv::Mat::zeros(planes.front().size(), planes.front().type()));
    cv::Mat image;
    cv::merge(planes, image);
    return image;
}

cv::Mat extractChannels(const cv::Mat& image, const QStringList& requested)
{
    const bool isRgb = image.channels() == 3;
    if (requested.isEmpty() && (isRgb || image.channels() == 1))
        return image;
    const QStringList names = isRgb ? QStringList{"red", "green", "blue"} : QStringList();
    std::vector<cv::Mat> planes;
    for (const int index : selectChannels(requested, image.channels(), names))
        cv::extractChannel(image, planes.emplace_back(), index);
    return mergeChannels(planes);
}

QStringList describeChannelSelection(const QStringList& requested, int channelCount, const QStringList& names)
{
    if (!requested.isEmpty() || channelCount <= maxSelectedChannels)
        return {};
    return {QObject::tr("The first three of these channels are used, unless you select others (--channels): %1.")
                .arg(formatChannelList(channelCount, names))};
}

QStringList parseChannelList(const QString& text)
{
    QStringList channels;
    for (const QString& entry : text.split(','))
        channels += entry.trimmed();
    const auto isInvalid = [](const QString& channel) {
        bool isNumber = false;
        return (channel.toInt(&isNumber) < 1 && isNumber) || channel.isEmpty();
    };
    if (channels.size() > maxSelectedChannels || std::ranges::any_of(channels, isInvalid))
        throw UserError(
            QObject::tr("Select at most %1 channels, by name or by number from 1.").arg(maxSelectedChannels));
    return channels;
}

} // namespace biaslens
