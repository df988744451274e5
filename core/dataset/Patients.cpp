#include "core/dataset/Patients.h"

#include "core/common/Format.h"
#include "core/dataset/ColumnPrivacy.h"

#include <QHash>
#include <QObject>
#include <QSet>

#include <ranges>

namespace biaslens {
namespace {

/// A disjoint-set forest over ids.
class LinkedIds {
public:
    QString findRoot(const QString& id)
    {
        QString root = id;
        for (auto parent = m_parents.find(root); parent != m_parents.end(); parent = m_parents.find(root))
            root = *parent;
        if (root != id)
            m_parents[id] = root;
        return root;
    }
    void link(const QString& first, const QString& second)
    {
        const QString root = findRoot(first);
        if (const QString otherRoot = findRoot(second); otherRoot != root)
            m_parents[otherRoot] = root;
    }

private:
    QHash<QString, QString> m_parents;
};

/// An anonymiser may have given every file the same id.
bool isConstantId(const std::vector<Origin>& origins, QString Origin::* id)
{
    const QString& first = origins.front().*id;
    return !first.isEmpty() && std::ranges::all_of(origins, [&](const Origin& origin) { return origin.*id == first; });
}

/// Numbers follow the order of first occurrence, so they are reproducible and independent of the ids' text.
void assignSerialNumbers(Dataset& dataset, LinkedIds& ids, const QSet<QString>& patientIds)
{
    QSet<QString> patientRoots;
    for (const QString& id : patientIds)
        patientRoots += ids.findRoot(id);
    QHash<QString, QString> serialsByRoot;
    int groupCount = 0;
    dataset.patientCount = 0;
    for (ImageRecord& image : dataset.images) {
        if (image.patient.isEmpty())
            continue;
        const QString root = ids.findRoot(image.patient);
        QString& serial = serialsByRoot[root];
        if (serial.isEmpty())
            serial = patientRoots.contains(root) ? 'P' + QString::number(++dataset.patientCount)
                                                 : 'G' + QString::number(++groupCount);
        image.patient = serial;
    }
}

} // namespace

QString createClusterKey(const QString& id, bool isGroup)
{
    QStringView number = id.endsWith(u".0") ? QStringView(id).chopped(2) : QStringView(id);
    while (number.size() > 1 && number.startsWith(u'0'))
        number = number.sliced(1);
    const bool isPadded =
        number.size() < id.size() && std::ranges::all_of(number, [](QChar letter) { return letter.isDigit(); });
    const QString key = isPadded ? number.toString() : id.toUpper();
    return isGroup ? groupIdPrefix + key : key;
}

void linkPatients(Dataset& dataset, const std::vector<Origin>& origins)
{
    const bool useFileIds = dataset.source.patientColumn != noSuchColumn;
    const bool usePatientIds = useFileIds && !isConstantId(origins, &Origin::patient);
    const bool useStudyIds = useFileIds && !isConstantId(origins, &Origin::study);
    LinkedIds ids;
    QSet<QString> patientIds;
    bool hasFilePatients = false;
    bool hasStudies = false;
    bool hasSources = false;
    int unknownCount = 0;
    for (auto&& [image, origin] : std::views::zip(dataset.images, origins)) {
        const bool hasListedPatient = !image.patient.isEmpty() && !image.patient.startsWith(groupIdPrefix);
        if (hasListedPatient)
            patientIds += image.patient;
        const auto addId = [&image, &ids](const QString& id) {
            if (image.patient.isEmpty())
                image.patient = id;
            else
                ids.link(image.patient, id);
        };
        if (usePatientIds && !origin.patient.isEmpty()) {
            addId(*patientIds.insert("dicom:" + origin.patient));
            hasFilePatients = true;
        } else {
            unknownCount += hasListedPatient ? 0 : 1;
            if (useStudyIds && !origin.study.isEmpty()) {
                addId("study:" + origin.study);
                hasStudies = true;
            }
        }
        if (!origin.source.isEmpty()) {
            addId("source:" + origin.source);
            hasSources = true;
        }
    }
    assignSerialNumbers(dataset, ids, patientIds);

    if (useFileIds && !usePatientIds)
        dataset.notes += useStudyIds
                             ? QObject::tr("All DICOM files have one patient id, so images of one study stay together.")
                             : QObject::tr("All DICOM files have one patient id, so it cannot keep patients apart.");
    else if (hasFilePatients)
        dataset.notes += QObject::tr("Images with the same DICOM patient id stay together.");
    else if (hasStudies)
        dataset.notes += QObject::tr("Images of one DICOM study stay together.");
    if (hasSources)
        dataset.notes += QObject::tr("The tiles, slices or frames of one source stay together.");
    if (dataset.patientCount > 0 && unknownCount > 0)
        dataset.notes += QObject::tr("Images without a patient id: %1.").arg(formatCount(unknownCount));
    protectColumns(dataset);
}

} // namespace biaslens
