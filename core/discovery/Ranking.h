#pragma once

#include "core/domain/Shortcut.h"
#include "core/domain/Task.h"

#include <memory>

namespace biaslens {

using ShortcutList = std::vector<std::shared_ptr<const Shortcut>>;

struct RankedShortcut {
    std::shared_ptr<const Shortcut> shortcut;
    double strength = 0; ///< from 0 to 1
    /// The user called it real signal, it only echoes a shortcut that is, or it is a concept that resembles a true sign
    /// and is none of `biases`. It has no say in the verdict.
    bool isSignal = false;
};

// Here a concept counts as a cue: both are visible in the images.

/// Strongest first, with real signal last. `shortcuts` are ordered from the simplest explanation on, which decides near
/// ties. The first cue has the highest verdict among the cues that are not signal.
std::vector<RankedShortcut> rankShortcuts(const Task& task, const ShortcutList& shortcuts,
                                          const ShortcutList& signal = {}, const ShortcutList& biases = {});

/// The leading cue, then every strong cue that has a cause of its own.
ShortcutList selectIndependentCues(const Task& task, const std::vector<RankedShortcut>& ranking);

} // namespace biaslens
