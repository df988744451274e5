#pragma once

#include <QWidget>

class QCheckBox;
class QListWidget;

namespace biaslens {

/// The classes that images are moved towards.
class TargetList : public QWidget {
    Q_OBJECT
public:
    explicit TargetList(QWidget* parent = nullptr);

    void reset(const QStringList& classes, const std::vector<int>& targets);
    /// Empty means the class after each image's own.
    std::vector<int> targets() const;

signals:
    void changed();

private:
    void tick(const std::function<bool(int label)>& ticked);

    QCheckBox* m_next;
    QCheckBox* m_all;
    QListWidget* m_classes;
};

} // namespace biaslens
