#include "app/gui/TrainStep.h"

#include "app/gui/SettingsForm.h"
#include "app/gui/TrainingPlots.h"
#include "app/session/Session.h"
#include "core/common/Format.h"
#include "core/dataset/DatasetText.h"
#include "core/findings/Evaluation.h"
#include "core/findings/ImageSelection.h"
#include "core/report/RunText.h"
#include "core/report/ShortcutText.h"
#include "core/workflow/StudyFindings.h"
#include "widgets/PictureGrid.h"
#include "widgets/Style.h"
#include "widgets/TextTable.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QProgressBar>

namespace biaslens {
namespace {

/// Reconstructions or, for a model that reconstructs exactly, each image with the next class's shortcut.
PictureGrid::Content pictureStrip(const Study& study, int count)
{
    const Dataset& dataset = *study.dataset;
    const bool moves = study.getEditor()->reachesTypicalBias();
    std::vector<ViewRequest> requests;
    std::vector<int> images = dataset.getIndices(Split::Validation);
    // An image that goes against the shortcut may have the next class's already, and would show nothing.
    if (const BiasGroups& groups = *study.run->groups; moves)
        std::ranges::stable_sort(images, {}, [&](int image) {
            return image < std::ssize(groups.imageGroups) && groups.imageGroups[image] != notPredicted &&
                   groups.isConflicting(image, dataset.images[image].label);
        });
    for (const int image : takeAcrossClasses(dataset, images, count))
        requests.push_back({image, (dataset.images[image].label + 1) % static_cast<int>(dataset.classes.size()),
                            moves ? typicalOvershoot : 0});
    const std::vector pictures{Picture::Original, moves ? Picture::Perturbed : Picture::Reconstruction};
    PictureGrid::Content content{.rows = {{pictureName(pictures[0], false)}, {pictureName(pictures[1], false)}}};
    for (const View& view : study.renderer().render(requests, pictures)) {
        content.headers += dataset.classes[dataset.images[view.request.image].label];
        for (const int row : {0, 1})
            content.rows[row].cells.push_back(
                {view.pictures.at(pictures[row]),
                 missingPictureNote(view, pictures[row], dataset.classes[view.request.target]), row == 1});
    }
    return content;
}

/// A column per classifier; rows for the held-out images, then the test images and their groups.
Table accuracyTable(const Study& study)
{
    Table table{{QObject::tr("Accuracy")}};
    const GroupColumns columns =
        study.run->outcome == RunOutcome::Unfinished ? GroupColumns() : listGroupColumns(*study.dataset);
    for (const Classifier classifier : allClassifiers) {
        const Evaluation validation = evaluate(*study.dataset, *study.run, classifier, Split::Validation);
        const Evaluation test = evaluate(*study.dataset, *study.run, classifier, Split::Test, columns);
        if (validation.overall.total == 0)
            continue;
        std::vector<std::pair<QString, double>> figures;
        if (test.overall.total > 0)
            figures.emplace_back(QObject::tr("Test set"), test.overall.getFraction());
        figures.emplace_back(QObject::tr("Held out, balanced over %1").arg(listTargetPhrases(*study.run)),
                             validation.balanced);
        figures.emplace_back(QObject::tr("Held out, plain"), validation.overall.getFraction());
        for (const GroupAccuracy& group : test.groups)
            figures.emplace_back(QObject::tr("Test: %1").arg(getGroupName(*study.dataset, group)),
                                 group.tally.getFraction());
        if (table.rows.empty())
            for (const auto& [name, share] : figures)
                table.rows.push_back({name});
        table.header += getClassifierName(classifier);
        for (std::size_t row = 0; row < table.rows.size(); ++row)
            table.rows[row] += row < figures.size() ? formatPercent(figures[row].second, 1) : QString();
    }
    return table;
}

} // namespace

TrainStep::TrainStep(Session& session)
    : m_session(session), m_train(named("train", primaryButton(tr("&Train")))),
      m_resume(named("resume", new QPushButton(tr("&Resume this run")))), m_pause(named("pause", new QPushButton)),
      m_stop(named("stop", new QPushButton)), m_next(named("toExplore", primaryButton(tr("Next: explore")))),
      m_runs(named("runs", new QComboBox)), m_settings(new SettingsForm), m_progress(new QProgressBar),
      m_status(named("trainStatus", textLabel())), m_plots(new TrainingPlots), m_strip(named("strip", new PictureGrid)),
      m_results(named("results", new TextTable))
{
    arrange();
    connect(m_train, &QPushButton::clicked, this, [this] {
        m_scoring = false;
        m_progress->setValue(0);
        m_session.train(m_settings->settings());
    });
    connect(m_resume, &QPushButton::clicked, this, [this] {
        m_scoring = false;
        m_session.resume();
    });
    connect(m_pause, &QPushButton::clicked, this,
            [this] { m_session.getJobs().setPaused(!m_session.getJobs().getControl().isPaused()); });
    connect(m_stop, &QPushButton::clicked, this, [this] {
        if (m_scoring)
            m_session.getJobs().stop(); // skipping takes a second request
        m_session.getJobs().stop();
    });
    connect(m_next, &QPushButton::clicked, this, &TrainStep::done);
    connect(m_runs, &QComboBox::activated, this, [this] { m_session.selectRun(m_runs->currentData().toLongLong()); });
    connect(&m_worker, &Worker::failed, &session, &Session::report);
    connect(&session, &Session::runChanged, this, &TrainStep::showRun);
    connect(&session.getJobs(), &JobRunner::curvesAdded, m_plots, &TrainingPlots::add);
    for (const auto slot : {&TrainStep::refreshControls, &TrainStep::refreshResults}) {
        connect(&session, &Session::snapshotChanged, this, slot);
        connect(&session.getJobs(), &JobRunner::activityChanged, this, slot);
    }
    connect(&session.getJobs(), &JobRunner::trainingProgressed, this, [this](const TrainingProgress& progress) {
        m_progress->setValue(qRound(progress.fraction * m_progress->maximum()));
        m_status->setText(describeProgress(progress));
        m_scoring = progress.stage == "scoring";
        refreshControls();
    });
    refreshControls();
}

void TrainStep::arrange()
{
    auto* unfold = named("settings", new QPushButton(tr("Settings")));
    unfold->setCheckable(true);
    connect(unfold, &QPushButton::toggled, m_settings, &QWidget::setVisible);
    m_settings->hide();
    m_runs->setAccessibleName(tr("Run"));
    m_runs->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_progress->setAccessibleName(tr("Progress"));
    m_results->setAccessibleName(tr("Accuracy"));
    m_progress->setRange(0, 1000);
    m_progress->setTextVisible(false);
    m_strip->setFocusPolicy(Qt::NoFocus);
    m_strip->setAccessibleName(tr("Held-out images, and pictures generated from them"));

    auto* top = new QHBoxLayout;
    for (QWidget* widget : std::array<QWidget*, 5>{m_train, m_resume, m_pause, m_stop, unfold})
        top->addWidget(widget);
    top->addWidget(m_progress, 1);
    top->addStretch();
    top->addWidget(m_runs);
    top->addWidget(m_next);
    auto* bottom = new QHBoxLayout;
    for (QWidget* widget : std::array<QWidget*, 2>{m_strip, m_results}) {
        widget->setFixedHeight(190);
        bottom->addWidget(widget, widget == m_strip ? 3 : 2);
    }
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(m_settings);
    layout->addWidget(m_status);
    layout->addWidget(m_plots, 1);
    layout->addLayout(bottom);
}

void TrainStep::showEvent(QShowEvent*)
{
    refreshResults();
}

void TrainStep::showRun()
{
    const Study& study = m_session.study();
    m_worker.discard();
    m_strip->setContent({.emptyText = tr("The first pictures appear here once the shortcuts have been detected.")});
    m_results->setTable({{tr("Accuracy")}});
    m_runs->clear();
    for (const RunSummary& run : m_session.runs())
        m_runs->addItem(tr("Run %1: %2, seed %3")
                                .arg(run.id)
                                .arg(QString::fromStdString(run.settings.method))
                                .arg(run.settings.seed) +
                            (run.settings.hasUserDecisions() ? ", " + describeUserDecisions(run) : QString()),
                        run.id);
    m_runs->setCurrentIndex(study.run ? m_runs->findData(study.run->id) : -1);
    if (study.dataset)
        m_plots->reset(static_cast<int>(study.dataset->classes.size()),
                       study.run ? getBalancedLabel(*study.run) : tr("Balanced accuracy"));
    if (study.run) {
        m_plots->add(study.run->curves);
        m_settings->setSettings(study.run->settings);
    }
    refreshControls();
    refreshResults();
}

void TrainStep::refreshControls()
{
    const bool idle = m_session.getJobs().isIdle();
    const bool training = m_session.getJobs().getActivity() == JobRunner::Activity::Training;
    const RunControl& control = m_session.getJobs().getControl();
    m_train->setEnabled(idle);
    m_resume->setVisible(idle && m_session.study().run && m_session.study().run->canResume());
    m_settings->setEnabled(idle);
    m_runs->setEnabled(idle);
    m_runs->setVisible(m_runs->count() > 0);
    for (QWidget* widget : std::array<QWidget*, 3>{m_pause, m_stop, m_progress})
        widget->setVisible(training);
    m_pause->setText(control.isPaused() ? tr("&Continue") : tr("&Pause"));
    m_pause->setEnabled(control.stopRequests() == 0 && !m_scoring);
    m_stop->setText(m_scoring ? tr("&Skip") : tr("&Stop"));
    m_stop->setEnabled(control.stopRequests() < (m_scoring ? 2 : 1));
    m_next->setEnabled(m_session.study().isTrained());
    if (!m_session.study().run && !training)
        m_status->setText(
            tr("Press Train. The settings are worked out from your images, and you can explore while it runs."));
    else if (training && !m_scoring && control.stopRequests() > 0)
        m_status->setText(tr("Stopping. The best weights so far are kept."));
    else if (training && !m_scoring && control.isPaused())
        m_status->setText(tr("Paused."));
}

void TrainStep::refreshResults()
{
    const Study& study = m_session.study();
    if (!study.run || !isVisible())
        return;
    const bool training = m_session.getJobs().getActivity() == JobRunner::Activity::Training;
    const int count = std::clamp((m_strip->width() - 120) / 80, 2, 16);
    m_worker.postInstead([this, study, training, count, progress = m_worker.cancelledOnDiscard()] {
        setThreadCount(1);
        const auto strip =
            study.canDraw() ? pictureStrip(study, count)
                            : PictureGrid::Content{.emptyText = study.isTrained() ? study.noDecoderNote() : QString()};
        const QStringList text =
            training ? QStringList() : describeRun(*study.run, getFindingsWithoutScores(study, progress));
        return [this, strip, training, text, table = accuracyTable(study),
                curves = getDisplayedCurves(*study.dataset, *study.run)] {
            if (!strip.rows.empty() || !strip.emptyText.isEmpty())
                m_strip->setContent(strip);
            m_results->setTable(table);
            if (training || m_session.getJobs().getActivity() == JobRunner::Activity::Training)
                return;
            m_status->setText(removeOptionHints(text.join('\n')));
            m_plots->replace(curves);
        };
    });
}

} // namespace biaslens
