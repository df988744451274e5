#pragma once

#include "app/cli/CommandResult.h"
#include "app/cli/Options.h"

#include <list>

namespace biaslens {

/// One subcommand. Its options live in the closure of `run`.
struct Command {
    CLI::App* app = nullptr;
    std::function<CommandResult()> run;
    bool needsFonts = false;
    /// The single files that it writes, each with the suffixes of the files that it writes beside them.
    std::vector<std::pair<const QString*, QStringList>> outputs;
    const QString* projectPath = nullptr; ///< no output may replace it
    bool replacesOutputs = false;

    /// Adds an option that names a file to write, and `--replace`.
    CLI::Option* addOutput(const std::string& name, QString& path, const std::string& help,
                           const QStringList& companionSuffixes = {});
    QStringList listOutputPaths() const;
};

/// The command line's grammar, and the global options that it has read.
class Parser {
public:
    Parser();

    /// Returns the command, and the options that `function` will get, for the caller to bind.
    template <typename Options>
    std::pair<Command&, Options&> addCommand(const std::string& name, const std::string& help,
                                             CommandResult (*function)(const Options&))
    {
        const auto options = std::make_shared<Options>();
        return {addCommand(name, help, [options, function] { return function(*options); }), *options};
    }

    /// Null if the arguments name none.
    const Command* findParsedCommand() const;

    CLI::App app{Help::tr("BiasLens finds, shows and removes the shortcut in a set of labelled images."), "biaslens"};
    QString windowPath;
    QString language;
    bool json = false;

private:
    Command& addCommand(const std::string& name, const std::string& help, std::function<CommandResult()> run);
    void addGlobalOptions(CLI::App* command);

    std::list<Command> m_commands;
};

// Each is defined in the file of its name.
void addDataCommands(Parser& parser);
void addTrainCommands(Parser& parser);
void addPictureCommands(Parser& parser);
void addModelCommands(Parser& parser);
void addFindingsCommands(Parser& parser);
void addAuditCommand(Parser& parser);
void addConceptCommands(Parser& parser);
void addBackboneCommand(Parser& parser);
void addBenchmarkCommand(Parser& parser);

} // namespace biaslens
