#pragma once

#include <simcore/text.h>

#include <QStringList>

#include <array>

namespace ui {

/// The ways in which files that hold the same table can differ.
enum class Convention : std::uint8_t { encoding, separator, decimal };
inline constexpr std::array allConventions{Convention::encoding, Convention::separator,
                                           Convention::decimal};

/// The names of a convention's choices, such as "comma" and "semicolon".
[[nodiscard]] const QStringList& choicesFor(Convention convention);

/// A choice for each convention. One that is left empty is detected from the file.
struct Conventions {
    std::array<QString, allConventions.size()> choices;

    [[nodiscard]] QString& operator[](Convention which) {
        return choices.at(static_cast<std::size_t>(which));
    }
};

/// Thrown when a file can be read in more than one way, so that the user has to choose.
class Ambiguity : public simcore::BadInput {
public:
    Ambiguity(Convention convention, const simcore::Text& message)
        : BadInput(message), convention_(convention) {}
    [[nodiscard]] Convention convention() const { return convention_; }

private:
    Convention convention_;
};

[[nodiscard]] simcore::Text labelOf(Convention convention);
[[nodiscard]] QString labelOfChoice(const QString& name);
/// For one of choicesFor(Convention::separator).
[[nodiscard]] QChar separatorNamed(const QString& name);

} // namespace ui
