#include "core/figure/Figure.h"

#include "core/common/UserError.h"
#include "core/figure/Painting.h"

namespace biaslens {
namespace {

constexpr int pageMargin = 30;

int wrappedHeight(const QString& text, const QFont& font, int width)
{
    return text.isEmpty()
               ? 0
               : QFontMetrics(font).boundingRect({0, 0, width, 0}, Qt::TextWordWrap, text).height() + pageMargin;
}

bool sharesRow(const Panel& panel)
{
    const auto* pictures = std::get_if<PicturePanel>(&panel);
    return !pictures || pictures->sharesRow;
}

/// Pictures start a row. Charts fill what room is left beside them, and then share rows of their own.
struct PageLayout {
    std::vector<QRect> panels;
    std::vector<int> largestCells;
    int letterWidth = 0;
    QRect title;
    QRect footnote;

    /// `scale` is at most 1, and makes panels lower.
    PageLayout(const Figure& figure, double scale)
        : letterWidth(figure.panels.size() > 1 ? figure.style.heading * 5 / 4 : 0)
    {
        const FigureStyle& style = figure.style;
        int width = qRound(style.widthMm * unitsPerMm) - 2 * pageMargin;
        const int largestCell = qRound(scale * (style.exact ? (figure.panels.size() > 1 ? 16 : 26) * style.text : 900));
        if (!style.exact && figure.panels.size() == 1 && !sharesRow(figure.panels[0]))
            width = std::min(
                width, std::max(1500, PictureLayout(std::get<PicturePanel>(figure.panels[0]), style, width, largestCell)
                                          .size.width()));
        title = {pageMargin, pageMargin, width, wrappedHeight(figure.title, figureFont(style.heading, true), width)};

        int top = pageMargin + title.height();
        while (panels.size() < figure.panels.size()) {
            const QRect room(pageMargin, top, width, 0);
            top += sharingNext(figure) > 0 ? addSharedRow(figure, room, scale) : addPictures(figure, room, largestCell);
            top += panels.size() < figure.panels.size() ? style.text : 0;
        }
        footnote = {pageMargin, top, width, wrappedHeight(figure.footnote, figureFont(style.smallText), width)};
    }

    QSize size() const
    {
        return {footnote.width() + 2 * pageMargin, footnote.y() + footnote.height() + pageMargin / 3};
    }

private:
    static constexpr int narrowestChart = 21; // in text heights
    static constexpr int lowestChart = 15;

    int sharingNext(const Figure& figure) const
    {
        const auto first = figure.panels.begin() + std::ssize(panels);
        return static_cast<int>(std::find_if_not(first, figure.panels.end(), sharesRow) - first);
    }

    /// Places the next panel in `slot`, with its letter. Pictures take the height that they need.
    QSize add(const Figure& figure, const QRect& slot, int largestCell)
    {
        QRect box = slot.adjusted(letterWidth, 0, 0, 0);
        QSize used = box.size();
        if (const auto* pictures = std::get_if<PicturePanel>(&figure.panels[panels.size()]))
            used = PictureLayout(*pictures, figure.style, box.width(), largestCell).size;
        box.setHeight(used.height());
        panels.push_back(box);
        largestCells.push_back(largestCell);
        return used;
    }

    /// Returns its height, as does addPictures.
    int addSharedRow(const Figure& figure, const QRect& room, double scale)
    {
        const int text = figure.style.text;
        const int sharing = sharingNext(figure);
        const int fitting = std::max(1, room.width() / (narrowestChart * text));
        const int count = (sharing - 1) / ((sharing - 1) / fitting + 1) + 1;
        const int slot = std::min(room.width() / count, 42 * text);
        const int height = std::max(lowestChart * text, qRound(scale * std::min(slot, 30 * text) * 0.85));
        int used = 0;
        for (int i = 0; i < count; ++i)
            used = std::max(
                used, add(figure, {room.left() + i * slot, room.top(), slot, height}, height - 6 * text).height());
        return used;
    }

    int addPictures(const Figure& figure, QRect room, int largestCell)
    {
        const int text = figure.style.text;
        const QSize size = add(figure, room, largestCell);
        room.setLeft(room.left() + letterWidth + size.width() + 2 * text);
        const int columns = room.width() / (narrowestChart * text);
        const int count = std::min(sharingNext(figure), columns * (size.height() / (lowestChart * text)));
        if (count <= 0)
            return size.height();
        const int across = std::min(columns, count);
        const int down = (count + across - 1) / across;
        const QSize slot(room.width() / across, std::min(size.height() / down, 30 * text));
        int used = size.height();
        for (int i = 0; i < count; ++i) {
            const QPoint offset(i % across * slot.width(), i / across * slot.height());
            used = std::max(used, offset.y() +
                                      add(figure, {room.topLeft() + offset, slot}, slot.height() - 6 * text).height());
        }
        return used;
    }
};

PageLayout fittedLayout(const Figure& figure)
{
    for (int percent = 100; percent >= 16; percent -= 2)
        if (PageLayout layout(figure, percent / 100.0);
            layout.size().height() + 10 <= figure.style.maxHeightMm * unitsPerMm)
            return layout;
    throw UserError(
        QObject::tr("The figure is higher than the %1 mm that this preset allows. Show fewer images or panels.")
            .arg(figure.style.maxHeightMm));
}

} // namespace

void Figure::forLabels(const std::function<void(QString&)>& visit)
{
    for (Panel& panel : panels) {
        if (auto* chart = std::get_if<Chart>(&panel)) {
            visit(chart->xLabel);
            visit(chart->yLabel);
            std::ranges::for_each(chart->categories, visit);
            std::ranges::for_each(chart->series, visit, &Chart::Series::name);
            continue;
        }
        auto& pictures = std::get<PicturePanel>(panel);
        for (QString& label : pictures.rowLabels) {
            QStringList lines = label.split('\n');
            visit(lines.first());
            label = lines.join('\n');
        }
        std::ranges::for_each(pictures.columns, visit, &PicturePanel::Column::title);
        if (pictures.colourBar)
            visit(pictures.colourBar->title);
    }
}

QString panelLetter(const FigureStyle& style, int index)
{
    return QChar((style.capitals ? 'A' : 'a') + index);
}

QSize figureSize(const Figure& figure)
{
    return fittedLayout(figure).size();
}

void paintFigure(QPainter& painter, const Figure& figure)
{
    const FigureStyle& style = figure.style;
    const PageLayout layout = fittedLayout(figure);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform | QPainter::LosslessImageRendering);
    painter.fillRect(QRect({}, layout.size()), Qt::white);
    painter.setPen(Qt::black);
    painter.setFont(figureFont(style.smallText));
    painter.drawText(layout.footnote, Qt::TextWordWrap | Qt::TextDontClip, figure.footnote);
    painter.setFont(figureFont(style.heading, true));
    painter.drawText(layout.title, Qt::TextWordWrap | Qt::TextDontClip, figure.title);
    for (int index = 0; index < std::ssize(figure.panels); ++index) {
        const QRect& box = layout.panels[index];
        if (layout.letterWidth > 0)
            painter.drawText(box.translated(-layout.letterWidth, 0), Qt::TextDontClip, panelLetter(style, index));
        painter.save();
        painter.translate(box.topLeft());
        if (const auto* pictures = std::get_if<PicturePanel>(&figure.panels[index])) {
            const PictureLayout own(*pictures, style, box.width(), layout.largestCells[index]);
            painter.translate(figure.panels.size() == 1 ? (box.width() - own.size.width()) / 2 : 0, 0);
            paintPictures(painter, *pictures, style, own);
        } else {
            paintChart(painter, std::get<Chart>(figure.panels[index]), style, box.size());
        }
        painter.restore();
    }
}

QImage figureImage(const Figure& figure, double dotsPerInch)
{
    const double scale = dotsPerInch / figureUnitsPerInch;
    QImage image(figureSize(figure) * scale, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(scale, scale);
    paintFigure(painter, figure);
    painter.end();
    image.setDotsPerMeterX(qRound(dotsPerInch / 0.0254));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

} // namespace biaslens
