#pragma once

#include "core/dataset/ColumnTopic.h"

#include <QStringList>

namespace biaslens {

/// What a sequence of ids identifies, in increasing order of precedence.
enum class IdKind { None, Group, PossiblePatient, Patient };

struct IdAssessment {
    IdKind kind = IdKind::None;
    qsizetype distinctCount = 0;
};

/// Where the ids were found. A number in a path is an id; one in a column may be a measurement.
enum class IdOrigin { Column, Path };

/// Decides by how `ids` behave: their shape, their repetition, and whether `labels` are constant for each. Both lists
/// have an element per image. `topic` is that of the column's name, if any.
IdAssessment assessIds(const QStringList& ids, const QStringList& labels, ColumnTopic topic, IdOrigin origin);

/// The letters that start `id`: "patient" for "patient_012".
QString getIdPrefix(const QString& id);

/// What the word that starts `id` indicates: Harmless for "site3", GroupId for "slide_12".
ColumnTopic getIdTopic(const QString& id);

} // namespace biaslens
