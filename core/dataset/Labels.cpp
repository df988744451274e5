#include "core/dataset/Labels.h"

#include "core/common/Limits.h"
#include "core/common/UserError.h"
#include "core/dataset/Names.h"

#include <QObject>

namespace biaslens {
namespace {

/// By class key: how often each spelling occurs.
using SpellingCounts = QMap<QString, QMap<QString, int>>;

QString commonest(const QMap<QString, int>& counts)
{
    return std::ranges::max_element(counts).key();
}

/// Numbers first and by value, then words by the alphabet.
void sortClasses(QStringList& names)
{
    std::ranges::stable_sort(names, {}, [](const QString& name) {
        bool isNumber = false;
        const qint64 number = name.toLongLong(&isNumber);
        return std::pair(!isNumber, number);
    });
}

} // namespace

LabelRegistry::LabelRegistry(const QMap<QString, QString>& relabel)
{
    for (const auto& [label, name] : relabel.asKeyValueRange())
        m_renames[normalizeLabel(label)] = {label, name.simplified()};
}

int LabelRegistry::enter(const QString& label, int images)
{
    auto number = m_numbers.find(label);
    if (number == m_numbers.end()) {
        number = m_numbers.insert(label, static_cast<int>(m_spellings.size()));
        const QString written = label.simplified();
        m_spellings.push_back({written, m_renames.value(normalizeLabel(label), {written, written}).second});
        if (!m_spellings.back().renamed.isEmpty())
            m_classKeys += normalizeLabel(m_spellings.back().renamed);
        checkClassCount(m_classKeys.size());
    }
    Spelling& spelling = m_spellings[*number];
    spelling.count += images;
    return spelling.renamed.isEmpty() ? leftOut : *number;
}

QMap<QString, int> LabelRegistry::counts() const
{
    SpellingCounts spellings;
    for (const Spelling& spelling : m_spellings)
        if (spelling.count > 0)
            spellings[normalizeLabel(spelling.written)][spelling.written] += spelling.count;
    QMap<QString, int> counts;
    for (const auto& ways : spellings)
        counts[commonest(ways)] = std::accumulate(ways.begin(), ways.end(), 0);
    return counts;
}

void LabelRegistry::checkRenames() const
{
    auto unused = m_renames;
    unused.remove(blankLabelKey);
    for (const Spelling& spelling : m_spellings)
        unused.remove(normalizeLabel(spelling.written));
    QStringList labels = m_numbers.keys();
    labels.removeAll(QString());
    if (!unused.isEmpty())
        throw UserError(QObject::tr("No image has the label “%1”. The labels are: %2.")
                            .arg(unused.begin()->first, labels.join(", ")));
}

void LabelRegistry::assignClasses(Dataset& dataset) const
{
    std::vector<int> learned(m_spellings.size());
    for (const ImageRecord& image : dataset.images)
        learned[image.label] += image.split == Split::Test ? 0 : 1;
    SpellingCounts spellings;
    for (std::size_t number = 0; number < learned.size(); ++number)
        if (const QString& name = m_spellings[number].renamed; learned[number] > 0)
            spellings[normalizeLabel(name)][name] += learned[number];
    std::ranges::transform(spellings, std::back_inserter(dataset.classes), commonest);
    sortClasses(dataset.classes);

    QStringList keys;
    std::ranges::transform(dataset.classes, std::back_inserter(keys), normalizeLabel);
    std::vector<int> classes;
    classes.reserve(m_spellings.size());
    for (const Spelling& spelling : m_spellings)
        classes.push_back(static_cast<int>(keys.indexOf(normalizeLabel(spelling.renamed))));
    for (ImageRecord& image : dataset.images) {
        if (classes[image.label] < 0)
            dataset.skipped.push_back(
                {image.file,
                 QObject::tr("No training image has its label, “%1”.").arg(m_spellings[image.label].renamed)});
        image.label = classes[image.label];
    }
    std::erase_if(dataset.images, [](const ImageRecord& image) { return image.label < 0; });
}

} // namespace biaslens
