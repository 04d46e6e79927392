#include "text/plain_text.h"

#include <QRegularExpression>

#include <array>

namespace ui {

namespace {

constexpr QStringView dashes = u"−–‐ー";
constexpr QStringView raisedSigns = u"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻";

QRegularExpression anyOf(QStringView characters) {
    return QRegularExpression('[' + characters.toString() + ']');
}

/// Not all that Unicode calls equivalent: 2₃ and 2③ don't mean 23.
QString meaningInFormula(QChar typed) {
    if ((typed >= u'！' && typed <= u'～') || raisedSigns.contains(typed)) {
        return plainCharacters(typed);
    }
    static constexpr auto signs = std::to_array<std::pair<QStringView, const char*>>({
        {u"\t\u00a0\u2009\u202f\u3000", " "},
        {dashes, "-"},
        {u"×·⋅∙・", "*"},
        {u"÷", "/"},
        {u"。", "."},
        {u"、", ","},
        {u"π", "pi"},
        {u"√", "sqrt"},
    });
    for (const auto& [characters, meaning] : signs) {
        if (characters.contains(typed)) {
            return meaning;
        }
    }
    return typed;
}

bool continuesAWord(QChar c) { return c.isLetterOrNumber() || c == '.' || c == ','; }

} // namespace

QString plainCharacters(const QString& text) {
    static const QRegularExpression dash = anyOf(dashes);
    return text.normalized(QString::NormalizationForm_KC).replace(dash, "-");
}

// Superscripts come first, or 10² would become 102.
QString plainValue(QString typed) {
    static const QRegularExpression exponent('(' + anyOf(raisedSigns).pattern() + "+)");
    typed.replace(exponent, "^\\1");
    return plainCharacters(typed).replace(u'。', '.').replace(u'、', ',').trimmed();
}

QString plainCell(const QString& cell) {
    static const QRegularExpression shifted("[⁰¹²³⁴-⁹₀-₉]");
    const bool isAscii = std::ranges::all_of(cell, [](QChar c) { return c.unicode() < 0x80; });
    return isAscii || cell.contains(shifted) ? cell : plainCharacters(cell);
}

QString plainHeading(QString cell) {
    return cell.replace(u'（', '(')
        .replace(u'）', ')')
        .replace(u'［', '[')
        .replace(u'］', ']')
        .simplified();
}

QString searchable(const QString& text) {
    static const QRegularExpression accents("[\\x{300}-\\x{36f}]");
    return text.normalized(QString::NormalizationForm_KD).remove(accents).toCaseFolded();
}

QString comparableName(const QString& student) {
    return student.normalized(QString::NormalizationForm_KC).simplified().toCaseFolded();
}

PlainFormula::PlainFormula(const QString& typed) {
    bool wasRaised = false;
    bool wasName = false;
    for (qsizetype place = 0; place < typed.size(); ++place) {
        const QString meaning = meaningInFormula(typed[place]);
        const bool isRaised = raisedSigns.contains(typed[place]);
        const bool isName = meaning.size() > 1;
        if (isRaised && !wasRaised) {
            append("^", place);
        }
        // A space keeps x²3 from becoming x^23, and πx from becoming pix.
        const bool standsApart = isName || wasName || (wasRaised && !isRaised);
        if (standsApart && place > 0 && continuesAWord(text_.back()) &&
            continuesAWord(meaning.front())) {
            append(" ", place);
        }
        append(meaning, place);
        wasRaised = isRaised;
        wasName = isName;
    }
    places_ << typed.size();

    // On a calculator log has the base 10, so the field says which one this is.
    static const QRegularExpression logarithm(R"((?<![a-z])log(?= *\())",
                                              QRegularExpression::CaseInsensitiveOption);
    for (qsizetype at = text_.indexOf(logarithm); at >= 0; at = text_.indexOf(logarithm, at)) {
        text_.replace(at, 3, "ln");
        places_.removeAt(at + 2);
    }
}

void PlainFormula::append(const QString& plain, qsizetype place) {
    text_ += plain;
    places_.resize(text_.size(), place);
}

simcore::BadInput PlainFormula::asTyped(const simcore::BadInput& fault) const {
    const std::optional<std::size_t> plainPlace = fault.place();
    if (!plainPlace) {
        return fault;
    }
    const qsizetype place = places_.value(static_cast<qsizetype>(*plainPlace), places_.last());
    const simcore::Text& message = fault.message();
    const simcore::Text counted = TR("errors", "At character %1: %2");
    const bool namesThePlace = std::string_view(message.source()) == counted.source();
    return simcore::BadInput(namesThePlace ? counted.with(place + 1, message.arguments().back())
                                           : message,
                             static_cast<std::size_t>(place));
}

} // namespace ui
