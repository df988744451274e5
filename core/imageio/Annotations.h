#pragma once

#include <QStringList>
#include <opencv2/core/mat.hpp>

namespace biaslens {

/// The GeoJSON file beside a slide, called SLIDE.geojson with or without the slide's extension. Empty if none.
QString findAnnotationFile(const QString& slidePath);

struct AnnotatedTiles {
    QStringList classes;
    cv::Mat1i classOfTile; ///< -1 unless three quarters of the tile lie in one class
};

/// Reads QuPath's classified annotations, whose coordinates are pixels at full resolution, as is `tileSide`.
/// Ignored classes, whose names end in an asterisk, label no tile. Throws UserError.
AnnotatedTiles annotateTiles(const QByteArray& geoJson, cv::Size tiles, double tileSide);

} // namespace biaslens
