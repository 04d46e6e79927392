#include "text/program_words.h"

#include "files/input_file.h"

#include <simcore/program.h>

#include <toml++/toml.h>

namespace ui {

std::string translatedWords(const std::string& english, const QString& language) {
    const auto read = [](const char* path) { return toml::parse(readFile(path, 1).toStdString()); };
    const auto lookUp = [&](const toml::table& table) {
        return table[english][language.toStdString()].value_or(english);
    };
    if (language == "en") {
        return english;
    }
    static const toml::table words = read(":/programs/words.toml");
    if (words.contains(english)) {
        return lookUp(words);
    }
    static const toml::table exerciseWords = read(":/programs/exercise_words.toml");
    return lookUp(exerciseWords);
}

QString ProgramTranslator::translate(const char* context, const char* source,
                                     const char* /*disambiguation*/, int /*n*/) const {
    if (qstrcmp(context, simcore::programWordsContext) != 0) {
        return {};
    }
    // A program writes {} where a Text has %1.
    const std::string english = QString::fromUtf8(source).replace("%1", "{}").toStdString();
    return QString::fromStdString(translatedWords(english, language)).replace("{}", "%1");
}

} // namespace ui
