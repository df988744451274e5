#pragma once

#include "core/imageio/ReadOptions.h"

#include <QMap>
#include <QStringList>

namespace biaslens {

/// Where images and labels come from, as the user named it. Empty fields are recognised.
struct DataSource {
    QString path; ///< a folder, a table or a data set file
    QString testPath;
    QString imageDirectory;
    QString fileColumn;
    QString labelColumn;
    QString patientColumn;
    QString splitColumn;
    QString sheet;
    QMap<QString, QString> relabel; ///< new names for labels. Equal names merge, and an empty one leaves a label out
    QString siteColumn;             ///< the images with `site` in this column become the test set
    QString site;
    ReadOptions reading;
    QString positiveFinding;     ///< the task is this finding against the rest. `noSuchColumn`: a class per combination
    QString encoding;            ///< of text tables. Empty: UTF-8, or the encoding of the byte-order mark
    QString patientPattern;      ///< extracts the patient id from a file name or path; see FileNamePattern
    QString labelPattern;        ///< the same for the label
    QString maskColumn;          ///< names each image's segmentation mask
    QStringList approvedColumns; ///< whose values may be stored and printed

    bool operator==(const DataSource&) const = default;
};

/// As the patient or split column: do without one.
inline const QString noSuchColumn = QStringLiteral("none");

/// The key of `DataSource::relabel` that assigns a class to blank labels.
inline const QString blankLabelKey = QStringLiteral("(blank)");
/// The label of an uncertain finding.
inline const QString uncertainLabel = QStringLiteral("-1");

} // namespace biaslens
