#include "reading/examples.h"

#include "files/input_file.h"
#include "text/language.h"
#include "text/program_words.h"

#include <QDir>
#include <QRegularExpression>

namespace ui {
namespace {

QString pathOfTwin(const simcore::Scenario& scenario) {
    return ":/programs/twins/" + QString::fromStdString(scenario.id).replace('/', '_') + ".py";
}

constexpr const char* tagSign = "  #: ";

QString sourceWithTags(const QString& path) {
    return translatedProgram(QString::fromUtf8(readFile(path, 1)), currentLanguage());
}

bool tagFits(const QString& tag, const simcore::Phase& phase) {
    const auto holds = [&phase](const QString& word) {
        return word.toStdString() == phase.name ||
               std::ranges::count(phase.cases, word.toStdString()) > 0;
    };
    return std::ranges::any_of(tag.split(", ", Qt::SkipEmptyParts), [&](const QString& words) {
        return std::ranges::all_of(words.split(' '), holds);
    });
}

Example exampleAt(const QString& path) {
    static const QRegularExpression tag(QString(tagSign) + ".*");
    // A number at the start of a file's name only gives the order.
    static const QRegularExpression order(R"(^\d+_)");
    return {QFileInfo(path).completeBaseName().remove(order).toStdString(),
            sourceWithTags(path).remove(tag)};
}

const QRegularExpression& wordsPattern() {
    // A comment, either line of a docstring, a label, or any string that starts as a sentence does.
    static const QRegularExpression pattern(
        R"re((?:^|\s)# \K.+$|^ *"""\K[^"\n]+|^[^"\n]+(?="""$)|\b(?:label|help)="\K[^"\n]+)re"
        R"re(|"\K[A-Z][a-z ][^"\n]*(?="))re",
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
    return scenario.program ? scenario.program->isBuiltIn : QFileInfo::exists(pathOfTwin(scenario));
}

std::optional<Example> twinOf(const simcore::Scenario& scenario) {
    if (!hasTwin(scenario)) {
        return {};
    }
    if (const auto& program = scenario.program) {
        return Example{program->name, translatedProgram(QString::fromStdString(program->source),
                                                        currentLanguage())};
    }
    return exampleAt(pathOfTwin(scenario));
}

simcore::Listing listingOfTwin(const simcore::Scenario& scenario, const simcore::Phase& phase) {
    if (scenario.program || !hasTwin(scenario)) {
        return {};
    }
    const QString path = pathOfTwin(scenario);
    simcore::Listing listing{.file = "app" + path.mid(1).toStdString()};
    int number = 0;
    // Two empty lines part one class or function from the next.
    for (const QString& definition : sourceWithTags(path).split("\n\n\n")) {
        std::vector<simcore::Listing::Line> lines;
        for (const QString& line : definition.split('\n')) {
            lines.push_back({++number, line.section(tagSign, 0, 0).toStdString(),
                             tagFits(line.section(tagSign, 1), phase)});
        }
        number += 2;
        if (std::ranges::any_of(lines, &simcore::Listing::Line::current)) {
            listing.lines.insert(listing.lines.end(), lines.begin(), lines.end());
        }
    }
    return listing;
}

simcore::Listing translatedListing(simcore::Listing listing) {
    for (simcore::Listing::Line& line : listing.lines) {
        line.text =
            translatedProgram(QString::fromStdString(line.text), currentLanguage()).toStdString();
    }
    return listing;
}

QStringList wordsIn(const QString& source) {
    QStringList words;
    for (const QRegularExpressionMatch& match : wordsPattern().globalMatch(source)) {
        words << match.captured();
    }
    return words;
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
