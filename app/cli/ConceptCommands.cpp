#include "app/cli/Console.h"
#include "app/cli/Parser.h"
#include "app/cli/ProjectOptions.h"
#include "core/report/ConceptText.h"
#include "core/workflow/ConceptEditing.h"

#include <QDir>

namespace biaslens {
namespace {

struct RenameOptions {
    ProjectOptions project;
    QString conceptName;
    QString name;
};

struct TeachOptions {
    ProjectOptions project;
    QString name;
    QStringList boxes;
    QStringList accepted;
    QStringList rejected;
    bool isDryRun = false;
};

CommandResult runRename(const RenameOptions& options)
{
    renameConcept(openStudy(options.project), options.conceptName, options.name, printProgress);
    return {{{"name", options.name.simplified()}}, {}};
}

int findImageByFile(const Dataset& dataset, const QString& file)
{
    const auto found = std::ranges::find(dataset.images, QDir::cleanPath(file),
                                         [](const ImageRecord& image) { return QDir::cleanPath(image.file); });
    if (found == dataset.images.end())
        throw UserError(
            QObject::tr("The data set has no image %1. Write its name as “export shortcuts” does.").arg(file));
    return static_cast<int>(found - dataset.images.begin());
}

/// FILE=X,Y,WIDTH,HEIGHT, in pixels of the source image.
ConceptBox parseBox(const Dataset& dataset, const QString& text)
{
    std::vector<double> values;
    bool isValid = true;
    for (const QString& part : text.section('=', -1).split(',')) {
        bool isNumber = false;
        values.push_back(part.toDouble(&isNumber));
        isValid = isValid && isNumber && std::isfinite(values.back());
    }
    if (!isValid || values.size() != 4 || !text.contains('='))
        throw UserError(QObject::tr("--box must have the form FILE=X,Y,WIDTH,HEIGHT, but is “%1”.").arg(text));
    const int image = findImageByFile(dataset, text.section('=', 0, -2));
    const QSizeF size = dataset.images[image].size;
    const QRectF box(values[0], values[1], values[2], values[3]);
    if (box.isEmpty() || !box.intersects(QRectF(QPointF(), size)))
        throw UserError(QObject::tr("The box “%1” is empty or outside its image of %2 × %3 pixels.")
                            .arg(text, QString::number(size.width()), QString::number(size.height())));
    return {image, box.x() / size.width(), box.y() / size.height(), box.width() / size.width(),
            box.height() / size.height()};
}

CommandResult runTeach(const TeachOptions& options)
{
    const Study study = openStudy(options.project);
    const Dataset& dataset = *study.dataset;
    ConceptFeedback feedback;
    for (const QString& text : options.boxes)
        feedback.boxes.push_back(parseBox(dataset, text));
    for (const QString& file : options.accepted)
        feedback.accepted.push_back(findImageByFile(dataset, file));
    for (const QString& file : options.rejected)
        feedback.rejected.push_back(findImageByFile(dataset, file));

    const ConceptLesson lesson(study, printProgress);
    const Shortcut shortcut = lesson.learn(feedback);
    CommandResult result{{{"id", nullptr}, {"verdict", getKey(shortcut.evidence.verdict)}, {"matches", Json::array()}},
                         {describePrevalence(dataset, shortcut)}};
    std::vector<int> matches = lesson.getImages();
    std::erase_if(matches, [&](int image) { return shortcut.scores[image] <= 0; });
    std::ranges::stable_sort(matches, std::greater(), [&](int image) { return shortcut.scores[image]; });
    for (const int image : matches)
        result.json["matches"].push_back(dataset.images[image].file);
    if (!options.isDryRun) {
        const std::string id = lesson.save(shortcut, options.name);
        result.json["id"] = id;
        result.lines.prepend(QString::fromStdString(id));
    }
    return result;
}

} // namespace

void addConceptCommands(Parser& parser)
{
    auto [renamer, renameOptions] = parser.addCommand("rename", Help::tr("Give a concept a name"), runRename);
    addProjectOptions(renamer, renameOptions.project);
    addText(renamer.app, "concept", renameOptions.conceptName, Help::tr("Its id or its present name"))->required();
    addText(renamer.app, "name", renameOptions.name, Help::tr("The new name"))->required();

    auto [teacher, teachOptions] =
        parser.addCommand("teach", Help::tr("Add a concept from boxes in a few images"), runTeach);
    addProjectOptions(teacher, teachOptions.project);
    addText(teacher.app, "--name", teachOptions.name, Help::tr("The concept's name"));
    const auto addList = [&](const std::string& name, const std::string& help, QStringList& list) {
        addRepeated(teacher.app, name, help, [&list](const QString& value) { list += value; });
    };
    addList("--box", Help::tr("FILE=X,Y,WIDTH,HEIGHT, in pixels from the top left"), teachOptions.boxes);
    addList("--accept", Help::tr("An image that has the concept"), teachOptions.accepted);
    addList("--reject", Help::tr("An image that does not have it"), teachOptions.rejected);
    teacher.app->add_flag("--dry-run", teachOptions.isDryRun, Help::tr("Show what matches, and save nothing"));
}

} // namespace biaslens
