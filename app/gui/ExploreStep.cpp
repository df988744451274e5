#include "app/gui/ExploreStep.h"

#include "app/gui/FileDialogs.h"
#include "app/gui/ImagePicker.h"
#include "app/gui/ModelResponsePanel.h"
#include "app/gui/ShortcutChooser.h"
#include "app/gui/TargetList.h"
#include "app/session/Session.h"
#include "core/views/Change.h"
#include "core/workflow/SavePictures.h"
#include "widgets/OvershootSlider.h"
#include "widgets/ProbabilityBars.h"
#include "widgets/Style.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QScopedValueRollback>
#include <QSplitter>

namespace biaslens {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(ImagePicker::Choice, label, filter, images)

ExploreStep::ExploreStep(Session& session)
    : m_session(session), m_picker(new ImagePicker(session)), m_targets(new TargetList),
      m_shortcuts(new ShortcutChooser), m_grid(named("grid", new PictureGrid)), m_slider(new OvershootSlider),
      m_probabilities(named("probabilities", new ProbabilityBars)), m_response(new ModelResponsePanel(session)),
      m_legend(textLabel()), m_pin(named("pin", primaryButton(tr("&Pin to the figure")))),
      m_save(new QPushButton(tr("Save pictures…"))), m_next(named("toFindings", new QPushButton))
{
    arrange();
    connect(m_picker, &ImagePicker::changed, this, &ExploreStep::choicesChanged);
    connect(m_shortcuts, &ShortcutChooser::studyReady, this, &ExploreStep::setDrawingStudy);
    connect(m_shortcuts, &ShortcutChooser::failed, &session, &Session::report);
    connect(m_shortcuts, &ShortcutChooser::chosen, this, [this](const QString& id) {
        FigurePlan plan = m_session.figurePlan();
        plan.shortcut = id;
        m_session.setState(figureStateKey, plan);
    });
    connect(m_targets, &TargetList::changed, this, &ExploreStep::choicesChanged);
    connect(m_slider, &OvershootSlider::valueChanged, this, &ExploreStep::choicesChanged);
    connect(m_grid, &PictureGrid::currentChanged, this, &ExploreStep::redraw);
    connect(m_pin, &QPushButton::clicked, this, &ExploreStep::pin);
    connect(m_save, &QPushButton::clicked, this, &ExploreStep::savePictureFiles);
    connect(m_next, &QPushButton::clicked, this, &ExploreStep::done);
    for (Worker* worker : {&m_worker, &m_predictionWorker})
        connect(worker, &Worker::failed, &session, &Session::report);
    connect(&session, &Session::runChanged, this, &ExploreStep::restore);
    connect(&session, &Session::snapshotChanged, this, &ExploreStep::takeSnapshot);
    connect(&session, &Session::stateChanged, this, [this](const std::string& key) {
        if (key == figureStateKey)
            showPinCount();
    });
}

ExploreStep::~ExploreStep()
{
    m_worker.discard();
    m_predictionWorker.discard();
}

void ExploreStep::arrange()
{
    auto* extras = new QHBoxLayout;
    extras->addWidget(new QLabel(tr("Also show")));
    const std::map<Picture, QString> help{
        {Picture::Transferred, tr("The same change, added to your own image at its full resolution.")},
        {Picture::Swapped,
         tr("For comparison: the whole bias latent of another image that has the target’s shortcut.")},
        {Picture::Counterpart, tr("For comparison: the most similar real image that has the target’s shortcut.")},
        {Picture::Difference, tr("Where the changed picture differs from the reconstruction.")}};
    for (const auto& [picture, tip] : help) {
        QCheckBox* box = m_extras[picture] = new QCheckBox(pictureName(picture, false));
        box->setToolTip(tip);
        extras->addWidget(box);
        connect(box, &QCheckBox::toggled, this, &ExploreStep::choicesChanged);
    }
    extras->addStretch();
    m_legend->setForegroundRole(QPalette::PlaceholderText);
    m_grid->setAccessibleName(tr("Pictures"));
    m_pin->setToolTip(tr("Adds every view shown here to the figure, at this overshoot."));

    auto* centre = new QWidget;
    auto* centreLayout = new QVBoxLayout(centre);
    centreLayout->setContentsMargins({});
    centreLayout->addWidget(m_shortcuts);
    centreLayout->addLayout(extras);
    centreLayout->addWidget(m_grid, 1);
    centreLayout->addWidget(m_legend);
    centreLayout->addWidget(m_slider);
    centreLayout->addWidget(m_response);
    auto* splitter = new QSplitter;
    splitter->addWidget(m_picker);
    splitter->addWidget(centre);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({1, 10'000});
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(8);

    auto* side = new QWidget;
    side->setFixedWidth(220);
    auto* sideLayout = new QVBoxLayout(side);
    sideLayout->setContentsMargins({});
    sideLayout->addWidget(m_targets);
    sideLayout->addWidget(headingLabel(tr("The framed image looks like")));
    sideLayout->addWidget(m_probabilities, 1);
    for (QPushButton* button : {m_pin, m_save, m_next})
        sideLayout->addWidget(button);
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(splitter, 1);
    layout->addWidget(side);
}

void ExploreStep::showImages(const std::vector<int>& images)
{
    m_shortcuts->setStudy(m_session.study(), m_session.figurePlan().shortcut);
    m_picker->showOnly(images);
}

void ExploreStep::showEvent(QShowEvent*)
{
    m_picker->refilter();
    m_slider->findChild<QWidget*>("overshoot")->setFocus();
    choicesChanged();
}

ExploreLayout ExploreStep::layoutWanted() const
{
    ExploreLayout layout{
        m_picker->choice().images, m_targets->targets(), {}, m_slider->value(), !m_drawingStudy.drawsRegion()};
    for (const auto& [picture, box] : m_extras)
        if (box->isChecked())
            layout.extras.push_back(picture);
    return layout;
}

void ExploreStep::restore()
{
    const Study& study = m_session.study();
    const Json state = m_session.state(exploreStateKey);
    {
        const QScopedValueRollback restoring(m_restoring, true);
        m_worker.discard();
        m_predictionWorker.discard();
        m_renderer = nullptr;
        m_grid->setContent({});
        m_probabilities->setPredictionChanges({}, {}, 0, 0);
        m_picker->setChoice(state.value("picker", ImagePicker::Choice()));
        m_targets->reset(study.dataset ? study.dataset->classes : QStringList(),
                         state.value("targets", std::vector<int>()));
        m_slider->setValue(state.value("overshoot", study.drawsRegion() ? typicalOvershoot : defaultOvershoot));
        const bool drawsSource = study.run && parseConceptId(study.run->drawnId) == ConceptType::Source;
        const auto extras =
            state.value("extras", std::vector{drawsSource ? Picture::Counterpart : Picture::Difference});
        for (const auto& [picture, box] : m_extras)
            box->setChecked(std::ranges::count(extras, picture) > 0);
    }
    showPinCount();
    takeSnapshot();
}

void ExploreStep::takeSnapshot()
{
    const Study& study = m_session.study();
    m_shortcuts->setStudy(study, m_session.figurePlan().shortcut);
    if (!study.canDraw())
        return;
    // While training goes on, the browser keeps still under the user's hand.
    if (m_picker->isEmpty() || study.run->outcome != RunOutcome::Unfinished)
        m_picker->refilter();
}

void ExploreStep::setDrawingStudy(const Study& study)
{
    m_drawingStudy = study;
    m_response->setStudy(study);
    m_renderer = study.canDraw() ? std::make_shared<ViewRenderer>(study.renderer()) : nullptr;
    if (m_renderer)
        m_slider->setBends(study.getEditor()->reachesTypicalBias());
    redraw();
}

void ExploreStep::choicesChanged()
{
    if (m_restoring)
        return;
    const ExploreLayout layout = layoutWanted();
    m_session.setState(exploreStateKey, {{"picker", m_picker->choice()},
                                         {"targets", layout.targets},
                                         {"extras", layout.extras},
                                         {"overshoot", layout.overshoot}});
    redraw();
}

void ExploreStep::redraw()
{
    if (!m_renderer || !isVisible())
        return;
    const ExploreLayout layout = layoutWanted();
    m_pin->setEnabled(!layout.images.empty());
    m_save->setEnabled(!layout.images.empty());
    m_legend->setText(tr("Scroll to zoom, drag to pan.") + ' ' +
                      (m_extras[Picture::Difference]->isChecked() ? differenceLegend() : QString()));
    if (layout.images.empty()) {
        m_worker.discard();
        m_predictionWorker.discard();
        m_grid->setContent({.emptyText = m_picker->isEmpty()
                                             ? tr("No image passes this filter. Choose another on the left.")
                                             : tr("Pick one or several images on the left.")});
        m_probabilities->setPredictionChanges({}, {}, 0, 0);
        m_response->setRequest(std::nullopt);
        return;
    }
    const bool training = m_session.getJobs().getActivity() == JobRunner::Activity::Training;
    m_worker.postInstead([this, layout, training, hasHeads = m_drawingStudy.model().spec.hasHeads(),
                          renderer = m_renderer, dataset = m_session.study().dataset, cell = m_grid->current()] {
        const auto requests = layout.requests(*dataset);
        // For a picture or two, waking more threads costs more than they save. A backbone needs the other core.
        setThreadCount(training || requests.size() < 4 || hasHeads ? 1 : 0);
        const auto content = layout.arrange(*dataset, renderer->render(requests, layout.pictures()));
        const ViewRequest current = requests[layout.requestAt(cell)];
        return [this, content, dataset, current, predict = renderer->preparePredictionChanges(current)] {
            m_grid->setContent(content);
            showProbabilities(predict, dataset, current);
            m_response->setRequest(current);
            emit drawn(current.overshoot);
        };
    });
}

void ExploreStep::showProbabilities(const std::function<std::vector<PredictionChange>()>& predict,
                                    const std::shared_ptr<const Dataset>& dataset, const ViewRequest& request)
{
    m_predictionWorker.postInstead([this, predict, dataset, request] {
        setThreadCount(1);
        return [this, dataset, request, changes = predict()] {
            m_probabilities->setPredictionChanges(changes, dataset->classes, dataset->images[request.image].label,
                                                  request.target);
        };
    });
}

void ExploreStep::pin()
{
    const Dataset& dataset = *m_session.study().dataset;
    const ExploreLayout layout = layoutWanted();
    FigurePlan plan = m_session.figurePlan();
    for (const ViewRequest& request : layout.requests(dataset)) {
        const bool ownClassAmongSeveral =
            layout.targets.size() > 1 && request.target == dataset.images[request.image].label;
        if (!ownClassAmongSeveral && std::ranges::count(plan.pins, request) == 0)
            plan.pins.push_back(request);
    }
    if (plan.pins.size() > maxPanelViews) {
        emit m_session.problem(
            tr("A figure holds at most %1 views. Pick fewer, or remove some in the Figure step.").arg(maxPanelViews));
        return;
    }
    plan.random = false;
    m_session.setState(figureStateKey, plan);
}

void ExploreStep::savePictureFiles()
{
    const QString directory = askForDirectory(this, tr("Choose a Folder for the Pictures"));
    if (directory.isEmpty())
        return;
    const Study study = m_drawingStudy;
    m_session.getJobs().runTask(
        [this, study, directory, requests = layoutWanted().requests(*study.dataset)](const Progress& progress) {
            setThreadCount(0);
            ViewRenderer renderer = study.renderer();
            for (int i = 0; i < std::ssize(requests); ++i) {
                progress(QObject::tr("Saving pictures"), i, std::ssize(requests));
                savePictures(renderer, requests[i], study.dataset->images[requests[i].image].path, directory);
            }
            return [this, directory] { emit m_session.notice(tr("The pictures are in %1.").arg(directory)); };
        });
}

void ExploreStep::showPinCount()
{
    m_next->setText(tr("Next: findings (%1 pinned)").arg(m_session.figurePlan().pins.size()));
}

} // namespace biaslens
