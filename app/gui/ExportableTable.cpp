#include "app/gui/ExportableTable.h"

#include "app/gui/FileDialogs.h"
#include "app/session/Session.h"
#include "widgets/Style.h"
#include "widgets/TextTable.h"

#include <QBoxLayout>

namespace biaslens {

ExportableTable::ExportableTable(Session& session, const QString& fileName)
    : m_explanation(textLabel()), m_export(new QPushButton(tr("Export as CSV…"))), m_table(new TextTable)
{
    m_table->setAccessibleName(tr("Empty table"));
    auto* top = new QHBoxLayout;
    top->addWidget(m_explanation, 1);
    top->addWidget(m_export);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(m_table, 1);
    connect(m_export, &QPushButton::clicked, this, [this, &session, fileName] {
        session.exportTo(askWhereToSave(this, fileName, {tr("CSV table (*.csv)")}),
                         [table = m_table->table()](const QString& path, const Progress&) { writeTable(path, table); });
    });
}

void ExportableTable::setTable(Table table, const QString& explanation)
{
    m_explanation->setText(explanation);
    if (!explanation.isEmpty())
        m_table->setAccessibleName(explanation);
    m_export->setEnabled(!table.rows.empty());
    m_table->setTable(std::move(table));
}

} // namespace biaslens
