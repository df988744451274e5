#pragma once

#include <QStringList>

#include <functional>
#include <memory>

struct zip;

namespace biaslens {

/// Gives the next bytes, and fewer than asked for only at the end. Throws UserError.
using ByteStream = std::function<QByteArray(qint64 count)>;

/// Gzipped or not.
ByteStream openFileStream(const QString& path);

/// Throws UserError, with `format` in the message. One thread at a time may use an archive and its streams.
class ZipArchive {
public:
    ZipArchive(const QString& path, QString format);

    QStringList names() const;
    ByteStream open(const QString& name) const;
    /// Empty if there is no such member.
    QByteArray read(const QString& name) const;

private:
    std::shared_ptr<zip> m_archive;
    QString m_format;
};

} // namespace biaslens
