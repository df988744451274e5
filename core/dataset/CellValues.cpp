#include "core/dataset/CellValues.h"

#include "core/dataset/Names.h"

#include <QRegularExpression>

namespace biaslens {

std::optional<double> parseNumber(const QString& cell)
{
    static const QRegularExpression number(
        R"(^[<>≤≥~]?=? ?([-+]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:[eE][-+]?\d{1,3})?)\s?(?:[%+Yy]|[cm]m|kg|years?)?$)");
    const QRegularExpressionMatch match = number.match(cell);
    return match.hasMatch() ? std::optional(match.captured(1).replace(',', '.').toDouble()) : std::nullopt;
}

std::optional<bool> parseBoolean(const QString& cell)
{
    static const QStringList trueWords{"1",    "true", "yes",  "y",       "x",       "ja",
                                       "wahr", "oui",  "vrai", "present", "positive"};
    static const QStringList falseWords{"0", "false", "no", "n", "nein", "falsch", "non", "faux", "absent", "negative"};
    const QString word = normalizeLabel(cell);
    if (trueWords.contains(word))
        return true;
    return falseWords.contains(word) ? std::optional(false) : std::nullopt;
}

bool isNeutralValue(const QString& cell)
{
    static const QStringList words{
        uncertainLabel, "uncertain", "unknown", "none", "other", "left", "right", "low", "medium", "high",
        "male",         "female",    "m",       "f",    "l",     "r",    "-",     "?",   "real",   syntheticOrigin};
    return parseBoolean(cell).has_value() || words.contains(normalizeLabel(cell));
}

bool containsDate(const QString& cell)
{
    static const QRegularExpression date(
        R"((?<!\d)((19|20)\d\d([-/.]?)(0[1-9]|1[0-2])\3(0[1-9]|[12]\d|3[01])|\d\d?([-/.])\d\d?\6(19|20)\d\d|)"
        R"(\d\d?/\d\d?/\d\d|\d\d?[- .]+\p{L}{3,9}[- .]+(19|20)?\d\d|\p{L}{3,9}\.? \d\d?, \d{4})(?!\d))");
    return cell.contains(date);
}

bool containsPersonReference(const QString& cell)
{
    static const QRegularExpression reference(R"(\b(Dr|Prof|Mr|Mrs|Ms|Frau|Herr|Mme)[. ]+\p{Lu}\p{Ll}|\w@\w+\.\w)");
    return cell.contains(reference);
}

} // namespace biaslens
