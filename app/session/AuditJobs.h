#pragma once

#include "app/session/Worker.h"
#include "core/audit/Audit.h"

namespace biaslens {

class Session;

/// The audits of the session's study, and the jobs that change them. A model runs only when `audit` is called.
class AuditJobs : public QObject {
    Q_OBJECT
public:
    explicit AuditJobs(Session& session);

    const AuditList& getAudits() const { return m_audits; }

    /// Afterwards, audits those of the run's classifiers that have no audit yet.
    void audit(const AuditRequest& request);
    /// An .onnx file or a table of predictions.
    void auditFile(const QString& path);
    /// Audits the table if it has predictions for the study's images, and otherwise opens it as new data.
    void auditOrImportTable(const QString& path);
    /// Those that have no audit yet.
    void auditClassifiers();
    std::vector<AuditRequest> listPendingClassifiers() const;
    void remove(const AuditRequest& request);

signals:
    void auditsChanged();
    /// Emitted after `auditsChanged`, for a request that was passed to `audit`.
    void auditFinished(const AuditRequest& request);
    void settingsRequired(const AuditRequest& request, const QString& reason);

private:
    /// Unless `isForced`, only if the project, the data set or the weights have changed.
    void reload(bool isForced);
    void insert(const std::shared_ptr<const Audit>& audit);

    Session& m_session;
    AuditList m_audits;
    QString m_loadedKey; ///< identifies the project, the data set and the weights that `m_audits` belong to
    Worker m_loader;
};

} // namespace biaslens
