#include "core/project/AuditStore.h"

#include "core/audit/AuditSerialization.h"
#include "core/project/ConceptStore.h"

#include <QDir>

namespace biaslens {
namespace {

/// Increase it when `Audit` changes, so that audits in an older form are ignored.
constexpr int auditVersion = 1;
const std::string positiveClassStateKey = "positive class";

/// Its state is an object with an audit per predictor.
std::string getAuditStateKey(qint64 datasetId)
{
    return "audits " + std::to_string(auditVersion) + ' ' + std::to_string(datasetId);
}

void updateAuditState(Project& project, qint64 datasetId, qint64 runId, const AuditRequest& request, const Json& value)
{
    const bool isOwn = request.type == PredictorType::Classifier;
    const std::string key = isOwn ? getKey(request.classifier) : project.storedPath(request.path).toStdString();
    Json audits = project.state(isOwn ? runId : 0, getAuditStateKey(datasetId));
    if (value.is_null())
        audits.erase(key);
    else
        audits[key] = value;
    project.setState(isOwn ? runId : 0, getAuditStateKey(datasetId), audits);
}

} // namespace

AuditList loadAudits(const Project& project, qint64 datasetId, qint64 runId)
{
    AuditList audits;
    for (const qint64 owner : runId == 0 ? std::vector<qint64>{0} : std::vector<qint64>{0, runId})
        for (const Json& stored : project.state(owner, getAuditStateKey(datasetId))) {
            std::optional<Audit> parsed = deserializeAudit(stored);
            if (!parsed) // it can be repeated, and must not keep the project from opening
                continue;
            Audit& audit = *parsed;
            if (!audit.request.path.isEmpty())
                audit.request.path = QDir::cleanPath(QDir().absoluteFilePath(project.resolvedPath(audit.request.path)));
            // The user may have named a concept since.
            audit.conceptNames = loadConceptNames(
                project, {datasetId, {.size = audit.featureImageSize, .backboneHash = audit.backboneHash}});
            audits.push_back(std::make_shared<const Audit>(std::move(audit)));
        }
    return audits;
}

void saveAudit(Project& project, qint64 datasetId, qint64 runId, const Audit& audit)
{
    Audit stored = audit;
    if (!stored.request.path.isEmpty())
        stored.request.path = project.storedPath(stored.request.path);
    updateAuditState(project, datasetId, runId, audit.request, serializeAudit(stored));
}

void removeAudit(Project& project, qint64 datasetId, qint64 runId, const AuditRequest& request)
{
    updateAuditState(project, datasetId, runId, request, nullptr);
}

QString loadPositiveClass(const Project& project)
{
    return project.state(0, positiveClassStateKey).value("name", QString());
}

void savePositiveClass(Project& project, const QString& name)
{
    project.setState(0, positiveClassStateKey, {{"name", name}});
}

} // namespace biaslens
