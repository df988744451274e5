#pragma once

#include "core/listing/Listing.h"

#include <opencv2/core/mat.hpp>

namespace biaslens {

/// By column: its values, for the columns that have few enough to name sites.
using SiteChoices = QMap<QString, QStringList>;

/// How a source would be understood, without importing it.
struct SourcePreview {
    DataSource source; ///< with the columns that were recognised
    SourceChoices choices;
    QString problem; ///< why it cannot be imported
    bool needsEncoding = false;

    qint64 files = 0;
    std::vector<SkippedFile> skipped;
    QMap<QString, int> labelCounts;
    SiteChoices sites;
    /// A few from all over the list, each with a small picture if it can be read.
    std::vector<std::pair<ListedImage, cv::Mat>> examples;
};

SourcePreview previewSource(const DataSource& source, const Progress& progress);

SiteChoices listSiteChoices(const Dataset& dataset);

} // namespace biaslens
