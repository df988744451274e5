#pragma once

#include "tests/Support.h"

#include <QBuffer>
#include <QImage>
#include <QRandomGenerator>
#include <zip.h>

// Makes files of each format without the product's own code.

namespace biaslens::test {

/// Through Qt. Takes grey of 8 or 16 bits, RGB or RGBA.
inline QByteArray encoded(const char* format, const cv::Mat& image, int quality = -1)
{
    const std::map<int, QImage::Format> layouts{{CV_8UC1, QImage::Format_Grayscale8},
                                                {CV_16UC1, QImage::Format_Grayscale16},
                                                {CV_8UC3, QImage::Format_RGB888},
                                                {CV_8UC4, QImage::Format_RGBA8888}};
    QBuffer file;
    QImage(image.data, image.cols, image.rows, static_cast<qsizetype>(image.step), layouts.at(image.type()))
        .save(&file, format, quality);
    return file.data();
}

template <typename Value>
QByteArray bytesOf(const std::vector<Value>& values)
{
    return {reinterpret_cast<const char*>(values.data()), static_cast<qsizetype>(values.size() * sizeof(Value))};
}

inline QByteArray bytesOf(const cv::Mat& image)
{
    return {image.ptr<char>(), static_cast<qsizetype>(image.total() * image.elemSize())};
}

inline cv::Mat randomImage(cv::Size size, int type, double limit, int seed)
{
    cv::Mat image(size, type);
    cv::RNG(seed + 1).fill(image, cv::RNG::UNIFORM, cv::Scalar::all(0), cv::Scalar::all(limit));
    return image;
}

/// With a few bytes changed, and sometimes cut short.
inline QByteArray mangled(QByteArray bytes, QRandomGenerator& generator)
{
    for (int changes = 1 + generator.bounded(3); changes > 0; --changes)
        bytes[generator.bounded(bytes.size())] = static_cast<char>(generator.bounded(256));
    return generator.bounded(4) == 0 ? bytes.left(generator.bounded(bytes.size())) : bytes;
}

inline QByteArray idx(const std::vector<qint32>& shape, const QByteArray& values)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << static_cast<qint32>(0x800 + shape.size());
    for (const qint32 length : shape)
        stream << length;
    return bytes + values;
}

inline QByteArray npy(const QByteArray& type, const QByteArray& shape, const QByteArray& values)
{
    const QByteArray header = "{'descr': '" + type + "', 'fortran_order': False, 'shape': (" + shape + "), }\n";
    return QByteArray("\x93NUMPY\1\0", 8) + bytesOf<quint16>({static_cast<quint16>(header.size())}) + header + values;
}

inline QString writeZip(const QString& path, const QList<std::pair<QByteArray, QByteArray>>& members)
{
    zip_t* archive = zip_open(QFile::encodeName(path), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto& [name, bytes] : members)
        zip_file_add(archive, name, zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
    zip_close(archive);
    return path;
}

/// The rows of a sheet, leaving out empty cells as Excel does.
inline QByteArray sheetOf(const std::vector<QStringList>& rows)
{
    QString xml;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        xml += "<row>";
        for (int column = 0; column < rows[row].size(); ++column) {
            const QString letters = QString(column / 26, 'A') + QChar('A' + column % 26);
            if (!rows[row][column].isEmpty())
                xml += QString(R"(<c r="%1%2" t="inlineStr"><is><t>%3</t></is></c>)")
                           .arg(letters, QString::number(row + 1), rows[row][column].toHtmlEscaped());
        }
        xml += "</row>";
    }
    return xml.toUtf8();
}

/// Style 1 shows three digits, and style 2 a date.
inline QString writeWorkbook(const QString& path, const QList<std::pair<QByteArray, QByteArray>>& sheets,
                             const QByteArray& strings = {}, const QByteArray& merges = {})
{
    QList<std::pair<QByteArray, QByteArray>> members{
        {"xl/sharedStrings.xml", "<sst>" + strings + "</sst>"},
        {"xl/styles.xml", R"(<styleSheet><numFmt numFmtId="164" formatCode="000"/><cellStyleXfs><xf/></cellStyleXfs>
            <cellXfs><xf/><xf numFmtId="164"/><xf numFmtId="14"/></cellXfs></styleSheet>)"}};
    QByteArray listed;
    QByteArray related;
    for (const auto& [name, rows] : sheets) {
        listed += "<sheet name='" + name + "' r:id='" + name + "'/>";
        related += "<Relationship Id='" + name + "' Target='worksheets/" + name + ".xml'/>";
        members += {"xl/worksheets/" + name + ".xml",
                    "<worksheet><sheetData>" + rows + "</sheetData>" + merges + "</worksheet>"};
    }
    members += {"xl/workbook.xml", "<workbook xmlns:r='r'>" + listed + "</workbook>"};
    members += {"xl/_rels/workbook.xml.rels", "<Relationships>" + related + "</Relationships>"};
    return writeZip(path, members);
}

} // namespace biaslens::test
