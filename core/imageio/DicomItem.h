#pragma once

#include <QString>
#include <dcmtk/dcmdata/dcdeftag.h>
#include <dcmtk/dcmdata/dcitem.h>
#include <dcmtk/dcmdata/dcsequen.h>

#include <optional>
#include <span>
#include <vector>

namespace biaslens {

/// Reads a DICOM data set or sequence item. One that is absent has no attributes.
class DicomItem {
public:
    explicit DicomItem(DcmItem* item) : m_item(item) {}

    bool has(const DcmTagKey& tag) const { return m_item && m_item->tagExistsWithValue(tag); }

    /// All its values, separated by backslashes.
    QByteArray rawText(const DcmTagKey& tag) const
    {
        OFString value;
        if (m_item)
            m_item->findAndGetOFStringArray(tag, value);
        return QByteArray(value.c_str()).trimmed();
    }
    /// For attributes in the default repertoire, such as codes and numbers.
    QString text(const DcmTagKey& tag) const { return QString::fromUtf8(rawText(tag)); }

    QByteArray bytes(const DcmTagKey& tag) const
    {
        const Uint8* first = nullptr;
        unsigned long count = 0;
        if (m_item)
            m_item->findAndGetUint8Array(tag, first, &count);
        return QByteArrayView(first, first ? static_cast<qsizetype>(count) : 0).toByteArray();
    }

    std::optional<double> number(const DcmTagKey& tag, int position = 0) const
    {
        bool isNumber = false;
        const double value = text(tag).section('\\', position, position).toDouble(&isNumber);
        return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
    }
    int integer(const DcmTagKey& tag, int fallback = 0) const
    {
        return static_cast<int>(std::clamp<double>(number(tag).value_or(fallback), INT_MIN, INT_MAX));
    }

    std::span<const Uint16> words(const DcmTagKey& tag) const
    {
        const Uint16* first = nullptr;
        unsigned long count = 0;
        if (m_item)
            m_item->findAndGetUint16Array(tag, first, &count);
        return {first, first ? count : 0};
    }

    DicomItem item(const DcmTagKey& sequence, qint64 position = 0) const
    {
        DcmItem* found = nullptr;
        if (m_item)
            m_item->findAndGetSequenceItem(sequence, found, position);
        return DicomItem(found);
    }

    std::vector<DicomItem> items(const DcmTagKey& tag) const
    {
        DcmSequenceOfItems* sequence = nullptr;
        if (m_item)
            m_item->findAndGetSequence(tag, sequence);
        std::vector<DicomItem> found;
        for (DcmObject* next = nullptr; sequence && (next = sequence->nextInContainer(next));)
            found.emplace_back(static_cast<DcmItem*>(next));
        return found;
    }

    /// Where a frame's attributes of one kind are: in its own functional group, in the shared one, or here.
    DicomItem forFrame(qint64 frame, const DcmTagKey& group) const
    {
        for (const DicomItem& groups :
             {item(DCM_PerFrameFunctionalGroupsSequence, frame), item(DCM_SharedFunctionalGroupsSequence)})
            if (groups.item(group).m_item)
                return groups.item(group);
        return *this;
    }

private:
    DcmItem* m_item;
};

} // namespace biaslens
