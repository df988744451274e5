#pragma once

#include "core/imageio/ImageStack.h"

namespace biaslens {

bool hasImageExtension(const QString& path);
/// By its extension or, for DICOM, its content.
bool isImageFile(const QString& path);
/// Without its image extension, which may be ".nii.gz".
QString removeImageExtension(const QString& path);

/// By its name: MedMNIST's, MNIST's or CIFAR's file of images and labels.
bool isDataSetFile(const QString& path);

/// Goes by the file's content where that tells. Throws UserError with the cause alone.
StackPointer openImages(const QString& path, const ReadOptions& options);

/// What stands for the file or, for "FILE#NAME", that part of it. A refusal names the file.
Decoded decodeNamed(const QString& path, const ReadOptions& options, int minImageSize = 0);
inline cv::Mat decodeImage(const QString& path)
{
    return decodeNamed(path, {}).pixels;
}

/// Throws UserError if there is a NaN or an infinity.
void checkFinite(const cv::Mat& pixels);

/// Runs `work`, and returns why it failed, if it failed over what a file holds.
QString captureFileError(const std::function<void()>& work);

/// Takes 8-bit grey or RGB.
QByteArray encodePng(const cv::Mat& image);

} // namespace biaslens
