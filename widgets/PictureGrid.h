#pragma once

#include <QAbstractScrollArea>

namespace biaslens {

/// Pictures in labelled rows and columns. They zoom and pan together: the wheel or + and − zoom, dragging pans, and a
/// double click or 0 shows them whole. A click or the arrow keys choose the current one.
class PictureGrid : public QAbstractScrollArea {
    Q_OBJECT
public:
    struct Cell {
        QImage image;
        QString note; ///< shown instead of the image
        bool generated = false;
    };
    struct Row {
        QString label;
        double aspect = 1;
        std::vector<Cell> cells;
    };
    struct Content {
        QStringList headers;
        std::vector<Row> rows;
        QString emptyText;
    };

    explicit PictureGrid(QWidget* parent = nullptr);

    void setContent(Content content);
    const Content& content() const { return m_content; }
    /// x is the column, and y the row.
    QPoint current() const { return m_current; }
    /// The part of each picture that is shown, from 0 to 1.
    QRectF getVisibleRegion() const { return m_window; }

signals:
    void currentChanged();
    void painted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void arrange();
    QRect cellRect(QPoint cell) const;
    std::optional<QPoint> cellAt(QPoint position) const;
    void paintCell(QPainter& painter, QPoint cell) const;
    void paintLabels(QPainter& painter) const;
    void setCurrent(QPoint cell);
    void zoom(double factor, QPointF about);
    void setWindow(QRectF window);

    Content m_content;
    QPoint m_origin; ///< of the first cell
    int m_cellSide = 0;
    QPoint m_current;
    QRectF m_window{0, 0, 1, 1};
    QPointF m_dragStart;
};

} // namespace biaslens
