#pragma once

#include "core/dataset/Dataset.h"
#include "core/discovery/Ranking.h"

#include <QFrame>

class QLineEdit;

namespace biaslens {

class ImageStrip;

/// One concept: its name, its verdict, example images, and the user's decisions on it.
class ConceptCard : public QFrame {
    Q_OBJECT

public:
    /// `name` is the user's, or empty.
    ConceptCard(const Dataset& dataset, const RankedShortcut& entry, const QString& name, QWidget* parent = nullptr);

    void setExamples(const QList<QImage>& present, const QList<QImage>& absent);
    void setActionsEnabled(bool canDecide, bool canExplore);

signals:
    void renamed(const QString& name);
    void markedAsBias();
    void markedAsSignal();
    void exploreRequested();

private:
    QLineEdit* m_name;
    QWidget* m_actions;
    QWidget* m_explore;
    ImageStrip* m_present;
    ImageStrip* m_absent;
};

} // namespace biaslens
