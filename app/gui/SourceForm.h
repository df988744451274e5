#pragma once

#include "app/session/Worker.h"
#include "core/import/SourcePreview.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;
class QTreeWidget;

namespace biaslens {

class LabelEditor;
class PathField;
class PatternForm;
class ReadingForm;

/// Where the data is and how to understand it, with a preview that follows every choice.
class SourceForm : public QWidget {
    Q_OBJECT
public:
    explicit SourceForm(QWidget* parent = nullptr);
    ~SourceForm() override;

    /// `imported` is what came of this source, if anything: it knows the labels and columns inside the files.
    void setSource(const DataSource& source, std::shared_ptr<const Dataset> imported);
    DataSource source() const;

signals:
    void importRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Choice {
        QString DataSource::* field;
        QComboBox* box;
    };

    QWidget* makeColumnsRow();
    void connectLabelControls();
    void startPreview();
    void showPreview(const SourcePreview& preview);
    void showChoices(const SourcePreview& preview);
    void showFindings(const SourcePreview& preview);
    void showExamples(const SourcePreview& preview);

    DataSource m_chosen; ///< what the lists held before a preview filled them
    std::shared_ptr<const Dataset> m_imported;
    QFormLayout* m_form;
    PathField* m_training;
    PathField* m_test;
    PathField* m_images;
    std::vector<Choice> m_choices;
    QComboBox* m_encoding;
    QComboBox* m_finding;
    PatternForm* m_patterns;
    QComboBox* m_site;
    ReadingForm* m_reading;
    QLabel* m_status;
    QTreeWidget* m_examples;
    LabelEditor* m_labels;
    QTimer m_previewTimer;

    Worker m_previews;
};

} // namespace biaslens
