#include "core/listing/TableColumns.h"

#include "core/dataset/CellValues.h"
#include "core/dataset/ColumnTopic.h"
#include "core/dataset/Names.h"
#include "core/imageio/ImageFile.h"
#include "core/listing/FindingColumns.h"
#include "core/listing/TableListing.h"

#include <QRegularExpression>
#include <QSet>

#include <ranges>

namespace biaslens {
namespace {

qsizetype countDistinctCells(const Table& table, qsizetype column)
{
    QSet<QString> cells;
    for (const QStringList& row : table.rows)
        cells += row[column];
    return cells.size();
}

QString formatColumnQuestion(const QString& path, const QString& content, const char* option)
{
    return QObject::tr("It is not clear which column of %1 holds %2. Choose one (%3).").arg(path, content, option);
}

/// The column whose cells name files or, failing that, directories.
qsizetype recognizeFileColumn(const Table& table, const ColumnChooser& chooser, FileFinder& finder,
                              const DataSource& source)
{
    static const QRegularExpression usual("^(image|img|slide)?(file|path|filename|filepath)$|^(image|img)(id|name)?$");
    const auto likely =
        chooser.where([&](qsizetype column) { return normalizeColumnName(table.header[column]).contains(usual); });
    if (likely.size() == 1 && namesTargets(table, likely.first(), CellTarget::File, finder))
        return likely.first();

    for (const CellTarget target : {CellTarget::File, CellTarget::Directory}) {
        auto found = chooser.where([&](qsizetype column) { return namesTargets(table, column, target, finder); });
        if (found.size() > 1)
            found.removeIf([&](qsizetype column) {
                return isMaskName(table.header[column]) || table.header[column] == source.maskColumn;
            });
        if (target == CellTarget::Directory) { // of a patient's directory and an exam's, the row means the exam's
            qsizetype maxCount = 0;
            for (const qsizetype column : found)
                maxCount = std::max(maxCount, countDistinctCells(table, column));
            found.removeIf([&](qsizetype column) { return countDistinctCells(table, column) < maxCount; });
        }
        if (found.size() > 1)
            chooser.refuse(QObject::tr("Several columns of %1 could name the images. Choose one (--file-column).")
                               .arg(source.path));
        if (found.size() == 1)
            return found.first();
    }
    throw UnrelatedTable(QObject::tr("No column of %1 names files that are in %2. Choose the folder with the images "
                                     "(--images). Its columns are: %3.")
                             .arg(source.path, finder.root(), table.header.join(", ")),
                         {table.header});
}

/// By name only; recognizePatients examines the other columns' values.
qsizetype recognizePatientColumn(const Table& table, const ColumnChooser& chooser, const QString& path)
{
    for (const ColumnTopic topic : {ColumnTopic::PatientId, ColumnTopic::PatientName}) {
        // "case" may mark cases and controls, and "name" may be the file's.
        QList<qsizetype> columns = chooser.where([&](qsizetype column) {
            const auto isIdCell = [&](const QStringList& row) {
                return !isBlank(row[column]) && !isNeutralValue(row[column]) &&
                       normalizeLabel(row[column]) != "control";
            };
            const QString name = normalizeColumnName(table.header[column]);
            const bool isAmbiguousName = name == "case" || name == "fall" || name == "animal" || name == "name";
            return getColumnTopic(table.header[column]) == topic && !isAmbiguousName &&
                   (name.endsWith("id") || std::ranges::any_of(table.rows, isIdCell));
        });
        // A patient has several cases, and surnames alone merge patients.
        if (columns.size() > 1)
            columns.removeIf(
                [&](qsizetype column) { return table.header[column].startsWith("case", Qt::CaseInsensitive); });
        if (columns.isEmpty())
            continue;
        const auto countIds = [&](qsizetype column) { return countDistinctCells(table, column); };
        if (topic == ColumnTopic::PatientName)
            return std::ranges::max(columns, {}, countIds);
        if (columns.size() > 1 &&
            countIds(std::ranges::min(columns, {}, countIds)) != countIds(std::ranges::max(columns, {}, countIds)))
            chooser.refuse(formatColumnQuestion(path, QObject::tr("the patients"), "--patient-column"));
        return columns.first();
    }
    return noColumn;
}

qsizetype recognizeSplitColumn(const Table& table, const ColumnChooser& chooser, const QString& path)
{
    // A column of fold numbers is no split.
    const auto columns = chooser.where([&](qsizetype column) {
        static const QRegularExpression usual("^(data)?(split|set|subset|partition|phase|fold|usage)$");
        return normalizeColumnName(table.header[column]).contains(usual) &&
               std::ranges::any_of(table.rows,
                                   [&](const QStringList& row) { return parseSplit(row[column]).has_value(); });
    });
    if (columns.size() > 1)
        chooser.refuse(formatColumnQuestion(path, QObject::tr("the split"), "--split-column"));
    return columns.value(0, noColumn);
}

qsizetype recognizeMaskColumn(const Table& table, const ColumnChooser& chooser, FileFinder& finder,
                              qsizetype fileColumn)
{
    const auto isMaskColumn = [&](qsizetype column) {
        const auto namesFile = [&](const QStringList& row) {
            return !isNeutralValue(row[column]) && !finder.find(row[column]).isEmpty();
        };
        const auto isFilled = [&](const QStringList& row) { return !isBlank(row[column]); };
        return column != fileColumn && isMaskName(table.header[column]) &&
               std::ranges::any_of(table.rows | std::views::filter(isFilled) | std::views::take(20), namesFile);
    };
    return chooser.where(isMaskColumn).value(0, noColumn);
}

void appendLabels(Table& table, Columns& columns, const QStringList& labels)
{
    for (auto&& [row, label] : std::views::zip(table.rows, labels))
        row += label;
    columns.label = table.header.size();
}

/// Whether a column outside `oneHotColumns` might be the label, with the one-hot columns encoding something else.
bool hasOtherLabelCandidate(const Table& table, const QList<qsizetype>& columns, const QList<qsizetype>& oneHotColumns)
{
    return oneHotColumns.size() < 4 && std::ranges::any_of(
                                           columns,
                                           [&](qsizetype column) {
                                               const qsizetype count = countDistinctCells(table, column);
                                               return !oneHotColumns.contains(column) &&
                                                      getColumnTopic(table.header[column]) == ColumnTopic::Unknown &&
                                                      count > 1 && 2 * count <= std::ssize(table.rows);
                                           });
}

void chooseLabels(Table& table, DataSource& source, const ColumnChooser& chooser, Columns& columns,
                  const Listing* training)
{
    const auto candidates =
        chooser.where([&](qsizetype column) { return column != columns.file && column != columns.mask; });
    const FindingColumns findings(table, candidates);
    const bool usesFindingColumn = !source.positiveFinding.isEmpty() &&
                                   (source.labelColumn.isEmpty() || normalizeColumnName(source.labelColumn) ==
                                                                        normalizeColumnName(source.positiveFinding));
    if (const qsizetype column = usesFindingColumn ? findings.findColumn(source.positiveFinding) : noColumn;
        column != noColumn) {
        const QStringList labels = findings.decodeFinding(column);
        const QList<qsizetype> oneHotColumns = findings.findOneHotColumns();
        columns.labelSources = oneHotColumns.contains(column) ? oneHotColumns : QList{column};
        columns.findings = findings.getNames();
        source.positiveFinding = table.header[column];
        const auto isUncertain = [](const QString& label) { return normalizeLabel(label) == uncertainLabel; };
        if (labels.contains(uncertainLabel) && std::ranges::none_of(source.relabel.keys(), isUncertain))
            source.relabel[uncertainLabel] = QString();
        appendLabels(table, columns, labels);
        return;
    }

    const QString question = formatColumnQuestion(source.path, QObject::tr("the labels"), "--label-column");
    columns.label = chooser.chosen(source.labelColumn, [&] {
        qsizetype column =
            chooser.recognised({"labels?", "class|classname|diagnosis|dx|target|category",
                                "findings?(labels?)?|klasse|diagnose|classe|diagnostic", ".+diagnosis", "choice"},
                               question);
        if (column == noColumn && candidates.size() == 1)
            column = candidates.first();
        // What is metadata in the training table is not the label of its test table.
        return training && training->columns.contains(table.header.value(column)) ? noColumn : column;
    });
    if (columns.label != noColumn && columns.label != columns.file)
        return;

    const QList<qsizetype> oneHotColumns = findings.findOneHotColumns();
    if (!oneHotColumns.isEmpty() && !hasOtherLabelCandidate(table, candidates, oneHotColumns)) {
        columns.labelSources = oneHotColumns;
        appendLabels(table, columns, findings.decodeOneHot(oneHotColumns));
        return;
    }
    const QStringList names = findings.getNames();
    if (usesFindingColumn && source.positiveFinding != noSuchColumn)
        chooser.refuse(QObject::tr("%1 has no label column, and no column “%2” that holds only 1, 0, -1 and blanks. "
                                   "Choose the label column (--label-column) or another finding (--positive).")
                           .arg(source.path, source.positiveFinding),
                       names);
    chooser.refuse(
        names.isEmpty()
            ? question
            : question + ' ' +
                  QObject::tr("Or choose the finding to tell from the rest (--positive): %1.").arg(names.join(", ")),
        names);
}

/// A validation or test table uses the training table's columns where it has them.
void inheritColumns(const Table& table, DataSource& source, const DataSource& training)
{
    for (const auto field :
         {&DataSource::fileColumn, &DataSource::labelColumn, &DataSource::patientColumn, &DataSource::maskColumn}) {
        const auto isInherited = [&](const QString& name) {
            return normalizeColumnName(name) == normalizeColumnName(training.*field);
        };
        if (source.*field != noSuchColumn)
            source.*field = std::ranges::any_of(table.header, isInherited) ? training.*field : QString();
    }
}

} // namespace

bool namesTargets(const Table& table, qsizetype column, CellTarget target, FileFinder& finder)
{
    // Labels such as 0 and 1 may happen to be the names of images too, but they repeat more than a row per box does.
    QSet<QString> cells;
    qsizetype sampleSize = 0;
    bool isFound = false;
    for (const QStringList& row : table.rows | std::views::stride(table.rows.size() / 40 + 1)) {
        const QString& cell = row[column];
        ++sampleSize;
        cells += cell;
        isFound = isFound || !(target == CellTarget::File ? finder.find(cell)
                                                          : finder.listFilesInDirectory(finder.findDirectory(cell)))
                                  .isEmpty();
    }
    const auto isLongName = [&](const QString& cell) {
        return target == CellTarget::File && cell.size() > 4 && !finder.find(cell).isEmpty();
    };
    return isFound && (sampleSize < 8 || 2 * cells.size() > sampleSize || std::ranges::any_of(cells, isLongName));
}

Columns chooseColumns(Table& table, DataSource& source, Labels labels, FileFinder& finder, const Listing* training)
{
    if (training && !training->source.fileColumn.isEmpty())
        inheritColumns(table, source, training->source);
    const ColumnChooser chooser(table.header, source.path);
    Columns columns;
    columns.file =
        chooser.chosen(source.fileColumn, [&] { return recognizeFileColumn(table, chooser, finder, source); });
    if (columns.file == noColumn)
        chooser.refuse(QObject::tr("Choose the column of %1 that names the images (--file-column).").arg(source.path));
    // Looking up a name that is no file walks the whole root, so only a header that resembles the cells is looked up.
    const QString& fileHeader = table.header[columns.file];
    if (hasImageExtension(fileHeader) == hasImageExtension(table.rows.front()[columns.file]) &&
        !finder.find(fileHeader).isEmpty())
        throw UserError(QObject::tr("%1 has no header row. Add a first row such as “file,label”.").arg(source.path));
    if (labels == Labels::Optional)
        return columns;

    columns.mask =
        chooser.chosen(source.maskColumn, [&] { return recognizeMaskColumn(table, chooser, finder, columns.file); });
    if (source.labelPattern.isEmpty())
        chooseLabels(table, source, chooser, columns, training);
    if (source.patientPattern.isEmpty() || source.patientPattern == noSuchColumn)
        columns.patient = chooser.chosen(source.patientColumn, [&] {
            const qsizetype column = recognizePatientColumn(table, chooser, source.path);
            return column == columns.label ? noColumn : column;
        });
    columns.split =
        chooser.chosen(source.splitColumn, [&] { return recognizeSplitColumn(table, chooser, source.path); });
    return columns;
}

} // namespace biaslens
