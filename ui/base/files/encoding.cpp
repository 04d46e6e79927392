#include "files/encoding.h"

#include <simcore/text.h>

#include <QHash>
#include <QScopeGuard>
#include <QStringDecoder>

#include <chardet.h>
#include <iconv.h>

#include <bit>

namespace ui {

namespace {

const char* nameForIconv(const QString& encoding, const QByteArray& bytes) {
    if (encoding == "utf-16") {
        // Without a mark, the zero half of the last digit or line end tells the order of the bytes.
        const char* unmarked = bytes.lastIndexOf('\0') % 2 == 0 ? "UTF-16BE" : "UTF-16LE";
        return QStringDecoder::encodingForData(bytes) ? "UTF-16" : unmarked;
    }
    static const QHash<QString, const char*> names{
        {"windows-1252", "CP1252"}, {"shift-jis", "CP932"}, {"cp949", "CP949"}};
    return names.value(encoding, "UTF-8");
}

/// Qt itself reads the code pages only where it was built with ICU.
std::optional<QByteArray> convertedToUtf8(QByteArray bytes, const char* from) {
    iconv_t converter = iconv_open("UTF-8", from);
    if (std::bit_cast<std::intptr_t>(converter) == -1) {
        return {};
    }
    QByteArray utf8(3 * bytes.size(), Qt::Uninitialized);
    char* in = bytes.data();
    char* out = utf8.data();
    auto unread = static_cast<std::size_t>(bytes.size());
    auto room = static_cast<std::size_t>(utf8.size());
    iconv(converter, &in, &unread, &out, &room);
    iconv_close(converter);
    utf8.chop(static_cast<qsizetype>(room));
    return unread == 0 ? std::optional(utf8) : std::nullopt;
}

} // namespace

const QStringList& encodingNames() {
    static const QStringList names{"utf-8", "utf-16", "windows-1252", "shift-jis", "cp949"};
    return names;
}

QString encodingOf(const QByteArray& bytes) {
    // libchardet stops at a zero byte, and takes a single ° in UTF-8 for Korean.
    if (bytes.contains('\0')) {
        return "utf-16";
    }
    if (bytes.isValidUtf8()) {
        return "utf-8";
    }
    // In a few words it can't tell an encoding from its relatives, and its versions guess
    // differently.
    static const QHash<QByteArray, QString> ours{{"utf-8", "utf-8"},
                                                 {"shift_jis", "shift-jis"},
                                                 {"windows-1252", "windows-1252"},
                                                 {"windows-1258", "windows-1252"},
                                                 {"viscii", "windows-1252"},
                                                 {"iso-8859-1", "windows-1252"},
                                                 {"iso-8859-2", "windows-1252"},
                                                 {"iso-8859-3", "windows-1252"},
                                                 {"iso-8859-9", "windows-1252"},
                                                 {"iso-8859-15", "windows-1252"},
                                                 {"euc-kr", "cp949"},
                                                 {"euc-jp", "cp949"},
                                                 {"gb18030", "cp949"}};
    DetectObj* found = detect_obj_init();
    const auto release = qScopeGuard([&found] { detect_obj_free(&found); });
    return detect(bytes.constData(), &found) == CHARDET_SUCCESS
               ? ours.value(QByteArray(found->encoding).toLower())
               : QString();
}

QString decoded(const QByteArray& bytes, const QString& encoding) {
    const std::optional<QByteArray> utf8 = convertedToUtf8(bytes, nameForIconv(encoding, bytes));
    if (!utf8 || utf8->contains('\0')) {
        throw simcore::BadInput(
            TR("measurements", "It is not text in the encoding %1.").with(encoding.toStdString()));
    }
    const QString text = QString::fromUtf8(*utf8);
    return text.startsWith(QChar::ByteOrderMark) ? text.mid(1) : text;
}

} // namespace ui
