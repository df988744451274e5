#include "core/dataset/JsonTable.h"

#include "core/common/UserError.h"

#include <QHash>
#include <nlohmann/json.hpp>

#include <ranges>

namespace biaslens {
namespace {

using OrderedJson = nlohmann::ordered_json;

constexpr int maxJsonDepth = 32;
constexpr qsizetype maxJsonColumnCount = 2000;

QString formatJsonCell(const OrderedJson& value)
{
    if (value.is_null())
        return {};
    if (value.is_string())
        return QString::fromStdString(value.get<std::string>()).trimmed();
    if (!value.is_array() || value.empty())
        return QString::fromStdString(value.dump());
    return (value | std::views::transform(formatJsonCell) | std::ranges::to<QStringList>()).join('|');
}

class JsonTableBuilder {
public:
    explicit JsonTableBuilder(QString path) : m_path(std::move(path)) {}

    void addRow(const OrderedJson& object, int rowNumber)
    {
        if (!object.is_object())
            throw UserError(QObject::tr("Row %1 of %2 is not a JSON object. Write one object per line.")
                                .arg(QString::number(rowNumber), m_path));
        m_table.rows.emplace_back();
        m_table.rowNumbers.push_back(rowNumber);
        addCells(object, {});
    }

    Table takeTable()
    {
        for (QStringList& row : m_table.rows)
            row.resize(m_table.header.size());
        return std::move(m_table);
    }

private:
    void addCells(const OrderedJson& object, const QString& prefix)
    {
        for (const auto& [key, value] : object.items()) {
            const QString name = prefix + QString::fromStdString(key).trimmed();
            if (value.is_object()) {
                addCells(value, name + '.');
                continue;
            }
            if (!m_columnsByName.contains(name)) {
                m_columnsByName[name] = m_table.header.size();
                m_table.header += name;
            }
            if (m_table.header.size() > maxJsonColumnCount)
                throw UserError(QObject::tr("%1 has more than %2 distinct keys. Write one object per image.")
                                    .arg(m_path, QString::number(maxJsonColumnCount)));
            m_table.rows.back().resize(m_table.header.size());
            m_table.rows.back()[m_columnsByName[name]] = formatJsonCell(value);
        }
    }

    QString m_path;
    Table m_table;
    QHash<QString, qsizetype> m_columnsByName;
};

/// A discarded value if `text` is invalid. Values below `maxJsonDepth` are dropped, which bounds the recursion.
OrderedJson parseJson(const QByteArray& text)
{
    const auto isShallow = [](int depth, OrderedJson::parse_event_t, OrderedJson&) { return depth <= maxJsonDepth; };
    return OrderedJson::parse(text.begin(), text.end(), isShallow, false);
}

} // namespace

Table parseJsonTable(const QByteArray& text, const QString& path)
{
    JsonTableBuilder builder(path);
    int rowNumber = 0;
    if (text.trimmed().startsWith('[')) {
        const OrderedJson objects = parseJson(text);
        if (objects.is_discarded())
            throw UserError(QObject::tr("%1 is not valid JSON.").arg(path));
        for (const OrderedJson& object : objects)
            builder.addRow(object, ++rowNumber);
    } else {
        for (const QByteArray& line : QByteArray(text).replace('\r', '\n').split('\n')) {
            ++rowNumber;
            if (!line.trimmed().isEmpty())
                builder.addRow(parseJson(line), rowNumber);
        }
    }
    return builder.takeTable();
}

} // namespace biaslens
