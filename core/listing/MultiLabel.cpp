#include "core/listing/MultiLabel.h"

#include "core/dataset/CellValues.h"
#include "core/dataset/Names.h"
#include "core/listing/FindingColumns.h"

#include <QRegularExpression>
#include <QSet>

namespace biaslens {
namespace {

constexpr qsizetype maxListedFindings = 40;

/// Findings by their normalised name.
using FindingSet = QMap<QString, QString>;

/// Commas, semicolons and spaces also occur inside one label, as in "carcinoma, NOS". They separate findings only if
/// some label consists of parts that recur in other labels or, for spaces, are labels themselves.
bool separatesFindings(QChar separator, const QStringList& labels)
{
    const auto splitLabel = [&](const QString& label) {
        QStringList parts = label.split(separator, Qt::SkipEmptyParts);
        std::ranges::transform(parts, parts.begin(), normalizeLabel);
        return parts;
    };
    QHash<QString, int> labelCounts;
    QSet<QString> singleParts;
    for (const QString& label : labels) {
        const QStringList parts = splitLabel(label);
        for (const QString& part : parts)
            ++labelCounts[part];
        if (parts.size() == 1)
            singleParts += parts.first();
    }
    return std::ranges::any_of(labels, [&](const QString& label) {
        const QStringList parts = splitLabel(label);
        const auto isFinding = [&](const QString& part) {
            return separator == ';' ? labelCounts[part] > 1 : singleParts.contains(part);
        };
        const auto findingCount = std::ranges::count_if(parts, isFinding);
        return parts.size() > 1 && (separator == ';' ? findingCount > 0 : findingCount == parts.size());
    });
}

QHash<QString, FindingSet> splitLabels(const QStringList& labels)
{
    static const QRegularExpression list(R"(^\[(.*)\]$)");
    static const QRegularExpression listSeparator("[|,]");
    static const QRegularExpression quotes(R"(^['"]|['"]$)");
    QString separators = findingSeparator;
    for (const QChar separator : {u';', u',', u' '})
        if (separatesFindings(separator, labels))
            separators += separator;
    const QRegularExpression cellSeparator('[' + separators + ']');
    QHash<QString, FindingSet> findingsByLabel;
    for (const QString& label : labels) {
        FindingSet& findings = findingsByLabel[label];
        const QRegularExpressionMatch match = list.match(label);
        for (const QString& part :
             match.hasMatch() ? match.captured(1).split(listSeparator) : label.split(cellSeparator))
            if (const QString name = part.trimmed().remove(quotes).trimmed(); !name.isEmpty())
                findings[normalizeLabel(name)] = name;
    }
    return findingsByLabel;
}

[[noreturn]] void askForFinding(const Listing& listing, const QString& cause)
{
    const QStringList& findings = listing.choices.findings;
    throw AmbiguousColumnError(cause + ' ' +
                                   QObject::tr("Choose the finding to tell from the rest (--positive): %1.")
                                       .arg(findings.mid(0, maxListedFindings).join(", ") +
                                            (findings.size() > maxListedFindings ? ", …" : "")),
                               listing.choices);
}

/// Maps each label to the positive or the negative class. Labels that the user renames or leaves out keep their text,
/// and their entries in `source.relabel` are directed to one of the two classes.
QHash<QString, QString> binarizeLabels(Listing& listing, const QHash<QString, FindingSet>& findingsByLabel,
                                       const FindingSet& allFindings)
{
    DataSource& source = listing.source;
    const QString positiveKey = normalizeLabel(source.positiveFinding);
    const QString positive = allFindings.value(positiveKey, source.positiveFinding);
    const QString negative = getNegativeClassName(positive);
    QHash<QString, QString> newNames;
    for (const auto& [label, name] : source.relabel.asKeyValueRange())
        newNames[normalizeLabel(label)] = name;
    const QString positiveClass = newNames.value(positiveKey, positive);
    const QString negativeClass = newNames.value(normalizeLabel(negative), negative);

    QSet<QString> positiveKeys{positiveKey};
    for (auto&& [label, name] : source.relabel.asKeyValueRange()) {
        const QString key = normalizeLabel(label);
        if (name.isEmpty() || key == positiveKey || key == normalizeLabel(negative))
            continue;
        const QString nameKey = normalizeLabel(name);
        bool isPositive = nameKey == positiveKey || name == positiveClass;
        if ((label == blankLabelKey || key == uncertainLabel) && !isPositive && !allFindings.contains(nameKey)) {
            const std::optional<bool> isPresent = parseBoolean(name);
            if (!isPresent) // the negative class by its name, or a third class such as "uncertain"
                continue;
            isPositive = *isPresent;
        }
        name = isPositive ? positiveClass : negativeClass;
        if (isPositive)
            positiveKeys += key;
    }
    QHash<QString, QString> classesByLabel;
    bool hasPositive = false;
    for (const auto& [label, findings] : findingsByLabel.asKeyValueRange()) {
        const QString key = normalizeLabel(label);
        const bool isPositive = key == positiveKey || positiveKeys.intersects({findings.keyBegin(), findings.keyEnd()});
        hasPositive = hasPositive || isPositive;
        classesByLabel[label] = newNames.contains(key) ? label : isPositive ? positive : negative;
    }
    if (!hasPositive)
        askForFinding(listing, QObject::tr("No image of %1 has the finding “%2”.").arg(source.path, positive));
    listing.notes += QObject::tr("The task is “%1” against the rest.").arg(positive);
    return classesByLabel;
}

} // namespace

void resolveFindings(Listing& listing)
{
    const QString positiveFinding = listing.source.positiveFinding;
    const bool isBinary = !positiveFinding.isEmpty() && positiveFinding != noSuchColumn;
    QSet<QString> labelSet;
    for (const ListedImage& image : listing.images)
        labelSet += image.label;
    if (labelSet.remove({}) && isBinary)
        throw UserError(QObject::tr("The labels of %1 are inside its files, so no finding can be chosen (--positive). "
                                    "Merge the other labels instead (--rename).")
                            .arg(listing.source.path));
    QStringList labels = labelSet.values();
    if (labels.isEmpty())
        return;
    labels.sort();
    const QHash<QString, FindingSet> findingsByLabel = splitLabels(labels);
    FindingSet allFindings;
    for (const QString& label : std::as_const(labels))
        allFindings.insert(findingsByLabel[label]);
    const auto isMultiLabel = [](const FindingSet& findings) { return findings.size() > 1; };
    const bool hasMultiLabel = std::ranges::any_of(findingsByLabel, isMultiLabel);
    if (listing.choices.findings.isEmpty() && (isBinary || hasMultiLabel || allFindings.size() > 2))
        listing.choices.findings = allFindings.values();
    if (hasMultiLabel && positiveFinding.isEmpty())
        askForFinding(listing, QObject::tr("Some images of %1 have several findings, in one cell or in rows that "
                                           "disagree.")
                                   .arg(listing.source.path));
    if (!isBinary && !hasMultiLabel)
        return;

    QHash<QString, QString> classesByLabel;
    if (isBinary)
        classesByLabel = binarizeLabels(listing, findingsByLabel, allFindings);
    else
        for (const auto& [label, findings] : findingsByLabel.asKeyValueRange())
            classesByLabel[label] = findings.isEmpty() ? label : findings.values().join(findingSeparator);
    for (ListedImage& image : listing.images)
        image.label = classesByLabel.value(image.label);
}

} // namespace biaslens
