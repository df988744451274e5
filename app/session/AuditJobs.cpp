#include "app/session/AuditJobs.h"

#include "app/session/Session.h"
#include "core/audit/OnnxPredictor.h"
#include "core/audit/PredictionTable.h"
#include "core/dataset/DatasetText.h"
#include "core/workflow/AuditPredictor.h"
#include "core/workflow/Audits.h"

namespace biaslens {

AuditJobs::AuditJobs(Session& session) : m_session(session)
{
    connect(&m_loader, &Worker::failed, &session, &Session::report);
    // A concept may have been renamed. In a read-only project it cannot, and the audits exist in memory alone.
    connect(&session, &Session::runChanged, this, [this] { reload(m_session.keepsState()); });
    connect(&session, &Session::snapshotChanged, this, [this] { reload(false); });
}

void AuditJobs::reload(bool isForced)
{
    const Study& study = m_session.study();
    const QString key = study.dataset
                            ? QStringList{study.project->path(), QString::number(study.dataset->id),
                                          QString::number(study.run ? study.run->id : 0), getWeightsFingerprint(study)}
                                  .join('\n')
                            : QString();
    if (std::exchange(m_loadedKey, key) != key) {
        m_audits.clear();
        emit auditsChanged();
    } else if (!isForced) {
        return;
    }
    m_loader.discard();
    if (study.dataset)
        m_loader.post([this, study] {
            return [this, audits = loadAudits(study)] {
                m_audits = audits;
                emit auditsChanged();
            };
        });
}

void AuditJobs::insert(const std::shared_ptr<const Audit>& audit)
{
    const auto existing = std::ranges::find_if(
        m_audits, [&](const auto& other) { return other->request.hasSamePredictor(audit->request); });
    if (existing != m_audits.end())
        *existing = audit;
    else
        m_audits.push_back(audit);
    std::ranges::stable_partition(m_audits,
                                  [](const auto& each) { return each->request.type != PredictorType::Classifier; });
    emit auditsChanged();
}

void AuditJobs::audit(const AuditRequest& request)
{
    if (!m_session.study().dataset) {
        emit m_session.problem(tr("Open the labelled images first, then add the model that you want to audit."));
        return;
    }
    m_session.getJobs().runTask([this, request, study = m_session.study()](const Progress& progress) -> Worker::Finish {
        setThreadCount(0);
        try {
            return [this, result = runAudit(study, request, progress)] {
                insert(result);
                emit auditFinished(result->request);
                auditClassifiers();
            };
        } catch (const ModelSettingsError& error) {
            return
                [this, request, reason = removeOptionHints(error.what())] { emit settingsRequired(request, reason); };
        }
    });
}

void AuditJobs::auditFile(const QString& path)
{
    if (!path.isEmpty())
        audit({.type = path.endsWith(".onnx", Qt::CaseInsensitive) ? PredictorType::Model : PredictorType::Table,
               .path = path});
}

void AuditJobs::auditOrImportTable(const QString& path)
{
    m_session.getJobs().runTask([this, path, dataset = m_session.study().dataset](const Progress& progress) {
        progress(QObject::tr("Reading the predictions"), 0, 0);
        bool hasPredictions = false;
        try {
            const Table table = readTable(path);
            hasPredictions = hasPredictionColumn(table, dataset->classes) &&
                             !joinPredictions(table, *dataset, {}).predictions.empty();
        } catch (const UserError&) { // the import reports what is wrong with the file
            hasPredictions = false;
        }
        return [this, path, hasPredictions] { hasPredictions ? auditFile(path) : m_session.open(path); };
    });
}

std::vector<AuditRequest> AuditJobs::listPendingClassifiers() const
{
    std::vector<AuditRequest> requests = listClassifierRequests(m_session.study(), {});
    std::erase_if(requests, [this](const AuditRequest& request) {
        return std::ranges::any_of(m_audits,
                                   [&](const auto& audit) { return audit->request.hasSamePredictor(request); });
    });
    return requests;
}

void AuditJobs::auditClassifiers()
{
    const std::vector<AuditRequest> requests = listPendingClassifiers();
    if (!requests.empty())
        m_session.getJobs().runTask(
            [this, request = requests.front(), study = m_session.study()](const Progress& progress) {
                setThreadCount(0);
                return [this, result = runAudit(study, request, progress)] {
                    insert(result);
                    auditClassifiers();
                };
            });
}

void AuditJobs::remove(const AuditRequest& request)
{
    m_session.getJobs().runTask([this, request, study = m_session.study()](const Progress&) {
        removeAudit(study, request);
        return [this, request] {
            std::erase_if(m_audits, [&](const auto& audit) { return audit->request.hasSamePredictor(request); });
            emit auditsChanged();
        };
    });
}

} // namespace biaslens
