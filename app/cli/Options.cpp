#include "app/cli/Options.h"

#include "core/training/Training.h"

namespace biaslens {

void addRepeated(CLI::App* command, const std::string& name, const std::string& help,
                 const std::function<void(const QString&)>& take)
{
    const auto takeAll = [take](const std::vector<std::string>& values) {
        for (const std::string& value : values)
            take(QString::fromStdString(value));
    };
    command->add_option_function<std::vector<std::string>>(name, takeAll, help)->allow_extra_args(false);
}

std::pair<QString, QString> parseAssignment(const QString& text, const std::string& option, const std::string& form)
{
    std::pair sides(text.section('=', 0, 0).trimmed(), text.section('=', 1).trimmed());
    if (sides.first.isEmpty() || sides.second.isEmpty())
        throw CLI::ValidationError(option, Help::tr("must have the form ") + form);
    return sides;
}

void addGridOptions(CLI::App* command, GridPlan& plan)
{
    addRepeated(command, "--set", Help::tr("RECIPE=SOURCE, or NAME=a folder of train-NN.csv and test.csv"),
                [&](const QString& text) {
                    const auto [name, source] = parseAssignment(text, "--set", "NAME=DIR");
                    plan.sets[name] = source;
                });
    command->add_option("--conflicting", plan.ratios, Help::tr("Separated by commas"))
        ->delimiter(',')
        ->capture_default_str();
    const auto takeMethods = [&](const std::vector<std::string>& names) {
        plan.methods = Json(names).get<QStringList>();
    };
    command->add_option_function<std::vector<std::string>>("--methods", takeMethods, Help::tr("Default: all"))
        ->delimiter(',')
        ->check(CLI::IsMember(methodNames()));
    command->add_option("--seeds", plan.seeds, Help::tr("How many, from 0"))
        ->capture_default_str()
        ->check(between(1, 100));
    command->add_option("--epochs", plan.epochs, Help::tr("For a quick trial. Default: each method's own"))
        ->check(between(1, 10'000));
}

} // namespace biaslens
