#include "access/latin_keys.h"

#include <QString>

#include <array>

namespace ui {

std::optional<Qt::Key> latinKeyFor(int key) {
    if (key < 0x3000 || key > 0xffff) {
        return {};
    }
    // The Korean two-set layout and the Japanese kana layout, row by row, then with Shift.
    static constexpr auto rows = std::to_array<std::pair<QStringView, QStringView>>({
        {u"ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ", u"QWERTYUIOP"},
        {u"ㅁㄴㅇㄹㅎㅗㅓㅏㅣ", u"ASDFGHJKL"},
        {u"ㅋㅌㅊㅍㅠㅜㅡ", u"ZXCVBNM"},
        {u"ㅃㅉㄸㄲㅆㅒㅖ", u"QWERTOP"},
        {u"ヌフアウエオヤユヨワホ", u"1234567890-"},
        {u"タテイスカンナニラセ", u"QWERTYUIOP"},
        {u"チトシハキクマノリレ", u"ASDFGHJKL+"},
        {u"ツサソヒコミモネル", u"ZXCVBNM,."},
        {u"ィッ", u"EZ"},
    });
    const bool isHiragana = key >= u'ぁ' && key <= u'ゖ';
    const QChar typed(static_cast<char16_t>(isHiragana ? key + (u'ア' - u'あ') : key));
    const QChar plain = QString(typed).normalized(QString::NormalizationForm_KC).front().toUpper();
    for (const auto& [own, latin] : rows) {
        if (const qsizetype place = std::max(own.indexOf(typed), own.indexOf(plain)); place >= 0) {
            return static_cast<Qt::Key>(latin[place].unicode());
        }
    }
    return plain.unicode() < 0x80 ? std::optional(static_cast<Qt::Key>(plain.unicode()))
                                  : std::nullopt;
}

} // namespace ui
