#pragma once

#include <QTranslator>

#include <string>

// The comments, titles and labels of the programs that come with Passo are translated by their
// English text, in app/programs/words.toml. exercise_words.toml there serves the lessons' programs.
namespace ui {

/// One such text, or a message of an exercise's check(). It stays as it is if it is unknown.
[[nodiscard]] std::string translatedWords(const std::string& english, const QString& language);

/// Lets say() find the words of the catalog's programs.
class ProgramTranslator : public QTranslator {
public:
    [[nodiscard]] QString translate(const char* context, const char* source,
                                    const char* disambiguation, int n) const override;
    [[nodiscard]] bool isEmpty() const override { return false; }

    QString language;
};

} // namespace ui
