#include "arguments.h"

#include "text/wording.h"

#include <simcore/parameters.h>

#include <algorithm>

namespace app {
namespace {

const Option& findOption(const QString& name, std::span<const Option> options) {
    std::vector<std::string> known;
    for (const Option& option : options) {
        if (name == option.name) {
            return option;
        }
        known.emplace_back(option.name);
    }
    throw simcore::unknownName(TR("errors", "There is no option “%1”."), name.toStdString(), known);
}

} // namespace

Arguments::Arguments(const QStringList& words, std::span<const Option> options) {
    for (qsizetype i = 0; i < words.size(); ++i) {
        const QString& word = words[i];
        if (!word.startsWith('-') || word == "-") {
            operands_ << word;
            continue;
        }
        const Option& option = findOption(word.section('=', 0, 0), options);
        const bool takesValue = *option.placeholder != '\0';
        if (word.contains('=') && !takesValue) {
            throw BadInput(TR("errors", "%1 takes no value.").with(option.name));
        }
        if (word.contains('=') || !takesValue) {
            given_.emplace_back(option.name, word.section('=', 1));
        } else if (i + 1 < words.size() && !words[i + 1].startsWith("--")) {
            given_.emplace_back(option.name, words[++i]);
        } else {
            throw BadInput(
                TR("errors", "%1 must be followed by %2.").with(option.name, option.placeholder));
        }
    }
}

QStringList Arguments::values(const char* name) const {
    QStringList found;
    for (const auto& [option, text] : given_) {
        if (option == name) {
            found << text;
        }
    }
    return found;
}

std::optional<QString> Arguments::value(const char* name) const {
    const QStringList all = values(name);
    return all.isEmpty() ? std::nullopt : std::optional(all.last());
}

QString Arguments::choice(const char* name, const QStringList& allowed) const {
    const QString chosen = value(name).value_or("").toLower();
    if (has(name) && !allowed.contains(chosen)) {
        throw ui::unknownAmong(TR("errors", "%1 has no choice “%2”.").with(name), chosen, allowed);
    }
    return chosen;
}

QString Arguments::required(const char* name) const {
    if (!has(name)) {
        throw BadInput(TR("errors", "This command needs the option %1.").with(name));
    }
    return values(name).last();
}

QString Arguments::operand(const Text& complaint) const {
    allowOperands(1);
    if (operands_.isEmpty()) {
        throw BadInput(complaint);
    }
    return operands_.first();
}

void Arguments::allowOperands(qsizetype count) const {
    if (operands_.size() > count) {
        throw BadInput(TR("errors", "“%1” is one argument too many. --help shows what is allowed.")
                           .with(operands_[count].toStdString()));
    }
}

void Arguments::allowOnlyIf(bool allowed, const char* name, const char* needs) const {
    if (has(name) && !allowed) {
        throw BadInput(TR("errors", "%1 works only together with %2.").with(name, needs));
    }
}

std::pair<QString, QString> splitAt(QChar separator, const QString& text, const char* form) {
    const qsizetype at = text.indexOf(separator);
    if (at < 0) {
        throw BadInput(TR("errors", "“%1” does not have the form %2.")
                           .with(text.left(60).toStdString(), form));
    }
    return {text.left(at), text.mid(at + 1)};
}

} // namespace app
