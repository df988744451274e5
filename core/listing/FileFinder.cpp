#include "core/listing/FileFinder.h"

#include "core/imageio/ImageFile.h"
#include "core/listing/DirectoryListing.h"

#include <QRegularExpression>
#include <QSet>
#include <QUrl>

namespace biaslens {
namespace {

/// macOS stores accents apart from their letters, and Windows ignores case.
QString comparable(const QString& path)
{
    return '/' + path.normalized(QString::NormalizationForm_C).toCaseFolded();
}

/// A spreadsheet turns the id 007 into 7, and pandas into 7.0.
QString nameKey(const QString& path)
{
    static const QRegularExpression number(R"(^/0*(\d+)(\.0)?$)");
    return comparable(removeImageExtension(path.mid(path.lastIndexOf('/') + 1))).replace(number, R"(/\1)");
}

QString findPath(const QString& cell)
{
    // Annotation tools export URLs. Label Studio serves local files as /data/local-files/?d=PATH.
    if (const qsizetype query = cell.indexOf(u"/?d="); query >= 0)
        return '/' + QUrl::fromPercentEncoding(cell.mid(query + 4).toUtf8());
    if (cell.contains(u"://"))
        return QUrl(cell).path();
    return QDir::cleanPath(QString(cell).replace('\\', '/'));
}

} // namespace

FileFinder::FileFinder(const QString& root, Progress progress)
    : m_root(QDir(root).absolutePath()), m_progress(std::move(progress))
{
}

void FileFinder::index()
{
    if (m_isIndexed)
        return;
    const QStringList files = listFilesRecursively(m_root, m_progress);
    m_isIndexed = true;
    m_maskIndex = indexMasks(files);
    QSet<QString> directories{QString()};
    for (const QString& file : files) {
        m_byName.insert(nameKey(file), file);
        for (QString directory = file.section('/', 0, -2); !directories.contains(directory);
             directory = directory.section('/', 0, -2)) {
            directories += directory;
            const QString key = nameKey(directory);
            m_foldersByName.insert(key, directory);
            // MIMIC-CXR keeps the study 59000000 in the directory s59000000.
            static const QRegularExpression prefixedNumber(R"(^/[a-z](\d{4,})$)");
            if (const auto match = prefixedNumber.match(key); match.hasMatch())
                m_foldersByName.insert(nameKey(match.captured(1)), directory);
        }
    }
}

QString FileFinder::findDirectory(const QString& cell)
{
    const QString path = findPath(cell);
    if (QFileInfo(m_root + '/' + path).isDir())
        return cell;
    index();
    QStringList matches = m_foldersByName.values(nameKey(path));
    if (path.contains('/') || matches.size() > 1)
        matches.removeIf([&](const QString& directory) { return !comparable(directory).endsWith(comparable(path)); });
    return matches.size() == 1 ? matches.first() : cell;
}

QStringList FileFinder::find(const QString& cell)
{
    QStringList paths = findAll(cell);
    if (paths.size() > 1)
        paths.removeIf([this](const QString& path) { return isMask(path); });
    return paths;
}

QString FileFinder::findMask(const QString& cell)
{
    QStringList paths = findAll(cell);
    if (paths.size() > 1)
        paths.removeIf([this](const QString& path) { return !isMask(path); });
    return paths.size() == 1 ? paths.first() : QString();
}

const MaskIndex& FileFinder::getMaskIndex()
{
    index();
    return m_maskIndex;
}

bool FileFinder::isMask(const QString& absolutePath) const
{
    return m_maskIndex.masks.contains(absolutePath.mid(m_root.size() + 1));
}

QString FileFinder::findDirectPath(const QString& path) const
{
    if (const QString direct = QDir::isAbsolutePath(path) ? path : m_root + '/' + path; QFileInfo(direct).isFile())
        return path.startsWith("..") ? QDir::cleanPath(direct) : direct;
    // The path may start with the root's own directories, as CheXpert's do.
    for (qsizetype slash = path.indexOf('/'); slash > 0; slash = path.indexOf('/', slash + 1))
        if (m_root.endsWith('/' + path.first(slash)) && QFileInfo(m_root + path.sliced(slash)).isFile())
            return m_root + path.sliced(slash);
    return {};
}

QStringList FileFinder::findAll(const QString& cell)
{
    const QString path = findPath(cell);
    if (const QString direct = findDirectPath(path); !direct.isEmpty())
        return {direct};
    QStringList matches = findByName(path);
    // Label Studio puts eight hexadecimal digits before the name of an uploaded file.
    static const QRegularExpression upload(R"(/upload/(?:\d+/)?([0-9a-f]{8}-([^/]+))$)");
    if (matches.isEmpty())
        if (const auto match = upload.match(path); match.hasMatch())
            for (int group = 1; group <= 2 && matches.isEmpty(); ++group)
                matches = findByName(match.captured(group));
    return matches;
}

QStringList FileFinder::findByName(const QString& path)
{
    index();
    // The folders that a cell does name must agree, or a label could land on another folder's image of that name.
    const QString requested = comparable(path);
    const bool fromElsewhere = path.startsWith('/') || path.mid(1).startsWith(":/");
    const bool hasExtension = hasImageExtension(path);
    const QStringList candidates = m_byName.values(nameKey(path));
    QStringList matches;
    for (const QString& file : candidates) {
        const QString found = comparable(hasExtension ? file : removeImageExtension(file));
        if (found.endsWith(requested) || (fromElsewhere && requested.endsWith(found)))
            matches += file;
    }
    if (matches.isEmpty() && !hasExtension && !path.contains('/') && (path == "0" || !path.startsWith('0')))
        matches = candidates;
    matches.sort();
    for (QString& match : matches)
        match.prepend(m_root + '/');
    return matches;
}

QStringList FileFinder::listFilesInDirectory(const QString& cell) const
{
    const QString directory = findPath(cell);
    const bool inside = !directory.isEmpty() && !directory.startsWith('.') && !QDir::isAbsolutePath(directory);
    QStringList files = inside ? listFilesRecursively(m_root + '/' + directory, m_progress) : QStringList();
    for (QString& file : files)
        file.prepend(directory + '/');
    return files;
}

} // namespace biaslens
