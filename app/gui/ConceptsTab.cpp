#include "app/gui/ConceptCard.h"
#include "app/gui/Tabs.h"
#include "app/gui/TeachDialog.h"
#include "app/session/Session.h"
#include "core/nn/Runtime.h"
#include "core/project/DatasetStore.h"
#include "core/report/ConceptText.h"
#include "core/views/Change.h"
#include "core/workflow/BackboneFeatures.h"
#include "core/workflow/ConceptPictures.h"
#include "core/workflow/StudyDetection.h"
#include "widgets/Style.h"

#include <QLabel>
#include <QPointer>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>
#include <QVBoxLayout>

namespace biaslens {
namespace {

class ConceptsTab final : public FindingsTab {
public:
    explicit ConceptsTab(Session& session)
        : FindingsTab(session), m_note(named("conceptNote", textLabel())), m_scroll(new QScrollArea),
          m_teach(named("teach", new QPushButton(QObject::tr("Teach a concept…"))))
    {
        m_scroll->setWidgetResizable(true);
        m_scroll->setFrameShape(QFrame::NoFrame);
        m_scroll->setAccessibleName(QObject::tr("Concepts"));
        m_teach->setToolTip(
            QObject::tr("Box an object that is missing here in a few images, and BiasLens finds the rest."));
        auto* top = new QHBoxLayout;
        top->addWidget(m_note, 1);
        top->addWidget(m_teach);
        auto* layout = new QVBoxLayout(this);
        layout->addLayout(top);
        layout->addWidget(m_scroll, 1);

        connect(m_teach, &QPushButton::clicked, this, [this] { openTeachDialog(); });
        connect(&m_worker, &Worker::failed, &session, &Session::report);
        connect(&session.getJobs(), &JobRunner::activityChanged, this, [this] { refreshActions(); });
        // The search may run on the training thread, which sends this tab nothing.
        m_previewTimer.setInterval(300);
        connect(&m_previewTimer, &QTimer::timeout, this, [this] { showPreview(); });
    }

    ~ConceptsTab() override { m_worker.discard(); }

private:
    void showFindings() override
    {
        setEnabled(true);
        m_preview = nullptr;
        if (!m_findings) {
            m_note->clear();
            showCards({}, {}, {});
            m_previewTimer.start();
            return;
        }
        m_previewTimer.stop();
        const std::vector<RankedShortcut> entries = m_findings->listByKind(ShortcutKind::Concept);
        const QString search = describeConceptSearch(*m_findings);
        m_note->setText(!search.isEmpty() || !entries.empty()
                            ? search
                            : QObject::tr("No recurring object, background or source was found."));
        showCards(entries, m_findings->detection->conceptNames, std::nullopt);
    }

    void showPreview()
    {
        const auto preview = m_session.study().dataset ? findConceptPreview(m_session.study()) : nullptr;
        if (!preview || preview == m_preview)
            return;
        m_preview = preview;
        m_note->setText(
            QObject::tr("A preview from the first %1 images. The rest are being checked.").arg(preview->imageCount));
        std::vector<RankedShortcut> entries;
        for (const auto& shortcut : preview->concepts)
            entries.push_back({shortcut, 0, shortcut->detector->isLikelySign});
        showCards(entries, {}, preview->settings);
    }

    /// Without `settings`, those of the study apply.
    void showCards(const std::vector<RankedShortcut>& entries, const ConceptNames& names,
                   const std::optional<RunSettings>& settings)
    {
        m_worker.discard();
        m_cards.clear();
        auto* list = new QWidget;
        auto* layout = new QVBoxLayout(list);
        layout->setContentsMargins({});
        for (bool hasSignalHeading = false; const RankedShortcut& entry : entries) {
            if (entry.isSignal && !std::exchange(hasSignalHeading, true))
                layout->addWidget(headingLabel(QObject::tr(
                    "These may be true signs. Nothing is trained against them unless you call them a bias.")));
            const auto name = names.find(entry.shortcut->id);
            m_cards.push_back(
                createCard(entry, name == names.end() ? QString() : QString::fromStdString(name->second)));
            layout->addWidget(m_cards.back());
            loadExamples(m_cards.back(), entry.shortcut, settings);
        }
        layout->addStretch();
        // A card may be sending the signal that led here.
        if (QWidget* old = m_scroll->takeWidget())
            old->deleteLater();
        m_scroll->setWidget(list);
        refreshActions();
    }

    ConceptCard* createCard(const RankedShortcut& entry, const QString& name)
    {
        auto* card = new ConceptCard(*m_session.study().dataset, entry, name);
        const QString id = QString::fromStdString(entry.shortcut->id);
        connect(card, &ConceptCard::markedAsBias, this, [this, id] { emit biasNamed(id); });
        connect(card, &ConceptCard::markedAsSignal, this, [this, id] { emit signalNamed(id); });
        connect(card, &ConceptCard::renamed, this,
                [this, id](const QString& newName) { m_session.renameConcept(id, newName); });
        connect(card, &ConceptCard::exploreRequested, this, [this, id, shortcut = entry.shortcut] {
            FigurePlan plan = m_session.figurePlan();
            plan.shortcut = shortcut->id == m_session.study().run->drawnId ? QString() : id;
            m_session.setState(figureStateKey, plan);
            std::vector<int> images = selectConceptExamples(*m_session.study().dataset, *shortcut, true, 12);
            std::ranges::copy(selectConceptExamples(*m_session.study().dataset, *shortcut, false, 12),
                              std::back_inserter(images));
            std::ranges::sort(images);
            emit imagesSent(images);
        });
        return card;
    }

    void loadExamples(ConceptCard* card, const std::shared_ptr<const Shortcut>& shortcut,
                      const std::optional<RunSettings>& settings)
    {
        m_worker.post([card = QPointer(card), shortcut, settings, study = m_session.study()] {
            setThreadCount(1);
            const RunSettings resolved = settings ? *settings : getStudySettings(study);
            QList<QImage> present;
            QList<QImage> absent;
            for (const int image : selectConceptExamples(*study.dataset, *shortcut, true, 8))
                present += drawConceptExample(study, resolved, *shortcut->detector, image);
            for (const int image : selectConceptExamples(*study.dataset, *shortcut, false, 6))
                absent += toQImage(loadCachedImage(*study.project, *study.dataset, image));
            return [card, present, absent] {
                if (card)
                    card->setExamples(present, absent);
            };
        });
    }

    void openTeachDialog()
    {
        m_session.getJobs().runTask([this, study = m_session.study()](const Progress& progress) {
            setThreadCount(0);
            return [this, lesson = std::make_shared<const ConceptLesson>(study, progress)] {
                auto* dialog = new TeachDialog(m_session, lesson, this);
                dialog->setAttribute(Qt::WA_DeleteOnClose);
                connect(dialog, &QDialog::accepted, &m_session, &Session::conceptsChanged);
                dialog->open();
            };
        });
    }

    void refreshActions()
    {
        const bool canDecide = m_findings && m_session.getJobs().isIdle();
        m_teach->setEnabled(canDecide && m_findings->detection->conceptSearch == ConceptSearch::Done);
        for (ConceptCard* card : m_cards)
            card->setActionsEnabled(canDecide, m_session.study().canDraw());
    }

    QLabel* m_note;
    QScrollArea* m_scroll;
    QPushButton* m_teach;
    std::vector<ConceptCard*> m_cards;
    std::shared_ptr<const ConceptPreview> m_preview;
    QTimer m_previewTimer;
    Worker m_worker;
};

} // namespace

FindingsTab* createConceptsTab(Session& session)
{
    return new ConceptsTab(session);
}

} // namespace biaslens
