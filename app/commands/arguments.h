#pragma once

#include <simcore/text.h>

#include <QStringList>

#include <optional>
#include <span>
#include <vector>

namespace app {

using simcore::BadInput;
using simcore::Text;

struct Option {
    const char* name;
    const char* placeholder; ///< Empty for an option that takes no value.
    Text help;
};

/// A command line, checked against the options of one command. QCommandLineParser would
/// neither offer the nearest name for a misspelt option nor speak all of our languages.
class Arguments {
public:
    /// Throws BadInput for an unknown option or a missing value.
    Arguments(const QStringList& words, std::span<const Option> options);

    [[nodiscard]] bool has(const char* name) const { return !values(name).isEmpty(); }
    /// In the order given.
    [[nodiscard]] QStringList values(const char* name) const;
    /// The last one given.
    [[nodiscard]] std::optional<QString> value(const char* name) const;
    /// In lower case, and empty if it isn't given. Throws BadInput for any other value.
    [[nodiscard]] QString choice(const char* name, const QStringList& allowed) const;
    /// Throws BadInput if the option is missing.
    [[nodiscard]] QString required(const char* name) const;

    [[nodiscard]] const QStringList& operands() const { return operands_; }
    /// The one word that is no option. Throws BadInput with the complaint if there is none.
    [[nodiscard]] QString operand(const Text& complaint) const;
    /// Throws BadInput if there are more words that are no options.
    void allowOperands(qsizetype count) const;
    /// Throws BadInput, naming what it needs, if an option is given where it isn't allowed.
    void allowOnlyIf(bool allowed, const char* name, const char* needs) const;

private:
    std::vector<std::pair<QString, QString>> given_;
    QStringList operands_;
};

/// The parts before and after the first separator. Throws BadInput, naming the form, without one.
[[nodiscard]] std::pair<QString, QString> splitAt(QChar separator, const QString& text,
                                                  const char* form);

} // namespace app
