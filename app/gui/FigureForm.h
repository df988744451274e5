#pragma once

#include "core/workflow/FigureExport.h"

#include <QTabWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QListWidget;
class QRadioButton;
class QSpinBox;
class QTableWidget;

namespace biaslens {

class Session;

/// The controls for a figure's plan.
class FigureForm : public QTabWidget {
    Q_OBJECT
public:
    explicit FigureForm(Session& session);

    void setPlan(const FigurePlan& plan);
    /// The figure's texts as they are before the user rewords them.
    void setLabels(const QStringList& labels);

signals:
    void edited(const FigurePlan& plan);

private:
    QWidget* makePicturesPage();
    QWidget* makePanelsPage();
    void edit(const std::function<void(FigurePlan&)>& change);
    void readPins();
    void readPanels();
    void showPins();
    void showPanels();

    Session& m_session;
    FigurePlan m_plan;
    bool m_showing = false;
    QComboBox* m_layout;
    QRadioButton* m_pinned;
    QRadioButton* m_random;
    QWidget* m_pinsBox;
    QListWidget* m_pins;
    QWidget* m_randomBox;
    QSpinBox* m_count;
    QSpinBox* m_seed;
    QSpinBox* m_overshoot;
    std::map<Picture, QCheckBox*> m_rows;
    QComboBox* m_preset;
    QSpinBox* m_width;
    QLineEdit* m_title;
    QListWidget* m_panels;
    QComboBox* m_column;
    QTableWidget* m_labels;
};

} // namespace biaslens
