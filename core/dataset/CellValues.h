#pragma once

#include <QString>

#include <optional>

namespace biaslens {

/// Accepts a decimal comma, a comparison sign and a common unit: "1,5", ">89", "12 mm", "058Y".
std::optional<double> parseNumber(const QString& cell);

/// Accepts 1 and 0, true and false, and yes and no in English, German and French.
std::optional<bool> parseBoolean(const QString& cell);

/// A boolean, -1, or a word such as "left" or "unknown" that cannot identify anyone.
bool isNeutralValue(const QString& cell);

bool containsDate(const QString& cell);

/// Whether `cell` has a person's title, such as "Dr" or "Mrs", or an e-mail address.
bool containsPersonReference(const QString& cell);

} // namespace biaslens
