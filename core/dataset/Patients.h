#pragma once

#include "core/dataset/Dataset.h"

namespace biaslens {

/// What an image's own file says about whom it shows. Any of it may be empty.
struct Origin {
    QString patient;
    QString study;
    QString source; ///< the slide or volume that it was cut from
};

/// Starts a listed id that keeps images together without identifying a patient, such as a lesion's or an exam's.
/// Listed patient ids are in upper case, so the two cannot collide.
inline const QString groupIdPrefix = QStringLiteral("group:");

/// The value of `ListedImage::patient` for `id`. "p1", "P1", and "007" and "7.0", are each one patient: merging two
/// patients is the harmless mistake.
QString createClusterKey(const QString& id, bool isGroup);

/// De-identifies `dataset`. All images that are linked by a listed id, their files' id or their source get one serial
/// number as `patient`: "P1" for a patient, "G1" for any other group. Sets `patientCount` and calls protectColumns.
/// `origins` has an element per image.
void linkPatients(Dataset& dataset, const std::vector<Origin>& origins);

} // namespace biaslens
