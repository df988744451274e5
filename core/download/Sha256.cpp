#include "core/download/Sha256.h"

#include "core/common/UserError.h"

#include <QFileInfo>
#include <nettle/sha2.h>

#include <array>
#include <vector>

namespace biaslens {

QString computeFileSha256(const QString& path)
{
    QFile file(path);
    const auto createError = [&] {
        return UserError(QObject::tr("Cannot read %1: %2.").arg(path, file.errorString()));
    };
    if (!file.open(QIODevice::ReadOnly))
        throw createError();
    sha256_ctx context{};
    sha256_init(&context);
    std::vector<std::uint8_t> buffer(1 << 18);
    while (const qint64 byteCount = file.read(reinterpret_cast<char*>(buffer.data()), std::ssize(buffer))) {
        if (byteCount < 0)
            throw createError();
        sha256_update(&context, byteCount, buffer.data());
    }
    std::array<std::uint8_t, SHA256_DIGEST_SIZE> digest{};
    sha256_digest(&context, digest.size(), digest.data());
    return QByteArrayView(digest).toByteArray().toHex();
}

bool hasFileSha256(const QString& path, const QString& expectedSha256)
{
    return QFileInfo(path).isFile() && computeFileSha256(path) == expectedSha256;
}

} // namespace biaslens
