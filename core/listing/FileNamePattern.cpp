#include "core/listing/FileNamePattern.h"

#include "core/common/UserError.h"
#include "core/imageio/ImageFile.h"

#include <array>
#include <ranges>

namespace biaslens {
namespace {

QString convertTemplate(const QString& pattern, const QString& field)
{
    static const QRegularExpression token(R"(\{\w*\}|.)");
    QString expression = "(?:^|/)";
    for (const QRegularExpressionMatch& match : token.globalMatch(pattern)) {
        const QString text = match.captured();
        if (text == '{' + field + '}')
            expression += "([^/]+?)";
        else if (text == "*" || text.size() > 1)
            expression += "[^/]*?";
        else
            expression += QRegularExpression::escape(text);
    }
    // The extension is optional in a template.
    return expression + R"((?:\.nii)?(?:\.[A-Za-z]\w{1,3})?$)";
}

} // namespace

FileNamePattern::FileNamePattern(const QString& pattern, const QString& field)
    : m_expression(pattern.contains('{' + field + '}') ? convertTemplate(pattern, field) : pattern,
                   QRegularExpression::UseUnicodePropertiesOption)
{
    if (!m_expression.isValid())
        throw UserError(QObject::tr("The pattern “%1” is not valid: %2. Write a regular expression with a capture "
                                    "group, or a template such as “{%3}_*”.")
                            .arg(pattern, m_expression.errorString(), field));
    const auto namedGroup = static_cast<int>(m_expression.namedCaptureGroups().indexOf(field));
    m_group = namedGroup > 0 ? namedGroup : std::min(1, m_expression.captureCount());
}

QStringList FileNamePattern::extractValues(const QStringList& paths) const
{
    static constexpr std::array subjects{Subject::Name, Subject::Stem, Subject::Path};
    const QStringList sample = sampleEvenly(paths);
    std::array<qsizetype, subjects.size()> matchCounts{};
    for (auto&& [subject, matchCount] : std::views::zip(subjects, matchCounts))
        for (const QString& path : sample)
            matchCount += extractValue(path, subject).isEmpty() ? 0 : 1;
    // A few stray files must not move the pattern from the names to the directories.
    const qsizetype maxMatchCount = std::ranges::max(matchCounts);
    const auto fits = [&](qsizetype matchCount) { return 2 * matchCount >= maxMatchCount; };
    const Subject subject = subjects.at(std::ranges::find_if(matchCounts, fits) - matchCounts.begin());
    return paths | std::views::transform([&](const QString& path) { return extractValue(path, subject); }) |
           std::ranges::to<QStringList>();
}

QString FileNamePattern::extractValue(const QString& path, Subject subject) const
{
    const QString text = subject == Subject::Path ? path : path.mid(path.lastIndexOf('/') + 1);
    return m_expression.match(subject == Subject::Stem ? removeImageExtension(text) : text).captured(m_group).trimmed();
}

QStringList sampleEvenly(const QStringList& texts)
{
    return texts | std::views::stride(texts.size() / 200 + 1) | std::ranges::to<QStringList>();
}

} // namespace biaslens
