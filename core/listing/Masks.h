#pragma once

#include <QHash>
#include <QSet>
#include <QStringList>

namespace biaslens {

/// The segmentation masks among a directory's files. All paths are relative to that directory.
struct MaskIndex {
    QHash<QString, QString> masksByImage; ///< an image's first mask
    QSet<QString> masks;                  ///< all masks, including an image's further ones
    QStringList orphans;                  ///< the masks without an image
};

/// Pairs masks with images: "a_mask.png" or "a_mask_1.png" beside "a.jpg", or "masks/a.png" parallel to "images/a.jpg".
/// `files` must be sorted.
MaskIndex indexMasks(const QStringList& files);

/// Whether a column or directory of this name holds masks.
bool isMaskName(const QString& name);

/// Probes the file system around a few of `imagePaths`, which are absolute, so that `root` is walked only if needed.
bool mayHaveMasks(const QStringList& imagePaths, const QString& root);

} // namespace biaslens
