#pragma once

#include "core/common/Json.h"
#include "core/domain/Shortcut.h"

namespace biaslens {

template <typename Value>
Json packArray(const std::vector<Value>& values)
{
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(values.data());
    return Json::binary({bytes, bytes + values.size() * sizeof(Value)});
}

template <typename Value>
std::vector<Value> unpackArray(const Json& packed)
{
    const Json::binary_t& bytes = packed.get_binary();
    std::vector<Value> values(bytes.size() / sizeof(Value));
    std::copy_n(bytes.data(), values.size() * sizeof(Value), reinterpret_cast<std::uint8_t*>(values.data()));
    return values;
}

/// As a document for CBOR, with arrays as they lie in memory.
Json packShortcut(const Shortcut& shortcut);
Shortcut unpackShortcut(const Json& packed);

} // namespace biaslens
