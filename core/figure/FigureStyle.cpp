#include "core/figure/FigureStyle.h"

#include "core/common/UserError.h"

#include <QObject>

#include <array>

namespace biaslens {
namespace {

const std::array<FigureStyle, 5> figurePresets{{{"free", 170, 60, 400, 2000, 55, 70, 90, 450, false},
                                                {"nature", 183, 89, 183, 170, 50, 60, 70, 450},
                                                {"nature-single", 89, 89, 89, 170, 50, 60, 70, 450},
                                                {"plos", 190, 67, 190, 222, 80, 80, 120, 300, true, true},
                                                {"slides", 338, 150, 338, 190, 120, 160, 240, 150, true, true}}};

} // namespace

FigureStyle FigureStyle::preset(const QString& name, double widthMm)
{
    const auto* const found = std::ranges::find(figurePresets, name.toLower(), &FigureStyle::name);
    if (found == figurePresets.end())
        throw UserError(QObject::tr("There is no preset “%1”. Choose one of: %2.").arg(name, presetNames().join(", ")));
    FigureStyle style = *found;
    style.widthMm = widthMm > 0 ? widthMm : style.widthMm;
    if (style.widthMm < style.minWidthMm || style.widthMm > style.maxWidthMm)
        throw UserError(
            QObject::tr("The preset %1 is %2 to %3 mm wide.").arg(name).arg(style.minWidthMm).arg(style.maxWidthMm));
    return style;
}

QStringList FigureStyle::presetNames()
{
    QStringList names;
    std::ranges::transform(figurePresets, std::back_inserter(names), &FigureStyle::name);
    return names;
}

QColor seriesColour(int index)
{
    constexpr std::array<QRgb, 12> colours{0x0072B2, 0x009E73, 0xD55E00, 0xCC79A7, 0xE69F00, 0x56B4E9,
                                           0x332288, 0x999933, 0x882255, 0x777777, 0xF0E442, 0x44AA99};
    return colours.at(index % colours.size());
}

} // namespace biaslens
