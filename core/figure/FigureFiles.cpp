#include "core/figure/FigureFiles.h"

#include "core/common/Files.h"
#include "core/common/UserError.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <tiffio.h>

namespace biaslens {
namespace {

void writePng(const Figure& figure, QIODevice& file)
{
    // A quality of 80 means light compression, which is lossless all the same and several times quicker.
    if (!figureImage(figure, figure.style.dpi).save(&file, "PNG", 80))
        throw UserError(QObject::tr("The PNG file could not be written: %1.").arg(file.errorString()));
}

void writeTiff(const Figure& figure, QIODevice& file)
{
    QImage image = figureImage(figure, figure.style.dpi).convertedTo(QImage::Format_RGB888);
    QBuffer buffer;
    buffer.open(QIODevice::ReadWrite);
    using Handle = thandle_t;
    TIFF* tiff = TIFFClientOpen(
        "figure", "w", &buffer,
        [](Handle own, void* bytes, tmsize_t size) -> tmsize_t {
            return static_cast<QBuffer*>(own)->read(static_cast<char*>(bytes), size);
        },
        [](Handle own, void* bytes, tmsize_t size) -> tmsize_t {
            return static_cast<QBuffer*>(own)->write(static_cast<char*>(bytes), size);
        },
        [](Handle handle, toff_t offset, int whence) -> toff_t {
            auto& own = *static_cast<QBuffer*>(handle);
            own.seek(static_cast<qint64>(offset) + (whence == SEEK_END   ? own.size()
                                                    : whence == SEEK_CUR ? own.pos()
                                                                         : 0));
            return own.pos();
        },
        [](Handle) { return 0; }, [](Handle own) -> toff_t { return static_cast<QBuffer*>(own)->size(); }, nullptr,
        nullptr);
    for (const auto& [tag, value] : std::map<int, int>{{TIFFTAG_IMAGEWIDTH, image.width()},
                                                       {TIFFTAG_IMAGELENGTH, image.height()},
                                                       {TIFFTAG_BITSPERSAMPLE, 8},
                                                       {TIFFTAG_COMPRESSION, COMPRESSION_LZW},
                                                       {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_RGB},
                                                       {TIFFTAG_SAMPLESPERPIXEL, 3},
                                                       {TIFFTAG_ROWSPERSTRIP, 64},
                                                       {TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG},
                                                       {TIFFTAG_RESOLUTIONUNIT, RESUNIT_INCH},
                                                       {TIFFTAG_PREDICTOR, PREDICTOR_HORIZONTAL}})
        TIFFSetField(tiff, tag, value);
    for (const int tag : {TIFFTAG_XRESOLUTION, TIFFTAG_YRESOLUTION})
        TIFFSetField(tiff, tag, figure.style.dpi);
    for (int row = 0; row < image.height(); ++row)
        TIFFWriteScanline(tiff, image.scanLine(row), row);
    TIFFClose(tiff);
    file.write(buffer.data());
}

void writeSvg(const Figure& figure, QIODevice& file)
{
    QSvgGenerator svg;
    svg.setOutputDevice(&file);
    svg.setTitle("BiasLens");
    svg.setDescription("Figure panel");
    svg.setResolution(figureUnitsPerInch);
    svg.setSize(figureSize(figure));
    svg.setViewBox(QRect({}, svg.size()));
    QPainter painter(&svg);
    paintFigure(painter, figure);
}

void writePdf(const Figure& figure, QIODevice& file)
{
    QPdfWriter pdf(&file);
    pdf.setCreator("BiasLens");
    pdf.setTitle(figure.title);
    pdf.setResolution(figureUnitsPerInch);
    // PDF pages are whole points, and may not be wider than a journal allows. The margin gives way.
    const QSize size = figureSize(figure);
    pdf.setPageSize(QPageSize(QSize(size.width() / 10, (size.height() + 9) / 10), {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    QPainter painter(&pdf);
    paintFigure(painter, figure);
}

auto writerFor(const QString& path)
{
    const std::map<QString, void (*)(const Figure&, QIODevice&)> writers{
        {"png", writePng}, {"tif", writeTiff}, {"tiff", writeTiff}, {"svg", writeSvg}, {"pdf", writePdf}};
    const auto found = writers.find(QFileInfo(path).suffix().toLower());
    if (found == writers.end())
        throw UserError(QObject::tr("The name %1 must end in .png, .tif, .svg, .pdf or .gif.").arg(path));
    return found->second;
}

} // namespace

void writeFigure(const Figure& figure, const QString& path)
{
    const auto write = writerFor(path);
    writeFile(path, [&](QIODevice& file) { write(figure, file); });
}

} // namespace biaslens
