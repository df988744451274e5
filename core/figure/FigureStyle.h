#pragma once

#include <QColor>
#include <QStringList>

namespace biaslens {

/// Figures are laid out in tenths of a point, whatever they are drawn on.
inline constexpr int figureUnitsPerInch = 720;
inline constexpr double unitsPerMm = figureUnitsPerInch / 25.4;

struct FigureStyle {
    QString name;
    double widthMm = 0;
    double minWidthMm = 0;
    double maxWidthMm = 0;
    double maxHeightMm = 0;
    int smallText = 0; ///< in figure units
    int text = 0;
    int heading = 0;
    double dpi = 0;
    /// Exactly as wide as asked, with the notes left to the caption. Otherwise a few pictures are not blown up.
    bool exact = true;
    bool capitals = false; ///< for panel letters

    /// 0 gives the preset's own width. Throws UserError for an unknown preset or a width that it does not allow.
    static FigureStyle preset(const QString& name, double widthMm = 0);
    /// The default comes first.
    static QStringList presetNames();
};

/// Okabe and Ito's colours, then some of Tol's, which colour-blind readers can tell apart.
QColor seriesColour(int index);

} // namespace biaslens
