#include "core/common/Format.h"
#include "core/common/Limits.h"
#include "core/common/UserError.h"
#include "core/imageio/ByteStream.h"
#include "core/imageio/Channels.h"
#include "core/imageio/Decoders.h"
#include "core/imageio/ImageOps.h"
#include "core/imageio/PixelRules.h"

#include <QFile>
#include <nifti2_io.h>
#include <opencv2/core.hpp>

#include <map>
#include <ranges>
#include <span>

namespace biaslens {
namespace {

constexpr qint64 maxTrailingBytes = 1 << 26;

/// One of the volume's axes, as it runs in a picture or through the slices.
struct VolumeAxis {
    int length = 1;
    qint64 stride = 1;
    double spacing = 1;
    int anatomical = 0; ///< 0 from left to right, 1 from back to front, 2 from foot to head
    bool ascends = true;

    qint64 offset(int position, bool ascending) const
    {
        return stride * (ascending == ascends ? position : length - 1 - position);
    }
};

/// Slices come out as a radiologist views them, however the volume is stored: otherwise the writing program would
/// show as a bias.
class NiftiFile final : public ImageStack {
public:
    NiftiFile(const QString& path, const ReadOptions& options)
        : m_volume(nullptr, nifti_image_free), m_isLegacy(options.isLegacy)
    {
        static const bool silenced = (nifti_set_debug_level(0), true);
        Q_UNUSED(silenced)
        m_volume.reset(nifti_image_read(QFile::encodeName(path), 0));
        if (!m_volume)
            throwDamagedFileError("NIfTI");
        double bytes = m_volume->nbyper;
        for (int dimension = 1; dimension <= m_volume->ndim; ++dimension)
            bytes *= static_cast<double>(m_volume->dim[dimension]);
        checkByteCount(bytes);
        if (bytes <= 0)
            throwDamagedFileError("NIfTI");
        readVoxels(path, static_cast<qint64>(bytes));
        findAxes();
        checkPixelCount(m_across.length, m_down.length);
        if (!options.channels.isEmpty() && m_volume->datatype != DT_RGB24)
            m_channelVolumes = selectChannels(options.channels, static_cast<int>(volumeCount()));
        if (options.ownWindow && m_volume->datatype != DT_RGB24 && m_volume->datatype != DT_UINT8)
            m_window = wholeRange();
    }

    Contents contents() override
    {
        const qint64 count = sliceCount();
        Contents contents{Contents::numbered("slice", count)};
        if (volumeCount() > 1 && m_channelVolumes.empty() && !m_isLegacy)
            contents.notes += QObject::tr("Only the first time point of each 4D NIfTI file is used. To choose other "
                                          "volumes, select them as channels (--channels).");
        const auto blank = std::erase_if(contents.parts, [&](const Part& part) {
            return std::ranges::all_of(getStoredSlices(part.number), [&](qint64 slice) {
                const QByteArray voxels = sliceBytes(slice);
                return QByteArrayView(voxels).chopped(m_volume->nbyper) ==
                       QByteArrayView(voxels).sliced(m_volume->nbyper);
            });
        });
        if (blank > 0)
            contents.omitted = QObject::tr("%1 of its %2 slices are blank.")
                                   .arg(formatCount(static_cast<qint64>(blank)), formatCount(count));
        // Readers such as ITK take a spacing without a unit as millimetres.
        const double thickness = m_through.spacing * (millimetres() > 0 ? millimetres() : 1);
        contents.tags = {{"plane", std::array{"sagittal", "coronal", "axial"}.at(m_through.anatomical)},
                         {"slice_thickness", QString::number(thickness)}};
        return contents;
    }

    Decoded read(qint64 slice, int) override
    {
        Decoded decoded = values(slice);
        if (m_window)
            decoded.pixels = toEightBit(decoded.pixels, *m_window);
        return decoded;
    }

    Decoded overview(int) override { return read(m_through.length / 2, 0); }

private:
    /// Unlike nifti_image_load, this never reads NAME.nii in place of NAME.nii.gz, and it verifies the gzip checksum.
    void readVoxels(const QString& path, qint64 byteCount)
    {
        const ByteStream stream = openFileStream(path);
        // Reading past the voxels reaches the end of the stream, where zlib compares the checksum.
        const qint64 offset = std::max<qint64>(0, m_volume->iname_offset);
        checkByteCount(static_cast<double>(offset));
        m_voxels = stream(offset + byteCount + maxTrailingBytes).remove(0, offset);
        if (m_voxels.size() < byteCount || m_voxels.size() == byteCount + maxTrailingBytes ||
            byteCount != m_volume->nvox * m_volume->nbyper)
            throwDamagedFileError("NIfTI");
        if (m_volume->swapsize > 1 && m_volume->byteorder != nifti_short_order())
            nifti_swap_Nbytes(byteCount / m_volume->swapsize, m_volume->swapsize, m_voxels.data());
    }

    qint64 volumeCount() const { return m_volume->nvox / m_across.length / m_down.length / m_through.length; }
    qint64 sliceCount() const { return m_through.length * (m_isLegacy ? volumeCount() : 1); }

    /// The slice's index within the whole file, for each selected volume.
    std::vector<qint64> getStoredSlices(qint64 slice) const
    {
        if (m_channelVolumes.empty())
            return {slice};
        const auto inVolume = [&](qint64 volume) { return volume * m_through.length + slice; };
        return m_channelVolumes | std::views::transform(inVolume) | std::ranges::to<std::vector>();
    }

    IntensityRange wholeRange() const
    {
        IntensityRange whole = computeRange(values(0).pixels);
        for (qint64 slice = 1; slice < sliceCount(); ++slice) {
            const IntensityRange own = computeRange(values(slice).pixels);
            whole = {std::min(whole.low, own.low), std::max(whole.high, own.high)};
        }
        return whole;
    }

    Decoded values(qint64 slice) const
    {
        static const std::map<int, char> kinds{{DT_UINT8, 'u'}, {DT_UINT16, 'u'},  {DT_UINT32, 'u'}, {DT_UINT64, 'u'},
                                               {DT_RGB24, 'u'}, {DT_INT8, 'i'},    {DT_INT16, 'i'},  {DT_INT32, 'i'},
                                               {DT_INT64, 'i'}, {DT_FLOAT32, 'f'}, {DT_FLOAT64, 'f'}};
        if (!kinds.contains(m_volume->datatype))
            throw UserError(
                QObject::tr("NIfTI of type %1 cannot be read.").arg(nifti_datatype_string(m_volume->datatype)));
        const int channels = m_volume->datatype == DT_RGB24 ? 3 : 1;
        const int bytes = m_volume->nbyper / channels;
        std::vector<cv::Mat> planes;
        for (const qint64 storedSlice : getStoredSlices(slice))
            planes.push_back(fromSamples(sliceBytes(storedSlice).data(), {m_across.length, m_down.length}, channels,
                                         kinds.at(m_volume->datatype), bytes));
        cv::Mat pixels = mergeChannels(planes);
        // Analysis tools write NaN outside their mask.
        if (pixels.depth() == CV_32F)
            std::ranges::replace_if(
                std::span(pixels.ptr<float>(), pixels.total() * pixels.channels()),
                [](float value) { return !std::isfinite(value); }, 0.F);
        if (channels == 1 && m_volume->scl_slope != 0 && (m_volume->scl_slope != 1 || m_volume->scl_inter != 0))
            pixels.convertTo(pixels, CV_32F, m_volume->scl_slope, m_volume->scl_inter);
        return {.pixels = pixels,
                .format = describeFormat("NIfTI", 8 * bytes, pixels.channels()),
                .pixelMm = m_across.spacing * millimetres(),
                .bitDepth = 0, // the data type is a container, and implies no scale
                .pixelAspect = computePixelAspect(m_down.spacing, m_across.spacing),
                .hasSelectedChannels = !m_channelVolumes.empty()};
    }

    /// 0 if the file names no unit.
    double millimetres() const { return std::array{0.0, 1000.0, 1.0, 0.001}.at(m_volume->xyz_units & 3); }

    void findAxes()
    {
        std::array codes{NIFTI_L2R, NIFTI_P2A, NIFTI_I2S};
        if (m_volume->sform_code > 0 || m_volume->qform_code > 0)
            nifti_dmat44_to_orientation(m_volume->sform_code > 0 ? m_volume->sto_xyz : m_volume->qto_xyz, codes.data(),
                                        &codes[1], &codes[2]);
        std::vector<VolumeAxis> axes;
        qint64 stride = 1;
        for (int axis = 0; axis < 3; ++axis) {
            const int length = axis < m_volume->ndim ? static_cast<int>(m_volume->dim[axis + 1]) : 1;
            const int code = codes.at(axis) > 0 ? codes.at(axis) - 1 : 2 * axis;
            axes.push_back({length, stride, std::abs(m_volume->pixdim[axis + 1]), code / 2, code % 2 == 0});
            stride *= length;
        }
        // Axial, unless the volume was plainly acquired in thick slices along another axis.
        std::ranges::sort(axes, {}, &VolumeAxis::anatomical);
        const auto through = std::ranges::max_element(axes, {}, [](const VolumeAxis& axis) {
            return std::pair(axis.length == 1,
                             axis.spacing * (axis.anatomical == 2 ? 1.5 : 1) + axis.anatomical * 1e-9);
        });
        m_through = *through;
        axes.erase(through);
        m_across = axes[0];
        m_down = axes[1];
    }

    QByteArray sliceBytes(qint64 slice) const
    {
        const qint64 area = static_cast<qint64>(m_across.length) * m_down.length;
        if ((slice + 1) * area > m_volume->nvox)
            throwDamagedFileError("NIfTI");
        const int size = m_volume->nbyper;
        const qint64 start = slice / m_through.length * m_through.length * area +
                             m_through.offset(static_cast<int>(slice % m_through.length), true);
        QByteArray bytes(area * size, Qt::Uninitialized);
        char* target = bytes.data();
        for (int y = 0; y < m_down.length; ++y)
            for (int x = 0; x < m_across.length; ++x) {
                const qint64 voxel = start + m_down.offset(y, false) + m_across.offset(x, false);
                target = std::copy_n(m_voxels.constData() + voxel * size, size, target);
            }
        return bytes;
    }

    std::unique_ptr<nifti_image, decltype(&nifti_image_free)> m_volume;
    bool m_isLegacy;
    QByteArray m_voxels;
    std::vector<int> m_channelVolumes; ///< empty unless channels were requested
    VolumeAxis m_across;
    VolumeAxis m_down;
    VolumeAxis m_through;
    std::optional<IntensityRange> m_window;
};

} // namespace

StackPointer openNifti(const QString& path, const ReadOptions& options)
{
    return std::make_unique<NiftiFile>(path, options);
}

} // namespace biaslens
