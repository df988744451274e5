#include "core/import/SourcePreview.h"

#include "core/dataset/Labels.h"
#include "core/imageio/ImageFile.h"
#include "core/imageio/ImageOps.h"

#include <ranges>

namespace biaslens {
namespace {

constexpr int maxSiteCount = 30;
constexpr std::size_t exampleCount = 8;

template <typename Image>
SiteChoices listSites(const QStringList& columns, const std::vector<Image>& images)
{
    SiteChoices sites;
    for (qsizetype column = 0; column < columns.size(); ++column) {
        QSet<QString> values;
        for (auto image = images.begin(); image != images.end() && values.size() <= maxSiteCount; ++image)
            values += image->metadata.value(column);
        if (values.size() < 2 || values.size() > maxSiteCount)
            continue;
        values.remove({});
        (sites[columns[column]] = values.values()).sort();
    }
    return sites;
}

void addExamples(SourcePreview& preview, const Listing& listing, const Progress& progress)
{
    for (const ListedImage& image : listing.images | std::views::stride(listing.images.size() / exampleCount + 1)) {
        progress({}, 0, 0);
        cv::Mat thumbnail;
        captureFileError([&] {
            thumbnail = toEightBit(downsampleToFit(decodeNamed(image.path, listing.source.reading, 64).pixels, 64), {});
        });
        preview.examples.emplace_back(image, thumbnail);
    }
}

/// While a question is open, the user needs to see the file names and whatever labels are known.
void addExamplesDespiteProblem(SourcePreview& preview, const Progress& progress)
{
    DataSource source = preview.source;
    source.patientColumn = source.positiveFinding = noSuchColumn;
    source.patientPattern.clear();
    for (const Labels labels : {Labels::Required, Labels::Optional}) {
        try {
            addExamples(preview, listImages(source, labels, progress), progress);
            return;
        } catch (const UserError&) {
            continue; // `preview.problem` names the cause
        }
    }
}

} // namespace

SourcePreview previewSource(const DataSource& source, const Progress& progress)
{
    SourcePreview preview{source};
    try {
        Listing listing = listImages(source, Labels::Required, progress);
        preview = {.source = listing.source,
                   .choices = listing.choices,
                   .files = std::ssize(listing.images),
                   .skipped = std::move(listing.skipped),
                   .sites = listSites(listing.columns, listing.images)};
        addExamples(preview, listing, progress);
        LabelRegistry labels({});
        labels.enter({}, listing.blankLabels);
        for (const ListedImage& image : listing.images)
            labels.enter(image.label, image.label.isEmpty() ? 0 : 1);
        preview.labelCounts = labels.counts();
    } catch (const AmbiguousColumnError& error) {
        preview.choices = error.choices;
        preview.problem = error.what();
    } catch (const EncodingError& error) {
        preview.needsEncoding = true;
        preview.problem = error.what();
    } catch (const UserError& error) {
        preview.problem = error.what();
    }
    if (!preview.problem.isEmpty() && preview.examples.empty())
        addExamplesDespiteProblem(preview, progress);
    return preview;
}

SiteChoices listSiteChoices(const Dataset& dataset)
{
    return listSites(dataset.columns, dataset.images);
}

} // namespace biaslens
