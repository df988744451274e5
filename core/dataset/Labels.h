#pragma once

#include "core/dataset/Dataset.h"

#include <QHash>
#include <QSet>

namespace biaslens {

/// Follows labels from how they were written to the classes that they become.
class LabelRegistry {
public:
    static constexpr int leftOut = -1;

    explicit LabelRegistry(const QMap<QString, QString>& relabel);

    /// A number for this spelling, or `leftOut`. Throws UserError past the limit on classes.
    int enter(const QString& label, int images);

    /// Each label in its most common spelling, before renaming.
    QMap<QString, int> counts() const;
    /// Throws UserError if a label that was to be renamed has not been seen.
    void checkRenames() const;

    /// Names the classes, and turns each image's number into its class. Skips test images of a class that no other
    /// image has.
    void assignClasses(Dataset& dataset) const;

private:
    struct Spelling {
        QString written;
        QString renamed;
        int count = 0;
    };

    QHash<QString, std::pair<QString, QString>> m_renames; ///< by key: as asked for, and the new name
    QHash<QString, int> m_numbers;
    QSet<QString> m_classKeys;
    std::vector<Spelling> m_spellings;
};

} // namespace biaslens
