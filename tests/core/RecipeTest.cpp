#include "core/dataset/Table.h"
#include "core/listing/DirectoryListing.h"
#include "core/recipes/ColoredMnist.h"
#include "core/recipes/Corruptions.h"
#include "core/recipes/DemoSkin.h"
#include "core/recipes/DemoTissue.h"
#include "tests/Writers.h"

#include <opencv2/imgproc.hpp>

#include <set>

namespace biaslens::test {

class RecipeTest : public QObject {
    Q_OBJECT

private slots:
    void conflictsAreSpreadEvenly()
    {
        std::vector<int> labels(9000);
        std::ranges::generate(labels, [next = 0]() mutable { return next++ % 10; });
        for (const auto& [share, own, other] : {std::tuple(0.02, 882, 2), {0.9, 90, 90}, {0.0, 900, 0}}) {
            const auto biases = assignBiases(labels, 10, share, 4);
            std::map<std::pair<int, int>, int> counts;
            for (std::size_t i = 0; i < labels.size(); ++i)
                ++counts[{labels[i], biases[i]}];
            for (const auto& [pair, count] : counts)
                QCOMPARE(count, pair.first == pair.second ? own : other);
        }
        QVERIFY(assignBiases(labels, 10, 0.02, 4) != assignBiases(labels, 10, 0.02, 5));
    }

    void coloredMnistWearsThePalette()
    {
        const Scratch scratch;
        QByteArray labels;
        for (int i = 0; i < 100; ++i)
            labels += static_cast<char>(i % 10);
        for (const QString part : {"train", "t10k"}) {
            scratch.write("idx/" + part + "-images-idx3-ubyte", idx({100, 2, 3}, QByteArray(600, '\xFF')));
            scratch.write("idx/" + part + "-labels-idx1-ubyte", idx({100}, labels));
        }
        const RecipeOptions options{"colored-mnist", {scratch.filePath("idx")}, 0.1, 0, scratch.filePath("out")};
        makeDataset(options, ignoreProgress);
        const QStringList colours = coloredMnist(options, ignoreProgress).biases;
        int conflicting = 0;
        for (const QStringList& row : readTable(scratch.filePath("out/train.csv")).rows) {
            const cv::Mat3b image = decodeImage(scratch.filePath("out/" + row[0]));
            QCOMPARE(image.size(), cv::Size(3, 2));
            QVERIFY(cv::norm(cv::Vec3d(image(0)) / 255 - mnistPalette()[colours.indexOf(row[2])]) < 0.03);
            conflicting += colours.indexOf(row[2]) == row[1].toInt() ? 0 : 1;
        }
        QCOMPARE(conflicting, 10);
        VERIFY_CONTAINS(getErrorMessage([&] { makeDataset(options, ignoreProgress); }), "already");
    }

    void corruptionsFollowTheirRecipes()
    {
        cv::RNG generator(5);
        const auto corrupted = [&](const QString& name, const cv::Mat& image) {
            return cv::Mat3b(corrupt(image, static_cast<int>(corruptionNames().indexOf(name)), generator));
        };
        const cv::Mat3b flat(32, 32, cv::Vec3b(100, 80, 80));
        // Value 100 / 255 + 0.3, and saturation 0.2 × 2.5 + 0.2.
        QVERIFY(cv::norm(corrupted("brightness", flat)(0), cv::Vec3b(176, 141, 141), cv::NORM_INF) <= 1);
        QVERIFY(cv::norm(corrupted("saturate", flat)(0), cv::Vec3b(100, 30, 30), cv::NORM_INF) <= 1);
        cv::Mat3b halves(32, 32, cv::Vec3b(0, 0, 0));
        halves.rowRange(0, 16) = cv::Vec3b(200, 200, 200);
        QCOMPARE(corrupted("contrast", halves)(0)[0], 115);
        const cv::Mat tile = drawTissueTile(true, 0, generator)(cv::Rect(0, 0, 32, 32));
        for (const QString& name : corruptionNames()) {
            const double change = cv::norm(corrupted(name, tile), tile, cv::NORM_L1) / (32 * 32 * 3);
            QVERIFY2(change > 1 && change < 110, qPrintable(name));
        }
    }

    void cifarIsReadFromItsBinaryFiles()
    {
        const Scratch scratch;
        // A label, then the red, green and blue planes. Class 4 gets less contrast, which leaves a flat image as it is.
        QByteArray record;
        for (char label = 0; label < 10; ++label)
            record += label + QByteArray(1024, 10) + QByteArray(1024, 20) + QByteArray(1024, 30);
        for (const char* name : {"data_batch_1.bin", "data_batch_2.bin", "test_batch.bin"})
            scratch.write(QString("cifar/cifar-10-batches-bin/") + name, record);
        makeDataset({"corrupted-cifar10", {scratch.filePath("cifar")}, 0, 0, scratch.filePath("out")}, ignoreProgress);
        const auto rows = readTable(scratch.filePath("out/train.csv")).rows;
        QCOMPARE(rows.size(), 20U);
        QCOMPARE(rows[14].mid(1), QStringList({"deer", "contrast"}));
        QCOMPARE(decodeImage(scratch.filePath("out/" + rows[14][0])).at<cv::Vec3b>(5), cv::Vec3b(10, 20, 30));
    }

    void aPlantedBiasFollowsOneClassAndNoneInTheTestSet()
    {
        const Scratch scratch;
        const QString pets = scratch.pets();
        const QString test = scratch.pets("test", 4);
        for (const QString& bias : plantedBiasNames()) {
            makeDataset({"planted", {pets, test}, 0.1, 0, scratch.filePath(bias), bias, "cat"}, ignoreProgress);
            QMap<QString, int> changed;
            for (const QString part : {"train", "test"})
                for (const QStringList& row : readTable(scratch.filePath(bias + '/' + part + ".csv")).rows) {
                    const cv::Mat source = decodeImage((part == "train" ? pets : test) + '/' + row[3]);
                    const bool differs = cv::norm(decodeImage(scratch.filePath(bias + '/' + row[0])), source) > 0;
                    QCOMPARE(row[2], differs ? bias : "none");
                    changed[part + ' ' + row[1]] += differs ? 1 : 0;
                }
            QCOMPARE(changed,
                     (QMap<QString, int>{{"train cat", 18}, {"train dog", 2}, {"test cat", 2}, {"test dog", 2}}));
        }
    }

    void objectDiffersFromCleanImageOnlyWithinItsMask()
    {
        const Scratch scratch;
        for (int index = 0; index < 40; ++index)
            scratch.image(QString("source/%1/%2.png").arg(index % 2).arg(index), {90, 90, 90}, {160, 100});
        const QString out = scratch.filePath("out");
        makeDataset({"planted", {scratch.filePath("source")}, 0.1, 0, out, "object,noise"}, ignoreProgress);
        std::set<std::array<int, 2>> centres;
        std::set<int> angles;
        std::size_t objectCount = 0;
        for (const QStringList& row : readTable(out + "/train.csv").rows) {
            const auto getTruthPath = [&](const QString& kind) {
                return out + "/.ground-truth/" + kind + row[0].mid(6);
            };
            QCOMPARE(QFile::exists(getTruthPath("masks")), row[2] == "yes");
            if (row[2] == "no")
                continue;
            const cv::Mat mask = decodeImage(getTruthPath("masks"));
            const cv::Mat image = decodeImage(out + '/' + row[0]);
            const cv::Mat clean = decodeImage(getTruthPath("clean"));
            QCOMPARE(cv::norm(image, clean, cv::NORM_INF, mask == 0), 0);
            QVERIFY(cv::norm(image, clean, cv::NORM_INF, mask == 255) > 100);
            QCOMPARE(cv::norm(clean, decodeImage(scratch.filePath("source/" + row[4]))) > 0, row[3] == "yes");
            // The area of a ruler that lies wholly inside the image is a quarter of its squared length.
            const cv::Moments moments = cv::moments(mask);
            const double length = std::sqrt(4 * moments.m00 / 255);
            QVERIFY(length > 14.5 && length < 30.5);
            QVERIFY(cv::countNonZero((mask > 0) & (mask < 255)) > 10);
            centres.insert({cvRound(moments.m10 / moments.m00), cvRound(moments.m01 / moments.m00)});
            angles.insert(cvRound(std::atan2(2 * moments.mu11, moments.mu20 - moments.mu02)));
            ++objectCount;
        }
        QVERIFY(objectCount > 10 && centres.size() == objectCount && angles.size() > 3);
        QCOMPARE(listFilesRecursively(out, ignoreProgress).size(), 40 + 2);
    }

    void twoBiasesAreIndependentAndBalancedInTestSet()
    {
        const Scratch scratch;
        RecipeOptions options{
            "planted",     {scratch.pets("pets", 100), scratch.pets("test", 8)}, 0.3, 0, scratch.filePath("out"),
            "tint, object"};
        makeDataset(options, ignoreProgress);
        QMap<QString, int> counts;
        for (const QString split : {"train", "test"}) {
            const Table table = readTable(options.out + '/' + split + ".csv");
            QCOMPARE(table.header.mid(2, 2), QStringList({"planted_tint", "planted_object"}));
            for (const QStringList& row : table.rows)
                ++counts[split + ' ' + row.mid(1, 3).join(' ')];
        }
        QCOMPARE(counts.size(), 16);
        for (const auto& [key, count] : counts.asKeyValueRange())
            QVERIFY(key.startsWith("train") || count == 2);
        QCOMPARE(counts["train dog yes yes"] + counts["train dog yes no"], 70);
        QCOMPARE(counts["train dog yes yes"] + counts["train dog no yes"], 70);
        QVERIFY(std::abs(counts["train dog yes yes"] - 49) < 7);

        options.out += '2';
        for (const char* bias : {"tint,tint", "tint,blur,noise", "tint,", "tint,ruler"}) {
            options.bias = bias;
            QVERIFY(!getErrorMessage([&] { makeDataset(options, ignoreProgress); }).isEmpty());
        }
    }

    void demoRulerIsDarkAndNearTheEdge()
    {
        for (int seed = 1; seed <= 20; ++seed) {
            const auto drawImage = [seed](bool hasRuler) {
                cv::RNG generator(qChecksum(QByteArray::number(seed)));
                cv::Mat grey;
                cv::cvtColor(drawSkinImage(seed % 2 == 0, hasRuler, generator), grey, cv::COLOR_RGB2GRAY);
                return grey;
            };
            const cv::Mat darkening = drawImage(false) - drawImage(true);
            QVERIFY(cv::countNonZero(darkening > 30) > 200);
            QCOMPARE(cv::countNonZero(darkening(cv::Rect(72, 72, 80, 80))), 0);
        }
    }

    void theDemosStainShowsInEitherClass()
    {
        cv::RNG generator(3);
        for (int trial = 0; trial < 100; ++trial) {
            const int stain = trial % 2;
            const cv::Scalar mean = cv::mean(drawTissueTile(trial % 4 < 2, stain, generator));
            QCOMPARE(mean[2] > mean[0], stain == 1);
        }
    }
};

REGISTER_SUITE(RecipeTest)

} // namespace biaslens::test

#include "RecipeTest.moc"
