#pragma once

/// Marks a line for Qt's translation tools, without Qt. It is translated where it is shown, so what varies goes on a
/// line of its own. Outside the namespace, which lupdate would see in some files and miss in others.
struct Message {
    static constexpr const char* tr(const char* text) { return text; }
};
