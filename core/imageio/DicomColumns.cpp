#include "core/imageio/DicomColumns.h"

#include "core/imageio/DicomItem.h"
#include "core/imageio/DicomText.h"

#include <QRegularExpression>

namespace biaslens {
namespace {

/// In years. As in HIPAA's safe harbour, the very old are not told apart.
QString parseAge(const DicomItem& file)
{
    static const QRegularExpression form(R"(^(\d+)([DWMY]?)$)");
    const QRegularExpressionMatch match = form.match(file.text(DCM_PatientAge));
    const int perYear = QHash<QString, int>{{"D", 365}, {"W", 52}, {"M", 12}}.value(match.captured(2), 1);
    return match.hasMatch() ? QString::number(std::min(90, match.captured(1).toInt() / perYear)) : QString();
}

/// From the image, the frame or the series, whichever states it first.
QString readLaterality(const DicomItem& file)
{
    for (const QString& side :
         {file.text(DCM_ImageLaterality), file.forFrame(0, DCM_FrameAnatomySequence).text(DCM_FrameLaterality),
          file.text(DCM_Laterality)})
        if (!side.isEmpty())
            return side;
    return {};
}

} // namespace

bool declaresBurnedInText(const DicomItem& file)
{
    const QString declared = file.text(DCM_BurnedInAnnotation).toUpper();
    const QString imageType = file.text(DCM_ImageType);
    const bool isDocument = imageType.contains("SCREEN SAVE") || file.text(DCM_ConversionType) == "SD";
    return declared == "YES" || (isDocument && declared != "NO") || imageType.contains("\\LABEL") ||
           file.text(DCM_SpecimenLabelInImage) == "YES";
}

void describeDicom(const DicomItem& file, Contents& contents)
{
    static const std::vector<std::pair<QString, DcmTagKey>> words{{"manufacturer", DCM_Manufacturer},
                                                                  {"model", DCM_ManufacturerModelName},
                                                                  {"institution", DCM_InstitutionName},
                                                                  {"software", DCM_SoftwareVersions},
                                                                  {"modality", DCM_Modality},
                                                                  {"body_part", DCM_BodyPartExamined},
                                                                  {"view_position", DCM_ViewPosition},
                                                                  {"patient_position", DCM_PatientPosition},
                                                                  {"laterality", DCM_ImageLaterality},
                                                                  {"sex", DCM_PatientSex},
                                                                  {"kernel", DCM_ConvolutionKernel},
                                                                  {"detector", DCM_DetectorType},
                                                                  {"photometric", DCM_PhotometricInterpretation}};
    const QString characterSet = file.text(DCM_SpecificCharacterSet);
    for (const auto& [column, tag] : words)
        contents.tags += {column, tag == DCM_ImageLaterality ? readLaterality(file)
                                                             : decodeDicomText(file.rawText(tag), characterSet)};
    contents.tags += {"age", parseAge(file)};

    const DicomItem window = file.forFrame(0, DCM_FrameVOILUTSequence);
    for (const auto& [column, value] :
         {std::pair("kvp", file.number(DCM_KVP)),
          {"exposure", file.number(DCM_Exposure)},
          {"field_strength", file.number(DCM_MagneticFieldStrength)},
          {"slice_thickness", file.forFrame(0, DCM_PixelMeasuresSequence).number(DCM_SliceThickness)},
          {"bits_stored", file.number(DCM_BitsStored)},
          {"window_center", window.number(DCM_WindowCenter)},
          {"window_width", window.number(DCM_WindowWidth)}})
        contents.tags += {column, value ? QString::number(*value) : QString()};

    // What anonymisers write would make one patient of many.
    static const QRegularExpression placeholder(R"(^(anon(ymous|ymi[sz]ed)?|unknown|removed|none|[0x*-]*)$)",
                                                QRegularExpression::CaseInsensitiveOption);
    if (const QString id = decodeDicomText(file.rawText(DCM_PatientID), characterSet); !id.contains(placeholder))
        contents.patient = id;
    contents.study = file.text(DCM_StudyInstanceUID);
}

} // namespace biaslens
