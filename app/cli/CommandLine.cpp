#include "app/cli/CommandLine.h"

#include "app/cli/Console.h"
#include "app/cli/Parser.h"
#include "core/common/Language.h"
#include "core/common/UserError.h"
#include "core/project/Project.h"

#include <QFileInfo>
#include <QGuiApplication>

#include <iostream>

namespace biaslens {
namespace {

void checkOutputs(const Command& command)
{
    for (const QString& path : command.listOutputPaths()) {
        if (!QFileInfo(path).isFile())
            continue;
        if (path.endsWith(projectExtension, Qt::CaseInsensitive) ||
            (command.projectPath && QFileInfo(path) == QFileInfo(*command.projectPath)))
            throw UserError(QObject::tr("That would replace the project. Choose another name."));
        if (!command.replacesOutputs)
            throw UserError(QObject::tr("%1 exists already. Choose another name, or add --replace.").arg(path));
    }
}

CommandResult runCommand(const Parser& parser, const Command& command, char** argv)
{
    // Only figures and reports need fonts, and no command may need a display.
    int argc = 1;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    const auto application = command.needsFonts ? std::make_unique<QGuiApplication>(argc, argv)
                                                : std::make_unique<QCoreApplication>(argc, argv);
    // A script gets the same results on every machine.
    const bool isForScripts = parser.json || command.needsFonts || !command.listOutputPaths().isEmpty();
    setLanguage(parser.language.isEmpty() && isForScripts ? languageCodes.first() : parser.language);
    try {
        checkOutputs(command);
        return command.run();
    } catch (const std::exception& error) {
        return {.failure = translateMessage(error.what())};
    }
}

/// Null, with `status` set, if there is nothing more to do.
std::unique_ptr<Parser> parseArguments(int argc, char** argv, int& status)
{
    int nameOnly = 1;
    const QCoreApplication application(nameOnly, argv);
    // The help's language must be known before the help is put together.
    CLI::App early;
    QString language;
    early.allow_extras()->set_help_flag();
    addText(&early, "--language", language, {})->expected(0, 1)->take_last();
    early.parse(argc, argv);
    setLanguage(language);

    auto parser = std::make_unique<Parser>();
    try {
        parser->app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        status = parser->app.exit(error) == 0 ? 0 : 2;
        return nullptr;
    }
    return parser;
}

} // namespace

int runCommandLine(int argc, char** argv, const WindowOpener& openWindow)
{
    int status = 0;
    const auto parser = parseArguments(argc, argv, status);
    if (!parser)
        return status;
    const Command* command = parser->findParsedCommand();
    if (!command)
        return openWindow(parser->windowPath, parser->language);

    CommandResult result = runCommand(*parser, *command, argv);
    if (!result.failure.isEmpty()) {
        printMessage(result.failure);
        result.json["error"] = result.failure;
        result.lines.replaceInStrings(result.failure, QString()).removeAll(QString());
    }
    if (parser->json)
        std::cout << result.json.dump(2) << '\n';
    else if (!result.lines.isEmpty())
        std::cout << result.lines.join('\n').toStdString() << '\n';
    return result.failure.isEmpty() ? 0 : 1;
}

} // namespace biaslens
