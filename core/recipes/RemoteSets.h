#pragma once

#include "core/common/Progress.h"

#include <QStringList>

namespace biaslens {

struct RemoteSet {
    QString name;
    QString address;                             ///< of the folder that holds its files
    QList<std::pair<QString, QByteArray>> files; ///< each with its SHA-256
};

/// MNIST, Fashion-MNIST and CIFAR-10. Throws UserError for another name.
RemoteSet remoteSet(const QString& name);
QStringList remoteSetNames();

/// Files that are in `directory` and whole are not fetched again, one that fails its
/// checksum is not kept, and an archive is unpacked. Throws UserError.
void download(const RemoteSet& set, const QString& directory, const Progress& progress);

} // namespace biaslens
