#pragma once

#include "core/imageio/ImageStack.h"

namespace biaslens {

/// Wraps a decoder with the steps that all formats share: conversion to sRGB, channel selection, and resampling to
/// square pixels.
StackPointer withPixelCorrections(StackPointer decoder, const ReadOptions& options);

} // namespace biaslens
