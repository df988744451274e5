#include "app/gui/Preferences.h"

#include "core/common/Language.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>
#include <QPainter>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleOption>

namespace biaslens {
namespace {

/// Fusion outlines tick boxes in a darker shade of the window, which a dark theme swallows.
class OutlinedStyle final : public QProxyStyle {
public:
    OutlinedStyle() : QProxyStyle("fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox && element != PE_IndicatorRadioButton)
            return;
        const double radius = element == PE_IndicatorCheckBox ? 0 : 100;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option->palette.color(QPalette::Disabled, QPalette::Text));
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius, Qt::RelativeSize);
        painter->restore();
    }
};

QPalette themePalette(bool dark)
{
    const auto either = [dark](QRgb light, QRgb other) { return QColor(dark ? other : light); };
    QPalette palette(either(0xEFEFEF, 0x2E3035), either(0xEFEFEF, 0x2B2D31));
    const QColor text = either(0x141414, 0xE8E8E8);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, either(0x9A9A9A, 0x84878C));
    }
    palette.setColor(QPalette::Base, either(0xFFFFFF, 0x1E1F22));
    palette.setColor(QPalette::ToolTipBase, either(0xFFFFFF, 0x1E1F22));
    palette.setColor(QPalette::AlternateBase, either(0xF5F5F5, 0x26282C));
    palette.setColor(QPalette::PlaceholderText, either(0x6B6B6B, 0x9DA0A6));
    palette.setColor(QPalette::Highlight, 0x2A7FB8);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, either(0x0B62A4, 0x6CB6F0));
    return palette;
}

void addChoices(QMenu& menu, const QString& key, const QList<std::pair<QString, QString>>& choices,
                const std::function<void()>& changed)
{
    auto* group = new QActionGroup(&menu);
    for (const auto& choice : QList{std::pair(QString(), QObject::tr("As the &System"))} + choices) {
        QAction* action = menu.addAction(choice.second, &menu, [key, value = choice.first, changed] {
            QSettings().setValue(key, value);
            changed();
        });
        action->setCheckable(true);
        action->setChecked(QSettings().value(key).toString() == choice.first);
        group->addAction(action);
    }
}

} // namespace

void applyTheme()
{
    static const QString systemStyle = QApplication::style()->name();
    const QString theme = QSettings().value("theme").toString();
    // Other styles draw with colours of their own.
    if (theme.isEmpty())
        QApplication::setStyle(systemStyle);
    else
        QApplication::setStyle(new OutlinedStyle);
    QPalette unset;
    unset.setResolveMask(0);
    QApplication::setPalette(theme.isEmpty() ? unset : themePalette(theme == "dark"));
}

void applyLanguage(const QString& language)
{
    setLanguage(language.isEmpty() ? QSettings().value("language").toString() : language);
}

void addPreferences(QMenu& menu, const std::function<void()>& changed)
{
    addChoices(*menu.addMenu(QObject::tr("&Theme")), "theme",
               {{"light", QObject::tr("&Light")}, {"dark", QObject::tr("&Dark")}}, changed);
    // Each in its own language, so that it can be found from any other.
    addChoices(
        *menu.addMenu(QObject::tr("&Language")), "language",
        {{"en", "English"}, {"de", "Deutsch (maschinell übersetzt)"}, {"fr", "Français (traduction automatique)"}},
        changed);
}

} // namespace biaslens
