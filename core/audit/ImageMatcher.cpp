#include "core/audit/ImageMatcher.h"

#include "core/imageio/ImageFile.h"

#include <QDir>
#include <QRegularExpression>

namespace biaslens {
namespace {

/// The components of a path, last first, in a form that ignores case, accent encoding and the image extension. A
/// spreadsheet turns the name 007 into 7, and pandas into 7.0.
QStringList splitReversedPath(QString path)
{
    static const QRegularExpression number(R"(^0*(\d+)(\.0)?$)");
    QStringList components = QDir::cleanPath(removeImageExtension(path.replace('\\', '/').trimmed()))
                                 .normalized(QString::NormalizationForm_C)
                                 .toCaseFolded()
                                 .split('/');
    std::ranges::reverse(components);
    components.first().replace(number, R"(\1)");
    components.removeIf([](const QString& component) { return component.isEmpty() || component == ".."; });
    return components;
}

/// The image's path from the root, and the name of its part if the file has several.
QString getPathWithPart(const ImageRecord& image)
{
    const qsizetype separator = image.file.lastIndexOf('#');
    return separator < 0 || image.path.contains('#') ? image.path : image.path + image.file.sliced(separator);
}

} // namespace

ImageMatcher::ImageMatcher(const Dataset& dataset) : m_dataset(dataset)
{
    for (int index = 0; const ImageRecord& image : dataset.images) {
        m_indicesByFile.insert(image.file, index);
        m_indicesByName.insert(splitReversedPath(getPathWithPart(image)).value(0), index++);
    }
}

std::vector<int> ImageMatcher::findImages(const QString& cell) const
{
    if (m_indicesByFile.count(cell) == 1)
        return {m_indicesByFile.value(cell)};
    const QStringList requested = splitReversedPath(cell);
    // The directories that a cell names must agree, or a prediction could land on another class's image of that name.
    std::vector<int> matches;
    for (auto [entry, end] = m_indicesByName.equal_range(requested.value(0)); entry != end; ++entry) {
        const QString path = getPathWithPart(m_dataset.images[*entry]);
        const auto isSuffixMatch = [&](const QString& candidate) {
            const QStringList components = splitReversedPath(candidate);
            const qsizetype depth = std::min(components.size(), requested.size());
            return components.first(depth) == requested.first(depth);
        };
        if (isSuffixMatch(path) || isSuffixMatch(QDir(m_dataset.root).filePath(path)))
            matches.push_back(*entry);
    }
    // The extension decides between a.png and a.jpg.
    const auto hasFileName = [&](int index) {
        return cell.endsWith(m_dataset.images[index].path.section('/', -1), Qt::CaseInsensitive);
    };
    if (std::ranges::any_of(matches, hasFileName))
        std::erase_if(matches, std::not_fn(hasFileName));
    return matches;
}

} // namespace biaslens
