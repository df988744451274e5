#include "core/weights/Safetensors.h"
#include "tests/BackboneWriter.h"
#include "tests/Support.h"

namespace biaslens::test {

class SafetensorsTest : public QObject {
    Q_OBJECT
    Scratch m_scratch;

    static Json createEntry(const char* dtype, const Json& shape, const Json& offsets)
    {
        return {{"dtype", dtype}, {"shape", shape}, {"data_offsets", offsets}};
    }
    static QByteArray encodeValidFile()
    {
        using Tensors = std::map<std::string, WeightArray>;
        return encodeSafetensors(Tensors{{"a", {{2, 3}, {1, 2, 3, 4, 5, 6}}}, {"b", {{2}, {-1, 0.5}}}});
    }
    WeightArray readTensorA(const QByteArray& bytes) const
    {
        QFile::remove(m_scratch.filePath("model.safetensors")); // truncating a file waits for the disk
        writeUnsynced(m_scratch.filePath("model.safetensors"), bytes);
        return SafetensorsReader(m_scratch.filePath("model.safetensors")).readTensor("a");
    }
    QString getReadError(const QByteArray& bytes) const
    {
        return getErrorMessage([&] { readTensorA(bytes); });
    }
    QString getEntryError(const Json& entry, const QByteArray& data = QByteArray(16, '\0')) const
    {
        return getReadError(encodeSafetensors({{"a", entry}}, data));
    }

private slots:
    void convertsEachDtype()
    {
        // The IEEE 754 and bfloat16 encodings of 1 and -2.5.
        for (const auto& [dtype, hex] :
             {std::pair("F32", "0000803f000020c0"), {"F16", "003c00c1"}, {"BF16", "803f20c0"}}) {
            const QByteArray data = "pad" + QByteArray::fromHex(hex);
            const Json header{{"a", createEntry(dtype, {1, 2}, {3, data.size()})},
                              {"unread", createEntry("U8", {3}, {0, 3})}};
            QVERIFY(readTensorA(encodeSafetensors(header, data)) == WeightArray({1, 2}, {1, -2.5}));
        }
    }

    void rejectsEveryTruncation()
    {
        const QByteArray bytes = encodeValidFile();
        QCOMPARE(getReadError(bytes), "");
        for (qsizetype size = 0; size < bytes.size(); ++size)
            VERIFY_CONTAINS(getReadError(bytes.left(size)), "not a valid safetensors file");
    }

    void rejectsInvalidHeader()
    {
        for (const char* length : {"ffffffffffffffff", "0000000000000080", "0000100000000000"})
            VERIFY_CONTAINS(getReadError(QByteArray::fromHex(length) + encodeValidFile().mid(8)), "header length");
        VERIFY_CONTAINS(getReadError(encodeSafetensors(Json::array(), {})), "not a JSON object");
        const QByteArray nested = "{\"a\":" + QByteArray(32'765, '[') + QByteArray(32'765, ']') + '}';
        VERIFY_CONTAINS(getReadError(QByteArray::fromHex("0000010000000000") + nested), "invalid dtype, shape");
    }

    void rejectsInvalidEntries()
    {
        const auto large = std::uint64_t{1} << 62U;
        for (const Json& entry :
             {Json(3), createEntry("F32", "4", {0, 16}), createEntry("F32", {-2, -2}, {0, 16}),
              createEntry("F32", {4.5}, {0, 16}), createEntry("F32", {large, 4}, {0, 0}), createEntry("F32", {4}, {16}),
              createEntry("F32", {4}, {-16, 0}), createEntry("F32", {4}, {0, 2 * large})})
            VERIFY_CONTAINS(getEntryError(entry), "invalid dtype, shape or data_offsets");
        VERIFY_CONTAINS(getEntryError(createEntry("F32", {4}, {4, 20})), "out of range");
        VERIFY_CONTAINS(getEntryError(createEntry("F32", {4}, {16, 0})), "out of range");
        VERIFY_CONTAINS(getEntryError(createEntry("F32", {3}, {0, 16})), "byte count");
        VERIFY_CONTAINS(getEntryError(createEntry("F32", {large + 4}, {0, 16})), "byte count");
        VERIFY_CONTAINS(getEntryError(createEntry("I64", {2}, {0, 16})), "dtype I64");
        VERIFY_CONTAINS(getEntryError(createEntry("F32", {1}, {0, 4}), QByteArray::fromHex("0000c07f")), "NaN");
        VERIFY_CONTAINS(getEntryError(createEntry("F16", {1}, {0, 2}), QByteArray::fromHex("007c")), "infinity");
        const Json overlapping{{"a", createEntry("F32", {2}, {0, 8})}, {"b", createEntry("F32", {2}, {4, 12})}};
        VERIFY_CONTAINS(getReadError(encodeSafetensors(overlapping, QByteArray(12, '\0'))), "overlaps");
    }

    void mutatedFileGivesConsistentTensorOrUserError()
    {
        QRandomGenerator generator(15);
        const QByteArray alphabet = "0123456789-,:[]{}\"e.";
        const int trialCount = 3000;
        int acceptedCount = 0;
        for (int trial = 0; trial < trialCount; ++trial) {
            QByteArray bytes = encodeValidFile();
            for (int mutation = 0; mutation <= trial % 3; ++mutation)
                bytes[generator.bounded(bytes.size())] = trial % 2 == 0 ? static_cast<char>(generator.generate())
                                                                        : alphabet[generator.bounded(alphabet.size())];
            WeightArray tensor;
            if (!getErrorMessage([&] { tensor = readTensorA(bytes); }).isEmpty())
                continue;
            ++acceptedCount;
            QCOMPARE(std::ranges::fold_left(tensor.shape, 1, std::multiplies()), std::ssize(tensor.values));
            QVERIFY(std::ranges::all_of(tensor.values, [](float value) { return std::isfinite(value); }));
        }
        QVERIFY(acceptedCount > 100 && acceptedCount < trialCount / 2);
    }
};

REGISTER_SUITE(SafetensorsTest)

} // namespace biaslens::test

#include "SafetensorsTest.moc"
