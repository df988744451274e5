#include "widgets/ClassSheet.h"

#include "widgets/Style.h"
#include "widgets/Thumbnails.h"

#include <QPaintEvent>
#include <QPainter>

namespace biaslens {
namespace {

constexpr int sheetPitch = Thumbnails::side + 4;
constexpr int sheetMargin = 10;

} // namespace

ClassSheet::ClassSheet(Thumbnails& thumbnails, QWidget* parent) : QWidget(parent), m_thumbnails(thumbnails)
{
    connect(&thumbnails, &Thumbnails::loaded, this, qOverload<>(&QWidget::update));
}

void ClassSheet::setSections(std::vector<Section> sections)
{
    m_sections = std::move(sections);
    setMinimumHeight(static_cast<int>(m_sections.size()) * sectionHeight(1));
    update();
}

int ClassSheet::sectionHeight(int lines) const
{
    return 2 * fontMetrics().height() + lines * sheetPitch;
}

void ClassSheet::paintEvent(QPaintEvent* event)
{
    if (m_sections.empty())
        return;
    const auto count = static_cast<int>(m_sections.size());
    const int lines = std::max(1, (height() / count - sectionHeight(0)) / sheetPitch);
    const int perLine = std::max(1, (width() - 2 * sheetMargin) / sheetPitch);
    QFont bold = font();
    bold.setBold(true);
    QPainter painter(this);
    for (int index = 0; index < count; ++index) {
        const QRect area(0, index * sectionHeight(lines), width(), sectionHeight(lines));
        if (!area.intersects(event->rect()))
            continue;
        const Section& section = m_sections[index];
        const QPoint baseline(sheetMargin, area.top() + sectionHeight(0) - 8);
        painter.setFont(bold);
        painter.setPen(palette().color(QPalette::WindowText));
        painter.drawText(baseline, section.name);
        painter.setFont(font());
        painter.setPen(quietTextColour(palette()));
        painter.drawText(baseline + QPoint(QFontMetrics(bold).horizontalAdvance(section.name) + 12, 0), section.counts);
        for (int i = 0; i < std::min(lines * perLine, static_cast<int>(section.images.size())); ++i)
            painter.drawPixmap(sheetMargin + i % perLine * sheetPitch,
                               area.top() + sectionHeight(0) + i / perLine * sheetPitch,
                               m_thumbnails.get(section.images[i]));
    }
}

} // namespace biaslens
