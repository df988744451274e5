#pragma once

#include <QString>

namespace biaslens {

/// What a column's name indicates about its content. A name never suffices to store or print text: see ColumnPrivacy.
enum class ColumnTopic {
    Unknown,
    Harmless,    ///< site, scanner, sex, age or acquisition technique
    Measurement, ///< a size, count or score
    PatientId,
    PatientName,
    GroupId,  ///< of a lesion, slide or exam: its images stay together, but it is no patient
    Personal, ///< a date of birth or contact details
    Staff,    ///< a doctor, reader or operator
    Batch,    ///< a fold, plate or other partition of the data
    OtherId,
};

/// Accepts any spelling of an English, German or French name: "PatientID", "patient_id", "Patient No.".
ColumnTopic getColumnTopic(const QString& columnName);

} // namespace biaslens
