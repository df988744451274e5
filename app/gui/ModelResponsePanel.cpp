#include "app/gui/ModelResponsePanel.h"

#include "app/session/Session.h"
#include "core/report/AuditText.h"
#include "core/workflow/AuditCharts.h"
#include "widgets/ChartPlot.h"
#include "widgets/ProbabilityBars.h"
#include "widgets/Style.h"

#include <QBoxLayout>
#include <QComboBox>

#include <ranges>

namespace biaslens {
namespace {

constexpr int responseHeight = 150;

CancellationCheck checkDiscard(const Worker& worker)
{
    return std::bind_front(worker.cancelledOnDiscard(), QString(), 0, 0);
}

} // namespace

ModelResponsePanel::ModelResponsePanel(Session& session)
    : m_session(session), m_chooser(named("responseModel", new QComboBox)), m_body(new QWidget),
      m_probabilities(named("modelProbabilities", new ProbabilityBars)), m_curve(named("responseCurve", new ChartPlot)),
      m_occlusion(named("occlusion", new QLabel)), m_occlusionCaption(textLabel())
{
    auto* label = new QLabel(tr("Response of"));
    label->setBuddy(m_chooser);
    m_chooser->setAccessibleName(label->text());
    m_chooser->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_probabilities->setToolTip({});
    m_probabilities->setFixedWidth(220);
    m_occlusion->setFixedSize(responseHeight, responseHeight);
    m_occlusion->setAlignment(Qt::AlignCenter);
    m_occlusion->setAccessibleName(tr("Occlusion map"));
    m_occlusionCaption->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_occlusionCaption->setForegroundRole(QPalette::PlaceholderText);
    m_body->setFixedHeight(responseHeight);
    auto* header = new QHBoxLayout;
    header->addWidget(label);
    header->addWidget(m_chooser);
    header->addWidget(m_occlusionCaption, 1);
    auto* body = new QHBoxLayout(m_body);
    body->setContentsMargins({});
    body->addWidget(m_probabilities);
    body->addWidget(m_curve, 1);
    body->addWidget(m_occlusion);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(header);
    layout->addWidget(m_body);
    m_body->hide();

    connect(m_chooser, &QComboBox::activated, this, [this] {
        m_predictor = nullptr;
        resetResponses();
    });
    for (const Worker* worker : {&m_sliderWorker, &m_curveWorker})
        connect(worker, &Worker::failed, this, [this](const std::exception_ptr& error) {
            m_chooser->setCurrentIndex(0);
            resetResponses();
            m_session.report(error);
        });
    connect(&session.getAuditJobs(), &AuditJobs::auditsChanged, this, &ModelResponsePanel::listChoices);
    connect(&session.getAuditJobs(), &AuditJobs::auditFinished, this, &ModelResponsePanel::select);
    connect(&session, &Session::runChanged, this, [this] { setRequest(std::nullopt); });
}

ModelResponsePanel::~ModelResponsePanel()
{
    m_sliderWorker.discard();
    m_curveWorker.discard();
}

const ModelResponsePanel::Choice* ModelResponsePanel::findChoice() const
{
    return m_chooser->currentIndex() > 0 ? &m_choices.at(m_chooser->currentIndex() - 1) : nullptr;
}

void ModelResponsePanel::listChoices()
{
    const AuditList& audits = m_session.getAuditJobs().getAudits();
    std::vector<Choice> choices;
    const auto addChoice = [&](const AuditRequest& request, const QString& fingerprint, int position) {
        choices.push_back(
            {request, fingerprint, getPredictorName(request, audits), getPredictorColour(request, position)});
    };
    for (const auto& [position, audit] : std::views::enumerate(audits))
        if (audit->request.type == PredictorType::Model)
            addChoice(audit->request, audit->fingerprint, static_cast<int>(position));
    for (const Classifier classifier : {Classifier::Ordinary, Classifier::Debiased})
        if (m_study.isTrained() && m_study.model().predictors.contains(classifier))
            addChoice({.classifier = classifier}, {}, 0);
    const auto isSameChoice = [](const Choice& first, const Choice& second) {
        return first.request.hasSamePredictor(second.request) && first.fingerprint == second.fingerprint;
    };
    const std::optional<Choice> previous = findChoice() ? std::optional(*findChoice()) : std::nullopt;
    const bool isUnchanged = m_chooser->count() > 0 && std::ranges::equal(choices, m_choices, isSameChoice);
    m_choices = std::move(choices);
    if (isUnchanged) // the list may be open
        return;
    m_chooser->clear();
    m_chooser->addItem(tr("No model"));
    for (const Choice& choice : m_choices) {
        m_chooser->addItem(choice.name);
        if (previous && isSameChoice(choice, *previous))
            m_chooser->setCurrentIndex(m_chooser->count() - 1);
    }
    if (previous && !findChoice())
        resetResponses();
}

void ModelResponsePanel::select(const AuditRequest& request)
{
    const auto choice =
        std::ranges::find_if(m_choices, [&](const Choice& each) { return each.request.hasSamePredictor(request); });
    if (request.type != PredictorType::Model || choice == m_choices.end())
        return;
    m_chooser->setCurrentIndex(1 + static_cast<int>(choice - m_choices.begin()));
    m_predictor = nullptr;
    resetResponses();
}

void ModelResponsePanel::setStudy(const Study& study)
{
    if (study.run == m_study.run && study.selectedEditor == m_study.selectedEditor)
        return;
    m_study = study;
    listChoices();
    if (const Choice* choice = findChoice(); choice && choice->request.type == PredictorType::Classifier)
        m_predictor = nullptr;
    else if (m_isLoading) // the model is independent of the snapshot, and may take longer to load than one lasts
        return;
    resetResponses();
}

void ModelResponsePanel::setRequest(std::optional<ViewRequest> request)
{
    m_request = request;
    refresh();
}

void ModelResponsePanel::resetResponses()
{
    m_sliderWorker.discard();
    m_curveWorker.discard();
    m_sliderResponse = m_curveResponse = nullptr;
    m_curveKey.reset();
    m_isLoading = false;
    if (!findChoice())
        m_predictor = nullptr;
    refresh();
}

void ModelResponsePanel::loadPredictor(const Choice& choice)
{
    if (std::exchange(m_isLoading, true))
        return;
    m_probabilities->setPredictionChanges({}, {}, 0, 0);
    m_occlusionCaption->setText(QObject::tr("Loading the model"));
    m_curveWorker.post([this, choice, study = m_study, progress = m_curveWorker.cancelledOnDiscard()] {
        return [this, predictor = std::make_shared<const AuditPredictor>(
                          loadAuditPredictor(study, choice.request, progress, choice.fingerprint))] {
            m_predictor = predictor;
            resetResponses();
        };
    });
}

void ModelResponsePanel::refresh()
{
    const Choice* choice = findChoice();
    const bool isActive = choice && m_request && m_study.canDraw();
    m_body->setVisible(isActive);
    if (!isActive) {
        m_occlusionCaption->clear();
        return;
    }
    if (!isVisible())
        return;
    if (!m_predictor) {
        loadPredictor(*choice);
        return;
    }
    if (!m_sliderResponse) {
        m_sliderResponse = std::make_shared<ModelResponse>(m_study, m_predictor);
        m_curveResponse = std::make_shared<ModelResponse>(m_study, m_predictor);
    }
    const ViewRequest request = m_request.value_or(ViewRequest());
    m_probabilities->setPredictor(choice->name, choice->colour);
    m_sliderWorker.postInstead(
        [this, request, response = m_sliderResponse, dataset = m_study.dataset, check = checkDiscard(m_sliderWorker)] {
            setThreadCount(1);
            const PredictionChange change{.before = response->predict({request.image, request.target, 0}, check),
                                          .after = response->predict(request, check)};
            return [this, request, dataset, change] {
                m_probabilities->setPredictionChanges({change}, dataset->classes, dataset->images[request.image].label,
                                                      request.target);
                m_curve->setMarker(QPointF(request.overshoot, change.after[request.target]));
            };
        });
    if (const std::pair key(request.image, request.target); std::exchange(m_curveKey, key) != key)
        computeCurveAndOcclusion(request, *choice);
}

void ModelResponsePanel::computeCurveAndOcclusion(const ViewRequest& request, const Choice& choice)
{
    const QStringList classes = m_study.dataset->classes;
    const Chart axes{Chart::Kind::Lines, tr("Overshoot"), classes[request.target]};
    m_curveWorker.discard();
    m_curve->setChart(axes);
    m_occlusion->clear();
    m_occlusionCaption->setText(QObject::tr("Running the model"));
    const CancellationCheck check = checkDiscard(m_curveWorker);
    m_curveWorker.post([this, request, choice, axes, check, response = m_curveResponse] {
        setThreadCount(1);
        Chart chart = axes;
        chart.series = {{choice.name, choice.colour, response->computeCurve(request, check)}};
        return [this, chart] { m_curve->setChart(chart); };
    });
    m_curveWorker.post([this, request, classes, check, response = m_curveResponse] {
        return [this, classes, occlusion = response->computeOcclusion(request.image, check)] {
            QPixmap pixmap = QPixmap::fromImage(occlusion.overlay.scaled(
                m_occlusion->size() * devicePixelRatio(), Qt::KeepAspectRatio, Qt::SmoothTransformation));
            pixmap.setDevicePixelRatio(devicePixelRatio());
            m_occlusion->setPixmap(pixmap);
            m_occlusionCaption->setText(
                tr("Hiding the bright regions weakens “%1”").arg(classes[occlusion.predictedClass]));
        };
    });
}

} // namespace biaslens
