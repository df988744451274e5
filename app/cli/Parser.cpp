#include "app/cli/Parser.h"

#include "core/common/Language.h"

namespace biaslens {

CLI::Option* Command::addOutput(const std::string& name, QString& path, const std::string& help,
                                const QStringList& companionSuffixes)
{
    if (outputs.empty())
        app->add_flag("--replace", replacesOutputs, Help::tr("Replace files that exist"));
    outputs.emplace_back(&path, companionSuffixes);
    return addText(app, name, path, help);
}

QStringList Command::listOutputPaths() const
{
    QStringList paths;
    for (const auto& [path, suffixes] : outputs)
        for (const QString& suffix : path->isEmpty() ? QStringList() : QStringList{QString()} + suffixes)
            paths += *path + suffix;
    return paths;
}

Parser::Parser()
{
    app.set_version_flag("--version", BIASLENS_VERSION);
    app.require_subcommand(0, 1);
    addGlobalOptions(&app);
    addText(&app, "path", windowPath, Help::tr("A project, folder or table to open in the window"));
    for (const auto addCommands :
         {addDataCommands, addTrainCommands, addPictureCommands, addModelCommands, addFindingsCommands, addAuditCommand,
          addConceptCommands, addBackboneCommand, addBenchmarkCommand})
        addCommands(*this);
}

const Command* Parser::findParsedCommand() const
{
    const auto command =
        std::ranges::find_if(m_commands, [](const Command& candidate) { return candidate.app->parsed(); });
    return command == m_commands.end() ? nullptr : &*command;
}

Command& Parser::addCommand(const std::string& name, const std::string& help, std::function<CommandResult()> run)
{
    Command& command = m_commands.emplace_back(app.add_subcommand(name, help), std::move(run));
    addGlobalOptions(command.app);
    return command;
}

void Parser::addGlobalOptions(CLI::App* command)
{
    command->add_flag("--json", json, Help::tr("Print the result as one JSON object"));
    addText(command, "--language", language, Help::tr("Default: the system's, but English in JSON and in files"))
        ->check(CLI::IsMember(Json(languageCodes).get<std::vector<std::string>>()));
}

} // namespace biaslens
