#pragma once

#include "core/domain/Model.h"
#include "core/figure/FigureStyle.h"

#include <QLabel>
#include <QPushButton>

namespace biaslens {

/// Wraps, can be copied from, and never reads its text as markup.
QLabel* textLabel(const QString& text = {});
QLabel* headingLabel(const QString& text, double scale = 1.0);
/// The one obvious action of a page.
QPushButton* primaryButton(const QString& text);

/// For tooltips, which would otherwise read users' text as markup.
QString plainTooltip(const QString& text);

QColor classifierColour(Classifier classifier);

/// `share` of the way from one colour to the other.
QColor blend(const QColor& from, const QColor& to, float share);
QColor quietTextColour(const QPalette& palette);

/// Gives a control the name by which scripts and tests find it.
template <typename Object>
Object* named(const char* name, Object* object)
{
    object->setObjectName(name);
    return object;
}

} // namespace biaslens
