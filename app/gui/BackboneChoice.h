#pragma once

class QMenu;
class QWidget;

namespace biaslens {

class Session;

/// Opens the question whether to download the default backbone, choose a directory, or do without. Returns at once.
void openBackboneQuestion(QWidget& window, Session& session);

/// Adds a submenu with the same choices.
void addBackboneMenu(QMenu& menu, QWidget& window, Session& session);

} // namespace biaslens
