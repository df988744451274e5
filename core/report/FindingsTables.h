#pragma once

#include "core/findings/Findings.h"

namespace biaslens {

/// A row per entry of `findings.listByKind(ShortcutKind::Cue)`.
Table createCueTable(const Findings& findings);
/// A row per entry of `findings.listByKind(ShortcutKind::Column)`.
Table createColumnTable(const Findings& findings);

/// A row for each group and a column for each class, counting all but the test images.
Table createLabelCountTable(const Findings& findings, const ColumnGroups& groups, const QString& title);
Table createGroupScoreTable(const Findings& findings, const ColumnGroups& groups, const QString& title);
/// Which images and which positive class that table covers.
QString getGroupScoreNote(const Findings& findings);

/// The printable groups of a column's shortcut; empty if it has too many values.
ColumnGroups getPrintableGroups(const Findings& findings, const Shortcut& column);
QString getColumnName(const Shortcut& column);

} // namespace biaslens
