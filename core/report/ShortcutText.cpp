#include "core/report/ShortcutText.h"

#include "core/common/Format.h"
#include "core/cues/ColumnDetector.h"
#include "core/report/ConceptText.h"

#include <QColor>

namespace biaslens {
namespace {

QString getHueName(const cv::Vec3d& rgb)
{
    const double low = std::min({rgb[0], rgb[1], rgb[2]});
    const double span = std::max({rgb[0], rgb[1], rgb[2]}) - low + 1e-9;
    const auto getFraction = [&](int channel) { return static_cast<float>((rgb[channel] - low) / span); };
    const std::map<int, QString> upTo{
        {15, QObject::tr("red")},     {45, QObject::tr("orange")}, {75, QObject::tr("yellow")},
        {165, QObject::tr("green")},  {195, QObject::tr("cyan")},  {255, QObject::tr("blue")},
        {300, QObject::tr("purple")}, {340, QObject::tr("pink")},  {360, QObject::tr("red")}};
    return upTo.lower_bound(QColor::fromRgbF(getFraction(0), getFraction(1), getFraction(2)).hue())->second;
}

QString describeColourDirection(const ClassContrast& contrast)
{
    std::array<cv::Vec3d, 2> colours{contrast.classMedians.colour, contrast.restMedians.colour};
    for (cv::Vec3d& colour : colours)
        colour /= cv::sum(colour)[0] + 1;
    const auto colourfulness = [](const cv::Vec3d& colour) {
        return cv::norm(colour - cv::Vec3d::all(cv::sum(colour)[0] / 3));
    };
    const double apart = cv::norm(colours[0] - colours[1]);
    // Pink against purple is better named by the hue that they have than by the way that they differ.
    const bool ownHue = getHueName(colours[0]) != getHueName(colours[1]) && colourfulness(colours[0]) > apart / 2;
    const cv::Vec3d restTint = colours[1] - cv::Vec3d::all(cv::sum(colours[1])[0] / 3);
    if (!ownHue && restTint.dot(colours[1] - colours[0]) > 0.8 * apart * cv::norm(restTint) + 1e-4)
        return QObject::tr("less %1").arg(getHueName(colours[1]));
    return QObject::tr("more %1").arg(getHueName(ownHue ? colours[0] : colours[0] - colours[1]));
}

QString getRegionName(const CueStatistics& statistics)
{
    const cv::Point middle = (statistics.region.box.tl() + statistics.region.box.br()) / 2;
    const QStringList names{QObject::tr("top left"),    QObject::tr("top"),    QObject::tr("top right"),
                            QObject::tr("left"),        QObject::tr("middle"), QObject::tr("right"),
                            QObject::tr("bottom left"), QObject::tr("bottom"), QObject::tr("bottom right")};
    return names.value(3 * (3 * middle.y / statistics.regionMap.rows) + 3 * middle.x / statistics.regionMap.cols);
}

QString findMostCommonFormat(const Dataset& dataset, int label, bool ofOtherClasses)
{
    std::map<QString, int> counts{{QString(), 0}};
    for (const ImageRecord& image : dataset.images)
        counts[image.facts.format] += (image.label == label) != ofOtherClasses ? 1 : 0;
    return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
}

QString getCueName(Cue cue)
{
    return std::array{QObject::tr("Brightness"), QObject::tr("Colour"),
                      QObject::tr("Image size"), QObject::tr("File format"),
                      QObject::tr("Contrast"),   QObject::tr("Sharpness"),
                      QObject::tr("Noise"),      QObject::tr("The border"),
                      QObject::tr("One region"), QObject::tr("A mixture of cues")}
        .at(static_cast<std::size_t>(cue));
}

} // namespace

QString getShortcutName(const std::string& id, const ConceptNames& names)
{
    if (const auto found = names.find(id); found != names.end())
        return QLocale().quoteString(QString::fromStdString(found->second));
    if (const std::optional<ConceptType> type = parseConceptId(id))
        return std::array{QObject::tr("Object %1"), QObject::tr("Background %1"), QObject::tr("Source %1")}
            .at(std::to_underlying(*type))
            .arg(QString::fromStdString(id).section(':', 1));
    const std::optional<Cue> cue = parseCue(id);
    return cue ? getCueName(*cue)
               : QObject::tr("The column “%1”").arg(parseColumnId(id).value_or(QString::fromStdString(id)));
}

QString getShortcutPhrase(const std::string& id, const ConceptNames& names)
{
    const QString name = getShortcutName(id, names);
    // German nouns keep their capital, but their articles do not.
    return QLocale().language() == QLocale::German && (!name.contains(' ') || parseConceptId(id))
               ? name
               : name.front().toLower() + name.mid(1);
}

QString listShortcutPhrases(const std::vector<std::string>& ids, const ConceptNames& names)
{
    QStringList phrases;
    std::ranges::transform(ids, std::back_inserter(phrases),
                           [&](const std::string& id) { return getShortcutPhrase(id, names); });
    return ids.empty() ? QObject::tr("the shortcut that this run learned") : QLocale().createSeparatedList(phrases);
}

QString listTargetPhrases(const Assessment& assessment)
{
    return listShortcutPhrases(assessment.listTargetIds(), assessment.detection->conceptNames);
}

QString listTargetPhrases(const RunSummary& run)
{
    return listShortcutPhrases(run.targetIds, run.conceptNames);
}

QString formatInterval(const Estimate& estimate)
{
    return estimate.hasTooFewClusters() ? QObject::tr("too few for an interval")
                                        : QObject::tr("%1 to %2")
                                              .arg(qRound(100 * estimate.getLowerBound()))
                                              .arg(qRound(100 * estimate.getUpperBound()));
}

QString formatEstimate(const Estimate& estimate)
{
    return formatPercent(estimate.fraction) + " (" + formatInterval(estimate) + ')';
}

QString describeAccuracy(const Findings& findings, const Shortcut& shortcut)
{
    const Dataset& dataset = *findings.dataset;
    const ShortcutEvidence& evidence = shortcut.evidence;
    QStringList marked;
    for (const int label : evidence.markedClasses)
        marked += QLocale().quoteString(dataset.classes[label]);
    const QString name = getShortcutName(shortcut.id, findings.detection->conceptNames);
    const QString accuracy = formatPercent(evidence.accuracy.fraction);
    if (!marked.isEmpty())
        return QObject::tr("%1 alone tells %2 from the other classes in %3 of cases (%4; chance is %5).")
            .arg(name, QLocale().createSeparatedList(marked), accuracy, formatInterval(evidence.accuracy),
                 formatPercent(evidence.chance));
    return QObject::tr("%1 alone predicts %2 of the labels (%3; chance is %4).")
        .arg(name, accuracy, formatInterval(evidence.accuracy), formatPercent(evidence.chance));
}

QString describeDirection(const Findings& findings, const Shortcut& shortcut)
{
    const Dataset& dataset = *findings.dataset;
    const CueStatistics& statistics = findings.detection->cueStatistics;
    const std::vector<int>& marked = shortcut.evidence.markedClasses;
    if (shortcut.detector)
        return describePrevalence(dataset, shortcut);
    if (shortcut.cue == Cue::Mixture)
        return QObject::tr(
            "It was found by a small network that sees colour, texture and fixed places, but no shapes.");
    if (shortcut.cue == Cue::Region)
        return QObject::tr("The place is at the %1.").arg(getRegionName(statistics));
    if (!shortcut.cue || (dataset.classes.size() > 2 && marked.empty()))
        return {};
    const Cue cue = *shortcut.cue;
    const int label = marked.empty() ? findPositiveClass(dataset) : marked.front();
    const QString& name = dataset.classes[label];
    const ClassContrast& contrast = statistics.contrasts.at(label);
    const auto compare = [&](const QString& comparative) {
        return QObject::tr("“%1” images are %2 than the others.").arg(name, comparative);
    };
    const auto compareLevel = [&](const QString& higher, const QString& lower) {
        const auto getLevel = [cue](const ImageMeasurements& medians) {
            return cue == Cue::Border ? medians.border[0] + medians.border[1] : computeFeatures(cue, medians)[0];
        };
        return compare(getLevel(contrast.classMedians) > getLevel(contrast.restMedians) ? higher : lower);
    };
    const auto formatSize = [](const ImageMeasurements& medians) {
        return QString("%1 × %2").arg(medians.size.width).arg(medians.size.height);
    };
    const QString typically = QObject::tr("“%1” images are typically %2; the others %3.");
    switch (cue) {
    case Cue::Colour:
        return compare(describeColourDirection(contrast));
    case Cue::Brightness:
        return compareLevel(QObject::tr("brighter"), QObject::tr("darker"));
    case Cue::Contrast:
        return compareLevel(QObject::tr("higher in contrast"), QObject::tr("lower in contrast"));
    case Cue::Sharpness:
        return compareLevel(QObject::tr("sharper"), QObject::tr("more blurred"));
    case Cue::Noise:
        return compareLevel(QObject::tr("noisier"), QObject::tr("smoother"));
    case Cue::Border:
        return compareLevel(QObject::tr("lighter at the edge"), QObject::tr("darker at the edge"));
    case Cue::Size:
        return typically.arg(name, formatSize(contrast.classMedians), formatSize(contrast.restMedians));
    default:
        return typically.arg(name, findMostCommonFormat(dataset, label, false),
                             findMostCommonFormat(dataset, label, true));
    }
}

QString getCueAdvice(Cue cue)
{
    const QString causes = std::array{QObject::tr("exposure, windows or scanners"),
                                      QObject::tr("staining, lighting, cameras or scanners"),
                                      QObject::tr("devices, cropping or export settings"),
                                      QObject::tr("archives or export settings"),
                                      QObject::tr("windows, processing or scanners"),
                                      QObject::tr("focus, magnification, resizing or compression"),
                                      QObject::tr("dose, sensors or reconstruction"),
                                      QObject::tr("frames, padding, collimation or vignetting"),
                                      QObject::tr("markers, stamps, rulers or positioning"),
                                      QObject::tr("devices, sites or processing")}
                               .at(static_cast<std::size_t>(cue));
    return QObject::tr("BiasLens cannot know whether this is a true sign. Check whether the classes differ in %1.")
        .arg(causes);
}

} // namespace biaslens
