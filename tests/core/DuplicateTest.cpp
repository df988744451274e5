#include "core/dataset/Clusters.h"
#include "core/dataset/Duplicates.h"
#include "core/dataset/SignatureSearch.h"
#include "core/dataset/Splitting.h"
#include "core/imageio/ImageOps.h"
#include "core/import/Import.h"
#include "tests/ImageWriters.h"

namespace biaslens::test {

class DuplicateTest : public QObject {
    Q_OBJECT

    static cv::Mat createPhoto(int seed)
    {
        return createSmoothImage({128, 128}, CV_8UC3, 180, seed, 32) +
               createSmoothImage({128, 128}, CV_8UC3, 60, seed, 4);
    }

    /// Writes 20 photos to `originals` and a processed copy of each to `copies`.
    static void writePairs(const Scratch& scratch, const QString& originals, const QString& copies)
    {
        for (int i = 0; i < 20; ++i) {
            const cv::Mat photo = createPhoto(i);
            const std::array versions{encoded("JPEG", photo, 60), encodePng(resizeImage(photo, {300, 300})),
                                      encodePng(resizeImage(photo, {90, 70})),
                                      encoded("JPEG", resizeImage(photo, {64, 64}), 80),
                                      encodePng(photo({1, 0, 127, 127}))};
            const QString name = QString("/%1/%2").arg(i % 2 ? "a" : "b").arg(i);
            scratch.write(originals + name + ".png", encodePng(photo));
            scratch.write(copies + name + (i % 5 % 3 == 0 ? "-copy.jpg" : "-copy.png"), versions.at(i % 5));
        }
    }

private slots:
    void processedCopiesAreListedAcrossTheSplit()
    {
        const Scratch scratch;
        writePairs(scratch, "train", "test");
        const Dataset dataset = inspectDataset({scratch.path()}, ignoreProgress);
        const auto sets = findDuplicates(dataset);
        QCOMPARE(sets.size(), 20U);
        for (const DuplicateSet& set : sets) {
            QVERIFY(set.images.size() == 2 && set.acrossSplit && !set.differentLabels && !set.isExact);
            VERIFY_CONTAINS(dataset.images[set.images[1]].file,
                            dataset.images[set.images[0]].file.mid(5).chopped(4) + "-copy");
        }
        QCOMPARE(dataset.testCopies, 20);
    }

    void processedCopiesStayOnOneSideOfTheValidationSplit()
    {
        for (const char* copies : {"train", "val"}) {
            const Scratch scratch;
            writePairs(scratch, "train", copies);
            const Dataset dataset = inspectDataset({scratch.path()}, ignoreProgress);
            QCOMPARE(std::ranges::count(findDuplicates(dataset), false, &DuplicateSet::acrossSplit), 20);
            QCOMPARE(dataset.getIndices(Split::Validation).size(), 4U);
        }
    }

    void alikeSlicesAndTilesAreNotDuplicates()
    {
        const Scratch scratch;
        const cv::Mat anatomy = createSmoothImage({96, 96}, CV_8UC1, 200, 1, 32);
        for (int i = 0; i < 20; ++i) {
            const cv::Mat noise = randomImage(anatomy.size(), CV_8UC1, 24, i * 7919);
            scratch.write(QString("noisy/%1.png").arg(i), encodePng(anatomy + noise));
            scratch.write(QString("noisy/%1.jpg").arg(i),
                          encoded("JPEG", 200 - anatomy + randomImage(anatomy.size(), CV_8UC1, 32, i), 90));
            scratch.write(QString("flat/%1.jpg").arg(i), encoded("JPEG", noise + 200, 90));
            cv::Mat slice = anatomy.t();
            cv::circle(slice, {48, 48}, 3 + i, 255, cv::FILLED);
            scratch.write(QString("lesion/%1.png").arg(i), encodePng(slice));
        }
        const Dataset dataset = inspectDataset({scratch.path()}, ignoreProgress);
        QCOMPARE(dataset.images.size(), 80U);
        QCOMPARE(findDuplicates(dataset).size(), 0U);
    }

    void blankImagesDoNotLinkPatients()
    {
        const Scratch scratch;
        for (int patient = 0; patient < 4; ++patient)
            for (const int limit : {1, 4000})
                scratch.write(QString("a/%1-%2.dcm").arg(patient).arg(limit),
                              encodeDicomImage(createSmoothImage({32, 32}, CV_16UC1, limit, patient),
                                               {{0x00100020, "ID" + QByteArray::number(patient)}}));
        QCOMPARE(computeClusterIds(inspectDataset({scratch.path()}, ignoreProgress)),
                 (std::vector{0, 0, 1, 1, 2, 2, 3, 3}));
    }

    void clustersAreTheConnectedComponentsInOrder()
    {
        QRandomGenerator generator(1);
        for (int trial = 0; trial < 100; ++trial) {
            Dataset dataset;
            for (int index = 0; index < 30; ++index)
                dataset.images.push_back(
                    {.patient = generator.bounded(2) ? QString::number(generator.bounded(10)) : QString(),
                     .cachedImageId = index + 1,
                     .duplicateGroup = std::max(0, generator.bounded(-8, 8))});
            // Flood fill, as the independent calculation.
            std::vector expected(30, -1);
            const auto fill = [&](this const auto& self, int index, int id) -> void {
                expected[index] = id;
                const ImageRecord& image = dataset.images[index];
                for (int other = 0; other < 30; ++other)
                    if (expected[other] < 0 &&
                        ((!image.patient.isEmpty() && image.patient == dataset.images[other].patient) ||
                         (image.duplicateGroup != 0 && image.duplicateGroup == dataset.images[other].duplicateGroup)))
                        self(other, id);
            };
            for (int index = 0; index < 30; ++index)
                if (expected[index] < 0)
                    fill(index, std::ranges::max(expected) + 1);
            QCOMPARE(computeClusterIds(dataset), expected);
        }
    }

    void theSearchFindsPlantedPairsWithLinearWork()
    {
        constexpr int pairCount = 5000;
        QRandomGenerator generator(2);
        std::vector<ImageSignature> signatures(2UL * pairCount);
        for (int index = 0; index < pairCount; ++index)
            for (int i = 0; i < ImageSignature::valueCount; ++i) {
                signatures[index].values.at(i) = generator.bounded(100, 160);
                signatures[index + pairCount].values.at(i) = signatures[index].values.at(i) + generator.bounded(-1, 2);
            }
        std::atomic<int> checkCount = 0;
        const auto search = [&] {
            return findNearestPairs(signatures, 5, [&](const SignaturePair&) { return ++checkCount > 0; }, [] {});
        };
        const auto pairs = search();
        QVERIFY(pairs.size() >= 0.999 * pairCount);
        QVERIFY(std::ranges::all_of(pairs,
                                    [](const SignaturePair& pair) { return pair.second == pair.first + pairCount; }));
        // The worst case for an exact search: all 50 million pairs are within the distance.
        std::ranges::fill(signatures, ImageSignature());
        QVERIFY(search().size() <= 3 * signatures.size());
        QVERIFY(checkCount < 150 * std::ssize(signatures));
    }
};

REGISTER_SUITE(DuplicateTest)

} // namespace biaslens::test

#include "DuplicateTest.moc"
