#pragma once

#include "core/common/Progress.h"
#include "core/common/UserError.h"
#include "core/dataset/Dataset.h"

namespace biaslens {

struct ListedImage {
    QString file;
    QString path;               ///< absolute
    QString label;              ///< may be empty where the file brings its own
    std::optional<Split> split; ///< where the source has a split of its own
    QString patient;
    QStringList metadata;
    QString maskPath; ///< absolute; empty if the image has no segmentation mask
};

/// What the user can choose among. A folder's levels count as columns.
struct SourceChoices {
    QStringList columns;
    QStringList sheets;
    QStringList findings;
    QString patientPattern; ///< that may extract patient ids
};

/// What a folder or table says that there is, before any image is opened.
struct Listing {
    DataSource source; ///< with the columns that were used
    QString root;
    SourceChoices choices;
    QStringList columns;
    std::vector<ListedImage> images;
    std::vector<SkippedFile> skipped;
    int blankLabels = 0;
    QStringList notes; ///< reports print these, so they hold no cell values

    /// Of the images, from `root`.
    QStringList getRelativePaths() const;
    /// Applies a FileNamePattern to each image. Throws UserError if it matches none.
    QStringList extractFromPaths(const QString& pattern, const QString& field) const;
};

enum class Labels { Required, Optional };

/// The user has to say which column, sheet or finding is meant.
class AmbiguousColumnError : public UserError {
public:
    AmbiguousColumnError(const QString& message, SourceChoices choices)
        : UserError(message), choices(std::move(choices))
    {
    }

    SourceChoices choices;
};

/// Lists `source.path`, then `source.testPath`. Throws UserError.
Listing listImages(const DataSource& source, Labels labels, const Progress& progress);

} // namespace biaslens
