#include "app/cli/ImageOptions.h"

#include "core/common/UserError.h"
#include "core/imageio/Channels.h"

namespace biaslens {

void addReadOptions(CLI::App* command, ReadOptions& options)
{
    CLI::Option* own =
        command->add_flag("--own-window", options.ownWindow,
                          Help::tr("Each DICOM file's window or volume's range, not one range for the set"));
    const auto takeWindow = [&](const std::pair<double, double>& window) {
        if (!std::isnormal(window.second) || window.second < 0 || !std::isfinite(window.first))
            throw CLI::ValidationError("--window", Help::tr("must have the form ") + "LEVEL/WIDTH");
        std::tie(options.windowLevel, options.windowWidth) = window;
    };
    command
        ->add_option_function<std::pair<double, double>>("--window", takeWindow,
                                                         Help::tr("LEVEL/WIDTH of the set's range, such as 40/80"))
        ->delimiter('/')
        ->excludes(own);
    addTileOptions(command, options);
}

void addTileOptions(CLI::App* command, ReadOptions& options)
{
    const auto takeChannels = [&](const std::string& text) {
        try {
            options.channels = parseChannelList(QString::fromStdString(text));
        } catch (const UserError& error) {
            throw CLI::ValidationError("--channels", error.what());
        }
    };
    command->add_option_function<std::string>(
        "--channels", takeChannels,
        Help::tr("Up to three channels, by name or by number from 1, such as 1,3 or DAPI,CD8"));
    command->add_option("--magnification", options.magnification, Help::tr("Of slides' tiles"))
        ->capture_default_str()
        ->check(between(minMagnification, maxMagnification));
    command->add_option("--tile-size", options.tileSize, Help::tr("In pixels"))
        ->capture_default_str()
        ->check(between(minTileSize, maxTileSize));
    command->add_option("--tiles-per-slide", options.tilesPerSlide, Help::tr("At most"))
        ->capture_default_str()
        ->check(between(1, maxTilesPerSlide));
    command->add_flag("!--no-annotations", options.annotations, Help::tr("Pass over the GeoJSON files beside slides"));
}

} // namespace biaslens
