#include "widgets/PictureGrid.h"

#include "widgets/Style.h"

#include <QPaintEvent>
#include <QPainter>
#include <QScrollBar>

namespace biaslens {
namespace {

constexpr int gridGap = 6;
constexpr int minGridCell = 56;
constexpr int maxGridCell = 360;
constexpr int maxRowLabelWidth = 110;

} // namespace

PictureGrid::PictureGrid(QWidget* parent) : QAbstractScrollArea(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    verticalScrollBar()->setSingleStep(minGridCell / 2);
    horizontalScrollBar()->setSingleStep(minGridCell / 2);
}

void PictureGrid::setContent(Content content)
{
    m_content = std::move(content);
    m_current = {std::clamp(m_current.x(), 0, std::max(0, static_cast<int>(m_content.headers.size()) - 1)),
                 std::clamp(m_current.y(), 0, std::max(0, static_cast<int>(m_content.rows.size()) - 1))};
    arrange();
}

void PictureGrid::arrange()
{
    int labelWidth = 0;
    for (const Row& row : m_content.rows)
        labelWidth = std::max(labelWidth, fontMetrics().horizontalAdvance(row.label) + gridGap);
    const auto headerLines =
        std::ranges::any_of(m_content.headers, [](const QString& text) { return text.contains('\n'); }) ? 2 : 1;
    const QSize labels(std::min(labelWidth, maxRowLabelWidth) + gridGap,
                       headerLines * fontMetrics().height() + 2 * gridGap);
    const QSize counts =
        QSize(static_cast<int>(m_content.headers.size()), static_cast<int>(m_content.rows.size())).expandedTo({1, 1});
    const QSize room = viewport()->size() - labels;
    m_cellSide = std::clamp(std::min(room.width() / counts.width(), room.height() / counts.height()) - gridGap,
                            minGridCell, maxGridCell);
    const QSize spare = room - counts * (m_cellSide + gridGap);
    m_origin = {labels.width() + std::max(0, spare.width() / 2), labels.height() + std::max(0, spare.height() / 2)};
    horizontalScrollBar()->setRange(0, std::max(0, -spare.width()));
    horizontalScrollBar()->setPageStep(room.width());
    verticalScrollBar()->setRange(0, std::max(0, -spare.height()));
    verticalScrollBar()->setPageStep(room.height());
    viewport()->update();
}

QRect PictureGrid::cellRect(QPoint cell) const
{
    const QPoint scrolled(horizontalScrollBar()->value(), verticalScrollBar()->value());
    return {m_origin - scrolled + cell * (m_cellSide + gridGap), QSize(m_cellSide, m_cellSide)};
}

std::optional<QPoint> PictureGrid::cellAt(QPoint position) const
{
    const QPoint offset = position - cellRect({}).topLeft();
    const QPoint cell(offset.x() / (m_cellSide + gridGap), offset.y() / (m_cellSide + gridGap));
    const bool exists = cell.x() < m_content.headers.size() && cell.y() < std::ssize(m_content.rows);
    return exists && offset.x() >= 0 && offset.y() >= 0 ? std::optional(cell) : std::nullopt;
}

void PictureGrid::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    if (m_content.rows.empty()) {
        painter.setPen(quietTextColour(palette()));
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_content.emptyText);
        return;
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (int row = 0; row < std::ssize(m_content.rows); ++row)
        for (int column = 0; column < m_content.headers.size(); ++column)
            if (cellRect({column, row}).intersects(viewport()->rect()))
                paintCell(painter, {column, row});
    if (focusPolicy() != Qt::NoFocus) {
        painter.setPen(QPen(palette().color(QPalette::Active, QPalette::Highlight), 2, Qt::SolidLine, Qt::SquareCap,
                            Qt::MiterJoin));
        painter.drawRect(cellRect(m_current).adjusted(-2, -2, 2, 2));
    }
    paintLabels(painter);
    emit painted();
}

void PictureGrid::paintCell(QPainter& painter, QPoint position) const
{
    const Row& row = m_content.rows[position.y()];
    const Cell& cell = row.cells[position.x()];
    const QRect box = cellRect(position);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.8);
    painter.setFont(m_cellSide > 120 && !cell.note.isEmpty() ? font() : small);
    if (!cell.note.isEmpty()) {
        painter.fillRect(box, palette().window());
        painter.setPen(quietTextColour(palette()));
        painter.drawText(box.adjusted(2, 0, -2, 0), Qt::AlignCenter | Qt::TextWordWrap, cell.note);
        return;
    }
    QRect target({}, QSizeF(row.aspect, 1).scaled(box.size(), Qt::KeepAspectRatio).toSize());
    target.moveCenter(box.center());
    painter.drawImage(target, cell.image,
                      QTransform::fromScale(cell.image.width(), cell.image.height()).mapRect(m_window));
    if (cell.generated) {
        const QString mark = m_cellSide >= 110 ? tr("generated") : tr("gen.");
        QRect badge({}, painter.fontMetrics().size(0, mark) + QSize(6, 0));
        badge.moveBottomRight(target.bottomRight());
        painter.fillRect(badge, QColor(0, 0, 0, 130));
        painter.setPen(Qt::white);
        painter.drawText(badge, Qt::AlignCenter, mark);
    }
}

/// Labels stay in place while the pictures scroll under them.
void PictureGrid::paintLabels(QPainter& painter) const
{
    painter.setFont(font());
    painter.setPen(palette().color(QPalette::Text));
    const auto fitted = [&](const QString& text, int width) {
        QStringList lines = text.split('\n');
        for (QString& line : lines)
            line = fontMetrics().elidedText(line, Qt::ElideRight, width);
        return lines.join('\n');
    };
    painter.fillRect(0, 0, m_origin.x() - 3, viewport()->height(), palette().base());
    for (int row = 0; row < std::ssize(m_content.rows); ++row)
        painter.drawText(QRect(0, cellRect({0, row}).top(), m_origin.x() - gridGap, m_cellSide),
                         Qt::AlignRight | Qt::AlignVCenter, fitted(m_content.rows[row].label, maxRowLabelWidth));
    painter.fillRect(0, 0, viewport()->width(), m_origin.y() - 3, palette().base());
    for (int column = 0; column < m_content.headers.size(); ++column)
        painter.drawText(
            QRect(cellRect({column, 0}).left() - gridGap / 2, 0, m_cellSide + gridGap, m_origin.y() - gridGap),
            Qt::AlignHCenter | Qt::AlignBottom, fitted(m_content.headers[column], m_cellSide + gridGap - 2));
}

void PictureGrid::resizeEvent(QResizeEvent*)
{
    arrange();
}

void PictureGrid::wheelEvent(QWheelEvent* event)
{
    const auto cell = cellAt(event->position().toPoint());
    const bool scrolls = verticalScrollBar()->maximum() > 0 && !(event->modifiers() & Qt::ControlModifier);
    if (!cell || scrolls)
        QAbstractScrollArea::wheelEvent(event);
    else
        zoom(std::pow(1.25, event->angleDelta().y() / 120.0),
             (event->position() - cellRect(*cell).topLeft()) / m_cellSide);
}

void PictureGrid::mousePressEvent(QMouseEvent* event)
{
    m_dragStart = event->position();
    if (const auto cell = cellAt(event->position().toPoint()))
        setCurrent(*cell);
}

void PictureGrid::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF moved = event->position() - std::exchange(m_dragStart, event->position());
    setWindow(m_window.translated(-moved * m_window.width() / m_cellSide));
}

void PictureGrid::mouseDoubleClickEvent(QMouseEvent*)
{
    setWindow({0, 0, 1, 1});
}

void PictureGrid::keyPressEvent(QKeyEvent* event)
{
    const std::map<int, QPoint> moves{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const std::map<int, double> zooms{
        {Qt::Key_Plus, 1.25}, {Qt::Key_Equal, 1.25}, {Qt::Key_Minus, 0.8}, {Qt::Key_0, 0.01}};
    if (zooms.contains(event->key()))
        zoom(zooms.at(event->key()), {0.5, 0.5});
    else if (!moves.contains(event->key()))
        QAbstractScrollArea::keyPressEvent(event);
    else if (const auto next = cellAt(cellRect(m_current + moves.at(event->key())).center()))
        setCurrent(*next);
}

void PictureGrid::setCurrent(QPoint cell)
{
    m_current = cell;
    const auto reveal = [&](QScrollBar* bar, int index) {
        const int start = index * (m_cellSide + gridGap);
        bar->setValue(std::min(start, std::max(bar->value(), start + m_cellSide + gridGap - bar->pageStep())));
    };
    reveal(horizontalScrollBar(), cell.x());
    reveal(verticalScrollBar(), cell.y());
    viewport()->update();
    emit currentChanged();
}

void PictureGrid::zoom(double factor, QPointF about)
{
    const double side = std::clamp(m_window.width() / factor, 1.0 / 16, 1.0);
    setWindow({m_window.topLeft() + about * (m_window.width() - side), QSizeF(side, side)});
}

void PictureGrid::setWindow(QRectF window)
{
    window.moveTo(std::clamp(window.x(), 0.0, 1 - window.width()), std::clamp(window.y(), 0.0, 1 - window.height()));
    m_window = window;
    viewport()->update();
}

} // namespace biaslens
