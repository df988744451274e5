#pragma once

#include "core/dataset/DataSource.h"
#include "core/dataset/ImageRecord.h"
#include "core/dataset/Table.h"

#include <optional>

namespace biaslens {

struct SkippedFile {
    QString file;
    QString reason;
};

/// Labelled images, without their pixels. Test images come last.
struct Dataset {
    qint64 id = 0;
    QString name;
    DataSource source; ///< with the columns that were used
    QString root;      ///< an absolute path
    QStringList classes;
    QStringList columns; ///< metadata, which training never sees
    int channels = 1;
    IntensityRange range;
    int patientCount = 0; ///< 0 if the data identifies no patients
    bool synthetic = false;
    int testCopies = 0; ///< test images that are exact or near duplicates of training images
    std::vector<ImageRecord> images;
    std::vector<SkippedFile> skipped;
    QMap<QString, int> labelCounts; ///< before renaming. Blank labels count under ""
    QStringList notes;              ///< on how the data was understood
    QStringList omittedColumns;     ///< names of the columns that were not stored, since they identify patients
    QString positiveClass;          ///< the user's choice; empty if there is none

    std::vector<int> getIndices(Split split) const;
};

/// Throws UserError, listing the classes, if there is none of that name.
int findClass(const Dataset& dataset, const QString& name);
/// The same for a metadata column.
int findColumn(const Dataset& dataset, const QString& name);

QString getSplitName(Split split);
Table createSkippedTable(const std::vector<SkippedFile>& skipped);

/// Generated sets carry this in their tables, so that every view can say that they are not real.
inline const QString originColumn = QStringLiteral("origin");
inline const QString syntheticOrigin = QStringLiteral("synthetic");

} // namespace biaslens
