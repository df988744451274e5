#include "core/audit/PredictionTable.h"

#include "core/audit/ImageMatcher.h"
#include "core/audit/ScoreMapping.h"
#include "core/dataset/CellValues.h"
#include "core/dataset/Names.h"
#include "core/findings/GroupScores.h"

#include <QRegularExpression>

#include <ranges>

namespace biaslens {
namespace {

constexpr int noColumn = -1;

// These match a name after `normalizeColumnName`.
const QString scoreWords = "(?:y|pred|predicted)?(?:probability|proba|prob|score|logit|output|pred|p)s?";
const QRegularExpression predictedName("^(y|model)?(pred|predicted|predictions?|hat)(class|label|dx|diagnosis)?$");
const QRegularExpression singleScoreName("^(" + scoreWords + "|risk)$");
const QRegularExpression labelName("^(label|class|target|dx|diagnosis)$");

struct PredictionColumns {
    int file = noColumn;
    int predicted = noColumn;
    std::vector<int> scores;
    QStringList scoreClasses;
};

int findNamedColumn(const Table& table, const QRegularExpression& name, int excludedColumn = noColumn)
{
    for (int column = 0; column < table.header.size(); ++column)
        if (column != excludedColumn && normalizeColumnName(table.header[column]).contains(name))
            return column;
    return noColumn;
}

/// The column named for the class, such as "melanoma", "prob_melanoma" or "P(melanoma)".
int findScoreColumn(const Table& table, const QString& className, bool requiresScoreWord = false)
{
    const QString name = QRegularExpression::escape(normalizeColumnName(className));
    const int column =
        findNamedColumn(table, QRegularExpression(QString(R"(^(?:%1(?:class)?\(?%2\)?|%2%1)$)").arg(scoreWords, name)));
    return column != noColumn || requiresScoreWord ? column
                                                   : findNamedColumn(table, QRegularExpression('^' + name + '$'));
}

std::optional<float> parseScore(const QString& cell)
{
    bool isNumber = false;
    const auto score = static_cast<float>(QString(cell).replace(',', '.').toDouble(&isNumber));
    return isNumber && std::isfinite(score) ? std::optional(score) : std::nullopt;
}

int findFileColumn(const Table& table, const ImageMatcher& matcher)
{
    constexpr std::size_t sampleSize = 500;
    int bestColumn = noColumn;
    std::pair<std::size_t, bool> bestRank{0, true};
    for (int column = 0; column < table.header.size(); ++column) {
        QSet<int> images;
        for (const QStringList& row : table.rows | std::views::stride(table.rows.size() / sampleSize + 1))
            images += matcher.findImages(row[column]) | std::views::take(1) | std::ranges::to<QSet<int>>();
        // A spreadsheet's row numbers also match images that are named by number.
        static const QRegularExpression fileName("file|path|image|name");
        const std::pair<std::size_t, bool> rank(images.size(),
                                                normalizeColumnName(table.header[column]).contains(fileName));
        if (rank.first > 0 &&
            (bestColumn == noColumn || std::pair(rank.second, rank.first) > std::pair(bestRank.second, bestRank.first)))
            std::tie(bestColumn, bestRank) = std::tuple(column, rank);
    }
    return bestColumn;
}

/// Columns named for the classes, or else numbered from 0 in the order of `order`.
void findClassScoreColumns(const Table& table, const Dataset& dataset, const QStringList& order,
                           PredictionColumns& columns)
{
    for (const QString& name : dataset.classes)
        if (const int column = findScoreColumn(table, name); column != noColumn && column != columns.file) {
            columns.scores.push_back(column);
            columns.scoreClasses += name;
        }
    if (!columns.scores.empty())
        return;
    for (int column = 0; (column = findScoreColumn(table, QString::number(columns.scores.size()))) != noColumn;)
        columns.scores.push_back(column);
    columns.scoreClasses = order;
    if (const int column = findScoreColumn(table, "1", true); columns.scores.empty() && column != noColumn)
        columns.scores = {column};
}

PredictionColumns findPredictionColumns(const Table& table, const Dataset& dataset, const AuditRequest& request,
                                        const ImageMatcher& matcher)
{
    PredictionColumns columns{findFileColumn(table, matcher), findNamedColumn(table, predictedName)};
    if (columns.file == noColumn)
        throw UserError(QObject::tr("No column of %1 names images of this project, such as %2.")
                            .arg(request.path, dataset.images.front().file));
    findClassScoreColumns(table, dataset, request.classes.isEmpty() ? dataset.classes : request.classes, columns);
    if (columns.scores.empty() && dataset.classes.size() == 2) {
        const auto isFractional = [&](const QStringList& row) {
            const std::optional<float> score = parseScore(row[columns.predicted]);
            return score && *score != std::round(*score) && !matchClass(dataset.classes, row[columns.predicted]);
        };
        const int column = columns.predicted != noColumn && std::ranges::any_of(table.rows, isFractional)
                               ? std::exchange(columns.predicted, noColumn)
                               : findNamedColumn(table, singleScoreName, columns.predicted);
        if (column != noColumn)
            columns.scores = {column};
        columns.scoreClasses =
            request.classes.isEmpty() ? QStringList{dataset.classes[findPositiveClass(dataset)]} : request.classes;
    }
    if (columns.predicted == noColumn && columns.scores.empty())
        columns.predicted = findNamedColumn(table, labelName, columns.file);
    if (columns.predicted == noColumn && columns.scores.empty())
        throw UserError(QObject::tr("%1 has no column “predicted” and no column of scores that is named for a class. "
                                    "Its columns are: %2.")
                            .arg(request.path, table.header.join(", ")));
    return columns;
}

/// A class's name, an index into `order` or, with two classes, yes or no for the positive class.
std::optional<int> parsePredictedClass(const QString& cell, const Dataset& dataset, const QStringList& order)
{
    if (const auto label = matchClass(dataset.classes, cell))
        return label;
    bool isIndex = false;
    if (const int index = normalizeLabel(cell).toInt(&isIndex); isIndex)
        return matchClass(dataset.classes, order.value(index));
    const std::optional<bool> isPositive = dataset.classes.size() == 2 ? parseBoolean(cell) : std::nullopt;
    return isPositive.transform(
        [&](bool value) { return value ? findPositiveClass(dataset) : 1 - findPositiveClass(dataset); });
}

/// Converts the raw scores in `joined` to probabilities, and derives the missing classes from them.
void convertScores(JoinedPredictions& joined, const Dataset& dataset, const AuditRequest& request,
                   const PredictionColumns& columns)
{
    const auto predictions = std::views::values(joined.predictions);
    const auto rawScores = predictions | std::views::transform(&JoinedPredictions::Prediction::probabilities) |
                           std::ranges::to<std::vector>();
    const ScoreType type = request.scoreType == ScoreType::Auto ? inferScoreType(rawScores) : request.scoreType;
    const ScoreMapping mapping(dataset.classes, columns.scoreClasses, static_cast<int>(columns.scores.size()), type);
    for (auto& [predictedClass, probabilities] : predictions) {
        probabilities = mapping.convert(std::move(probabilities));
        if (predictedClass == notPredicted)
            predictedClass = findMostLikelyClass(probabilities);
    }
    joined.notes +=
        (type == ScoreType::Logits ? QObject::tr("Output: logits of %1.") : QObject::tr("Output: probabilities of %1."))
            .arg(columns.scores.size() == 1 ? columns.scoreClasses.last() : columns.scoreClasses.join(", "));
}

/// Whether one threshold on the first class's probability gives every predicted class. That fails if a single score
/// is the confidence in the predicted class, or belongs to the other class.
bool areScoresConsistent(const JoinedPredictions& joined)
{
    float minPositive = INFINITY;
    float maxNegative = -INFINITY;
    for (const auto& [predictedClass, probabilities] : std::views::values(joined.predictions))
        if (predictedClass == 0)
            minPositive = std::min(minPositive, probabilities[0]);
        else
            maxNegative = std::max(maxNegative, probabilities[0]);
    return maxNegative <= minPositive;
}

} // namespace

bool hasPredictionColumn(const Table& table, const QStringList& classes)
{
    return findNamedColumn(table, predictedName) != noColumn || std::ranges::any_of(classes, [&](const QString& name) {
               return findScoreColumn(table, name, true) != noColumn;
           });
}

JoinedPredictions joinPredictions(const Table& table, const Dataset& dataset, const AuditRequest& request)
{
    const ImageMatcher matcher(dataset);
    const PredictionColumns columns = findPredictionColumns(table, dataset, request, matcher);
    const QStringList& order = request.classes.size() > 1 ? request.classes : dataset.classes;
    JoinedPredictions joined;
    // Returns the reason why the row is unusable, or an empty string.
    const auto addRow = [&](const QStringList& row) {
        const std::vector<int> images = matcher.findImages(row[columns.file]);
        if (images.size() != 1)
            return images.empty() ? QObject::tr("no such image in the project")
                                  : QObject::tr("matches %1 images").arg(images.size());
        JoinedPredictions::Prediction prediction;
        if (columns.predicted != noColumn) {
            const std::optional<int> label = parsePredictedClass(row[columns.predicted], dataset, order);
            if (!label)
                return QObject::tr("“%1” is not a class").arg(row[columns.predicted]);
            prediction.predictedClass = *label;
        }
        for (const int column : columns.scores) {
            const std::optional<float> score = parseScore(row[column]);
            if (!score)
                return QObject::tr("“%1” is not a score").arg(row[column]);
            prediction.probabilities.push_back(*score);
        }
        return joined.predictions.emplace(images.front(), std::move(prediction)).second
                   ? QString()
                   : QObject::tr("repeats an earlier row's image");
    };
    for (const auto& [position, row] : std::views::enumerate(table.rows))
        if (const QString reason = addRow(row); !reason.isEmpty())
            joined.unmatchedRows.push_back(
                {position < std::ssize(table.rowNumbers) ? table.rowNumbers[position] : static_cast<int>(position) + 2,
                 row[columns.file], reason});
    if (joined.predictions.empty())
        throw UserError(QObject::tr("No row of %1 is usable. Row %2: %3.")
                            .arg(request.path, QString::number(joined.unmatchedRows.front().rowNumber),
                                 joined.unmatchedRows.front().reason));

    QStringList usedNames{table.header[columns.file]};
    if (columns.predicted != noColumn)
        usedNames += table.header[columns.predicted];
    for (const int column : columns.scores)
        usedNames += table.header[column];
    joined.notes += QObject::tr("Columns read: %1.").arg(usedNames.join(", "));
    if (columns.scores.empty())
        return joined;
    convertScores(joined, dataset, request, columns);
    if (columns.scores.size() == 1 && !areScoresConsistent(joined)) {
        for (auto& prediction : std::views::values(joined.predictions))
            prediction.probabilities.clear();
        joined.notes.last() = QObject::tr("The scores were ignored, since they contradict the predicted classes. Name "
                                          "their column for the class that they belong to.");
    }
    return joined;
}

} // namespace biaslens
