#pragma once

#include "core/common/Json.h"
#include "core/common/Progress.h"
#include "core/training/Training.h"

#include <QDir>

namespace biaslens {

struct GridCell {
    QString set;
    double ratio = 0;
    QString method;
    int seed = 0;

    QString name() const;
};

/// Data sets × conflicting ratios × methods × seeds. The seed drives the data too.
struct GridPlan {
    /// A recipe with its source, or any other name with a folder of train-NN.csv (NN in percent) and test.csv.
    QMap<QString, QString> sets;
    std::vector<double> ratios{0.005, 0.01, 0.02, 0.05, 0.1, 0.2};
    QStringList methods{"vanilla", "lff", "disent", "thesis", "compact"};
    int seeds = 3;
    int epochs = 0; ///< 0 for each method's own

    /// Those that share their data come together.
    std::vector<GridCell> cells() const;
};

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GridPlan, sets, ratios, methods, seeds, epochs)

/// A folder with a plan and a file for each finished cell. Any number of processes may work in it at once, and folders
/// merge by copying those files. Everything throws UserError.
class Grid {
public:
    /// Opens the plan that is there.
    explicit Grid(const QString& folder);
    /// Sets the plan. One that is there may only be widened or narrowed, so that its results keep their meaning.
    Grid(const QString& folder, GridPlan plan);

    const GridPlan& plan() const { return m_plan; }
    QString getPath(const QString& name) const { return m_folder.filePath(name); }
    /// Empty if the cell has not been run. A failed run has an "error" instead of an "accuracy".
    Json resultOf(const GridCell& cell) const;

    /// Runs those of `cells` that have no result. Only `machine`'s device and threads count.
    void run(const std::vector<GridCell>& cells, const RunSettings& machine, const Progress& progress) const;

private:
    QDir m_folder;
    GridPlan m_plan;
};

} // namespace biaslens
