#pragma once

#include "core/common/UserError.h"

#include <QStringList>

#include <vector>

namespace biaslens {

/// Text in rows, each as wide as the header.
struct Table {
    QStringList header;
    std::vector<QStringList> rows;
    std::vector<int> rowNumbers; ///< as a spreadsheet counts them
};

/// The text is not in the encoding that was assumed.
class EncodingError : public UserError {
public:
    using UserError::UserError;
};

bool hasTableExtension(const QString& path);
/// Empty unless it is a workbook.
QStringList listSheets(const QString& path);

/// Reads delimited text, JSON Lines, or a sheet of an .xlsx file (by default the first), skipping titles and empty
/// rows. Without `encoding`, text is UTF-8 or as its byte-order mark says. Throws UserError.
Table readTable(const QString& path, const QString& sheet = {}, const QString& encoding = {});

void writeTable(const QString& path, const Table& table);

/// Quoted where needed. Text that a spreadsheet would run as a formula gets a leading apostrophe.
QString escapeSpreadsheetCell(QString text);

} // namespace biaslens
