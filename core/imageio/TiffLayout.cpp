#include "core/imageio/TiffLayout.h"

#include "core/common/Limits.h"
#include "core/common/UserError.h"
#include "core/imageio/ImageStack.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <map>
#include <numeric>
#include <ranges>

namespace biaslens {
namespace {

void checkPageCount(double describedCount, int pageCount)
{
    if (describedCount > pageCount)
        throwDamagedFileError("TIFF",
                              QObject::tr("it has %1 of %2 pages").arg(pageCount).arg(describedCount, 0, 'f', 0));
}

/// `pages` has an entry per plane, along which the channel advances every `channelStride` planes.
std::vector<TiffImage> groupChannels(const std::vector<int>& pages, int channelCount, int channelStride,
                                     const TiffImage& prototype = {})
{
    std::vector<TiffImage> images(pages.size() / channelCount, prototype);
    for (int plane = 0; plane < std::ssize(images) * channelCount; ++plane)
        images.at(plane / (channelStride * channelCount) * channelStride + plane % channelStride)
            .pages.push_back(pages[plane]);
    return images;
}

std::vector<int> listFirstPages(int count)
{
    return std::views::iota(0, count) | std::ranges::to<std::vector>();
}

/// A hyperstack's order is always channel, slice, frame.
std::vector<TiffImage> parseImageJLayout(const QString& description, int pageCount)
{
    const auto getCount = [&](const QString& key) {
        return std::max(1, QRegularExpression('\n' + key + R"(=(\d+))").match(description).captured(1).toInt());
    };
    checkPageCount(getCount("images"), pageCount);
    const int channelCount = getCount("channels");
    if (channelCount == 1 || getCount("images") % channelCount != 0)
        return {};
    return groupChannels(listFirstPages(getCount("images")), channelCount, 1);
}

/// Such as {"shape": [4, 512, 512], "axes": "CYX"}. The axes before Y run through the pages.
std::vector<TiffImage> parseTifffileLayout(const QString& description, int pageCount)
{
    const QJsonDocument document = QJsonDocument::fromJson(description.toUtf8());
    const QJsonArray shape = document["shape"].toArray();
    const QString axes = document["axes"].toString();
    const qsizetype channelAxis = axes.indexOf('C');
    const auto multiplyLengths = [&](qsizetype firstAxis) {
        double product = 1;
        for (qsizetype axis = firstAxis; axis < axes.indexOf('Y'); ++axis)
            product *= std::max(1, shape[axis].toInt());
        return product;
    };
    if (axes.size() != shape.size() || channelAxis < 0 || channelAxis > axes.indexOf('Y') ||
        multiplyLengths(0) != pageCount)
        return {};
    return groupChannels(listFirstPages(pageCount), std::max(1, shape[channelAxis].toInt()),
                         static_cast<int>(multiplyLengths(channelAxis + 1)));
}

/// Reads the Image elements of OME-XML.
class OmeParser {
public:
    OmeParser(const QString& description, int pageCount, QString fileName)
        : m_xml(description), m_pageCount(pageCount), m_fileName(std::move(fileName))
    {
    }

    std::vector<TiffImage> parse()
    {
        if (!m_xml.readNextStartElement() || m_xml.name() != u"OME")
            return {};
        m_fileUuid = m_xml.attributes().value("UUID").toString();
        // Photos of the glass slide, whose label may name the patient.
        static const QRegularExpression associatedName(R"((^|[\s_#-])(label|macro|overview|thumbnail)( image)?$)",
                                                       QRegularExpression::CaseInsensitiveOption);
        std::vector<TiffImage> images;
        bool isAssociated = false;
        while (!m_xml.atEnd()) {
            if (m_xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (m_xml.name() == u"Image")
                isAssociated = m_xml.attributes().value("Name").toString().contains(associatedName);
            if (m_xml.name() == u"Pixels")
                (isAssociated ? m_associatedImages : images).append_range(parsePixels());
        }
        if (m_xml.hasError())
            throwDamagedFileError("OME-TIFF", m_xml.errorString());
        return images.empty() ? m_associatedImages : images;
    }

private:
    static constexpr int missingPage = -1;
    static constexpr int externalPage = -2;

    struct PlaneRun {
        std::map<QChar, int> firstIndices; ///< by dimension
        int firstPage = 0;
        int planeCount = 0;
        bool isExternal = false;
    };

    int getInteger(const QString& attribute, int fallback) const
    {
        return m_xml.attributes().hasAttribute(attribute) ? m_xml.attributes().value(attribute).toInt() : fallback;
    }

    double getMicrons(const QString& attribute) const
    {
        static const QHash<QString, double> micronsPerUnit{{"", 1},      {"µm", 1},   {"μm", 1},    {"um", 1},
                                                           {"pm", 1e-6}, {"Å", 1e-4}, {"nm", 1e-3}, {"mm", 1e3},
                                                           {"cm", 1e4},  {"m", 1e6}};
        const double microns = m_xml.attributes().value(attribute).toDouble() *
                               micronsPerUnit.value(m_xml.attributes().value(attribute + "Unit").toString());
        return std::isfinite(microns) ? microns : 0;
    }

    PlaneRun parseTiffData()
    {
        PlaneRun run{.firstPage = getInteger("IFD", 0),
                     .planeCount = getInteger("PlaneCount", m_xml.attributes().hasAttribute("IFD") ? 1 : m_pageCount)};
        for (const QChar dimension : QString("ZCT"))
            run.firstIndices[dimension] = getInteger(QString("First") + dimension, 0);
        while (m_xml.readNextStartElement()) {
            const bool namesThisFile = m_xml.attributes().value("FileName") == m_fileName;
            const QString uuid = m_xml.readElementText(QXmlStreamReader::SkipChildElements).trimmed();
            run.isExternal = !namesThisFile && uuid != m_fileUuid;
        }
        return run;
    }

    std::vector<TiffImage> parsePixels()
    {
        TiffImage prototype{.pixelWidthMicrons = getMicrons("PhysicalSizeX"),
                            .pixelHeightMicrons = getMicrons("PhysicalSizeY"),
                            .significantBits = getInteger("SignificantBits", 0)};
        const QString order = m_xml.attributes().value("DimensionOrder").toString().mid(2);
        if (order.size() != 3 || !std::ranges::is_permutation(order, QString("ZCT")))
            throwDamagedFileError("OME-TIFF", "DimensionOrder");
        std::map<QChar, int> lengths;
        for (const QChar dimension : order)
            lengths[dimension] = std::max(1, getInteger(QString("Size") + dimension, 1));

        int samplesPerPage = 1;
        std::vector<PlaneRun> runs;
        while (m_xml.readNextStartElement()) {
            if (m_xml.name() == u"TiffData") {
                runs.push_back(parseTiffData());
                continue;
            }
            if (m_xml.name() == u"Channel") {
                samplesPerPage = std::max(1, getInteger("SamplesPerPixel", 1));
                prototype.channelNames += m_xml.attributes().value("Name").toString();
            }
            m_xml.skipCurrentElement();
        }
        // SizeC counts samples, and a page holds all samples of a Channel element.
        lengths['C'] = std::max(1, lengths['C'] / samplesPerPage);
        if (samplesPerPage > 1)
            prototype.channelNames.clear();

        std::map<QChar, qint64> strides;
        qint64 planeCount = 1;
        for (const QChar dimension : order) {
            strides[dimension] = std::exchange(planeCount, planeCount * lengths[dimension]);
            checkImageCount(planeCount);
        }
        checkImageCount(m_totalPlaneCount += planeCount);
        if (runs.empty())
            runs.push_back({.firstPage = static_cast<int>(m_totalPlaneCount - planeCount),
                            .planeCount = static_cast<int>(planeCount)});
        std::vector<int> pages(planeCount, missingPage);
        for (const PlaneRun& run : runs) {
            qint64 firstPlane = 0;
            for (const auto& [dimension, index] : run.firstIndices)
                firstPlane += std::max(0, index) * strides[dimension];
            const qint64 count = std::min<qint64>(run.planeCount, planeCount - firstPlane);
            if (!run.isExternal)
                checkPageCount(static_cast<double>(run.firstPage + count), m_pageCount);
            for (int offset = 0; offset < count; ++offset)
                pages[firstPlane + offset] = run.isExternal ? externalPage : run.firstPage + offset;
        }
        return keepLocalImages(groupChannels(pages, lengths['C'], static_cast<int>(strides['C']), prototype));
    }

    /// The description of a multi-file dataset also covers the other files.
    std::vector<TiffImage> keepLocalImages(std::vector<TiffImage> images) const
    {
        std::erase_if(images, [](const TiffImage& image) { return std::ranges::max(image.pages) < 0; });
        for (const TiffImage& image : images) {
            if (std::ranges::contains(image.pages, externalPage))
                throw UserError(
                    QObject::tr("Its channels are spread over several OME-TIFF files. Export them as one file."));
            if (std::ranges::min(image.pages) < 0)
                checkPageCount(m_pageCount + 1.0, m_pageCount);
        }
        return images;
    }

    QXmlStreamReader m_xml;
    int m_pageCount;
    QString m_fileName;
    QString m_fileUuid;
    qint64 m_totalPlaneCount = 0;
    std::vector<TiffImage> m_associatedImages;
};

} // namespace

std::vector<TiffImage> parseTiffLayout(const QString& description, int pageCount, const QString& fileName)
{
    if (description.startsWith("ImageJ="))
        return parseImageJLayout(description, pageCount);
    if (description.startsWith('{'))
        return parseTifffileLayout(description, pageCount);
    return OmeParser(description, pageCount, fileName).parse();
}

} // namespace biaslens
