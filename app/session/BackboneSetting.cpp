#include "app/session/BackboneSetting.h"

#include "core/weights/BackboneStore.h"

#include <QSettings>

namespace biaslens {
namespace {

constexpr auto backboneSettingKey = "backbone";

} // namespace

QString getBackboneRequest()
{
    return QSettings().value(backboneSettingKey, "auto").toString();
}

void saveBackboneRequest(const QString& request)
{
    QSettings().setValue(backboneSettingKey, request);
}

bool shouldAskForBackbone()
{
    return !QSettings().contains(backboneSettingKey) && qEnvironmentVariableIsEmpty("BIASLENS_BACKBONE") &&
           !isBackboneAvailable("auto");
}

} // namespace biaslens
