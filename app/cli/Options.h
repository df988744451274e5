#pragma once

#include "core/dataset/DataSource.h"
#include "core/experiment/Grid.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>

/// CLI11 takes standard strings. Outside the namespace, which lupdate would see in some files and miss in others.
struct Help {
    static std::string tr(const char* text) { return QCoreApplication::translate("Help", text).toStdString(); }
};

namespace biaslens {

template <typename Text>
CLI::Option* addText(CLI::App* command, const std::string& name, Text& text, const std::string& help)
{
    return command->add_option_function<std::string>(
        name, [&text](const std::string& value) { text = QString::fromStdString(value); }, help);
}

/// An option whose values are words.
template <typename Value>
CLI::Option* asWords(CLI::Option* option, const std::map<std::string, Value>& meanings)
{
    std::map<std::string, std::string> numbers;
    std::vector<std::string> words;
    for (const auto& [word, value] : meanings) {
        numbers[word] = std::to_string(static_cast<int>(value));
        words.push_back(word);
    }
    // Each transform goes in front of those before it.
    return option->transform([numbers](const std::string& word) { return numbers.at(word); })
        ->transform(CLI::IsMember(words))
        ->type_name("TEXT");
}

/// CLI11's own range lets "nan" through.
inline CLI::Validator between(double low, double high)
{
    const std::string range = QObject::tr("%1 to %2").arg(low, 0, 'g', 10).arg(high, 0, 'g', 10).toStdString();
    return {[=](const std::string& text) {
                bool isNumber = false;
                const double value = QString::fromStdString(text).toDouble(&isNumber);
                return isNumber && value >= low && value <= high ? std::string()
                                                                 : Help::tr("must be a number in this range: ") + range;
            },
            range};
}

/// A repeatable option with one value per occurrence.
void addRepeated(CLI::App* command, const std::string& name, const std::string& help,
                 const std::function<void(const QString&)>& take);

/// Splits KEY=VALUE. Throws CLI::ValidationError, which shows `form`.
std::pair<QString, QString> parseAssignment(const QString& text, const std::string& option, const std::string& form);

/// The positional argument DATA.
inline void addDataArgument(CLI::App* command, DataSource& source)
{
    addText(command, "data", source.path, Help::tr("A folder of class folders, a table, or a data set file"))
        ->required();
}

void addGridOptions(CLI::App* command, GridPlan& plan);

} // namespace biaslens
