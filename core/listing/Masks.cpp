#include "core/listing/Masks.h"

#include "core/imageio/ImageFile.h"

#include <QDir>
#include <QRegularExpression>

#include <ranges>

namespace biaslens {
namespace {

constexpr auto ignoreCase = QRegularExpression::CaseInsensitiveOption;

/// A file's directories and its name without extension and mask affix, in lower case.
struct FileKey {
    QStringList directories;
    QString stem;
    qsizetype maskLevel = -1; ///< the index of the mask directory
    QString maskAffix;

    bool isMaskCandidate() const { return maskLevel >= 0 || !maskAffix.isEmpty(); }
    /// `omittedLevel` may be -1.
    QString join(qsizetype omittedLevel) const
    {
        QStringList parts = directories;
        if (omittedLevel >= 0)
            parts.removeAt(omittedLevel);
        return (parts << stem).join('/');
    }
};

/// "labels" and "annotations" may also hold other things, so their files count as masks only beside an image.
bool isMaskDirectory(const QString& name)
{
    static const QRegularExpression other("^(labels?(tr|ts)?|annotations?)$", ignoreCase);
    return isMaskName(name) || name.contains(other);
}

FileKey parseFileKey(const QString& file)
{
    static const QRegularExpression affix(
        R"(^(?:mask|seg)[_-]|[_ .-](?:(?:lesion|tumou?r|lung|binary)[_ -]?)?)"
        R"((?:masks?|seg|segm|segmentation|gt|ground[_ -]?truth|label|anno|annotation)(?:[_ -]?\d{1,2})?$)");
    FileKey key{.directories = removeImageExtension(file).toLower().split('/')};
    key.stem = key.directories.takeLast();
    if (const QRegularExpressionMatch match = affix.match(key.stem); match.hasMatch()) {
        key.maskAffix = match.captured();
        key.stem.remove(match.capturedStart(), match.capturedLength());
    }
    if (const auto level = std::ranges::find_if(key.directories, isMaskDirectory); level != key.directories.end())
        key.maskLevel = level - key.directories.begin();
    return key;
}

bool containsMaskWord(const QString& file)
{
    const QString lowerCase = file.toLower();
    return std::ranges::any_of(std::array{u"mask", u"seg", u"gt", u"truth", u"label", u"anno"},
                               [&](const char16_t* word) { return lowerCase.contains(QStringView(word)); });
}

/// Looks images up by their own key, by their key without one directory level, and by their stem.
class ImageLookup {
public:
    void add(const QString& file, FileKey key)
    {
        // One mask covers all channels or sequences of a volume, as in nnU-Net and BraTS.
        static const QRegularExpression channel("[_-](000\\d|t1(ce|c|n)?|t2[fw]?|flair|dwi|adc|image|img)$");
        m_byPath.insert(key.join(-1), file);
        addVariants(file, key);
        if (key.stem.contains(channel)) {
            key.stem.remove(channel);
            addVariants(file, key);
        }
    }

    QStringList findImages(const FileKey& mask) const
    {
        if (mask.maskLevel < 0) {
            const QString path = mask.join(-1);
            return m_byPath.contains(path) ? m_byPath.values(path) : m_byVariant.values(path);
        }
        if (QStringList images = m_byVariant.values(mask.join(mask.maskLevel)); !images.isEmpty())
            return images;
        return m_byStem.count(mask.stem) == 1 ? m_byStem.values(mask.stem) : QStringList();
    }

private:
    void addVariants(const QString& file, const FileKey& key)
    {
        for (qsizetype level = -1; level < key.directories.size(); ++level)
            m_byVariant.insert(key.join(level), file);
        m_byStem.insert(key.stem, file);
    }

    QMultiHash<QString, QString> m_byPath;
    QMultiHash<QString, QString> m_byVariant;
    QMultiHash<QString, QString> m_byStem;
};

bool hasAdjacentMask(const QDir& directory, const QString& name)
{
    const QString stem = removeImageExtension(name);
    QStringList maskStems{"mask_" + stem, "seg_" + stem, stem.section('_', 0, -2) + "_seg",
                          stem.section('_', 0, -2) + "_mask"};
    for (const char* suffix : {"_mask", "-mask", "_mask_1", "_seg", "_segmentation", "_gt", "_label", "_anno"})
        maskStems += stem + suffix;
    return std::ranges::any_of(maskStems, [&](const QString& maskStem) {
        return directory.exists(maskStem + ".png") || directory.exists(maskStem + name.mid(stem.size()));
    });
}

/// Files that are named as masks in the same way: by one affix, or by one directory.
struct MaskFamily {
    QList<std::pair<QString, QStringList>> imagesByMask;
    qsizetype pairedCount = 0;
};

} // namespace

MaskIndex indexMasks(const QStringList& files)
{
    // In a set of faces with and without masks, "mask" is a class.
    static const QRegularExpression negation("(^|[^a-z])(no|non|not|without|un)[_ -]?mask", ignoreCase);
    static const QRegularExpression digits(R"([_ -]?\d+$)");
    std::vector<std::pair<QString, FileKey>> candidates;
    QSet<QString> candidateFiles;
    for (const QString& file : files) {
        if (!containsMaskWord(file) || !hasImageExtension(file))
            continue;
        if (file.contains(negation))
            return {};
        if (FileKey key = parseFileKey(file); key.isMaskCandidate()) {
            candidates.emplace_back(file, std::move(key));
            candidateFiles += file;
        }
    }
    if (candidates.empty())
        return {};

    ImageLookup lookup;
    for (const QString& file : files)
        if (!candidateFiles.contains(file) && (hasImageExtension(file) || !QFileInfo(file).fileName().contains('.')))
            lookup.add(file, parseFileKey(file));
    QMap<QString, MaskFamily> families;
    for (const auto& [file, key] : candidates) {
        MaskFamily& family = families[key.directories.value(key.maskLevel, QString(key.maskAffix).remove(digits))];
        family.imagesByMask.emplace_back(file, lookup.findImages(key));
        family.pairedCount += family.imagesByMask.back().second.isEmpty() ? 0 : 1;
    }
    MaskIndex index;
    for (const MaskFamily& family : std::as_const(families)) {
        if (2 * family.pairedCount < family.imagesByMask.size())
            continue;
        for (const auto& [mask, images] : family.imagesByMask) {
            index.masks += mask;
            if (images.isEmpty())
                index.orphans += mask;
            for (const QString& image : images)
                index.masksByImage.insert(image, index.masksByImage.value(image, mask));
        }
    }
    return index;
}

bool isMaskName(const QString& name)
{
    static const QRegularExpression mask(
        "(^|[_ .-])(masks?|masken?|masques?|segs?|segmentations?|gt|ground[_ -]?truths?)"
        "([_ -]?(path|file|name|filename|images?|train|val|test|\\d+))*$|(?-i:[a-z]Masks?$)|^masks?[_ -]",
        ignoreCase);
    return name.contains(mask);
}

bool mayHaveMasks(const QStringList& imagePaths, const QString& root)
{
    QSet<QString> probedDirectories;
    for (const QString& path : imagePaths | std::views::stride(imagePaths.size() / 16 + 1)) {
        if (!path.startsWith(root + '/'))
            continue;
        QString directory = path.section('/', 0, -2);
        if (hasAdjacentMask(directory, path.section('/', -1)))
            return true;
        if (QFileInfo::exists(directory + "/masks") || parseFileKey(path.mid(root.size() + 1)).isMaskCandidate())
            return true;
        while (directory.size() > root.size()) {
            directory = directory.section('/', 0, -2);
            if (probedDirectories.contains(directory))
                break;
            probedDirectories += directory;
            if (std::ranges::any_of(QDir(directory).entryList(QDir::Dirs, QDir::NoSort), isMaskDirectory))
                return true;
        }
    }
    return false;
}

} // namespace biaslens
