#pragma once

#include "core/audit/Audit.h"
#include "core/dataset/Dataset.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace biaslens {

class ExportableTable;
class Session;
class ThumbnailBrowser;

/// A table of error rates, over the images of its selected row.
class AuditImagesTab : public QWidget {
    Q_OBJECT
public:
    /// The audit's rows, in ascending order, that belong to a row of the table.
    using RowLister = std::function<std::vector<int>(int tableRow)>;

    AuditImagesTab(Session& session, const QString& fileName);

    void setContent(std::shared_ptr<const Audit> audit, Table table, const QString& explanation, RowLister listRows);

signals:
    void imagesSent(const std::vector<int>& images);

private:
    void showImages(int tableRow);
    QString getPredictedName(int image) const;

    Session& m_session;
    ExportableTable* m_table;
    QLabel* m_caption;
    QPushButton* m_explore;
    ThumbnailBrowser* m_gallery;
    std::shared_ptr<const Audit> m_audit;
    RowLister m_listRows;
};

} // namespace biaslens
