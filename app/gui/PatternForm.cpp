#include "app/gui/PatternForm.h"

#include "widgets/Style.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace biaslens {

PatternForm::PatternForm(QWidget* parent)
    : QWidget(parent), m_labelPattern(named("labelPattern", new QLineEdit)),
      m_patientPattern(named("patientPattern", new QLineEdit)),
      m_useSuggestion(named("usePatientPattern", new QPushButton(tr("Use as patients"))))
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    for (const auto& [field, title, example] : {std::tuple(m_labelPattern, tr("Label pattern"), "{label}_*"),
                                                {m_patientPattern, tr("Patient pattern"), "{patient}_*"}}) {
        field->setAccessibleName(title);
        field->setPlaceholderText(tr("Optional, such as %1").arg(example));
        field->setToolTip(tr("A template such as %1, in which * is any text, or a regular expression with a capture "
                             "group. The list below shows the result.")
                              .arg(example));
        field->setClearButtonEnabled(true);
        layout->addWidget(new QLabel(title));
        layout->addWidget(field, 1);
    }
    layout->addWidget(m_useSuggestion);
    m_useSuggestion->hide();

    connect(m_labelPattern, &QLineEdit::textChanged, this, &PatternForm::labelPatternEdited);
    connect(m_patientPattern, &QLineEdit::textChanged, this, &PatternForm::patientPatternEdited);
    connect(m_useSuggestion, &QPushButton::clicked, this, [this] { m_patientPattern->setText(m_suggestion); });
}

void PatternForm::setPatterns(const DataSource& source)
{
    const QSignalBlocker blocker(this);
    m_labelPattern->setText(source.labelPattern);
    m_patientPattern->setText(source.patientPattern);
}

void PatternForm::suggestPatientPattern(const QString& pattern)
{
    m_suggestion = pattern;
    m_useSuggestion->setVisible(!pattern.isEmpty());
}

} // namespace biaslens
