#include "core/dataset/Names.h"

#include <QDir>
#include <QRegularExpression>

namespace biaslens {

QString normalizeLabel(const QString& label)
{
    static const QRegularExpression invisible(R"(\p{Cf})");
    static const QRegularExpression closingDot(R"((?<=\p{L})\.$)");
    static const QRegularExpression wholeNumber(R"(^(-?)0*(\d+)([.,]00?)?$)");
    return label.normalized(QString::NormalizationForm_KC)
        .remove(invisible)
        .replace(u'−', u'-')
        .simplified()
        .remove(closingDot)
        .replace(wholeNumber, R"(\1\2)")
        .toCaseFolded();
}

bool isBlank(const QString& cell)
{
    static const QStringList blanks{"", "NA", "N/A", "n/a", "NaN", "nan", "NULL", "null", "<NA>"};
    static const QRegularExpression spreadsheetError(
        R"(^#(N/A|NV|N/D|(REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|BEZUG|WERT|ZAHL|VALEUR|NOMBRE|NUL)!|(NAME|NOM)\?)$)");
    return cell.startsWith('#') ? cell.contains(spreadsheetError) : cell.size() <= 4 && blanks.contains(cell);
}

QString normalizeColumnName(const QString& column)
{
    static const QRegularExpression separators(R"([\s_.\-'’#:*\p{Cf}]+)");
    return column.normalized(QString::NormalizationForm_KC).toLower().remove(separators);
}

QString getDatasetName(const QString& path)
{
    const QFileInfo info(QDir(path).absolutePath());
    const QString name = info.isDir() ? info.fileName() : info.completeBaseName();
    return parseSplit(name) == Split::Training ? info.dir().dirName() : name;
}

} // namespace biaslens
