#pragma once

#include "core/common/Files.h"
#include "core/common/UserError.h"
#include "core/imageio/ImageFile.h"

#include <QTemporaryDir>
#include <QTest>
#include <opencv2/core.hpp>

namespace biaslens::test {

inline std::map<QString, std::function<QObject*()>>& suites()
{
    static std::map<QString, std::function<QObject*()>> all;
    return all;
}

template <typename Suite>
QObject* create()
{
    return new Suite;
}

#define REGISTER_SUITE(Suite) const bool Suite##Registered = suites().emplace(#Suite, create<Suite>).second;

/// The message of the refusal that `work` throws, or nothing.
inline QString getErrorMessage(const std::function<void()>& work)
{
    try {
        work();
    } catch (const UserError& error) {
        return error.what();
    }
    return {};
}

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString& verified = (text);                                                                              \
        QVERIFY2(verified.contains(part), qPrintable("got: " + verified));                                             \
    } while (false)

/// A temporary folder to put made-up data in.
struct Scratch : QTemporaryDir {
    QString write(const QString& name, const QByteArray& bytes) const
    {
        writeFile(filePath(name), bytes);
        return filePath(name);
    }

    /// Noise around a colour, different for each name.
    QString image(const QString& name, const cv::Scalar& colour = {128, 128, 128}, cv::Size size = {32, 32}) const
    {
        cv::Mat3b pixels(size);
        cv::RNG(qChecksum(name.toUtf8())).fill(pixels, cv::RNG::NORMAL, colour, cv::Scalar::all(10));
        return write(name, encodePng(pixels));
    }

    /// A folder of reddish cats and bluish dogs.
    QString pets(const QString& folder = "pets", int each = 20) const
    {
        for (int i = 0; i < each; ++i) {
            image(QString("%1/cat/%2.png").arg(folder).arg(i), {200, 60, 60});
            image(QString("%1/dog/%2.png").arg(folder).arg(i), {60, 60, 200});
        }
        return filePath(folder);
    }
};

} // namespace biaslens::test
