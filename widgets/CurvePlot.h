#pragma once

#include <QTimer>
#include <QWidget>

#include <map>

class QCPGraph;
class QCPItemStraightLine;
class QCPItemText;
class QCustomPlot;
class QLabel;

namespace biaslens {

/// Curves over epochs: bold for held-out images and faint for training images. The wheel zooms, dragging pans, a
/// double click shows everything again, and hovering gives values.
class CurvePlot : public QWidget {
    Q_OBJECT
public:
    enum class Scale { Share, Logarithmic };

    CurvePlot(const QString& title, Scale scale, QWidget* parent = nullptr);

    void add(const QString& name, const QColor& colour, bool validation, double epoch, double value);
    void clear();
    void setTitle(const QString& title);
    void setChance(double share);
    /// The values nearest to an epoch, a line each.
    QString valuesAt(double epoch) const;

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QCPGraph* graphFor(const QString& name, const QColor& colour, bool validation);
    void followPalette();
    void redraw();

    Scale m_scale;
    QLabel* m_title;
    QCustomPlot* m_plot;
    QCPItemStraightLine* m_chanceLine;
    QCPItemText* m_chanceLabel;
    std::map<std::pair<QString, bool>, QCPGraph*> m_graphs;
    QTimer m_redrawTimer;
    bool m_zoomed = false;
};

} // namespace biaslens
