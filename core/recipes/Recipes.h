#pragma once

#include "core/common/Progress.h"

#include "core/dataset/Dataset.h"

#include <optional>

namespace biaslens {

struct RecipeOptions {
    QString recipe;
    DataSource source;
    std::optional<double> conflicting; ///< the share of each class that goes against the bias; else the recipe's own
    int seed = 0;
    QString out;

    // For `planted`:
    QString bias;        ///< one name, or two separated by a comma
    QString markedClass; ///< else the last
    double strength = 1;

    QString download; ///< a set to fetch first: into the source's folder, or without one into the user's data folder
};

QStringList recipeNames();
/// Whether the recipe generates its images, and so takes no source.
bool isDemoRecipe(const QString& name);
QStringList plantedBiasNames();

/// Writes images, train.csv and test.csv into `options.out`, which must not hold a data set yet. Returns the source
/// files that could not be used. Throws UserError.
std::vector<SkippedFile> makeDataset(const RecipeOptions& options, const Progress& progress);

} // namespace biaslens
