#include "app/cli/Console.h"
#include "app/cli/ProjectOptions.h"
#include "core/common/UserError.h"
#include "core/experiment/GridReport.h"

#include <csignal>

namespace biaslens {
namespace {

struct BenchmarkOptions {
    QString outputDirectory;
    GridPlan grid;
    std::optional<int> cell;
    bool tablesOnly = false;
    RunSettings settings;
};

std::atomic<bool> benchmarkInterrupted = false;

/// Ending by way of an exception removes the cell's scratch files.
void printProgressOrCancel(const QString& activity, qint64 done, qint64 total)
{
    if (benchmarkInterrupted)
        throw Cancelled();
    printProgress(activity, done, total);
}

CommandResult runBenchmark(const BenchmarkOptions& options)
{
    checkSettings(options.settings);
    if (options.grid.sets.isEmpty() && Json(options.grid) != Json(GridPlan()))
        throw UserError(
            QObject::tr("To change a benchmark's plan, give all of it again, with its data (--set NAME=DIR)."));
    const Grid grid =
        options.grid.sets.isEmpty() ? Grid(options.outputDirectory) : Grid(options.outputDirectory, options.grid);
    const std::vector<GridCell> all = grid.plan().cells();
    if (options.cell && *options.cell >= std::ssize(all))
        throw UserError(QObject::tr("The benchmark has the cells 0 to %1.").arg(all.size() - 1));
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int) { benchmarkInterrupted = true; });

    const std::vector<GridCell> asked = options.cell ? std::vector{all[*options.cell]} : all;
    const auto isMissing = [&](const GridCell& cell) { return grid.resultOf(cell).empty(); };
    CommandResult result{{{"out", options.outputDirectory}, {"cells", all.size()}}};
    try {
        if (!options.tablesOnly)
            grid.run(asked, options.settings, printProgressOrCancel);
    } catch (const Cancelled&) {
        result.failure = QObject::tr("Interrupted. The same command goes on from here.");
    }
    result.json["done"] = std::ssize(all) - std::ranges::count_if(all, isMissing);
    if (!options.cell)
        result.lines += writeGridReport(grid);
    else if (const Json cell = grid.resultOf(all[*options.cell]); !cell.empty())
        result.lines += QString::fromStdString(cell.dump());
    result.lines += QObject::tr("Cells done: %1 of %2").arg(result.json["done"].get<int>()).arg(all.size());
    if (!options.tablesOnly && result.failure.isEmpty() && std::ranges::any_of(asked, isMissing))
        result.lines += QObject::tr("Cells whose set has no train-NN.csv for their share were not run.");
    return result;
}

} // namespace

void addBenchmarkCommand(Parser& parser)
{
    auto [command, options] = parser.addCommand(
        "benchmark", Help::tr("Run data sets × ratios × methods × seeds, and write the tables"), runBenchmark);
    command.needsFonts = true;
    addText(command.app, "--out", options.outputDirectory,
            Help::tr("Its folder. One that holds a benchmark is resumed"))
        ->required();
    addGridOptions(command.app, options.grid);
    command.app->add_option("--cell", options.cell, Help::tr("Run only this one, from 0"))->check(between(0, 1e9));
    command.app->add_flag("--tables-only", options.tablesOnly,
                          Help::tr("Run nothing: save the plan, and write the tables"));
    addDeviceOptions(command.app, options.settings);
}

} // namespace biaslens
