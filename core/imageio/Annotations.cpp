#include "core/imageio/Annotations.h"

#include "core/common/UserError.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <opencv2/imgproc.hpp>

namespace biaslens {
namespace {

constexpr int samplesPerTile = 8;
constexpr int fractionBits = 4;

struct Outline {
    int label = 0;                             ///< -1 for an ignored class
    std::vector<std::vector<cv::Point>> rings; ///< the outer one, then its holes
};

Outline getOutline(const QJsonArray& polygon, int label, double scale)
{
    const auto coordinate = [&](const QJsonValue& value) {
        // A sample's middle is what has whole coordinates.
        return cvRound(std::clamp(value.toDouble() * scale - 0.5, -1e6, 1e6) * (1 << fractionBits));
    };
    Outline outline{label};
    for (const auto& ring : polygon) {
        std::vector<cv::Point> points;
        for (const auto& point : ring.toArray())
            points.emplace_back(coordinate(point.toArray().at(0)), coordinate(point.toArray().at(1)));
        if (points.size() >= 3)
            outline.rings.push_back(points);
    }
    return outline;
}

QJsonArray featuresOf(const QByteArray& geoJson)
{
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(geoJson, &error);
    if (document.isNull())
        throw UserError(QObject::tr("Its annotations are not valid GeoJSON: %1.").arg(error.errorString()));
    if (document.isArray())
        return document.array();
    return document["type"] == "Feature" ? QJsonArray{document.object()} : document["features"].toArray();
}

} // namespace

QString findAnnotationFile(const QString& slidePath)
{
    const QFileInfo slide(slidePath);
    for (const QString& stem : {slide.fileName(), slide.completeBaseName(), slide.baseName()})
        if (QString path = slide.dir().filePath(stem + ".geojson"); QFileInfo::exists(path))
            return path;
    return {};
}

AnnotatedTiles annotateTiles(const QByteArray& geoJson, cv::Size tiles, double tileSide)
{
    AnnotatedTiles annotated{{}, cv::Mat1i(tiles, -1)};
    std::vector<Outline> outlines;
    for (const QJsonValue feature : featuresOf(geoJson)) {
        const QJsonValue kind = feature["properties"]["classification"];
        const QString name = kind["name"].toString(kind["names"].toVariant().toStringList().join(": "));
        const QString object = feature["properties"]["objectType"].toString();
        const QJsonValue shape = feature["geometry"];
        // "Region*" only delimits an area of interest. QuPath's other ignored classes mask what they cover.
        if (name.isEmpty() || name == "Region*" || object == "cell" || object == "detection" ||
            !shape["type"].toString().endsWith("Polygon"))
            continue;
        if (!name.endsWith('*') && !annotated.classes.contains(name))
            annotated.classes += name;
        const QJsonValue coordinates = shape["coordinates"];
        for (const auto& polygon : shape["type"] == "Polygon" ? QJsonArray() << coordinates : coordinates.toArray())
            outlines.push_back(getOutline(polygon.toArray(), static_cast<int>(annotated.classes.indexOf(name)),
                                          samplesPerTile / tileSide));
    }
    std::erase_if(outlines, [](const Outline& outline) { return outline.rings.empty(); });
    if (std::ranges::all_of(outlines, [](const Outline& outline) { return outline.label < 0; }))
        throw UserError(
            QObject::tr("Its annotations have no region with a class. Classify them in QuPath, or do without "
                        "them (--no-annotations)."));

    // Larger regions first, so that a tumour drawn inside "tissue" counts as tumour.
    std::ranges::stable_sort(outlines, std::greater(),
                             [](const Outline& outline) { return cv::contourArea(outline.rings.front()); });
    cv::Mat1i samples(tiles * samplesPerTile, -1);
    for (const Outline& outline : outlines)
        cv::fillPoly(samples, outline.rings, outline.label, cv::LINE_8, fractionBits);
    for (int label = 0; label < annotated.classes.size(); ++label) {
        cv::Mat covered;
        cv::resize(samples == label, covered, tiles, 0, 0, cv::INTER_AREA);
        annotated.classOfTile.setTo(label, covered > 190);
    }
    return annotated;
}

} // namespace biaslens
