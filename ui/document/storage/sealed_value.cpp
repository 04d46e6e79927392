#include "storage/sealed_value.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ui {

// Stored files depend on this key.
QByteArray scrambled(QByteArray bytes) {
    static const QByteArray key = QCryptographicHash::hash("Passo", QCryptographicHash::Sha256);
    for (qsizetype i = 0; i < bytes.size(); ++i) {
        bytes[i] = static_cast<char>(bytes[i] ^ key[i % key.size()]);
    }
    return bytes;
}

QJsonValue sealed(const QJsonValue& value) {
    // The padding keeps the length from telling the number of digits.
    const QByteArray text = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return QJsonObject{{"sealed", scrambled(text.leftJustified(27)).toBase64().constData()}};
}

JsonField unsealed(const JsonField& field) {
    if (!field.value().isObject()) {
        return field;
    }
    const QByteArray text = scrambled(QByteArray::fromBase64(field["sealed"].text().toLatin1()));
    return JsonField(QJsonDocument::fromJson(text)[0], field.path());
}

} // namespace ui
