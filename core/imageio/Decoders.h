#pragma once

#include "core/imageio/ImageStack.h"

namespace biaslens {

// Formats of one image, from the file's bytes.

Decoded decodeJpeg(const QByteArray& bytes, int minImageSize);
Decoded decodePng(const QByteArray& bytes);
Decoded decodeJpeg2000(const QByteArray& bytes);
Decoded decodeJpegLs(const QByteArray& bytes);
/// BMP, WebP, GIF and the portable formats.
Decoded decodeOtherImage(const QByteArray& bytes);

/// Whether a file or a codestream of JPEG 2000 starts here.
bool startsJpeg2000(QByteArrayView bytes);

// Formats of several.

StackPointer openTiff(const QString& path, const ReadOptions& options);
StackPointer openDicom(const QString& path, const ReadOptions& options);
StackPointer openNifti(const QString& path, const ReadOptions& options);
StackPointer openNpz(const QString& path, const ReadOptions& options);
StackPointer openIdx(const QString& path);
StackPointer openCifar(const QString& path);

/// What a slide's TIFF directory states and OpenSlide 3.4 does not report.
struct SlideTiffTags {
    double pixelMicrons = 0;
    QByteArray iccProfile;
};

/// Through OpenSlide.
StackPointer openSlide(const QString& path, const ReadOptions& options, const SlideTiffTags& tags);

/// Whether OpenSlide takes it for a scanner's own format or, with `anyTiledTiff`, can open it at all.
bool isSlide(const QString& path, bool anyTiledTiff);

} // namespace biaslens
