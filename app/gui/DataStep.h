#pragma once

#include <QWidget>

class QLabel;
class QPushButton;
class QTabWidget;

namespace biaslens {

class ClassSheet;
class ColumnApprovalTab;
class ExportableTable;
class SourceForm;
class TextTable;
class Session;

/// How the files were understood.
class DataStep : public QWidget {
    Q_OBJECT
public:
    explicit DataStep(Session& session);

signals:
    void done();

private:
    void showDataset();
    void showLists();

    Session& m_session;
    QLabel* m_title;
    QLabel* m_summary;
    QPushButton* m_change;
    QPushButton* m_next;
    SourceForm* m_source;
    QTabWidget* m_tabs;
    ClassSheet* m_sheet;
    TextTable* m_counts;
    ExportableTable* m_duplicates;
    ExportableTable* m_skipped;
    ColumnApprovalTab* m_columns;
};

} // namespace biaslens
