#include "app/cli/SourceOptions.h"

#include "app/cli/ImageOptions.h"

namespace biaslens {

void addFileOptions(CLI::App* command, DataSource& source)
{
    addText(command, "--images", source.imageDirectory, Help::tr("The folder with a table's images"));
    addText(command, "--sheet", source.sheet, Help::tr("The sheet of a workbook"));
    addText(command, "--file-column", source.fileColumn, Help::tr("The column that names the images"));
    addText(command, "--label-column", source.labelColumn,
            Help::tr("The column with the labels, or a level such as \"folder 2\""));
    addText(command, "--patient-column", source.patientColumn,
            Help::tr("The column that identifies patients, or none"));
    addText(command, "--mask-column", source.maskColumn,
            Help::tr("The column that names segmentation masks, or none to treat no file as a mask"));
    addText(command, "--encoding", source.encoding, Help::tr("Of a text table, such as windows-1252. Default: UTF-8"));
    addText(command, "--positive", source.positiveFinding,
            Help::tr("The finding to tell from the rest, or none for a class per combination of findings"));
    addText(
        command, "--label-pattern", source.labelPattern,
        Help::tr("Takes labels from file names: a regular expression with a group, or a template such as {label}_*"));
    addText(command, "--patient-pattern", source.patientPattern,
            Help::tr("The same for patient ids, as in {patient}_*"));
    command->add_option("--label-index", source.reading.labelIndex, Help::tr("Which of an .npz file's labels, from 0"))
        ->check(between(0, 999));
}

void addSourceOptions(CLI::App* command, DataSource& source)
{
    addFileOptions(command, source);
    addText(command, "--test", source.testPath, Help::tr("A test set, which never steers training"));
    addText(command, "--split-column", source.splitColumn, Help::tr("The column with train, val and test, or none"));
    addRepeated(command, "--rename", Help::tr("OLD=NEW. Labels with the same new name are merged"),
                [&](const QString& text) {
                    const auto [label, name] = parseAssignment(text, "--rename", "OLD=NEW");
                    source.relabel[label] = name;
                });
    addRepeated(command, "--leave-out", Help::tr("A label to do without"),
                [&](const QString& label) { source.relabel[label] = {}; });
    addRepeated(command, "--blank-as", Help::tr("The class of images with a blank label"),
                [&](const QString& name) { source.relabel[blankLabelKey] = name; });
    addRepeated(command, "--uncertain-as", Help::tr("The class of images with the label -1"),
                [&](const QString& name) { source.relabel[uncertainLabel] = name; });
    const auto holdOut = [&](const std::string& text) {
        std::tie(source.siteColumn, source.site) =
            parseAssignment(QString::fromStdString(text), "--hold-out", "COLUMN=VALUE");
    };
    command->add_option_function<std::string>("--hold-out", holdOut,
                                              Help::tr("COLUMN=VALUE: the site that becomes the test set"));
    addRepeated(command, "--show-column", Help::tr("A column whose values may be stored and printed"),
                [&](const QString& column) { source.approvedColumns += column; });
    addReadOptions(command, source.reading);
}

} // namespace biaslens
