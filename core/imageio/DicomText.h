#pragma once

#include <QString>

namespace biaslens {

/// Decodes a text value of a file whose Specific Character Set (0008,0005) is `characterSet`. If that is absent or
/// does not fit the bytes, they are taken as UTF-8.
QString decodeDicomText(const QByteArray& bytes, const QString& characterSet);

} // namespace biaslens
