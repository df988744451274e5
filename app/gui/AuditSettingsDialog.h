#pragma once

#include "core/audit/Audit.h"

#include <functional>

class QWidget;

namespace biaslens {

/// Opens a modal dialog on the settings of `request`, under `reason` if that is not empty, and returns at once.
void askForAuditSettings(QWidget* parent, const AuditRequest& request, const QStringList& projectClasses,
                         const QString& reason, const std::function<void(const AuditRequest&)>& accept);

} // namespace biaslens
