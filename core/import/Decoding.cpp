#include "core/import/Decoding.h"

#include "core/common/Parallel.h"
#include "core/dataset/ImageSignature.h"
#include "core/imageio/Detail.h"
#include "core/imageio/ImageFile.h"
#include "core/imageio/ImageOps.h"

#include <QDeadlineTimer>
#include <QThread>

#include <future>

namespace biaslens {
namespace {

/// Work goes in rounds of this length, which bounds both the memory held and the wait for a cancel.
constexpr int roundMilliseconds = 100;
constexpr qint64 maxRoundSize = 4096;

/// What came of a file, or of one part.
struct DecodeResult {
    std::vector<DecodedImage> images;
    std::vector<SkippedFile> skipped;

    // A file that was not done in its round goes on from here, on all cores.
    StackPointer unfinished;
    DecodedImage file;
    qint64 partsDone = 0;
};

std::vector<DecodeResult> runRound(qint64 start, qint64 total, const std::function<DecodeResult(qint64)>& work)
{
    std::vector<DecodeResult> results(std::min(maxRoundSize, total - start));
    const QDeadlineTimer deadline(roundMilliseconds);
    std::atomic<qint64> next = 0;
    parallelFor(QThread::idealThreadCount(), [&](int) {
        while (next == 0 || !deadline.hasExpired()) {
            const qint64 index = next++;
            if (index >= std::ssize(results))
                break;
            results[index] = work(start + index);
        }
    });
    results.resize(std::min(next.load(), static_cast<qint64>(results.size())));
    return results;
}

/// The next round runs while `consume` has this one.
void inRounds(qint64 start, qint64 total, const std::function<DecodeResult(qint64)>& work,
              const std::function<void(std::vector<DecodeResult>&, qint64 done)>& consume)
{
    auto round = std::async(std::launch::async, runRound, start, total, work);
    for (qint64 done = start; done < total;) {
        std::vector<DecodeResult> results = round.get();
        done += std::ssize(results);
        round = std::async(std::launch::async, runRound, done, total, work);
        consume(results, done);
    }
}

void decodePart(DecodeResult& decodeResult, ImageStack& stack, DecodedImage image, qint64 index)
try {
    image.part = &image.contents->parts[index];
    const QString problem = captureFileError([&] {
        const Decoded decoded = stack.read(image.part->number, minDecodedSize);
        checkFinite(decoded.pixels);
        const cv::Size size = decoded.fullSize.empty() ? decoded.pixels.size() : decoded.fullSize;
        image.copy = downsampleToFit(decoded.pixels);
        image.size = {size.width, size.height};
        image.facts = {image.part->number,      decoded.format,  decoded.pixelMm, {},
                       decoded.hasBurnedInText, decoded.bitDepth};
        image.values = summarizeValues(image.copy, decoded.bitDepth);
        image.thumbnail = createThumbnail(image.copy);
        const bool shrunk = image.copy.size() != size;
        if (shrunk)
            image.facts.detail = measureDetail(decoded.detailRegion.empty() ? decoded.pixels(getDetailRegion(size))
                                                                            : decoded.detailRegion);
        image.packed = CachedImage::pack(image.copy, shrunk ? QByteArray() : decoded.plainJpeg);
    });
    if (problem.isEmpty())
        decodeResult.images.push_back(std::move(image));
    else
        decodeResult.skipped.push_back({image.name(), problem});
} catch (const CorruptStreamError& error) {
    throw UserError(image.listed->file + ": " + error.what());
}

DecodeResult decodeFile(const ListedImage& listed, const ReadOptions& options)
{
    DecodeResult decodeResult{.file = {&listed}};
    StackPointer stack;
    const QString problem = captureFileError([&] {
        stack = openImages(listed.path, options);
        decodeResult.file.contents = std::make_shared<Contents>(stack->contents());
    });
    if (!problem.isEmpty())
        return {.skipped = {{listed.file, problem}}};
    const Contents& contents = *decodeResult.file.contents;
    if (!contents.omitted.isEmpty() || contents.parts.empty())
        decodeResult.skipped.push_back(
            {listed.file, contents.omitted.isEmpty() ? QObject::tr("The file holds no image.") : contents.omitted});
    for (const QDeadlineTimer deadline(roundMilliseconds); decodeResult.partsDone < std::ssize(contents.parts);) {
        if (deadline.hasExpired()) {
            decodeResult.unfinished = std::move(stack);
            break;
        }
        decodePart(decodeResult, *stack, decodeResult.file, decodeResult.partsDone++);
    }
    return decodeResult;
}

} // namespace

void decodeAll(Listing& listing, const std::function<void(const std::vector<DecodedImage>&)>& take,
               const Progress& progress)
{
    std::vector<DecodedImage> images;
    const auto gather = [&](DecodeResult& decodeResult) {
        std::ranges::move(decodeResult.images, std::back_inserter(images));
        std::ranges::move(decodeResult.skipped, std::back_inserter(listing.skipped));
    };
    const auto deliver = [&](const QString& activity, qint64 done, qint64 total) {
        if (!images.empty())
            take(std::exchange(images, {}));
        progress(activity, done, total);
    };
    const auto total = std::ssize(listing.images);
    const auto finish = [&](const DecodeResult& file) {
        const auto parts = std::ssize(file.file.contents->parts);
        const QString activity =
            QObject::tr("Reading file %1 of %2").arg(file.file.listed - listing.images.data() + 1).arg(total);
        const auto readPart = [&](qint64 index) {
            DecodeResult part;
            decodePart(part, *file.unfinished, file.file, index);
            return part;
        };
        inRounds(file.partsDone, parts, readPart, [&](std::vector<DecodeResult>& results, qint64 done) {
            std::ranges::for_each(results, gather);
            deliver(activity, done, parts);
        });
    };

    progress(QObject::tr("Reading images"), 0, total);
    const auto readFile = [&](qint64 index) { return decodeFile(listing.images[index], listing.source.reading); };
    inRounds(0, total, readFile, [&](std::vector<DecodeResult>& results, qint64 done) {
        for (DecodeResult& file : results) {
            gather(file);
            if (file.unfinished)
                finish(file);
        }
        deliver(QObject::tr("Reading images"), done, total);
    });
}

UserError createNoImagesError(const QString& path, const std::vector<SkippedFile>& skipped)
{
    const QString example = skipped.empty() ? QString() : ' ' + skipped.front().file + ": " + skipped.front().reason;
    return UserError(QObject::tr("%1 holds no image that can be used.").arg(path) + example);
}

} // namespace biaslens
