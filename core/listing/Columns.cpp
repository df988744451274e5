#include "core/listing/Columns.h"

#include "core/common/Limits.h"
#include "core/dataset/Names.h"
#include "core/dataset/Patients.h"
#include "core/imageio/Annotations.h"
#include "core/imageio/ImageFile.h"
#include "core/listing/IdBehaviour.h"

#include <QRegularExpression>

namespace biaslens {

qsizetype ColumnChooser::chosen(const QString& name, const std::function<qsizetype()>& otherwise) const
{
    if (name.isEmpty())
        return otherwise();
    QList<qsizetype> matches = where([&](qsizetype column) { return m_header[column] == name; });
    if (matches.isEmpty() && name == noSuchColumn)
        return noColumn;
    if (matches.isEmpty())
        matches =
            where([&](qsizetype column) { return normalizeColumnName(m_header[column]) == normalizeColumnName(name); });
    if (matches.size() != 1)
        refuse(QObject::tr("%1 needs exactly one column called “%2”.").arg(m_path, name));
    return matches.first();
}

qsizetype ColumnChooser::recognised(const QStringList& patterns, const QString& question) const
{
    for (const QString& pattern : patterns) {
        const QRegularExpression expression(QRegularExpression::anchoredPattern(pattern));
        const auto matches =
            where([&](qsizetype column) { return normalizeColumnName(m_header[column]).contains(expression); });
        if (matches.size() > 1)
            refuse(question);
        if (matches.size() == 1)
            return matches.first();
    }
    return noColumn;
}

QList<qsizetype> ColumnChooser::where(const std::function<bool(qsizetype)>& holds) const
{
    QList<qsizetype> columns;
    for (qsizetype column = 0; column < m_header.size(); ++column)
        if (holds(column))
            columns += column;
    return columns;
}

void ColumnChooser::refuse(const QString& cause, const QStringList& findings) const
{
    throw AmbiguousColumnError(QObject::tr("%1 Its columns are: %2.").arg(cause, m_header.join(", ")),
                               {.columns = m_header, .findings = findings});
}

RowLister::RowLister(const DataSource& source, const QString& root, const QStringList& header, const Columns& columns,
                     Labels labels)
    : listing{source, root, {.columns = header, .findings = columns.findings}}, m_columns(columns),
      m_labels(source.labelPattern.isEmpty() ? labels : Labels::Optional)
{
    listing.source.fileColumn = header.value(columns.file);
    listing.source.labelColumn = header.value(columns.label);
    listing.source.patientColumn = header.value(columns.patient, source.patientColumn);
    listing.source.splitColumn = header.value(columns.split, source.splitColumn);
    listing.source.maskColumn = header.value(columns.mask, source.maskColumn);
    const auto usedColumns =
        columns.labelSources + QList{columns.file, columns.label, columns.patient, columns.split, columns.mask};
    for (qsizetype column = 0; column < header.size(); ++column) {
        if (!usedColumns.contains(column) && !header[column].isEmpty()) { // unnamed: a margin or a row index
            m_metadata += column;
            listing.columns += header[column];
        }
    }
    if (columns.labelSources.size() > 1)
        listing.notes += QObject::tr("The labels come from the one-hot columns “%1” to “%2”.")
                             .arg(header[columns.labelSources.first()], header[columns.labelSources.last()]);
    if (columns.patient != noColumn)
        listing.notes += describePatientColumn(header[columns.patient]);
}

QString RowLister::add(const QStringList& row, const QString& file, const QString& path, const QString& group,
                       const QString& maskPath)
{
    checkImageCount(std::ssize(listing.images) + 1);
    const auto getCell = [&](qsizetype column) { return isBlank(row.value(column)) ? QString() : row[column]; };
    ListedImage image{.file = file,
                      .path = path,
                      .label = getCell(m_columns.label),
                      .split = parseSplit(getCell(m_columns.split)),
                      .maskPath = maskPath};
    if (m_labels == Labels::Required && image.label.isEmpty() && !isDataSetFile(path) &&
        findAnnotationFile(path).isEmpty()) {
        if (listing.source.relabel.value(blankLabelKey).isEmpty() || !isImageFile(path)) {
            ++listing.blankLabels;
            return QObject::tr("the label is blank.");
        }
        image.label = blankLabelKey;
    }
    if (!image.split && !getCell(m_columns.split).isEmpty())
        return QObject::tr("its split is none of train, val and test.");
    if (const QString id = getCell(m_columns.patient); !id.isEmpty()) {
        if (!m_idsAreGroups) {
            const ColumnTopic topic = getColumnTopic(listing.source.patientColumn);
            m_idsAreGroups = topic == ColumnTopic::GroupId ||
                             (topic != ColumnTopic::PatientId && getIdTopic(id) == ColumnTopic::GroupId);
        }
        image.patient = createClusterKey(id, *m_idsAreGroups);
    } else if (!group.isEmpty()) {
        image.patient = createClusterKey(group, true);
    }
    for (const qsizetype column : m_metadata)
        image.metadata += row[column];
    listing.images.push_back(std::move(image));
    return {};
}

QString describePatientColumn(const QString& column)
{
    return QObject::tr("Images with the same “%1” stay together.").arg(column);
}

} // namespace biaslens
