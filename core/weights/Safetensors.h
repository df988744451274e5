#pragma once

#include "core/domain/OperatorGraph.h"

#include <QFile>

namespace biaslens {

/// Reads a safetensors file: a 64-bit little-endian header length, a JSON header, then the tensors' bytes.
/// All functions throw UserError.
class SafetensorsReader {
public:
    struct Entry {
        std::string dtype;
        std::vector<std::int64_t> shape;
        qint64 elementCount = 0;
        qint64 begin = 0; ///< byte offsets from the end of the header
        qint64 end = 0;
    };

    /// Reads the header, and checks that the tensors' byte ranges lie within the file and do not overlap.
    explicit SafetensorsReader(const QString& path);

    /// Null if the file has no such tensor.
    const Entry* findEntry(const std::string& name) const;

    /// Converts F32, F16 or BF16 to float. Rejects other dtypes, NaN and infinity.
    WeightArray readTensor(const std::string& name);

private:
    void readBytes(void* destination, qint64 byteCount);
    void parseHeader(const std::string& text);
    void checkByteRanges() const;
    [[noreturn]] void throwDamagedError(const QString& reason) const;

    QFile m_file;
    qint64 m_dataOffset = 0;
    std::map<std::string, Entry> m_entries;
};

} // namespace biaslens
