#include "core/dataset/Table.h"

#include "core/common/Files.h"
#include "core/common/Limits.h"
#include "core/common/UserError.h"
#include "core/dataset/CellValues.h"
#include "core/dataset/JsonTable.h"
#include "core/dataset/Xlsx.h"

#include <QFileInfo>
#include <QObject>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QStringDecoder>
#include <csv.h>

#include <map>

namespace biaslens {
namespace {

struct ParsedRows {
    std::vector<QStringList> rows{{}};
    bool wellFormed = true;
};

/// Cells are trimmed, and empty cells at the end of a row are dropped.
ParsedRows parseRows(const QByteArray& text, char delimiter)
{
    const auto addCell = [](void* cell, std::size_t size, void* rows) {
        static_cast<ParsedRows*>(rows)->rows.back() += QString::fromUtf8(static_cast<char*>(cell), size).trimmed();
    };
    const auto endRow = [](int, void* parsed) {
        auto& rows = static_cast<ParsedRows*>(parsed)->rows;
        while (!rows.back().isEmpty() && rows.back().last().isEmpty())
            rows.back().removeLast();
        rows.emplace_back();
    };
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL | CSV_APPEND_NULL);
    const auto release = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, delimiter);
    ParsedRows parsed;
    csv_parse(&parser, text.data(), text.size(), addCell, endRow, &parsed);
    // An unclosed quote would swallow the rows after it.
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_APPEND_NULL);
    parsed.wellFormed = csv_fini(&parser, addCell, endRow, &parsed) == 0;
    if (delimiter == ' ') // runs of spaces align columns
        for (QStringList& row : parsed.rows)
            row.removeAll(QString());
    return parsed;
}

/// The most common width, and how many rows have it.
std::pair<qsizetype, int> typicalWidth(const std::vector<QStringList>& rows)
{
    std::map<qsizetype, int, std::greater<>> counts{{1, 0}};
    for (const QStringList& row : rows)
        if (!row.isEmpty())
            ++counts[row.size()];
    return *std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
}

char detectDelimiter(const QByteArray& text, const QString& path)
{
    // The right one splits the most rows into the same number of cells.
    const auto computeScore = [&](char delimiter) {
        const auto [width, rowCount] = typicalWidth(parseRows(text.left(1 << 16), delimiter).rows);
        return std::pair(width > 1 ? rowCount : 0, width);
    };
    const char delimiter = std::ranges::max({',', ';', '\t', '|'}, {}, computeScore);
    // A CSV file with one column may have spaces in its file names.
    return computeScore(delimiter).first == 0 && !hasTableExtension(path) ? ' ' : delimiter;
}

QByteArray readAsUtf8(const QString& path, const QString& encoding)
{
    checkByteCount(static_cast<double>(QFileInfo(path).size()));
    const QByteArray bytes = readFile(path);
    checkImageCount(bytes.count('\n') - 1);
    if (bytes.startsWith("\xD0\xCF\x11\xE0") || bytes.startsWith("PK\x03\x04"))
        throw UserError(QObject::tr("%1 is an archive, or a spreadsheet that is old, encrypted or not Excel's. Unpack "
                                    "it, or save it as .xlsx or “CSV UTF-8”.")
                            .arg(path));
    QStringDecoder decode =
        encoding.isEmpty() ? QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8))
                           : QStringDecoder(encoding.toUtf8().constData());
    if (!decode.isValid())
        throw EncodingError(QObject::tr("The encoding “%1” is unknown. Choose one such as windows-1252, ISO-8859-2 or "
                                        "Shift_JIS (--encoding).")
                                .arg(encoding));
    const QString text = decode(bytes);
    if (decode.hasError() || text.contains(QChar::Null))
        throw EncodingError(QObject::tr("%1 is not a table in %2 text. Choose its encoding, such as windows-1252 "
                                        "(--encoding windows-1252), or save it as “CSV UTF-8”.")
                                .arg(path, encoding.isEmpty() ? "UTF-8" : encoding));
    return text.toUtf8().replace("\r\n", "\n");
}

std::vector<QStringList> rowsOfText(const QString& path, const QString& encoding)
{
    const QByteArray text = readAsUtf8(path, encoding);
    auto [rows, wellFormed] = parseRows(text, detectDelimiter(text, path));
    if (!wellFormed)
        throw UserError(QObject::tr("Row %1 of %2 opens a quotation mark that is never closed. Mend that row.")
                            .arg(QString::number(rows.size()), path));
    return std::move(rows);
}

bool isWorkbook(const QString& path)
{
    QFile file(path);
    return (path.endsWith(".xlsx", Qt::CaseInsensitive) || path.endsWith(".xlsm", Qt::CaseInsensitive)) &&
           file.open(QIODevice::ReadOnly) && file.read(2) == "PK";
}

std::vector<QStringList> rowsOfSheet(const QString& path, const QString& sheet)
{
    const Workbook workbook(path);
    if (!sheet.isEmpty() && !workbook.sheets().contains(sheet))
        throw UserError(
            QObject::tr("%1 has no sheet “%2”. Choose one of: %3.").arg(path, sheet, workbook.sheets().join(", ")));
    return workbook.rowsOf(sheet.isEmpty() ? workbook.sheets().value(0) : sheet);
}

/// R's write.table and CelebA give the first column no name, so their header is one cell shorter than the rows.
bool isShortHeader(const QStringList& row, const QStringList& nextRow)
{
    const auto isNumber = [](const QString& cell) { return parseNumber(cell).has_value(); };
    return row.size() + 1 == nextRow.size() && !row.contains(QString()) && std::ranges::none_of(row, isNumber) &&
           2 * std::ranges::count_if(nextRow, isNumber) >= nextRow.size();
}

} // namespace

bool hasTableExtension(const QString& path)
{
    static const QRegularExpression extension(R"(\.(csv|tsv|xls[xm]|jsonl|ndjson)$)",
                                              QRegularExpression::CaseInsensitiveOption);
    return path.contains(extension);
}

QStringList listSheets(const QString& path)
{
    return isWorkbook(path) ? Workbook(path).sheets() : QStringList();
}

QString escapeSpreadsheetCell(QString text)
{
    static const QRegularExpression formula(R"(^\s*[=+\-@]|^[\t\r])");
    static const QRegularExpression needsQuotes(R"([,;"\t\r\n]|^ | $)");
    bool isNumber = false;
    text.toDouble(&isNumber);
    if (!isNumber && text.contains(formula))
        text.prepend('\'');
    return text.contains(needsQuotes) ? '"' + text.replace('"', "\"\"") + '"' : text;
}

Table readTable(const QString& path, const QString& sheet, const QString& encoding)
{
    if (QStringList{"jsonl", "ndjson", "json"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
        return parseJsonTable(readAsUtf8(path, encoding), path);
    const bool fromSheet = isWorkbook(path);
    std::vector<QStringList> rows = fromSheet ? rowsOfSheet(path, sheet) : rowsOfText(path, encoding);

    // A title or a note above the header fills few cells.
    const qsizetype width = typicalWidth(rows).first;
    auto header = std::ranges::find_if(rows, [&](const QStringList& row) {
        return 2 * (row.size() - row.count(QString())) > width && row.size() >= width && !row[0].startsWith("# ");
    });
    if (header == rows.end())
        throw UserError(QObject::tr("%1 has no header row. Name each column in the first row.").arg(path));
    if (header != rows.begin() && isShortHeader(header[-1], *header))
        (--header)->prepend("file");

    Table table{*header};
    for (auto row = header + 1; row != rows.end(); ++row) {
        const auto number = static_cast<int>(row - rows.begin() + 1);
        if (row->isEmpty() || *row == table.header)
            continue;
        // In a sheet, a remark beside the table cannot have shifted any cell.
        if (row->size() > table.header.size() && !fromSheet)
            throw UserError(QObject::tr("Row %1 of %2 has more cells than the header has names. Name every column, and "
                                        "put quotation marks around cells that hold the separator.")
                                .arg(QString::number(number), path));
        row->resize(table.header.size());
        table.rows.push_back(std::move(*row));
        table.rowNumbers.push_back(number);
    }
    return table;
}

void writeTable(const QString& path, const Table& table)
{
    QByteArray text;
    const auto addRow = [&](const QStringList& row) {
        for (const QString& cell : row)
            text += escapeSpreadsheetCell(cell).toUtf8() + ',';
        text.back() = '\n';
    };
    addRow(table.header);
    std::ranges::for_each(table.rows, addRow);
    writeFile(path, text);
}

} // namespace biaslens
