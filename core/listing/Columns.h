#pragma once

#include "core/listing/Listing.h"

namespace biaslens {

inline constexpr qsizetype noColumn = -1;

struct Columns {
    qsizetype file = noColumn;
    qsizetype label = noColumn;
    qsizetype patient = noColumn;
    qsizetype split = noColumn;
    qsizetype mask = noColumn;
    QList<qsizetype> labelSources; ///< the one-hot or finding columns that `label` was derived from
    QStringList findings;          ///< the names of all finding columns, if one of them is used
};

/// Finds columns by their names, and refuses rather than guess.
class ColumnChooser {
public:
    ColumnChooser(QStringList header, QString path) : m_header(std::move(header)), m_path(std::move(path)) {}

    /// The column that the user named, none if they said so, and `otherwise` if they said nothing.
    qsizetype chosen(const QString& name, const std::function<qsizetype()>& otherwise) const;
    /// The column whose plain name matches the first pattern that any column matches.
    qsizetype recognised(const QStringList& patterns, const QString& question) const;
    QList<qsizetype> where(const std::function<bool(qsizetype)>& holds) const;

    [[noreturn]] void refuse(const QString& cause, const QStringList& findings = {}) const;

private:
    QStringList m_header;
    QString m_path;
};

/// Turns a table's rows into listed images. Its other columns become metadata.
class RowLister {
public:
    RowLister(const DataSource& source, const QString& root, const QStringList& header, const Columns& columns,
              Labels labels);

    /// Returns why the row cannot be used, if so. `group` stands in for a patient that the row does not name.
    QString add(const QStringList& row, const QString& file, const QString& path, const QString& group = {},
                const QString& maskPath = {});

    Listing listing;

private:
    Columns m_columns;
    Labels m_labels;
    QList<qsizetype> m_metadata;
    std::optional<bool> m_idsAreGroups; ///< whether the patient column identifies slides or exams instead
};

/// The note on which column keeps images together.
QString describePatientColumn(const QString& column);

} // namespace biaslens
