#pragma once

#include "core/dataset/DataSource.h"

#include <QWidget>

class QLineEdit;
class QPushButton;

namespace biaslens {

/// The patterns that extract labels and patient ids from file names.
class PatternForm : public QWidget {
    Q_OBJECT
public:
    explicit PatternForm(QWidget* parent = nullptr);

    /// Emits no signal.
    void setPatterns(const DataSource& source);
    /// Shows a button that enters `pattern` as the patient pattern, unless it is empty.
    void suggestPatientPattern(const QString& pattern);

signals:
    void labelPatternEdited(const QString& pattern);
    void patientPatternEdited(const QString& pattern);

private:
    QLineEdit* m_labelPattern;
    QLineEdit* m_patientPattern;
    QPushButton* m_useSuggestion;
    QString m_suggestion;
};

} // namespace biaslens
