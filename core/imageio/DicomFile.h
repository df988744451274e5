#pragma once

#include "core/imageio/DicomItem.h"
#include "core/imageio/ImageStack.h"

#include <dcmtk/dcmdata/dcfilefo.h>

#include <mutex>

class DcmPixelItem;

namespace biaslens {

/// A DICOM file's frames.
class DicomFile final : public ImageStack {
public:
    DicomFile(const QString& path, ReadOptions options);

    Contents contents() override;
    Decoded read(qint64 frame, int minImageSize) override;

    /// Not to be used while another thread reads frames.
    const DicomItem& attributes() const { return m_item; }
    cv::Size frameSize() const { return m_size; }
    qint64 frameCount() const { return m_frameCount; }

private:
    DcmXfer getSyntax() const { return m_set.getOriginalXfer(); }
    bool isJpeg2000() const;
    bool isJpegLs() const;
    bool isSigned() const;
    int getStoredBits() const;
    cv::Size2d getPixelSpacing(qint64 frame) const;

    void checkTransferSyntax();
    void checkLayout() const;
    void checkRunLengthHeaders() const;
    void listFragments();

    cv::Mat readFrame(qint64 frame, QString& model);
    cv::Mat upsampleChroma(const std::vector<uchar>& bytes) const;
    template <typename Word>
    void keepStoredBits(std::vector<uchar>& bytes) const;
    cv::Mat arrangeSamples(std::vector<uchar>& bytes) const;
    cv::Mat decodeFragments(qint64 frame);

    DcmFileFormat m_file;
    DcmDataset& m_set;
    DicomItem m_item;
    ReadOptions m_options;
    DcmElement* m_pixels = nullptr;
    cv::Size m_size;
    int m_sampleCount = 1;
    int m_bits = 0;
    qint64 m_frameCount = 1;
    QByteArray m_iccProfile;
    std::vector<DcmPixelItem*> m_fragments;  ///< without the offset table
    std::vector<Uint32> m_startFragments{0}; ///< of the frames, as far as known
    std::mutex m_mutex;
};

} // namespace biaslens
