#pragma once

#include "core/common/Limits.h"
#include "core/common/Progress.h"

#include <QUrl>

namespace biaslens {

struct RemoteFile {
    QUrl url;
    QString sha256;
    qint64 maxByteCount = maxFileBytes; ///< a longer response is aborted
};

/// The program's only use of the network. Does nothing if `path` already has the checksum. Otherwise downloads into
/// `path`.part, which a later call resumes, and renames that to `path` once it is verified. Waits while another process
/// downloads to the same path. Throws UserError, or whatever `progress` throws.
void downloadFile(const RemoteFile& remote, const QString& path, const Progress& progress);

} // namespace biaslens
