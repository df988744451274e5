#include "app/gui/ConceptCard.h"

#include "core/common/Format.h"
#include "core/report/ConceptText.h"
#include "core/report/ShortcutText.h"
#include "widgets/ImageStrip.h"
#include "widgets/Style.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace biaslens {
namespace {

constexpr int exampleHeight = 132;

QLabel* createStatusLabel(const RankedShortcut& entry)
{
    auto* label = new QLabel(getConceptStatus(entry));
    const std::array colours{"#5f6b76", "#a15c00", "#b3261e"};
    label->setStyleSheet(
        QString("color: white; background: %1; border-radius: 4px; padding: 2px 8px")
            .arg(entry.isSignal ? "#1b6e4a" : colours.at(std::to_underlying(entry.shortcut->evidence.verdict))));
    return label;
}

} // namespace

ConceptCard::ConceptCard(const Dataset& dataset, const RankedShortcut& entry, const QString& name, QWidget* parent)
    : QFrame(parent), m_name(named("conceptName", new QLineEdit(name))), m_actions(new QWidget),
      m_present(named("presentExamples", new ImageStrip(exampleHeight))), m_absent(new ImageStrip(exampleHeight))
{
    const Shortcut& shortcut = *entry.shortcut;
    setObjectName(QString::fromStdString(shortcut.id));
    setFrameShape(QFrame::StyledPanel);
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    m_name->setPlaceholderText(tr("%1: type a name").arg(getShortcutName(shortcut.id, {})));
    m_name->setAccessibleName(tr("Name"));
    connect(m_name, &QLineEdit::editingFinished, this, [this] {
        if (!m_name->isModified())
            return;
        m_name->setModified(false);
        emit renamed(m_name->text());
    });

    auto* actions = new QHBoxLayout(m_actions);
    actions->setContentsMargins({});
    const auto addButton = [&](const char* objectName, const QString& text, const QString& tip, auto signal) {
        auto* button = named(objectName, new QPushButton(text));
        button->setToolTip(tip);
        connect(button, &QPushButton::clicked, this, signal);
        actions->addWidget(button);
        return button;
    };
    addButton("conceptIsBias", tr("Bias"),
              tr("Trains again, against this concept and any other that you have called a bias."),
              &ConceptCard::markedAsBias);
    addButton("conceptIsSignal", tr("Real signal"),
              tr("Trains again, keeps this concept, and looks for the next shortcut."), &ConceptCard::markedAsSignal);
    m_explore = addButton("exploreConcept", tr("Explore"),
                          tr("Removes it from these images, or adds it to them, with the slider."),
                          &ConceptCard::exploreRequested);

    auto* heading = new QHBoxLayout;
    heading->addWidget(m_name, 1);
    heading->addWidget(createStatusLabel(entry));
    auto* details = new QWidget;
    details->setFixedWidth(340);
    auto* detailLayout = new QVBoxLayout(details);
    detailLayout->setContentsMargins({});
    detailLayout->addLayout(heading);
    detailLayout->addWidget(
        textLabel(describePrevalence(dataset, shortcut) + '\n' +
                  tr("Accuracy alone: %1. Chance is %2.")
                      .arg(formatEstimate(shortcut.evidence.accuracy), formatPercent(shortcut.evidence.chance))));
    detailLayout->addStretch();
    detailLayout->addWidget(m_actions);

    auto* layout = new QGridLayout(this);
    layout->setHorizontalSpacing(16);
    layout->setVerticalSpacing(2);
    layout->addWidget(details, 0, 0, 2, 1);
    const auto addStrip = [&](ImageStrip* strip, const QString& title, int column, int stretch) {
        auto* label = new QLabel(title);
        label->setForegroundRole(QPalette::PlaceholderText);
        strip->setAccessibleName(title);
        layout->addWidget(label, 0, column);
        layout->addWidget(strip, 1, column);
        layout->setColumnStretch(column, stretch);
    };
    addStrip(m_present, shortcut.hasRegion() ? tr("With it, outlined") : tr("From this source"), 1,
             shortcut.hasRegion() ? 3 : 1);
    addStrip(m_absent, shortcut.hasRegion() ? tr("Without it") : tr("From elsewhere"), 2, 1);
}

void ConceptCard::setExamples(const QList<QImage>& present, const QList<QImage>& absent)
{
    m_present->setImages(present);
    m_absent->setImages(absent);
}

void ConceptCard::setActionsEnabled(bool canDecide, bool canExplore)
{
    m_name->setEnabled(canDecide);
    m_actions->setEnabled(canDecide);
    m_explore->setEnabled(canExplore);
}

} // namespace biaslens
