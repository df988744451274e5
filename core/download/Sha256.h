#pragma once

#include <QString>

namespace biaslens {

/// The SHA-256 of a file's content, in lower-case hexadecimal. Throws UserError if the file cannot be read.
QString computeFileSha256(const QString& path);

/// False also if `path` is not a regular file.
bool hasFileSha256(const QString& path, const QString& expectedSha256);

} // namespace biaslens
