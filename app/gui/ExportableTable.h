#pragma once

#include "core/dataset/Table.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace biaslens {

class TextTable;
class Session;

/// A list under a sentence that explains it, with a button that saves it as CSV.
class ExportableTable : public QWidget {
    Q_OBJECT
public:
    ExportableTable(Session& session, const QString& fileName);

    void setTable(Table table, const QString& explanation);

private:
    QLabel* m_explanation;
    QPushButton* m_export;
    TextTable* m_table;
};

} // namespace biaslens
