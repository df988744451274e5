#pragma once

#include <QString>

namespace biaslens {

/// What the window passes to `resolveBackbone`: the directory that the user chose, `none`, or by default `auto`.
QString getBackboneRequest();
void saveBackboneRequest(const QString& request);

/// True until the user has answered once, unless a backbone is available or BIASLENS_BACKBONE is set.
bool shouldAskForBackbone();

} // namespace biaslens
