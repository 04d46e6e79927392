#include "files/json_text.h"

#include "files/input_file.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace ui {

namespace {

void appendReadably(QByteArray& text, const QJsonValue& value, int depth) {
    const QJsonArray array = value.toArray();
    const QJsonObject object = value.toObject();
    const bool spreads =
        (!object.isEmpty() && depth < 3) || (!array.isEmpty() && array.first().isObject());
    if (!spreads) {
        text +=
            QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
        return;
    }
    const QByteArray newLine = '\n' + QByteArray(qsizetype{2} * (depth + 1), ' ');
    text += value.isObject() ? '{' : '[';
    for (auto member = object.begin(); member != object.end(); ++member) {
        text += newLine;
        appendReadably(text, member.key(), depth + 1);
        text += ": ";
        appendReadably(text, member.value(), depth + 1);
        text += ',';
    }
    for (const auto item : array) {
        text += newLine;
        appendReadably(text, item, depth + 1);
        text += ',';
    }
    text.chop(1);
    text += newLine.chopped(2) + (value.isObject() ? '}' : ']');
}

} // namespace

QByteArray readableJson(const QJsonObject& object) {
    QByteArray text;
    appendReadably(text, object, 0);
    return text + '\n';
}

QJsonObject parsedJson(const QByteArray& bytes) {
    const QByteArray text = asUtf8(bytes);
    // A file of another kind isn't damaged. One that a crash left empty, or full of zeros, is.
    const bool isWiped = text.trimmed().isEmpty() || text.startsWith('\0');
    if (!isWiped && !startsAsJsonObject(text)) {
        return {};
    }
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError) {
        throw simcore::BadInput(TR("files", "It is damaged or incomplete at line %1.")
                                    .with(text.left(error.offset).count('\n') + 1));
    }
    return document.object();
}

bool startsAsJsonObject(const QByteArray& head) { return asUtf8(head).trimmed().startsWith('{'); }

} // namespace ui
