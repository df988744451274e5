#pragma once

namespace biaslens {

class MainWindow;

/// The commands that belong to no one step.
void addMenus(MainWindow& window);

} // namespace biaslens
