#include "core/weights/Safetensors.h"

#include "core/common/Json.h"
#include "core/common/UserError.h"

#include <QFloat16>

#include <algorithm>
#include <bit>
#include <cmath>
#include <optional>
#include <utility>

namespace biaslens {
namespace {

static_assert(std::endian::native == std::endian::little, "tensors are read without byte swapping");

constexpr quint64 maxHeaderByteCount = 16'000'000;

/// Empty unless `object[key]` is an array of integers from 0 to 2^63 - 1.
std::optional<std::vector<std::int64_t>> parseSizes(const Json& object, const char* key)
{
    const auto isSize = [](const Json& value) {
        return value.is_number_unsigned() && std::in_range<std::int64_t>(value.get<std::uint64_t>());
    };
    const auto array = object.find(key);
    if (array == object.end() || !array->is_array() || !std::ranges::all_of(*array, isSize))
        return std::nullopt;
    return array->get<std::vector<std::int64_t>>();
}

/// Empty if a field is missing or has another type, or if the element count overflows.
std::optional<SafetensorsReader::Entry> parseEntry(const Json& object)
{
    const auto shape = parseSizes(object, "shape");
    const auto offsets = parseSizes(object, "data_offsets");
    const auto dtype = object.find("dtype");
    if (!shape || !offsets || offsets->size() != 2 || dtype == object.end() || !dtype->is_string())
        return std::nullopt;
    qint64 elementCount = 1;
    for (const qint64 size : *shape)
        if (qMulOverflow(elementCount, size, &elementCount))
            return std::nullopt;
    return SafetensorsReader::Entry{dtype->get<std::string>(), *shape, elementCount, offsets->front(), offsets->back()};
}

} // namespace

SafetensorsReader::SafetensorsReader(const QString& path) : m_file(path)
{
    if (!m_file.open(QIODevice::ReadOnly))
        throw UserError(QObject::tr("Cannot read %1: %2.").arg(path, m_file.errorString()));
    quint64 headerByteCount = 0;
    readBytes(&headerByteCount, sizeof headerByteCount);
    const quint64 limit = std::min<quint64>(maxHeaderByteCount, m_file.bytesAvailable());
    if (headerByteCount > limit)
        throwDamagedError(QObject::tr("the header length (%1) exceeds %2 bytes").arg(headerByteCount).arg(limit));
    std::string header(headerByteCount, '\0');
    readBytes(header.data(), std::ssize(header));
    m_dataOffset = m_file.pos();
    parseHeader(header);
    checkByteRanges();
}

const SafetensorsReader::Entry* SafetensorsReader::findEntry(const std::string& name) const
{
    const auto found = m_entries.find(name);
    return found == m_entries.end() ? nullptr : &found->second;
}

WeightArray SafetensorsReader::readTensor(const std::string& name)
{
    const QString displayName = QString::fromStdString(name);
    const Entry* entry = findEntry(name);
    if (!entry)
        throw UserError(QObject::tr("%1 has no tensor %2.").arg(m_file.fileName(), displayName));
    if (entry->dtype != "F32" && entry->dtype != "F16" && entry->dtype != "BF16")
        throw UserError(QObject::tr("Tensor %1 of %2 has the dtype %3. Only F32, F16 and BF16 are supported.")
                            .arg(displayName, m_file.fileName(), QString::fromStdString(entry->dtype).left(20)));
    const qint64 byteCount = entry->end - entry->begin;
    const int elementSize = entry->dtype == "F32" ? 4 : 2;
    if (byteCount % elementSize != 0 || byteCount / elementSize != entry->elementCount)
        throwDamagedError(
            QObject::tr("the byte count of tensor %1 does not match its shape and dtype").arg(displayName));

    WeightArray tensor{entry->shape, std::vector<float>(entry->elementCount)};
    m_file.seek(m_dataOffset + entry->begin);
    if (entry->dtype == "F32") {
        readBytes(tensor.values.data(), byteCount);
    } else if (entry->dtype == "F16") {
        std::vector<qfloat16> halves(entry->elementCount);
        readBytes(halves.data(), byteCount);
        qFloatFromFloat16(tensor.values.data(), halves.data(), entry->elementCount);
    } else {
        std::vector<std::uint16_t> highBits(entry->elementCount);
        readBytes(highBits.data(), byteCount);
        std::ranges::transform(highBits, tensor.values.begin(),
                               [](std::uint32_t bits) { return std::bit_cast<float>(bits << 16U); });
    }
    if (!std::ranges::all_of(tensor.values, [](float value) { return std::isfinite(value); }))
        throwDamagedError(QObject::tr("tensor %1 contains NaN or infinity").arg(displayName));
    return tensor;
}

void SafetensorsReader::readBytes(void* destination, qint64 byteCount)
{
    if (byteCount > 0 && m_file.read(static_cast<char*>(destination), byteCount) != byteCount)
        throwDamagedError(QObject::tr("it is truncated"));
}

void SafetensorsReader::parseHeader(const std::string& text)
{
    const Json header = Json::parse(text, nullptr, false);
    if (!header.is_object())
        throwDamagedError(QObject::tr("the header is not a JSON object"));
    for (const auto& [name, description] : header.items()) {
        if (name == "__metadata__")
            continue;
        const auto entry = parseEntry(description);
        if (!entry)
            throwDamagedError(QObject::tr("tensor %1 has an invalid dtype, shape or data_offsets")
                                  .arg(QString::fromStdString(name).left(200)));
        m_entries.emplace(name, *entry);
    }
}

void SafetensorsReader::checkByteRanges() const
{
    std::vector<std::tuple<qint64, qint64, QString>> ranges;
    ranges.reserve(m_entries.size());
    for (const auto& [name, entry] : m_entries)
        ranges.emplace_back(entry.begin, entry.end, QString::fromStdString(name).left(200));
    std::ranges::sort(ranges);
    const qint64 dataByteCount = m_file.size() - m_dataOffset;
    qint64 previousEnd = 0;
    for (const auto& [begin, end, name] : ranges) {
        if (begin > end || end > dataByteCount)
            throwDamagedError(QObject::tr("the data_offsets of tensor %1 are out of range").arg(name));
        if (begin < std::exchange(previousEnd, end))
            throwDamagedError(QObject::tr("tensor %1 overlaps another tensor").arg(name));
    }
}

void SafetensorsReader::throwDamagedError(const QString& reason) const
{
    throw UserError(QObject::tr("%1 is not a valid safetensors file: %2.").arg(m_file.fileName(), reason));
}

} // namespace biaslens
