#pragma once

#include <QByteArrayView>
#include <opencv2/core/mat.hpp>

namespace biaslens {

// What several formats do to their samples. `white` is the largest value that the samples can have.

/// Unsigned bytes stay as they are, and everything else becomes float.
cv::Mat bytesOrFloats(const cv::Mat& samples);
/// The same, from samples of `bytes` each in this machine's order. `kind` is 'u', 'i' or 'f'. Always copies.
cv::Mat fromSamples(const void* samples, cv::Size size, int channels, char kind, int bytes);

/// `SourceFacts::bitDepth` for samples of this `kind`. Floats and wide integers count as 32 bits.
int getBitDepth(char kind, int bits);

/// For an image whose memory holds one whole channel after the other.
cv::Mat interleaved(const cv::Mat& planes);

/// Lays an image whose last channel is alpha over white, as a viewer shows it.
cv::Mat overWhite(const cv::Mat& image, double white, bool premultiplied = false);
/// From CMYK in which `white` means no ink.
cv::Mat fromInverseCmyk(const cv::Mat& image, double white);

/// `orientation` is EXIF's and TIFF's, from 1 to 8.
cv::Mat upright(const cv::Mat& image, int orientation);
/// A pixel's height divided by its width after `upright`, from pixels per unit. 1 unless both densities are positive.
double computePixelAspect(double xDensity, double yDensity, int orientation = 1);
/// From a block that starts with "Exif". 1 if it does not say.
int readOrientation(QByteArrayView exif);

/// Such as "PNG, 16-bit, grey".
QString describeFormat(const QString& name, int bits, int channels);

} // namespace biaslens
