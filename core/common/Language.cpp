#include "core/common/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <clocale>

namespace biaslens {
namespace {

QString systemLanguage()
{
    for (const QString& name : QLocale::system().uiLanguages())
        if (QString code = name.section('-', 0, 0); languageCodes.contains(code))
            return code;
    return languageCodes.first();
}

} // namespace

void setLanguage(const QString& code)
{
    // Qt takes up the system's locale for the C library, where readers of files would then expect a decimal comma.
    std::setlocale(LC_NUMERIC, "C");
    const QLocale named(code.isEmpty() ? systemLanguage() : code);
    QLocale::setDefault(code.isEmpty() && QLocale::system().language() == named.language() ? QLocale::system() : named);
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
    for (const QString& stem :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_", QStringLiteral(":/i18n/biaslens_")}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(stem + QLocale::languageToCode(named.language()) + ".qm"))
            QCoreApplication::installTranslator(translator);
    }
}

QString translateMessage(const QString& message)
{
    const QString first = message.section('\n', 0, 0);
    return QCoreApplication::translate("Message", first.toUtf8()) + message.mid(first.size());
}

} // namespace biaslens
