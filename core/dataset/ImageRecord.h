#pragma once

#include "core/domain/Split.h"
#include "core/imageio/SourceFacts.h"

#include <QSize>
#include <QStringList>

namespace biaslens {

struct ImageRecord {
    QString file; ///< as the user's table or folder names it, then "#" and the part's name if the file has several
    QString path; ///< of the source file, from the set's root
    int label = 0;
    Split split = Split::Training;
    QString patient;          ///< or whatever else keeps images together in the split
    QStringList metadata;     ///< a value for each of the set's columns
    QSize size;               ///< of the source image
    qint64 cachedImageId = 0; ///< of its copy in the project. Images with equal pixels share one
    SourceFacts facts;
    QString maskPath;          ///< of its segmentation mask, from the set's root; empty if it has none
    qint64 duplicateGroup = 0; ///< equal and nonzero for duplicates, exact or near, unless they are blank
};

} // namespace biaslens
