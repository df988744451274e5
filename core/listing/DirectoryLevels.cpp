#include "core/listing/DirectoryLevels.h"

#include "core/dataset/Names.h"
#include "core/listing/IdBehaviour.h"

#include <QObject>
#include <QSet>

namespace biaslens {
namespace {

struct Level {
    qsizetype column = noColumn;
    QStringList names;
    qsizetype files = 0;

    /// Like P01, P02 and so on.
    bool isNumbered() const
    {
        return std::ranges::all_of(names, [](const QString& name) {
            return std::ranges::any_of(name, [](QChar letter) { return letter.isDigit(); });
        });
    }
    /// Like site1 or batch_02.
    bool isSiteOrBatch() const
    {
        const ColumnTopic topic = getIdTopic(names.value(0));
        return topic == ColumnTopic::Harmless || topic == ColumnTopic::Batch || topic == ColumnTopic::Staff;
    }
    bool isPatientsAround(const Level& classes) const
    {
        return isNumbered() && names.size() > (classes.isNumbered() ? 3 : 1) * classes.names.size();
    }
    /// A test folder alone may be a class, as in "test" and "control".
    bool isSplit() const
    {
        const auto has = [&](Split split) {
            return std::ranges::any_of(names, [&](const QString& name) { return parseSplit(name) == split; });
        };
        const auto roles =
            std::ranges::count_if(names, [](const QString& name) { return parseSplit(name).has_value(); });
        return (has(Split::Training) && 2 * roles >= names.size()) || (roles > 1 && roles == names.size());
    }
};

Level getLevel(const Table& table, qsizetype column)
{
    QSet<QString> names;
    Level level{column};
    for (const QStringList& row : table.rows)
        if (!row[column].isEmpty()) {
            names += row[column];
            ++level.files;
        }
    level.names = names.values();
    level.names.sort();
    return level;
}

/// Whether the inner level's names come again under other outer folders, as classes do under patients.
bool recurs(const Table& table, const Level& outer, const Level& inner)
{
    QSet<std::pair<QString, QString>> pairs;
    for (const QStringList& row : table.rows)
        if (!row[inner.column].isEmpty())
            pairs.insert({row[outer.column], row[inner.column]});
    return 2 * pairs.size() >= 3 * inner.names.size();
}

qsizetype classLevel(const Table& table, const QList<Level>& levels, const ColumnChooser& chooser, const QString& path)
{
    const Level& outer = levels.first();
    for (const Level& inner : levels.mid(1)) {
        if (!recurs(table, outer, inner)) {
            if (!outer.isNumbered())
                break;
            continue;
        }
        if (inner.isPatientsAround(outer))
            break;
        if (outer.isPatientsAround(inner))
            return inner.column;
        chooser.refuse(QObject::tr("In %1, the classes could be “%2” (%3) or “%4” (%5). Choose one (--label-column).")
                           .arg(path, table.header[outer.column], outer.names.mid(0, 3).join(", "),
                                table.header[inner.column], inner.names.mid(0, 3).join(", ")));
    }
    return outer.column;
}

} // namespace

Columns chooseLevels(const Table& table, const DataSource& source)
{
    const ColumnChooser chooser(table.header, source.path);
    QList<Level> levels;
    for (qsizetype column = 1; column < table.header.size(); ++column)
        levels += getLevel(table, column);
    const Level top = levels.value(0);

    Columns columns{.file = 0};
    columns.split = chooser.chosen(source.splitColumn, [&] {
        const auto level = std::ranges::find_if(levels, &Level::isSplit);
        return level == levels.end() ? noColumn : level->column;
    });
    // A level with one name, or that few files have, tells nothing.
    levels.removeIf([&](const Level& level) { return level.column == columns.split; });
    const qsizetype first = levels.value(0).column;
    levels.removeIf([&](const Level& level) { return level.names.size() < 2 || 2 * level.files < top.files; });
    if (source.labelPattern.isEmpty())
        columns.label = chooser.chosen(source.labelColumn, [&] {
            return levels.isEmpty() ? first : classLevel(table, levels, chooser, source.path);
        });
    if (!source.patientPattern.isEmpty() && source.patientPattern != noSuchColumn)
        return columns;
    columns.patient = chooser.chosen(source.patientColumn, [&] {
        const auto classes = std::ranges::find(levels, columns.label, &Level::column);
        for (const Level& level : levels)
            if (classes != levels.end() && level.names.size() > classes->names.size() && !level.isSiteOrBatch() &&
                (level.isNumbered() || level.names.size() >= 5 * classes->names.size()))
                return level.column;
        return noColumn;
    });
    return columns;
}

} // namespace biaslens
