#pragma once

#include "core/figure/FigureStyle.h"

#include <QImage>

#include <optional>
#include <variant>

class QPainter;

namespace biaslens {

struct ColourBar {
    QString title;
    QImage ramp;
    std::vector<std::pair<double, QString>> ticks; ///< from 0 to 1 along it
};

/// A labelled grid of pictures. Many columns wrap into bands.
struct PicturePanel {
    struct Cell {
        QImage image;
        QString note; ///< shown instead of the image
        double aspect = 1;
        double widthMm = 0; ///< of what it shows. Gives a scale bar
    };
    struct Column {
        QString title;
        QString subtitle;
        std::vector<Cell> cells;
    };

    QStringList rowLabels; ///< may be empty
    std::vector<Column> columns;
    std::optional<ColourBar> colourBar;
    bool sharesRow = false; ///< with charts
};

struct Chart {
    enum class Kind { Bars, Lines, Points };
    struct Series {
        QString name;
        QColor colour;
        QList<QPointF> points; ///< for bars: a value from 0 to 1, and the number of its category
        bool dotted = false;
    };

    Kind kind = Kind::Bars;
    QString xLabel;
    QString yLabel;
    QStringList categories;
    std::vector<Series> series;
};

using Panel = std::variant<PicturePanel, Chart>;

struct Figure {
    FigureStyle style;
    QString title;
    std::vector<Panel> panels;
    QString footnote;
    QString caption;
    QStringList originalLabels; ///< before the user reworded any

    /// Calls `visit` on each text that the user may reword. Marks such as "(generated)" are not among them.
    void forLabels(const std::function<void(QString&)>& visit);
};

QString panelLetter(const FigureStyle& style, int index);

// These throw UserError if the figure does not fit its style's height.
QSize figureSize(const Figure& figure);
void paintFigure(QPainter& painter, const Figure& figure);
QImage figureImage(const Figure& figure, double dotsPerInch);

} // namespace biaslens
