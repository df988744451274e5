#include "core/imageio/ImageStack.h"

#include "core/common/Limits.h"
#include "core/common/UserError.h"

#include <QObject>

namespace biaslens {

std::vector<Part> Contents::numbered(const QString& noun, qint64 count)
{
    checkImageCount(count);
    std::vector<Part> parts;
    parts.reserve(count);
    for (qint64 number = 0; number < count; ++number)
        parts.push_back({number, count > 1 ? noun + '-' + QString::number(number + 1) : QString()});
    return parts;
}

void throwDamagedFileError(const QString& format, const QString& cause)
{
    const QString message = QObject::tr("The %1 file is damaged or incomplete").arg(format);
    throw UserError(cause.isEmpty() ? message + '.' : QString("%1: %2.").arg(message, cause));
}

} // namespace biaslens
