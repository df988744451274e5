#include "core/import/Import.h"
#include "core/dataset/Splitting.h"
#include "core/imageio/ImageOps.h"
#include "tests/Writers.h"

#include <QRandomGenerator>

namespace biaslens::test {

class ImportTest : public QObject {
    Q_OBJECT

    static Dataset read(const DataSource& source) { return inspectDataset(source, ignoreProgress); }
    static QString error(const DataSource& source)
    {
        return getErrorMessage([&] { checkTrainable(read(source)); });
    }

private slots:
    void badFilesAreSkippedWithTheirReasons()
    {
        const Scratch scratch;
        const QString pets = scratch.pets();
        scratch.write("pets/cat/a-empty.png", "");
        scratch.write("pets/cat/b-text.png", "hello");
        scratch.write("pets/cat/c-cut.jpg", encoded("JPEG", decodeImage(pets + "/cat/0.png")).chopped(40));
        scratch.write("pets/cat/.DS_Store", "x");
        scratch.write("pets/cat/Thumbs.db", "x");
        const Dataset dataset = read({pets});
        QCOMPARE(dataset.classes, QStringList({"cat", "dog"}));
        QCOMPARE(dataset.images.size(), 40U);
        QCOMPARE(dataset.getIndices(Split::Validation).size(), 4U);
        QCOMPARE(dataset.skipped.size(), 3U);
        VERIFY_CONTAINS(dataset.skipped[0].reason, "empty");
        VERIFY_CONTAINS(dataset.skipped[1].reason, "damaged");
        VERIFY_CONTAINS(dataset.skipped[2].reason, "incomplete");
    }

    void refusalsNameTheCause()
    {
        const Scratch scratch;
        createDirectory(scratch.filePath("empty"));
        scratch.image("one/cat/a.png");
        scratch.write("broken/cat/a.png", "x");
        VERIFY_CONTAINS(error({scratch.filePath("missing")}), "does not exist");
        VERIFY_CONTAINS(error({scratch.filePath("empty")}), "is empty");
        VERIFY_CONTAINS(error({scratch.filePath("one")}), "only one class");
        VERIFY_CONTAINS(error({scratch.filePath("one/cat")}), "no class folders");
        VERIFY_CONTAINS(error({scratch.filePath("broken")}), "cat/a.png: The file is damaged");
        VERIFY_CONTAINS(error({scratch.pets("few", 1)}), "too few");
        VERIFY_CONTAINS(error({scratch.write("a.csv", "one/cat/a.png,cat\none/cat/a.png,dog\n")}), "no header");
        VERIFY_CONTAINS(error({scratch.write("b.csv", "file,x,y\none/cat/a.png,1,2\n")}), "--label-column");
    }

    void trainAndTestFoldersAreNotClasses()
    {
        const Scratch scratch;
        scratch.pets("set/train");
        scratch.pets("set/test", 3);
        const Dataset dataset = read({scratch.filePath("set")});
        QCOMPARE(dataset.classes, QStringList({"cat", "dog"}));
        QCOMPARE(dataset.getIndices(Split::Test), (std::vector{40, 41, 42, 43, 44, 45}));
    }

    void tablesFindTheirImagesButNeverTheWrongOne()
    {
        const Scratch scratch;
        for (const char* name : {"img/007.png", "img/b.png", "img/c.png", "img/twin.png", "other/twin.png"})
            scratch.image(name);
        const Dataset dataset = read({scratch.write("t.csv", "site,image_id,dx\n"
                                                             "A,007,Tumour\n"
                                                             "B,img\\b.png,tumour \n"
                                                             "C,C:\\study\\img\\c.png,10\n"
                                                             "D,twin,Tumour\n"
                                                             "E,elsewhere/b.png,9\n"
                                                             "F,img/twin.png,\n"
                                                             "G,other/twin.png,9\n")});
        QCOMPARE(dataset.classes, QStringList({"9", "10", "Tumour"}));
        QStringList found;
        for (const ImageRecord& image : dataset.images)
            found += image.metadata[0] + ' ' + image.path + ' ' + dataset.classes[image.label];
        QCOMPARE(found,
                 QStringList({"A img/007.png Tumour", "B img/b.png Tumour", "C img/c.png 10", "G other/twin.png 9"}));
        QCOMPARE(dataset.skipped.size(), 3U);
        VERIFY_CONTAINS(dataset.skipped[0].reason, "Row 5: it could be");
        VERIFY_CONTAINS(dataset.skipped[1].reason, "not found");
        VERIFY_CONTAINS(dataset.skipped[2].reason, "blank");
    }

    void aTestSetMayNotSharePatients()
    {
        const Scratch scratch;
        scratch.pets();
        QByteArray training = "file,label,Patient ID\n";
        for (int i = 0; i < 8; ++i)
            training += QString("pets/%1/%2.png,%1,P%2\n").arg(i % 2 ? "cat" : "dog").arg(i).toUtf8();
        const QString path = scratch.write("train.csv", training);
        QCOMPARE(error({path, scratch.write("apart.csv", "file,label,patient\npets/cat/9.png,cat,P9\n")}), "");
        VERIFY_CONTAINS(error({path, scratch.write("shared.csv", "file,label,patient\npets/cat/9.png,cat,P3\n")}),
                        "pets/cat/9.png");
    }

    void theHoldOutKeepsPatientsTogetherAndClassesInProportion()
    {
        QRandomGenerator generator(2);
        for (int trial = 0; trial < 50; ++trial) {
            Dataset dataset{.classes = {"common", "rare"}};
            for (int patient = 0; patient < 600; ++patient)
                for (int image = generator.bounded(4); image >= 0; --image)
                    dataset.images.push_back({.label = patient % 10 == 0 ? 1 : 0, .patient = QString::number(patient)});
            assignValidationSplit(dataset);
            QHash<QString, Split> roles;
            std::array<double, 2> held{};
            for (const ImageRecord& image : dataset.images) {
                QCOMPARE(roles.value(image.patient, image.split), image.split);
                roles[image.patient] = image.split;
                held.at(image.label) += image.split == Split::Validation ? 1 : 0;
            }
            for (const int label : {0, 1})
                QVERIFY(std::abs(held.at(label) -
                                 std::ranges::count(dataset.images, label, &ImageRecord::label) / 10.0) <= 2);
        }
    }

    void deepImagesShareOneRange()
    {
        const Scratch scratch;
        const QString dim = scratch.write("set/a/dim.png", encoded("PNG", cv::Mat1w(8, 8, 1000)));
        scratch.write("set/a/black.png", encoded("PNG", cv::Mat1w(8, 8, static_cast<ushort>(0))));
        scratch.write("set/b/bright.png", encoded("PNG", cv::Mat1w(8, 8, 4000)));
        const Dataset dataset = read({scratch.filePath("set")});
        QCOMPARE(dataset.channels, 1);
        QCOMPARE(toEightBit(decodeImage(dim), dataset.range).at<uchar>(0), 64);
    }

    void shrinkingDoesNotAlias()
    {
        cv::Mat1b stripes(20, 900);
        for (int x = 0; x < stripes.cols; ++x)
            stripes.col(x) = 255 * (x % 2);
        const IntensityRange range = computeRange(resizeImage(stripes, {32, 32}));
        QVERIFY(range.low > 120 && range.high < 135);
    }
};

REGISTER_SUITE(ImportTest)

} // namespace biaslens::test

#include "ImportTest.moc"
