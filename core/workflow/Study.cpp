#include "core/workflow/Study.h"

#include "core/common/UserError.h"
#include "core/findings/ImageSelection.h"
#include "core/import/ColumnApproval.h"
#include "core/project/DatasetStore.h"
#include "core/workflow/ConceptPictures.h"

#include <QFile>

namespace biaslens {

QString Study::noDecoderNote() const
{
    return QObject::tr("The method %1 only classifies: it has no decoder to draw pictures with. Train with compact or "
                       "thesis to see the shortcut.")
        .arg(QString::fromStdString(run->settings.method));
}

std::shared_ptr<const CounterfactualEditor> Study::getEditor() const
{
    if (selectedEditor || !isTrained())
        return selectedEditor;
    return model().editor || run->drawnId.empty() ? model().editor : getObjectEditor(*this, run->drawnId);
}

ViewRenderer Study::renderer() const
{
    if (!canDraw())
        throw UserError(noDecoderNote());
    const Study study = *this;
    const auto findStudyDonor = [study](int image, int target) {
        const BiasGroups& groups = study.selectedShortcut ? study.selectedShortcut->groups : *study.run->groups;
        const bool usesClassifier =
            !study.selectedShortcut && study.run->snapshot.predictions.contains(Classifier::Shortcut);
        const auto hasTargetBias = [&](int donor) {
            return usesClassifier
                       ? getPrediction(study.run->snapshot.predictions, Classifier::Shortcut, donor) == target
                       : !groups.isConflicting(donor, target);
        };
        return findDonor(static_cast<int>(usesClassifier ? study.dataset->images.size() : groups.imageGroups.size()),
                         hasTargetBias, image);
    };
    return {run->snapshot.model,
            getEditor(),
            {[study](int image) { return loadCachedImage(*study.project, *study.dataset, image); },
             [study](int image) { return loadFullImage(*study.project, *study.dataset, image); }, findStudyDonor,
             [study](int image, int target) { return findCounterpart(study, image, target); }}};
}

const Predictor& Study::getPredictor(Classifier classifier) const
{
    if (model().predictors.contains(classifier))
        return *model().predictors.at(classifier);
    QStringList present;
    for (const auto& [other, predictor] : model().predictors)
        present += QString::fromStdString(getKey(other));
    throw UserError(QObject::tr("Run %1 has no %2 classifier. Choose one of %3 (--classifier), or train again.")
                        .arg(QString::number(run->id), QString::fromStdString(getKey(classifier)), present.join(", ")));
}

void Study::remember() const
{
    project->setState(0, "current", {{"dataset", dataset->id}, {"run", run ? run->id : 0}});
}

Study importStudy(const QString& projectPath, const DataSource& source, const Progress& progress)
{
    const bool existed = QFile::exists(projectPath);
    try {
        Study study{std::make_shared<Project>(projectPath, Project::Opening::CreateIfMissing)};
        study.dataset = std::make_shared<Dataset>(importDataset(*study.project, source, progress));
        study.remember();
        return study;
    } catch (...) {
        if (!existed)
            QFile::remove(projectPath);
        throw;
    }
}

Study reopenStudy(const QString& projectPath)
{
    const auto project = std::make_shared<Project>(projectPath, Project::Opening::Existing);
    const Json current = project->state(0, "current");
    if (const qint64 run = current.value("run", 0); run != 0)
        return createStudyForRun(project, loadRun(*project, run));
    const qint64 dataset = current.value("dataset", latestDatasetId(*project));
    return {project, dataset == 0 ? nullptr : std::make_shared<Dataset>(loadDataset(*project, dataset))};
}

Study createStudyForRun(const std::shared_ptr<Project>& project, Run run)
{
    return {project, std::make_shared<Dataset>(loadDataset(*project, run.datasetId)),
            std::make_shared<Run>(std::move(run))};
}

Study discloseColumns(Study study, const QStringList& columnNames, const Progress& progress)
{
    if (!columnNames.isEmpty())
        study.dataset = study.memo->get<Dataset>("disclosed " + columnNames.join('\n').toStdString(), study.dataset,
                                                 [&] { return approveColumns(*study.dataset, columnNames, progress); });
    return study;
}

} // namespace biaslens
