#include "core/dataset/Table.h"
#include "core/experiment/Comparison.h"
#include "core/experiment/GridReport.h"
#include "core/recipes/Recipes.h"
#include "core/recipes/RemoteSets.h"
#include "tests/Support.h"

#include <QCryptographicHash>
#include <QNetworkProxy>
#include <QProcess>
#include <QTcpServer>
#include <QTcpSocket>

namespace biaslens::test {

class ExperimentTest : public QObject {
    Q_OBJECT
private slots:
    void pValuesMatchTheTableOfStudentsDistribution()
    {
        for (const auto& [count, t] : {std::pair(2, 12.706), {3, 4.303}, {6, 2.571}, {10, 2.262}, {11, 2.228}}) {
            SeedScores left;
            SeedScores right;
            for (int seed = 0; seed < count; ++seed)
                left[seed] = seed;
            const double shift = t * scoreSpread(left) / std::sqrt(count) - meanScore(left);
            for (int seed = 0; seed < count; ++seed)
                right[seed] = -shift;
            QVERIFY(std::abs(pairedPValue(left, right) - 0.05) < 1e-4);
        }
    }

    void theBestIsBoldOnlyIfItBeatsTheRunnerUp()
    {
        using enum Emphasis;
        const SeedScores best{{0, 90}, {1, 80}, {2, 70}};
        const SeedScores steadilyBehind{{0, 89}, {1, 78.9}, {2, 69.1}};
        const SeedScores close{{0, 85}, {1, 86}, {2, 68}};
        QVERIFY(emphasise({steadilyBehind, {}, best}) == std::vector({Plain, Plain, Bold}));
        QVERIFY(emphasise({steadilyBehind, close, best}) == std::vector({Plain, Underlined, Underlined}));
        QVERIFY(emphasise({{{0, 1}}, best}) == std::vector({Plain, Plain}));
    }

    void anInterruptedGridGoesOnAndMarksWhatWasNotRun()
    {
        const Scratch scratch;
        scratch.pets();
        for (const int part : {0, 1}) {
            QByteArray table = "file,label\n";
            for (int i = 20 * part; i < 20 * part + 20; ++i)
                table += QString("pets/%1/%2.png,%1\n").arg(i % 2 ? "cat" : "dog").arg(i / 2).toUtf8();
            scratch.write(part == 0 ? "train-02.csv" : "test.csv", table);
        }
        GridPlan plan{{{"my_pets", scratch.path()}}, {0.02, 0.1}, {"compact"}, 2, 2};
        const Grid grid(scratch.filePath("out"), plan);
        const auto cancelSecondSeed = [](const QString& cell, qint64, qint64) {
            if (cell.endsWith("_1"))
                throw Cancelled();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, grid.run(plan.cells(), {}, cancelSecondSeed));
        VERIFY_CONTAINS(writeGridReport(grid), "(n = 1)");
        const Json first = grid.resultOf(plan.cells().front());

        const Grid resumed(scratch.filePath("out"));
        resumed.run(resumed.plan().cells(), {}, ignoreProgress);
        QVERIFY(resumed.resultOf(plan.cells().front()) == first);
        VERIFY_CONTAINS(writeGridReport(resumed), "## my\\_pets");
        VERIFY_CONTAINS(writeGridReport(resumed), "| 10% | not run |");
        VERIFY_CONTAINS(readFile(scratch.filePath("out/results.tex")), "$\\pm$");
        QCOMPARE(readTable(scratch.filePath("out/results.csv")).rows.at(1).mid(1, 3),
                 QStringList({"0.02", "compact", "2"}));
        plan.epochs = 3;
        VERIFY_CONTAINS(getErrorMessage([&] { const Grid other(scratch.filePath("out"), plan); }),
                        "other sources or epochs");
    }

    void camelyonPairsEachLabelWithACentre()
    {
        const Scratch scratch;
        QByteArray text = ",patient,node,x_coord,y_coord,tumor,slide,center,split\n";
        for (int i = 0; i < 100; ++i) {
            const int centre = i % 5;
            text += QString("%1,%2,1,64,%1,%3,0,%2,0\n").arg(i).arg(centre).arg(i % 2).toUtf8();
            scratch.image(
                QString("w/patches/patient_00%2_node_1/patch_patient_00%2_node_1_x_64_y_%1.png").arg(i).arg(centre),
                {50.0 * centre + 25, 100.0 * (i % 2) + 50, 90}, {96, 96});
        }
        scratch.write("w/metadata.csv", text);
        makeDataset({"camelyon17", {scratch.filePath("w")}, 0.2, 0, scratch.filePath("out")}, ignoreProgress);
        QMap<QString, int> counts;
        for (const QString part : {"train", "test"})
            for (const QStringList& row : readTable(scratch.filePath("out/" + part + ".csv")).rows) {
                const cv::Mat tile = decodeImage(scratch.filePath("out/" + row[0]));
                QCOMPARE(tile.size(), cv::Size(32, 32));
                QVERIFY(int(cv::mean(tile)[0] / 50) == row[2].toInt() &&
                        (cv::mean(tile)[1] > 100) == (row[1] == "tumour"));
                ++counts[part == "train" ? row[1] + row[2] : "test" + row[2]];
            }
        QCOMPARE(counts, (QMap<QString, int>{{"normal0", 8},
                                             {"normal2", 2},
                                             {"tumour0", 2},
                                             {"tumour2", 8},
                                             {"test1", 20},
                                             {"test3", 20},
                                             {"test4", 20}}));
    }

    void aDownloadIsCheckedUnpackedAndNotRepeated()
    {
        const Scratch scratch;
        scratch.write("inner/a.bin", "content");
        QCOMPARE(QProcess::execute("tar", {"-czf", scratch.filePath("a.tar.gz"), "-C", scratch.path(), "inner"}), 0);
        const QByteArray archive = readFile(scratch.filePath("a.tar.gz"));
        QNetworkProxy::setApplicationProxy(QNetworkProxy::NoProxy);
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        int requests = 0;
        connect(&server, &QTcpServer::newConnection, [&] {
            QTcpSocket* socket = server.nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, [&, socket] {
                ++requests;
                const QByteArray status = socket->readAll().contains("lost") ? "404 Not Found" : "200 OK";
                socket->write("HTTP/1.1 " + status + "\r\nContent-Length: " + QByteArray::number(archive.size()) +
                              "\r\n\r\n" + archive);
                socket->disconnectFromHost();
            });
        });
        const auto fetched = [&](const QString& name, const QByteArray& checksum) {
            return getErrorMessage([&] {
                download({"set", QString("http://127.0.0.1:%1/").arg(server.serverPort()), {{name, checksum}}},
                         scratch.filePath("to"), ignoreProgress);
            });
        };
        VERIFY_CONTAINS(fetched("lost.gz", "00"), "could not be downloaded");
        VERIFY_CONTAINS(fetched("a.tar.gz", "00"), "checksum");
        QVERIFY(!QFile::exists(scratch.filePath("to/a.tar.gz")));
        for (int time = 0; time < 2; ++time)
            QCOMPARE(fetched("a.tar.gz", QCryptographicHash::hash(archive, QCryptographicHash::Sha256).toHex()), "");
        QCOMPARE(readFile(scratch.filePath("to/a.bin")), "content");
        QCOMPARE(requests, 3);
    }
};

REGISTER_SUITE(ExperimentTest)

} // namespace biaslens::test

#include "ExperimentTest.moc"
