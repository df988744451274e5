#pragma once

#include "core/common/UserError.h"
#include "core/domain/Split.h"
#include "core/imageio/ReadOptions.h"
#include "core/imageio/SourceFacts.h"

#include <QList>
#include <opencv2/core/mat.hpp>

#include <memory>

namespace biaslens {

struct Decoded {
    cv::Mat pixels; ///< grey or RGB, upright, with the file's own values: 8-bit, or else float
    QString format;
    double pixelMm = 0;

    // Where `pixels` was decoded at less than full size:
    cv::Size fullSize;
    cv::Mat detailRegion; ///< `getDetailRegion` it, at full resolution

    QByteArray plainJpeg; ///< the file itself, if it is a JPEG that holds nothing but these pixels

    int bitDepth = 8; ///< as in `SourceFacts`
    bool hasBurnedInText = false;

    // Set by a decoder for `withPixelCorrections`, which applies them:
    double pixelAspect = 1; ///< a pixel's height divided by its width
    QByteArray iccProfile;
    cv::Mat inverseCmyk;              ///< the samples of `pixels`, if the file is CMYK
    bool hasSelectedChannels = false; ///< the decoder has applied `ReadOptions::channels`
};

/// One frame, slice, page or tile of a file.
struct Part {
    qint64 number = 0;
    QString name;  ///< empty if the file has only this one
    QString label; ///< where the file brings its own
    std::optional<Split> split;
    QString group; ///< for a file of unrelated images: which of them belong together
};

struct Contents {
    std::vector<Part> parts{1};
    bool oneSource = true; ///< all parts show the same patient or specimen
    QList<std::pair<QString, QString>> tags;
    QString patient; ///< as in the file; never stored
    QString study;
    QString omitted;   ///< what of the file is not among the parts
    QStringList notes; ///< each is worded identically for all files that it applies to

    /// Parts called `noun`-1, `noun`-2 and so on.
    static std::vector<Part> numbered(const QString& noun, qint64 count);
};

/// An open file of one or more images. Everything throws UserError with the cause alone.
class ImageStack {
public:
    virtual ~ImageStack() = default;

    virtual Contents contents() { return {}; }
    /// Any thread may call this. With `minImageSize`, the longer side may come smaller than it is, but not below that.
    virtual Decoded read(qint64 part, int minImageSize) = 0;
    /// What stands for the whole file.
    virtual Decoded overview(int minImageSize) { return read(0, minImageSize); }
};

using StackPointer = std::unique_ptr<ImageStack>;

/// Damage that also invalidates the parts already read, such as a failed checksum at the end of a stream.
/// `captureFileError` does not capture it.
class CorruptStreamError : public UserError {
public:
    using UserError::UserError;
};

[[noreturn]] void throwDamagedFileError(const QString& format, const QString& cause = {});

} // namespace biaslens
