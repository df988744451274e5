#pragma once

#include "core/dataset/Dataset.h"

namespace biaslens {

/// No value that fewer patients share is printed.
inline constexpr int minPatientsPerValue = 5;

/// Whether a report or figure may print the column's values: it is of a harmless kind, has only neutral values such as
/// yes and no, or was approved by the user.
bool isColumnDisclosed(const Dataset& dataset, int column);

/// One text per image that a report or figure may print: the value if the column is disclosed, otherwise a pseudonym
/// such as "value 3". Blank values are empty. All values of fewer than `minPatientsPerValue` clusters become "other".
/// Also safe for projects of formats 1 to 3, which store raw values.
std::vector<QString> getPrintableValues(const Dataset& dataset, int column);

} // namespace biaslens
