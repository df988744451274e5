#include "app/gui/ShortcutChooser.h"

#include "core/report/ShortcutText.h"
#include "core/workflow/PicturePanels.h"
#include "core/workflow/StudyFindings.h"
#include "widgets/Style.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>

namespace biaslens {
namespace {

/// An empty id for the run's own shortcut, then every other drawable one that has a verdict or a region.
QStringList listDrawableIds(const Study& study, const Progress& progress)
{
    QStringList ids{QString()};
    for (const RankedShortcut& entry : getAssessment(study, study.run->settings, progress).ranking)
        if (const Shortcut& shortcut = *entry.shortcut;
            shortcut.isDrawable() && (shortcut.evidence.verdict != Verdict::None || shortcut.hasRegion()) &&
            shortcut.id != study.run->drawnId)
            ids += QString::fromStdString(shortcut.id);
    return ids;
}

} // namespace

ShortcutChooser::ShortcutChooser(QWidget* parent)
    : QWidget(parent), m_choices(named("shortcut", new QComboBox)), m_caption(named("pictureCaption", textLabel()))
{
    auto* label = new QLabel(tr("Shortcut"));
    label->setBuddy(m_choices);
    m_choices->setAccessibleName(label->text());
    m_choices->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(label);
    layout->addWidget(m_choices);
    layout->addWidget(m_caption, 1);
    connect(&m_worker, &Worker::failed, this, &ShortcutChooser::failed);
    connect(m_choices, &QComboBox::activated, this, [this] {
        emit chosen(m_shortcutId = m_choices->currentData().toString());
        m_caption->setText(tr("Working out how to draw the shortcut"));
        m_worker.discard();
        refresh();
    });
}

ShortcutChooser::~ShortcutChooser()
{
    m_worker.discard();
}

void ShortcutChooser::setStudy(const Study& study, const QString& shortcutId)
{
    if (!study.run || !m_study.run || study.run->id != m_study.run->id || study.project != m_study.project) {
        m_worker.discard();
        m_choices->clear();
        m_caption->clear();
    }
    m_study = study;
    m_shortcutId = shortcutId;
    refresh();
}

void ShortcutChooser::showEvent(QShowEvent*)
{
    refresh();
}

void ShortcutChooser::refresh()
{
    const bool needsEditor = m_study.canDraw() && !m_shortcutId.isEmpty();
    if (!needsEditor)
        emit studyReady(m_study);
    if (!m_study.canDraw() || !isVisible())
        return;
    m_worker.postInstead(
        [this, needsEditor, study = m_study, id = m_shortcutId, progress = m_worker.cancelledOnDiscard()] {
            setThreadCount(1);
            const Study drawing = selectShortcut(study, id, progress);
            return [this, needsEditor, drawing, ids = listDrawableIds(study, progress),
                    names = getAssessment(study, study.run->settings, progress).detection->conceptNames,
                    caption = describeDrawnShortcut(drawing, progress)] {
                m_caption->setText(caption);
                setChoices(ids, names);
                if (needsEditor)
                    emit studyReady(drawing);
            };
        });
}

void ShortcutChooser::setChoices(const QStringList& ids, const ConceptNames& names)
{
    if (m_choices->view()->isVisible())
        return;
    m_choices->clear();
    for (const QString& id : ids) {
        const std::string drawnId = id.isEmpty() ? m_study.run->drawnId : id.toStdString();
        m_choices->addItem(drawnId.empty() ? tr("Learned by this run") : getShortcutName(drawnId, names), id);
    }
    m_choices->setCurrentIndex(std::max(0, m_choices->findData(m_shortcutId)));
}

} // namespace biaslens
