#include "core/weights/BackboneStore.h"
#include "tests/BackboneWriter.h"
#include "tests/FileServer.h"
#include "tests/ScopedVariable.h"
#include "tests/Support.h"

#include <QCryptographicHash>
#include <QProcess>

namespace biaslens::test {

class BackboneStoreTest : public QObject {
    Q_OBJECT
    static constexpr BackboneConfig tinyConfig{.hiddenSize = 12, .layerCount = 2, .headCount = 3, .patchSize = 4};

    static BackboneSource getSource(const QString& request)
    {
        return resolveBackbone(request).value_or(BackboneSource());
    }
    static BackboneCheckpoint loadDirectory(const Scratch& scratch)
    {
        return loadCheckpoint(getSource(scratch.path()));
    }
    static void patchJsonFile(const QString& path, const Json& patch)
    {
        Json json = Json::parse(readFile(path).toStdString());
        json.merge_patch(patch);
        writeFile(path, QByteArray::fromStdString(json.dump()));
    }

private slots:
    void loadsEachArchitecture()
    {
        for (const bool isVariant : {false, true}) {
            const Scratch scratch;
            BackboneConfig config = tinyConfig;
            if (isVariant)
                config = {16, 1, 4, 7, 2, 1e-5, true, {0.1F, 0.2F, 0.3F}, {0.4F, 0.5F, 0.6F}};
            const BackboneCheckpoint expected = createRandomCheckpoint(config, 1);
            writeCheckpoint(scratch.path(), expected);
            const BackboneCheckpoint loaded = loadDirectory(scratch);
            QVERIFY(loaded.weights == expected.weights);
            const auto tieFields = [](const BackboneConfig& c) {
                return std::tie(c.hiddenSize, c.layerCount, c.headCount, c.patchSize, c.registerCount,
                                c.layerNormEpsilon, c.usesSwiGlu, c.channelMeans, c.channelDeviations);
            };
            QVERIFY(tieFields(loaded.config) == tieFields(config));
            const QByteArray bytes = readFile(scratch.filePath("model.safetensors"));
            QCOMPARE(loaded.sha256, QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().toStdString());
        }
    }

    void stripsPrefixDropsHeadAndZeroesDisabledBiases()
    {
        const Scratch scratch;
        BackboneCheckpoint expected = createRandomCheckpoint(tinyConfig, 2);
        writeCheckpoint(scratch.path(), expected);
        std::map<std::string, WeightArray> stored{{"classifier.bias", {{1}, {1}}}};
        for (auto& [name, tensor] : expected.weights)
            if (name.contains("attention.attention.") && name.ends_with(".bias"))
                std::ranges::fill(tensor.values, 0);
            else
                stored["dinov2." + name] = tensor;
        scratch.write("model.safetensors", encodeSafetensors(stored));
        VERIFY_CONTAINS(getErrorMessage([&] { loadDirectory(scratch); }), "no tensor dinov2.encoder.layer.0.attention");
        patchJsonFile(scratch.filePath("config.json"), {{"qkv_bias", false}});
        QVERIFY(loadDirectory(scratch).weights == expected.weights);
    }

    void rejectsInvalidConfiguration()
    {
        const Scratch scratch;
        const auto getPatchError = [&](const char* key, const Json& value, const QString& file = "config.json") {
            writeCheckpoint(scratch.path(), createRandomCheckpoint(tinyConfig, 3));
            patchJsonFile(scratch.filePath(file), {{key, value}});
            return getErrorMessage([&] { loadDirectory(scratch); });
        };
        VERIFY_CONTAINS(getPatchError("model_type", "vit"), "model_type “vit”, which is not supported");
        VERIFY_CONTAINS(getPatchError("hidden_act", "relu"), "hidden_act “relu”");
        for (const Json& value : {Json(), Json("12"), Json(0), Json(12.5), Json(1e30)})
            VERIFY_CONTAINS(getPatchError("hidden_size", value), "no valid value for hidden_size");
        VERIFY_CONTAINS(getPatchError("num_attention_heads", 5), "divisor");
        VERIFY_CONTAINS(getPatchError("num_channels", 1), "num_channels");
        VERIFY_CONTAINS(getPatchError("qkv_bias", "yes"), "qkv_bias");
        VERIFY_CONTAINS(getPatchError("num_hidden_layers", 3), "no tensor encoder.layer.2.");
        VERIFY_CONTAINS(getPatchError("num_hidden_layers", 1), "more layers");
        VERIFY_CONTAINS(getPatchError("image_size", 24), "shape [1, 26, 12], but config.json implies [1, 37, 12]");
        VERIFY_CONTAINS(getPatchError("image_std", {1, 0, 1}, "preprocessor_config.json"), "image_std");
        VERIFY_CONTAINS(getPatchError("image_mean", {0, 0}, "preprocessor_config.json"), "image_mean");
        scratch.write("config.json", "{");
        VERIFY_CONTAINS(getErrorMessage([&] { loadDirectory(scratch); }), "not a JSON object");
    }

    void resolvesRequestsAndHashes()
    {
        const Scratch scratch;
        const QString directory = scratch.filePath("tiny");
        writeCheckpoint(directory, createRandomCheckpoint(tinyConfig, 4));
        const ScopedVariable cache("XDG_CACHE_HOME", scratch.filePath("cache"));
        const ScopedVariable unset("BIASLENS_BACKBONE", "");
        QVERIFY(!resolveBackbone("none") && !resolveBackbone("auto") && !isBackboneAvailable("auto"));
        VERIFY_CONTAINS(getErrorMessage([] { resolveBackbone("dinov2-small"); }), "dinov2-small --fetch");
        VERIFY_CONTAINS(getErrorMessage([&] { resolveBackbone(scratch.path()); }), "model.safetensors");
        const BackboneSource source = getSource(directory + '/');
        QCOMPARE(source.name, "tiny");
        QVERIFY(findBackboneByHash(source.sha256, directory));
        QVERIFY(!findBackboneByHash(source.sha256, scratch.path()) && !findBackboneByHash("00", directory));
        {
            const ScopedVariable override("BIASLENS_BACKBONE", directory);
            QCOMPARE(getSource("auto").directory, directory);
            QVERIFY(isBackboneAvailable("auto") && findBackboneByHash(source.sha256, {}));
        }

        // Sparse files of the catalogue's sizes stand for a complete download.
        const BackboneCatalogueEntry& entry = getBackboneCatalogue().first();
        const QString cached = "cache/biaslens/backbones/dinov2-small/";
        QVERIFY(QFile::resize(scratch.write(cached + "model.safetensors", {}), entry.weights.byteCount));
        QVERIFY(!resolveBackbone("auto"));
        QVERIFY(QFile::resize(scratch.write(cached + "config.json", {}), entry.config.byteCount));
        QCOMPARE(getSource("auto").sha256, entry.weights.sha256);
        QVERIFY(findBackboneByHash(entry.weights.sha256, {}));
        const ScopedVariable disabled("BIASLENS_BACKBONE", "none");
        QVERIFY(!resolveBackbone("auto") && resolveBackbone("dinov2-small"));
    }

    void commandReportsStatusAndFailedDownload()
    {
        const Scratch scratch;
        const FileServer emptyServer;
        const ScopedVariable endpoint("HF_ENDPOINT", emptyServer.getUrl());
        const ScopedVariable cache("XDG_CACHE_HOME", scratch.filePath("cache"));
        const ScopedVariable unset("BIASLENS_BACKBONE", "");
        const auto runCommand = [](const QStringList& arguments) {
            QProcess process;
            process.start(BIASLENS_PROGRAM, QStringList{"backbone", "--json"} + arguments);
            if (!QTest::qWaitFor([&] { return process.state() == QProcess::NotRunning; }, 60'000))
                return Json();
            return Json::parse(process.readAllStandardOutput().toStdString());
        };
        const Json missing = runCommand({});
        QVERIFY(missing.at("name") == "dinov2-small" && missing.at("available") == false);
        VERIFY_CONTAINS(runCommand({"--fetch"}).at("error").get<QString>(), "could not be downloaded");
        writeCheckpoint(scratch.path(), createRandomCheckpoint(tinyConfig, 5));
        const Json available = runCommand({scratch.path()});
        QVERIFY(available.at("available") == true && available.at("layers") == 2);
    }
};

REGISTER_SUITE(BackboneStoreTest)

} // namespace biaslens::test

#include "BackboneStoreTest.moc"
