#include "core/imageio/DicomText.h"

#include <QRegularExpression>
#include <QStringDecoder>
#include <dcmtk/dcmdata/dcspchrs.h>

namespace biaslens {

QString decodeDicomText(const QByteArray& bytes, const QString& characterSet)
{
    const auto isPlainAscii = [](char byte) { return static_cast<uchar>(byte) < 0x80 && byte != '\x1B'; };
    if (characterSet.isEmpty() || std::ranges::all_of(bytes, isPlainAscii))
        return QString::fromUtf8(bytes);
    // With glibc's iconv, DCMTK lacks the Japanese sets. ICU's JIS8 is ISO 2022 with JIS X 0201, 0208 and 0212.
    static const QRegularExpression japanese(R"(IR (13|87|159)\b)");
    if (QStringDecoder decoder("JIS8"); characterSet.contains(japanese) && decoder.isValid())
        return decoder.decode(bytes);

    // DCMTK accepts "ISO 2022" terms only in a list, whose first entry must be a single-byte set.
    QString terms = characterSet;
    if (terms.startsWith("ISO 2022") && !terms.contains('\\'))
        terms = terms.endsWith(" 149") || terms.endsWith(" 58") ? '\\' + terms : terms + "\\ISO 2022 IR 6";
    DcmSpecificCharacterSet converter;
    OFString converted;
    const bool isConverted = converter.selectCharacterSet(terms.toLatin1().constData()).good() &&
                             converter.convertString(bytes.constData(), bytes.size(), converted, "\\").good();
    return QString::fromUtf8(isConverted ? converted.c_str() : bytes.constData());
}

} // namespace biaslens
