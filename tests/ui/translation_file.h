#pragma once

#include "ui/user.h"

#include <QMap>
#include <QXmlStreamReader>

namespace test {

/// The finished translations of a .ts file in the folder "translations", by their English texts.
inline QMultiMap<QString, QString> translationsIn(const QString& name) {
    QXmlStreamReader xml(bytesOf(SOURCE_ROOT "/translations/" + name));
    QMultiMap<QString, QString> found;
    QString source;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"source") {
            source = xml.readElementText();
        } else if (xml.name() == u"translation" && !xml.attributes().hasAttribute("type")) {
            const QString text = xml.readElementText(QXmlStreamReader::IncludeChildElements);
            if (!text.isEmpty()) {
                found.insert(source, text);
            }
        }
    }
    return found;
}

} // namespace test
