#include "core/download/FileDownload.h"

#include "core/common/Files.h"
#include "core/common/UserError.h"
#include "core/download/Sha256.h"

#include <QEventLoop>
#include <QFileInfo>
#include <QLockFile>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

#include <filesystem>

namespace biaslens {
namespace {

constexpr int pollIntervalMs = 100;
constexpr int transferTimeoutMs = 30'000;

enum HttpStatus { Ok = 200, PartialContent = 206, RangeNotSatisfiable = 416 };

UserError createWriteError(const QString& path, const QString& reason)
{
    return UserError(QObject::tr("Cannot write %1: %2.").arg(path, reason));
}

UserError createDownloadError(const QUrl& url, const QString& reason)
{
    return UserError(QObject::tr("%1 could not be downloaded: %2.").arg(url.toString(QUrl::RemoveUserInfo), reason));
}

void acquireLock(QLockFile& lock, const QString& path, const Progress& progress)
{
    lock.setStaleLockTime(0); // the lock is stale only if its process has exited
    while (!lock.tryLock(pollIntervalMs)) {
        if (lock.error() != QLockFile::LockFailedError)
            throw createWriteError(path, QObject::tr("its lock file cannot be created"));
        progress(QObject::tr("Waiting for another download of %1").arg(QFileInfo(path).fileName()), 0, 0);
    }
}

void waitForReply(const QNetworkReply& reply)
{
    QEventLoop loop;
    QObject::connect(&reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QTimer::singleShot(pollIntervalMs, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Requests the bytes that `partialFile` lacks, and appends them. The caller verifies the result.
void fetchRemainingBytes(const RemoteFile& remote, QFile& partialFile, const Progress& progress)
{
    qint64 offset = partialFile.size();
    QNetworkRequest request(remote.url);
    request.setRawHeader("Accept-Encoding", "identity"); // a range must count the file's own bytes
    if (offset > 0)
        request.setRawHeader("Range", "bytes=" + QByteArray::number(offset) + '-');
    QNetworkAccessManager network;
    network.setTransferTimeout(transferTimeoutMs);
    const std::unique_ptr<QNetworkReply> reply(network.get(request));
    const auto getStatus = [&] { return reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(); };
    const auto hasContent = [&] { return getStatus() == Ok || getStatus() == PartialContent; };

    qint64 totalByteCount = 0;
    while (!reply->isFinished()) {
        waitForReply(*reply);
        const QByteArray bytes = reply->isOpen() ? reply->readAll() : QByteArray();
        if (hasContent()) {
            if (getStatus() == Ok && std::exchange(offset, 0) > 0) // the server ignores Range
                partialFile.resize(0);
            if (partialFile.size() + bytes.size() > remote.maxByteCount) {
                partialFile.remove();
                throw createDownloadError(remote.url,
                                          QObject::tr("the response exceeds %1 bytes").arg(remote.maxByteCount));
            }
            if (partialFile.write(bytes) != bytes.size() || !partialFile.flush())
                throw createWriteError(partialFile.fileName(), qt_error_string());
            if (const qint64 length = reply->header(QNetworkRequest::ContentLengthHeader).toLongLong(); length > 0)
                totalByteCount = offset + std::min(length, remote.maxByteCount);
        }
        progress(QObject::tr("Downloading %1, kB").arg(remote.url.fileName()), partialFile.size() / 1000,
                 totalByteCount / 1000);
    }
    if (getStatus() == RangeNotSatisfiable && offset > 0)
        return;
    if (reply->error() == QNetworkReply::OperationCanceledError)
        throw createDownloadError(remote.url, QObject::tr("no data arrived for %1 s").arg(transferTimeoutMs / 1000));
    if (reply->error() != QNetworkReply::NoError)
        throw createDownloadError(remote.url, reply->errorString());
    if (partialFile.size() < totalByteCount) // Qt does not report every truncated body as an error
        throw createDownloadError(
            remote.url,
            QObject::tr("the connection closed after %1 of %2 bytes").arg(partialFile.size()).arg(totalByteCount));
}

/// Completes the file at `partialPath`, and removes it if it then has another checksum.
bool tryCompleteFile(const RemoteFile& remote, const QString& partialPath, const Progress& progress)
{
    QFile partialFile(partialPath);
    if (!partialFile.open(QIODevice::Append))
        throw createWriteError(partialPath, partialFile.errorString());
    try {
        fetchRemainingBytes(remote, partialFile, progress);
    } catch (...) {
        if (partialFile.size() == 0)
            partialFile.remove();
        throw;
    }
    if (hasFileSha256(partialPath, remote.sha256))
        return true;
    partialFile.remove();
    return false;
}

} // namespace

void downloadFile(const RemoteFile& remote, const QString& path, const Progress& progress)
{
    if (hasFileSha256(path, remote.sha256))
        return;
    createDirectory(QFileInfo(path).absolutePath());
    QLockFile lock(path + ".lock");
    acquireLock(lock, path, progress);
    if (hasFileSha256(path, remote.sha256))
        return;

    const QString partialPath = path + ".part";
    const bool isResumed = QFileInfo(partialPath).size() > 0;
    // After a resumed transfer the corrupt bytes may be the earlier ones, so retry once from offset 0.
    if (!tryCompleteFile(remote, partialPath, progress) &&
        (!isResumed || !tryCompleteFile(remote, partialPath, progress)))
        throw UserError(QObject::tr("The download of %1 does not match its checksum, so it was not kept.")
                            .arg(remote.url.fileName()));
    std::error_code error;
    std::filesystem::rename(QFileInfo(partialPath).filesystemFilePath(), QFileInfo(path).filesystemFilePath(), error);
    if (error)
        throw createWriteError(path, QString::fromStdString(error.message()));
}

} // namespace biaslens
