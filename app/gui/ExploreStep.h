#pragma once

#include "app/gui/ExploreLayout.h"
#include "app/session/Worker.h"
#include "core/workflow/Study.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;

namespace biaslens {

class ImagePicker;
class ModelResponsePanel;
class OvershootSlider;
class ProbabilityBars;
class ShortcutChooser;
class TargetList;
class Session;

/// Images, target classes and the overshoot slider.
class ExploreStep : public QWidget {
    Q_OBJECT
public:
    explicit ExploreStep(Session& session);
    ~ExploreStep() override;

    /// Takes image numbers in rising order.
    void showImages(const std::vector<int>& images);

signals:
    void done();
    /// The grid now holds the pictures for this overshoot.
    void drawn(double overshoot);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void arrange();
    ExploreLayout layoutWanted() const;
    void restore();
    void takeSnapshot();
    void setDrawingStudy(const Study& study);
    void choicesChanged();
    void redraw();
    void showProbabilities(const std::function<std::vector<PredictionChange>()>& predict,
                           const std::shared_ptr<const Dataset>& dataset, const ViewRequest& request);
    void pin();
    void savePictureFiles();
    void showPinCount();

    Session& m_session;
    ImagePicker* m_picker;
    TargetList* m_targets;
    ShortcutChooser* m_shortcuts;
    PictureGrid* m_grid;
    OvershootSlider* m_slider;
    ProbabilityBars* m_probabilities;
    ModelResponsePanel* m_response;
    std::map<Picture, QCheckBox*> m_extras;
    QLabel* m_legend;
    QPushButton* m_pin;
    QPushButton* m_save;
    QPushButton* m_next;
    Study m_drawingStudy;                     ///< with the chosen shortcut
    std::shared_ptr<ViewRenderer> m_renderer; ///< used on the worker's thread alone
    bool m_restoring = false;
    Worker m_worker;
    Worker m_predictionWorker; ///< pictures do not wait for the classifiers
};

} // namespace biaslens
