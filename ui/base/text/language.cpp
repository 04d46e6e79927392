#include "text/language.h"

#include <simcore/parameters.h>

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

#include <array>

namespace ui {
namespace {

Translators& translators() {
    QCoreApplication* application = QCoreApplication::instance();
    auto* found = application->findChild<Translators*>({}, Qt::FindDirectChildrenOnly);
    return found != nullptr ? *found : *new Translators(application);
}

} // namespace

std::span<const Language> languages() {
    static constexpr auto all = std::to_array<Language>({
        {"en", "English", "Noto Sans CJK JP"},
        {"it", "Italiano", "Noto Sans CJK JP"},
        {"de", "Deutsch", "Noto Sans CJK JP"},
        {"ko", "한국어", "Noto Sans CJK KR"},
        {"ja", "日本語", "Noto Sans CJK JP"},
    });
    return all;
}

QString bestLanguageFor(const QStringList& preferred) {
    for (const QString& tag : preferred) {
        for (const Language& language : languages()) {
            if (QLocale(tag).language() == QLocale(language.code).language()) {
                return language.code;
            }
        }
    }
    return "en";
}

void switchLanguage(const QString& code) {
    std::vector<std::string> known;
    for (const Language& language : languages()) {
        if (code == language.code) {
            translators().install(language);
            return;
        }
        known.emplace_back(language.code);
    }
    throw simcore::unknownName(TR("errors", "There is no language “%1”."), code.toStdString(),
                               known);
}

QString currentLanguage() { return translators().code(); }

void onLanguage(QObject* owner, const std::function<void()>& retranslate) {
    QObject::connect(&translators(), &Translators::switched, owner, retranslate);
    retranslate();
}

void Translators::install(const Language& language) {
    code_ = language.code;
    QLocale::setDefault(QLocale(code_));
    QCoreApplication::removeTranslator(&own_);
    QCoreApplication::removeTranslator(&comments_);
    QCoreApplication::removeTranslator(&qt_);
    QCoreApplication::removeTranslator(&programs_);
    programs_.language = code_;
    QCoreApplication::installTranslator(&programs_);
    // On Windows, Qt's deployment joins its translations into one file.
    const QString folder = QLibraryInfo::path(QLibraryInfo::TranslationsPath);
    if (qt_.load("qtbase_" + code_, folder) || qt_.load("qt_" + code_, folder)) {
        QCoreApplication::installTranslator(&qt_);
    }
    if (comments_.load(":/translations/comments_" + code_)) {
        QCoreApplication::installTranslator(&comments_);
    }
    if (own_.load(":/translations/passo_" + code_)) {
        QCoreApplication::installTranslator(&own_);
    }

    emit switched();
}

} // namespace ui
