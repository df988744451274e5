#pragma once

#include <QWidget>

class QSlider;
class QSpinBox;

namespace biaslens {

/// From 0 to 400%, with the places that mean something marked. Its value is 1 at 100%.
class OvershootSlider : public QWidget {
    Q_OBJECT
public:
    explicit OvershootSlider(QWidget* parent = nullptr);

    double value() const;
    void setValue(double overshoot);
    /// Whether 200% is the target's typical shortcut.
    void setBends(bool bends);

signals:
    void valueChanged();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QSlider* m_slider;
    QSpinBox* m_number;
    bool m_bends = false;
};

} // namespace biaslens
