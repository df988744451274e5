#pragma once

#include "core/imageio/ByteStream.h"

#include <vector>

namespace biaslens {

/// An Excel workbook's visible sheets. Throws UserError.
class Workbook {
public:
    explicit Workbook(const QString& path);

    QStringList sheets() const { return m_names; }
    /// Every row from the first, as the cells show: formulas by their last result, and dates as in ISO 8601.
    std::vector<QStringList> rowsOf(const QString& sheet) const;

private:
    QString cellText(const QString& value, QStringView type, int style) const;

    ZipArchive m_archive;
    QStringList m_names;
    QStringList m_members;
    QStringList m_strings;
    QStringList m_formatOfStyle;
    bool m_from1904 = false;
};

} // namespace biaslens
