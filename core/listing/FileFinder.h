#pragma once

#include "core/common/Progress.h"
#include "core/listing/Masks.h"

#include <QDir>
#include <QMultiHash>

namespace biaslens {

/// Finds the file that a table's cell means: a path with either kind of slash, or a name without folder or extension.
class FileFinder {
public:
    FileFinder(const QString& root, Progress progress);

    QString root() const { return m_root; }

    /// Absolute paths. More than one means that the cell is ambiguous.
    /// Of an image and its mask with the same name, only the image is found.
    QStringList find(const QString& cell);
    /// The absolute path of the mask that `cell` names, or empty.
    QString findMask(const QString& cell);
    /// Walks the root on the first call.
    const MaskIndex& getMaskIndex();
    /// For a cell that names a folder, such as a series of slices: its files, as paths from the root.
    QStringList listFilesInDirectory(const QString& cell) const;
    /// The one folder, at any depth, that the cell names, as a path from the root. Otherwise the cell itself.
    QString findDirectory(const QString& cell);

private:
    void index();
    QString findDirectPath(const QString& path) const;
    QStringList findByName(const QString& path);
    QStringList findAll(const QString& cell);
    bool isMask(const QString& absolutePath) const;

    QString m_root;
    Progress m_progress;
    bool m_isIndexed = false; ///< the root is walked only when a cell is not simply a path
    QMultiHash<QString, QString> m_byName;
    QMultiHash<QString, QString> m_foldersByName;
    MaskIndex m_maskIndex;
};

} // namespace biaslens
