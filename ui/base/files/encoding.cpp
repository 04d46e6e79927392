#include "files/encoding.h"

#include <simcore/text.h>

#include <QRegularExpression>
#include <QStringDecoder>

namespace ui {

namespace {

QByteArray codecFor(const QByteArray& bytes, const QString& encoding) {
    if (encoding == "utf-16") {
        // Without a mark, the zero halves of the digits tell the order of the bytes.
        const bool marked = QStringDecoder::encodingForData(bytes).has_value();
        const bool zeroFirst = bytes.indexOf('\0') % 2 == 0 && bytes.lastIndexOf('\0') % 2 == 0;
        const QByteArray unmarked = zeroFirst ? "UTF-16BE" : "UTF-16LE";
        return marked ? "UTF-16" : unmarked;
    }
    if (encoding == "shift-jis") {
        return "windows-31j";
    }
    return encoding == "cp949" ? "windows-949" : encoding.toLatin1();
}

std::optional<QString> tryDecoding(const QByteArray& bytes, const QString& encoding) {
    static const QRegularExpression noText(R"([\x{0}-\x{8}\x{e}-\x{19}\x{fffd}])");
    QStringDecoder decoder(codecFor(bytes, encoding).constData(), QStringDecoder::Flag::Stateless);
    if (!decoder.isValid()) {
        return {};
    }
    const QString text = decoder(bytes);
    return decoder.hasError() || text.contains(noText) ? std::nullopt : std::optional(text);
}

/// Counts the bytes that are not part of an everyday character of a double-byte encoding.
int oddPairsIn(const QByteArray& bytes, bool (*isEveryday)(uchar lead, uchar trail)) {
    int odd = 0;
    for (qsizetype i = 0; i < bytes.size(); ++i) {
        const auto lead = static_cast<uchar>(bytes[i]);
        if (lead >= 0x80) {
            const bool everyday =
                i + 1 < bytes.size() && isEveryday(lead, static_cast<uchar>(bytes[i + 1]));
            odd += everyday ? 0 : 1;
            i += everyday ? 1 : 0;
        }
    }
    return odd;
}

int oddnessIn(const QByteArray& bytes, const QString& encoding, const QString& text) {
    if (encoding == "shift-jis") {
        // Signs, kana, Greek and the first level of kanji.
        return oddPairsIn(bytes, [](uchar lead, uchar) { return lead >= 0x81 && lead <= 0x98; });
    }
    if (encoding == "cp949") {
        // Signs, Greek and the common syllables.
        return oddPairsIn(bytes, [](uchar lead, uchar trail) {
            return lead >= 0xa1 && lead <= 0xc8 && trail >= 0xa1;
        });
    }
    // European words have letters and the signs of units, and seldom two of them in a row.
    static const QRegularExpression odd(
        "[^\\x{0}-\\x{7f}À-ÿ°µ²³¹·±€–’„“”\\x{a0}]|[^\\x{0}-\\x{7f}](?=[^\\x{0}-\\x{7f}ß²³“”])");
    return static_cast<int>(text.count(odd));
}

} // namespace

const QStringList& encodingNames() {
    static const QStringList names{"utf-8", "utf-16", "windows-1252", "shift-jis", "cp949"};
    return names;
}

QStringList likelyEncodings(const QByteArray& bytes) {
    if (8 * bytes.count('\0') > bytes.size() || bytes.startsWith("\xff\xfe") ||
        bytes.startsWith("\xfe\xff")) {
        return {"utf-16"};
    }
    if (bytes.isValidUtf8() || bytes.startsWith("\xef\xbb\xbf")) {
        return {"utf-8"};
    }
    QStringList best;
    int least = std::numeric_limits<int>::max();
    for (const QString& encoding : encodingNames().mid(2)) {
        if (const std::optional<QString> text = tryDecoding(bytes, encoding)) {
            const int oddness = oddnessIn(bytes, encoding, *text);
            best = oddness < least ? QStringList() : best;
            least = std::min(least, oddness);
            best += oddness == least ? QStringList{encoding} : QStringList();
        }
    }
    return best.isEmpty() ? QStringList{"utf-8"} : best;
}

QString decoded(const QByteArray& bytes, const QString& encoding) {
    if (bytes.startsWith("PK\3\4") || bytes.startsWith("\xd0\xcf\x11\xe0")) {
        throw simcore::BadInput(TR("measurements", "It is a workbook or an archive. Save the table "
                                                   "as CSV, or copy its cells and paste them."));
    }
    const std::optional<QString> text = tryDecoding(bytes, encoding);
    if (!text) {
        throw simcore::BadInput(
            TR("measurements", "It is not text in the encoding %1.").with(encoding.toStdString()));
    }
    return text->startsWith(QChar::ByteOrderMark) ? text->mid(1) : *text;
}

} // namespace ui
