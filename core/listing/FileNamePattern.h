#pragma once

#include <QRegularExpression>
#include <QStringList>

namespace biaslens {

/// Extracts a field, "label" or "patient", from file paths. The pattern is either
/// - a regular expression: the value is the group named after the field, else the first group, else the whole match; or
/// - a template such as "{label}_*.jpg", in which "*" and other names in braces match any text.
/// It is applied to the file name, the name without its extension or the whole path: the first that it fits.
class FileNamePattern {
public:
    /// Throws UserError if `pattern` is invalid.
    FileNamePattern(const QString& pattern, const QString& field);

    /// A value per path; empty where the pattern does not match.
    QStringList extractValues(const QStringList& paths) const;

private:
    enum class Subject { Name, Stem, Path };

    QString extractValue(const QString& path, Subject subject) const;

    QRegularExpression m_expression;
    int m_group = 0;
};

/// At most about 200 evenly spaced elements.
QStringList sampleEvenly(const QStringList& texts);

} // namespace biaslens
