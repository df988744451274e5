#include "core/dataset/Xlsx.h"

#include "core/common/Limits.h"
#include "core/imageio/ImageStack.h"

#include <QDateTime>
#include <QDir>
#include <QPoint>
#include <QRegularExpression>
#include <QXmlStreamReader>

// ECMA-376, part 1, chapter 18.

namespace biaslens {
namespace {

constexpr int sheetRows = 1 << 20;
constexpr int sheetColumns = 1 << 14;

/// Calls `visit` at the start of each element. It may read on.
void forElements(const QByteArray& xml, const std::function<void(QXmlStreamReader&)>& visit)
{
    QXmlStreamReader reader(xml);
    while (!xml.isEmpty() && !reader.atEnd())
        if (reader.readNext() == QXmlStreamReader::StartElement)
            visit(reader);
    if (reader.hasError())
        throwDamagedFileError("Excel", reader.errorString());
}

/// Whatever its namespace, which differs between the standard's two flavours.
QString getAttribute(const QXmlStreamReader& reader, QStringView name)
{
    for (const QXmlStreamAttribute& attribute : reader.attributes())
        if (attribute.name() == name)
            return attribute.value().toString();
    return {};
}

/// The text or value in a cell or a shared string, without formulas and phonetic hints.
QString readContent(QXmlStreamReader& reader)
{
    QString text;
    for (int depth = 0; depth >= 0 && !reader.hasError();) {
        if (!reader.readNextStartElement())
            --depth;
        else if (reader.name() == u"t" || reader.name() == u"v")
            text += reader.readElementText();
        else if (reader.name() == u"r" || reader.name() == u"is")
            ++depth;
        else
            reader.skipCurrentElement();
    }
    return text.replace("_x000D_", "");
}

/// From "B3", counting from zero.
QPoint getPosition(QStringView reference)
{
    int column = 0;
    for (; !reference.isEmpty() && reference[0].isUpper() && column <= sheetColumns; reference = reference.sliced(1))
        column = 26 * column + reference[0].unicode() - 'A' + 1;
    const int row = reference.toInt();
    if (column < 1 || column > sheetColumns || row < 1 || row > sheetRows)
        throwDamagedFileError("Excel");
    return {column - 1, row - 1};
}

QStringList formatsOfStyles(const QByteArray& xml)
{
    QHash<int, QString> codes;
    for (const int builtInDate : {14, 15, 16, 17, 22})
        codes[builtInDate] = "d";
    QStringList formats;
    bool forCells = false;
    forElements(xml, [&](QXmlStreamReader& reader) {
        if (reader.name() == u"numFmt")
            codes[getAttribute(reader, u"numFmtId").toInt()] = getAttribute(reader, u"formatCode");
        else if (reader.name().endsWith(u"Xfs"))
            forCells = reader.name() == u"cellXfs";
        else if (forCells && reader.name() == u"xf")
            formats += codes.value(getAttribute(reader, u"numFmtId").toInt());
    });
    static const QRegularExpression literals(R"("[^"]*"|\[[^\]]*\]|\\.)");
    for (QString& format : formats)
        format = format.remove(literals).toLower();
    return formats;
}

} // namespace

Workbook::Workbook(const QString& path) : m_archive(path, "Excel")
{
    QHash<QString, QString> targets;
    forElements(m_archive.read("xl/_rels/workbook.xml.rels"), [&](QXmlStreamReader& reader) {
        const QString target = getAttribute(reader, u"Target");
        targets[getAttribute(reader, u"Id")] = QDir::cleanPath(target.startsWith('/') ? target.mid(1) : "xl/" + target);
    });
    forElements(m_archive.read("xl/workbook.xml"), [&](QXmlStreamReader& reader) {
        if (reader.name() == u"workbookPr")
            m_from1904 = QStringList{"1", "true"}.contains(getAttribute(reader, u"date1904"));
        if (reader.name() == u"sheet" && !getAttribute(reader, u"state").endsWith("idden")) {
            m_names += getAttribute(reader, u"name");
            m_members += targets.value(getAttribute(reader, u"id"));
        }
    });
    forElements(m_archive.read("xl/sharedStrings.xml"), [&](QXmlStreamReader& reader) {
        if (reader.name() == u"si")
            m_strings += readContent(reader);
    });
    m_formatOfStyle = formatsOfStyles(m_archive.read("xl/styles.xml"));
}

std::vector<QStringList> Workbook::rowsOf(const QString& sheet) const
{
    std::vector<QStringList> rows;
    qint64 cells = 0;
    const auto put = [&](QPoint place, const QString& text) {
        if (text.isEmpty())
            return;
        rows.resize(std::max<std::size_t>(rows.size(), place.y() + 1));
        QStringList& row = rows[place.y()];
        cells += std::max<qsizetype>(1, place.x() + 1 - row.size());
        checkByteCount(static_cast<double>(cells) * sizeof(QString));
        row.resize(std::max<qsizetype>(row.size(), place.x() + 1));
        row[place.x()] = text;
    };
    // A row or cell without a reference follows the one before.
    QPoint next(0, -1);
    forElements(m_archive.read(m_members.value(m_names.indexOf(sheet))), [&](QXmlStreamReader& reader) {
        const QString reference = getAttribute(reader, reader.name() == u"mergeCell" ? u"ref" : u"r");
        if (reader.name() == u"row") {
            next = reference.isEmpty() ? QPoint(0, next.y() + 1) : getPosition(QString('A' + reference));
        } else if (reader.name() == u"c" && next.y() >= 0) {
            next = reference.isEmpty() ? next : getPosition(reference);
            const QString type = getAttribute(reader, u"t");
            const int style = getAttribute(reader, u"s").toInt();
            put(next, cellText(readContent(reader), type, style).trimmed());
            ++next.rx();
        } else if (reader.name() == u"mergeCell") {
            // A label merged down several rows is each row's.
            const QPoint first = getPosition(reference.section(':', 0, 0));
            const int last = std::min(getPosition(reference.section(':', -1)).y(), static_cast<int>(rows.size()) - 1);
            for (int row = first.y() + 1; row <= last; ++row)
                put({first.x(), row}, rows[first.y()].value(first.x()));
        }
    });
    return rows;
}

QString Workbook::cellText(const QString& value, QStringView type, int style) const
{
    if (value.isEmpty() || type == u"e") // an error value, such as #REF!
        return {};
    if (type == u"s")
        return m_strings.value(value.toInt());
    if (type == u"b")
        return value == "1" ? "TRUE" : "FALSE";
    if (!type.isEmpty() && type != u"n")
        return value;
    const double number = value.toDouble();
    const QString format = m_formatOfStyle.value(style);
    if ((format.contains('d') || format.contains('y')) && std::abs(number) < 3e6)
        return (m_from1904 ? QDate(1904, 1, 1) : QDate(1899, 12, 30))
            .addDays(static_cast<qint64>(number))
            .toString(Qt::ISODate);
    // Excel shows 15 digits. A format of zeros alone is how people keep an id's leading zeros.
    return QString::number(number, 'g', 15).rightJustified(format.count('0') == format.size() ? format.size() : 0, '0');
}

} // namespace biaslens
