#include "core/common/Limits.h"
#include "core/imageio/Decoders.h"
#include "core/imageio/PixelRules.h"

#include <charls/charls.h>

namespace biaslens {

Decoded decodeJpegLs(const QByteArray& bytes)
try {
    const charls::jpegls_decoder decoder(bytes.data(), bytes.size());
    const charls::frame_info frame = decoder.frame_info();
    checkPixelCount(frame.width, frame.height);
    if (frame.component_count != 1 && frame.component_count != 3)
        throwDamagedFileError("JPEG-LS");
    const auto samples = decoder.decode<std::vector<uchar>>();
    const cv::Mat image = fromSamples(samples.data(), {static_cast<int>(frame.width), static_cast<int>(frame.height)},
                                      frame.component_count, 'u', frame.bits_per_sample > 8 ? 2 : 1);
    return {decoder.interleave_mode() == charls::interleave_mode::none ? interleaved(image) : image};
} catch (const charls::jpegls_error& error) {
    throwDamagedFileError("JPEG-LS", error.what());
}

} // namespace biaslens
