#include "core/experiment/GridReport.h"

#include "core/common/Files.h"
#include "core/dataset/Table.h"
#include "core/experiment/Comparison.h"
#include "core/experiment/ThesisFigures.h"
#include "core/figure/FigureFiles.h"

#include <QRegularExpression>

// Results are for papers and programs, so they follow no locale.

namespace biaslens {
namespace {

struct GridEntry {
    QString method;
    SeedScores scores; ///< in percent
    int failed = 0;
    Emphasis emphasis = Emphasis::Plain;
    std::optional<PublishedScore> published;
};

struct GridRow {
    double ratio = 0;
    std::vector<GridEntry> entries;
};

std::vector<GridRow> rowsOf(const Grid& grid, const QString& set)
{
    std::vector<GridRow> rows;
    for (const double ratio : grid.plan().ratios) {
        GridRow& row = rows.emplace_back(GridRow{ratio});
        std::vector<SeedScores> scores;
        for (const QString& method : grid.plan().methods) {
            GridEntry& entry =
                row.entries.emplace_back(GridEntry{.method = method, .published = publishedScore(set, ratio, method)});
            for (int seed = 0; seed < grid.plan().seeds; ++seed) {
                const Json result = grid.resultOf({set, ratio, method, seed});
                entry.failed += result.contains("error") ? 1 : 0;
                if (result.contains("accuracy"))
                    entry.scores[seed] = 100 * result["accuracy"].get<double>();
            }
            scores.push_back(entry.scores);
        }
        for (std::size_t column = 0; const Emphasis emphasis : emphasise(scores))
            row.entries[column++].emphasis = emphasis;
    }
    std::ranges::stable_sort(rows, std::greater(), &GridRow::ratio);
    return rows;
}

QString checkpointOf(const QString& method)
{
    return method == "thesis"    ? "lowest held-out loss"
           : method == "compact" ? "last weights; ordinary or debiased chosen on held-out images"
                                 : "last weights";
}

QString twoPlaces(double value)
{
    return std::isnan(value) ? QString() : QString::number(value, 'f', 2);
}

/// How a markup language says things.
struct Markup {
    std::array<QString, 3> emphases;
    QString plusMinus;
    QString (*escaped)(QString);
};

QStringList cellsOf(const GridRow& row, const GridPlan& plan, const Markup& markup)
{
    QStringList cells{markup.escaped(QString::number(100 * row.ratio) + '%')};
    for (const GridEntry& entry : row.entries) {
        QString text =
            entry.scores.empty()
                ? "not run"
                : markup.emphases.at(static_cast<std::size_t>(entry.emphasis)).arg(twoPlaces(meanScore(entry.scores)));
        if (entry.scores.size() > 1)
            text += markup.plusMinus + twoPlaces(scoreSpread(entry.scores));
        if (!entry.scores.empty() && std::ssize(entry.scores) < plan.seeds)
            text += QString(" (n = %1)").arg(entry.scores.size());
        if (entry.failed > 0)
            text = (entry.scores.empty() ? QString() : text + ", ") + QString("%1 failed").arg(entry.failed);
        if (entry.published)
            text +=
                " [" + twoPlaces(entry.published->mean) + markup.plusMinus + twoPlaces(entry.published->spread) + ']';
        cells += text;
    }
    return cells;
}

QString legendOf(const GridPlan& plan)
{
    QStringList choices;
    for (const QString& method : plan.methods)
        choices += method + ": " + checkpointOf(method);
    return QString(
               "Unbiased test accuracy in %, as mean and standard deviation over %1 seeds, with any figure of the "
               "thesis in "
               "square brackets. Bold beats the runner-up in a two-sided paired t-test at 5%; otherwise all that are "
               "not worse than the best are underlined. The test set never chooses a checkpoint (%2).%3")
        .arg(QString::number(plan.seeds), choices.join(". "),
             plan.epochs > 0 ? QString(" Training was cut to %1 epochs.").arg(plan.epochs) : QString());
}

QString markdownOf(const QString& set, const std::vector<GridRow>& rows, const GridPlan& plan)
{
    const Markup markup{{"%1", "**%1**", "<u>%1</u>"}, " ± ", [](QString text) {
                            return text.replace(QRegularExpression(R"(([\\`*_<>\[\]|]))"), R"(\\1)");
                        }};
    QString text = "## " + markup.escaped(set) + "\n\n| Against the bias | " + plan.methods.join(" | ") + " |\n" +
                   QString("|---").repeated(plan.methods.size() + 1) + "|\n";
    for (const GridRow& row : rows)
        text += "| " + cellsOf(row, plan, markup).join(" | ") + " |\n";
    return text + '\n';
}

QString latexOf(const QString& set, const std::vector<GridRow>& rows, const GridPlan& plan)
{
    const auto escaped = [](QString text) {
        return text.replace(QRegularExpression(R"([\\~^])"), " ").replace(QRegularExpression("([%&#$_{}])"), R"(\\1)");
    };
    const Markup markup{{"%1", R"(\textbf{%1})", R"(\underline{%1})"}, R"( $\pm$ )", escaped};
    QString text = "\\begin{table}\n\\centering\\scriptsize\n\\begin{tabular}{r" + QString(plan.methods.size(), 'l') +
                   "}\n\\hline\nConflicting & " + plan.methods.join(" & ") + " \\\\\n\\hline\n";
    for (const GridRow& row : rows)
        text += cellsOf(row, plan, markup).join(" & ") + " \\\\\n";
    return text + "\\hline\n\\end{tabular}\n\\caption{" + escaped(set + ". " + legendOf(plan)) + "}\n\\end{table}\n\n";
}

void addToTable(Table& table, const QString& set, const std::vector<GridRow>& rows)
{
    for (const GridRow& row : rows)
        for (const GridEntry& entry : row.entries) {
            const PublishedScore published = entry.published.value_or(PublishedScore{NAN, NAN});
            table.rows.push_back({set, QString::number(row.ratio), entry.method, QString::number(entry.scores.size()),
                                  QString::number(entry.failed), twoPlaces(meanScore(entry.scores)),
                                  twoPlaces(scoreSpread(entry.scores)),
                                  std::array{"", "bold", "underlined"}.at(static_cast<std::size_t>(entry.emphasis)),
                                  twoPlaces(published.mean), twoPlaces(published.spread), checkpointOf(entry.method)});
        }
}

Chart chartOf(const QString& set, const std::vector<GridRow>& rows)
{
    Chart chart{Chart::Kind::Lines, set + ": % against the bias", "Unbiased accuracy, %"};
    for (int column = 0; column < std::ssize(rows.front().entries); ++column) {
        const QString& method = rows.front().entries[column].method;
        Chart::Series ours{method, seriesColour(column)};
        Chart::Series theirs{method + ", published", seriesColour(column), {}, true};
        for (const GridRow& row : rows) {
            const GridEntry& entry = row.entries[column];
            if (!entry.scores.empty())
                ours.points += QPointF(100 * row.ratio, meanScore(entry.scores));
            if (entry.published)
                theirs.points += QPointF(100 * row.ratio, entry.published->mean);
        }
        std::ranges::copy_if(std::array{ours, theirs}, std::back_inserter(chart.series),
                             [](const auto& series) { return !series.points.isEmpty(); });
    }
    return chart;
}

} // namespace

QString writeGridReport(const Grid& grid)
{
    QString markdown;
    QString latex;
    Table table{{"set", "conflicting", "method", "seeds", "failed", "mean", "sd", "emphasis", "thesis_mean",
                 "thesis_sd", "checkpoint"}};
    Figure figure{FigureStyle::preset("free")};
    for (const QString& set : grid.plan().sets.keys()) {
        const std::vector<GridRow> rows = rowsOf(grid, set);
        markdown += markdownOf(set, rows, grid.plan());
        latex += latexOf(set, rows, grid.plan());
        addToTable(table, set, rows);
        figure.panels.emplace_back(chartOf(set, rows));
    }
    markdown += legendOf(grid.plan()) + '\n';
    writeFile(grid.getPath("results.md"), markdown.toUtf8());
    writeFile(grid.getPath("results.tex"), latex.toUtf8());
    writeTable(grid.getPath("results.csv"), table);
    writeFigure(figure, grid.getPath("results.pdf"));
    return markdown;
}

} // namespace biaslens
