#pragma once

class QWidget;

namespace biaslens {

class Session;

/// Asks for a grid of data sets, ratios, methods and seeds, and runs it.
void askForBenchmark(QWidget* parent, Session& session);

} // namespace biaslens
