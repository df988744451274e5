#include "core/imageio/DicomParser.h"

#include <QFile>
#include <dcmtk/dcmdata/dcdeftag.h>
#include <dcmtk/dcmdata/dcistrmf.h>
#include <dcmtk/dcmdata/dcrledrg.h>
#include <dcmtk/dcmjpeg/djdecode.h>

#include <algorithm>
#include <mutex>
#include <span>

namespace biaslens {
namespace {

void initializeDcmtk()
{
    static std::once_flag once;
    std::call_once(once, [] {
        OFLog::configure(OFLogger::OFF_LOG_LEVEL);
        dcmEnableUnknownVRConversion.set(OFTrue);
        DJDecoderRegistration::registerCodecs();
        DcmRLEDecoderRegistration::registerCodecs();
    });
}

/// An interrupted transfer leaves zeros, which DCMTK would parse as millions of empty (0000,0000) attributes. It reads
/// each value in one call, so a valid file never has many consecutive reads of zeros.
class ZeroTerminatedStream final : public DcmInputFileStream {
public:
    using DcmInputFileStream::DcmInputFileStream;

    bool hasReachedZeros() const { return m_zeroReadCount > 256; }

    OFBool eos() override { return hasReachedZeros() || DcmInputFileStream::eos(); }
    offile_off_t avail() override { return hasReachedZeros() ? 0 : DcmInputFileStream::avail(); }
    offile_off_t read(void* buffer, offile_off_t length) override
    {
        const offile_off_t count = DcmInputFileStream::read(buffer, length);
        const bool isZero = std::ranges::all_of(std::span(static_cast<const char*>(buffer), count), std::logical_not());
        m_zeroReadCount = isZero ? m_zeroReadCount + 1 : 0;
        return count;
    }

private:
    int m_zeroReadCount = 0;
};

} // namespace

OFCondition parseDicom(DcmFileFormat& file, const QString& path, const DcmTagKey& stopTag)
{
    initializeDcmtk();
    ZeroTerminatedStream stream(QFile::encodeName(path).constData());
    if (stream.status().bad())
        return stream.status();
    file.transferInit();
    const OFCondition status = file.readUntilTag(stream, EXS_Unknown, EGL_noChange, DCM_MaxReadLength, stopTag);
    file.transferEnd();
    if (!stream.hasReachedZeros())
        return status;
    return file.getDataset()->tagExists(DCM_PixelData) ? EC_Normal : EC_InvalidStream;
}

} // namespace biaslens
