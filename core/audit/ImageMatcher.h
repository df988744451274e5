#pragma once

#include "core/dataset/Dataset.h"

#include <QMultiHash>

namespace biaslens {

/// Finds the images of a data set that a table's cell names. It reads no file, so the sources may have moved.
class ImageMatcher {
public:
    /// `dataset` must outlive the matcher.
    explicit ImageMatcher(const Dataset& dataset);

    /// `cell` is a path with either kind of slash, from any root, or a name without directory or extension. Several
    /// indices mean that it is ambiguous.
    std::vector<int> findImages(const QString& cell) const;

private:
    const Dataset& m_dataset;
    QMultiHash<QString, int> m_indicesByFile;
    QMultiHash<QString, int> m_indicesByName;
};

} // namespace biaslens
