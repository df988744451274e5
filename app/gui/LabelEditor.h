#pragma once

#include <QTreeWidget>

namespace biaslens {

/// Each label with its count. Typing a class renames or merges it, and unticking leaves it out. Blank labels
/// are left out until they get a class.
class LabelEditor : public QTreeWidget {
    Q_OBJECT
public:
    explicit LabelEditor(QWidget* parent = nullptr);

    void setLabels(const QMap<QString, int>& counts, const QMap<QString, QString>& relabel);
    /// As DataSource has it.
    QMap<QString, QString> relabel() const;
};

} // namespace biaslens
