#include "core/download/FileDownload.h"
#include "core/weights/BackboneStore.h"
#include "tests/BackboneWriter.h"
#include "tests/FileServer.h"
#include "tests/ScopedVariable.h"
#include "tests/Support.h"

#include <QCryptographicHash>
#include <QLockFile>

namespace biaslens::test {

class DownloadTest : public QObject {
    Q_OBJECT

    static QString hashBytes(const QByteArray& bytes)
    {
        return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
    }

    struct Fixture {
        Fixture()
        {
            QRandomGenerator generator(1);
            std::ranges::generate(content, [&] { return static_cast<char>(generator.generate()); });
            server.files["/file"] = content;
        }
        /// Returns the error message.
        QString runDownload(const Progress& progress = ignoreProgress) const
        {
            return getErrorMessage(
                [&] { downloadFile({server.getUrl() + "/file", hashBytes(content), content.size()}, path, progress); });
        }
        QStringList listFiles() const { return QDir(scratch.path()).entryList(QDir::Files); }

        Scratch scratch;
        FileServer server;
        QByteArray content = QByteArray(300'000, '\0');
        QString path = scratch.filePath("file");
    };

private slots:
    void downloadsOnce()
    {
        Fixture fixture;
        std::pair<qint64, qint64> lastProgress;
        for (int repetition = 0; repetition < 2; ++repetition)
            QCOMPARE(
                fixture.runDownload([&](const QString&, qint64 done, qint64 total) { lastProgress = {done, total}; }),
                "");
        QCOMPARE(readFile(fixture.path), fixture.content);
        QCOMPARE(fixture.listFiles(), QStringList{"file"});
        QCOMPARE(fixture.server.requestedOffsets, QList<qsizetype>{0});
        QVERIFY(lastProgress == std::pair(300LL, 300LL));
    }

    void resumesAfterClosedConnection()
    {
        Fixture fixture;
        fixture.server.maxBodyByteCount = 200'000;
        VERIFY_CONTAINS(fixture.runDownload(), "could not be downloaded");
        QCOMPARE(fixture.listFiles(), QStringList{"file.part"});
        QCOMPARE(fixture.runDownload(), "");
        QCOMPARE(readFile(fixture.path), fixture.content);
        // Qt may repeat the first request when its connection closes.
        QCOMPARE(fixture.server.requestedOffsets.last(), 200'000);
    }

    void resumesAfterCancellation()
    {
        Fixture fixture;
        fixture.server.maxBodyByteCount = 170'000;
        fixture.server.stallsAfterCutOff = true;
        const auto cancelAtCutOff = [](const QString&, qint64 kilobyteCount, qint64) {
            if (kilobyteCount == 170)
                throw Cancelled();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, fixture.runDownload(cancelAtCutOff));
        QCOMPARE(fixture.runDownload(), "");
        QCOMPARE(fixture.server.requestedOffsets, QList<qsizetype>({0, 170'000}));
    }

    void restartsIfServerIgnoresRange()
    {
        Fixture fixture;
        fixture.server.supportsRange = false;
        fixture.scratch.write("file.part", fixture.content.left(1000));
        QCOMPARE(fixture.runDownload(), "");
        QCOMPARE(readFile(fixture.path), fixture.content);
        QCOMPARE(fixture.server.requestedOffsets, QList<qsizetype>{1000});
    }

    void restartsIfPartialFileIsCorrupt()
    {
        for (const qsizetype byteCount : {1000, 400'000}) {
            Fixture fixture;
            fixture.scratch.write("file.part", QByteArray(byteCount, 'x'));
            QCOMPARE(fixture.runDownload(), "");
            QCOMPARE(fixture.server.requestedOffsets, QList<qsizetype>({byteCount, 0}));
        }
    }

    void acceptsCompletePartialFile()
    {
        Fixture fixture;
        fixture.scratch.write("file.part", fixture.content);
        QCOMPARE(fixture.runDownload(), "");
        QCOMPARE(fixture.server.requestedOffsets, QList<qsizetype>{300'000});
    }

    void keepsNothingOfInvalidResponse()
    {
        Fixture fixture;
        fixture.server.files["/file"][5] ^= 1;
        VERIFY_CONTAINS(fixture.runDownload(), "checksum");
        QCOMPARE(fixture.listFiles(), QStringList());
        fixture.server.files["/file"] += "x";
        VERIFY_CONTAINS(fixture.runDownload(), "exceeds 300000 bytes");
        QCOMPARE(fixture.listFiles(), QStringList());
        fixture.server.files.clear();
        VERIFY_CONTAINS(fixture.runDownload(), "Not Found");
        QCOMPARE(fixture.listFiles(), QStringList());
    }

    void waitsForConcurrentDownload()
    {
        Fixture fixture;
        QLockFile lock(fixture.path + ".lock");
        QVERIFY(lock.tryLock());
        const auto finishOtherDownload = [&](const QString&, qint64, qint64) {
            writeFile(fixture.path, fixture.content);
            lock.unlock();
        };
        QCOMPARE(fixture.runDownload(finishOtherDownload), "");
        QVERIFY(fixture.server.requestedOffsets.isEmpty());
    }

    void cachesAndRepairsBackbone()
    {
        const Scratch scratch;
        FileServer server;
        const ScopedVariable endpoint("HF_ENDPOINT", server.getUrl() + '/');
        const ScopedVariable cache("XDG_CACHE_HOME", scratch.filePath("cache"));
        const BackboneCheckpoint checkpoint = createRandomCheckpoint({8, 1, 2, 4}, 0);
        writeCheckpoint(scratch.path(), checkpoint);
        const auto publishFile = [&](const QString& name) {
            const QByteArray bytes = server.files["/owner/tiny/resolve/abc/" + name] = readFile(scratch.filePath(name));
            return BackboneCatalogueEntry::File{hashBytes(bytes), bytes.size()};
        };
        const BackboneCatalogueEntry entry{
            "tiny", "owner/tiny", "abc", "MIT", publishFile("config.json"), publishFile("model.safetensors")};
        QVERIFY(!findCachedBackbone(entry));
        const BackboneSource source = downloadBackbone(entry, ignoreProgress);
        QCOMPARE(source.directory, scratch.filePath("cache/biaslens/backbones/tiny"));
        QVERIFY(findCachedBackbone(entry));

        writeFile(source.directory + "/model.safetensors", QByteArray(entry.weights.byteCount, 'x'));
        VERIFY_CONTAINS(getErrorMessage([&] { loadCheckpoint(source); }), "SHA-256");
        QVERIFY(loadCheckpoint(downloadBackbone(entry, ignoreProgress)).weights == checkpoint.weights);
        QCOMPARE(server.requestedOffsets.size(), 3);
        VERIFY_CONTAINS(getErrorMessage([] { downloadBackbone("unknown", ignoreProgress); }), "dinov2-small");
    }
};

REGISTER_SUITE(DownloadTest)

} // namespace biaslens::test

#include "DownloadTest.moc"
