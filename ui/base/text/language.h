#pragma once

#include "text/program_words.h"

#include <QObject>
#include <QStringList>
#include <QTranslator>

#include <functional>
#include <span>

namespace ui {

struct Language {
    const char* code;
    const char* ownName;
    const char* cjkFont; ///< Chinese characters have different shapes in Japan and Korea.
};

[[nodiscard]] std::span<const Language> languages();

/// The first of the user's preferred languages that Passo speaks, or English.
[[nodiscard]] QString bestLanguageFor(const QStringList& preferred);

/// Switches texts and number formats. Throws BadInput for an unknown code.
void switchLanguage(const QString& code);
[[nodiscard]] QString currentLanguage();

/// Calls a function now, and again after each switch for as long as its owner lives.
void onLanguage(QObject* owner, const std::function<void()>& retranslate);

/// Holds the installed translators. There is one instance, because Qt's translators are global.
class Translators : public QObject {
    Q_OBJECT
public:
    using QObject::QObject;
    void install(const Language& language);
    [[nodiscard]] QString code() const { return code_; }

signals:
    void switched();

private:
    QTranslator own_;
    QTranslator comments_; ///< For the source that the step view shows.
    ProgramTranslator programs_;
    QTranslator qt_;
    QString code_ = "en";
};

} // namespace ui
