#pragma once

#include <QString>
#include <SQLiteCpp/SQLiteCpp.h>

#include <span>

namespace biaslens {

/// A prepared statement that takes its values as arguments, and can run again.
class Sql : public SQLite::Statement {
public:
    using Statement::Statement;

    /// Blobs are not copied, so they must outlive the statement's run.
    template <typename... Values>
    Sql& with(const Values&... values)
    {
        reset();
        int index = 0;
        (bindOne(++index, values), ...);
        return *this;
    }

    QString text(int column) const { return QString::fromStdString(getColumn(column).getString()); }

    QByteArray bytes(int column) const
    {
        const SQLite::Column blob = getColumn(column);
        return {static_cast<const char*>(blob.getBlob()), blob.getBytes()};
    }

    template <typename Value>
    std::vector<Value> array(int column) const
    {
        const SQLite::Column blob = getColumn(column);
        const auto* first = static_cast<const Value*>(blob.getBlob());
        const std::size_t count = blob.getBytes() / sizeof(Value);
        return {first, first + count};
    }

private:
    void bindOne(int index, std::integral auto value) { bind(index, static_cast<std::int64_t>(value)); }
    void bindOne(int index, double value) { bind(index, value); }
    void bindOne(int index, const std::string& value) { bind(index, value); }
    void bindOne(int index, const QString& value) { bind(index, value.toStdString()); }
    void bindOne(int index, std::span<const std::byte> value)
    {
        bindNoCopy(index, value.data(), static_cast<int>(value.size()));
    }
};

} // namespace biaslens
