#include "reading/examples.h"

#include "files/input_file.h"
#include "text/language.h"

#include <QDir>
#include <QRegularExpression>

#include <toml++/toml.h>

namespace ui {
namespace {

QString pathOfTwin(const simcore::Scenario& scenario) {
    return ":/programs/twins/" + QString::fromStdString(scenario.id).replace('/', '_') + ".py";
}

Example exampleAt(const QString& path) {
    // A number at the start of a file's name only gives the order.
    static const QRegularExpression order(R"(^\d+_)");
    return {QFileInfo(path).completeBaseName().remove(order).toStdString(),
            translatedProgram(QString::fromUtf8(readFile(path, 1)), currentLanguage())};
}

const QRegularExpression& wordsPattern() {
    static const QRegularExpression pattern(
        R"re((?:^|\s)# \K.+$|"""\K[^"\n]+(?=""")|\b(?:label|help)="\K[^"\n]+)re",
        QRegularExpression::MultilineOption);
    return pattern;
}

} // namespace

QString Example::title() const { return wordsIn(source).value(0); }

std::vector<Example> programTemplates() {
    std::vector<Example> all;
    for (const QFileInfo& file :
         QDir(":/programs/templates").entryInfoList(QDir::Files, QDir::Name)) {
        all.push_back(exampleAt(file.filePath()));
    }
    return all;
}

bool hasTwin(const simcore::Scenario& scenario) {
    return !scenario.program && QFileInfo::exists(pathOfTwin(scenario));
}

std::optional<Example> twinOf(const simcore::Scenario& scenario) {
    return hasTwin(scenario) ? std::optional(exampleAt(pathOfTwin(scenario))) : std::nullopt;
}

QStringList wordsIn(const QString& source) {
    QStringList words;
    for (const QRegularExpressionMatch& match : wordsPattern().globalMatch(source)) {
        words << match.captured();
    }
    return words;
}

std::string translatedWords(const std::string& english, const QString& language) {
    static const toml::table words =
        toml::parse(readFile(":/programs/words.toml", 1).toStdString());
    static const toml::table exerciseWords =
        toml::parse(readFile(":/programs/exercise_words.toml", 1).toStdString());
    const toml::table& table = words.contains(english) ? words : exerciseWords;
    return table[english][language.toStdString()].value_or(english);
}

QString translatedProgram(const QString& source, const QString& language) {
    QString translated;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : wordsPattern().globalMatch(source)) {
        const std::string english = match.captured().toStdString();
        translated += source.mid(copied, match.capturedStart() - copied) +
                      QString::fromStdString(translatedWords(english, language));
        copied = match.capturedEnd();
    }
    return translated + source.mid(copied);
}

} // namespace ui
