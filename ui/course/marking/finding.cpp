#include "marking/finding.h"

#include "files/json_text.h"
#include "marking/hand_in.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace ui {

bool looksLikeHandIn(const QString& path) {
    constexpr qint64 sampleSize = 16 << 10;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return false;
    }
    const QByteArray head = file.read(sampleSize);
    if (!startsAsJsonObject(head)) {
        return false;
    }
    // Only the list of attempts is long, so the format stands near one end. A file that was cut
    // short has lost it, but still starts with the attempts.
    file.seek(std::max(file.pos(), file.size() - sampleSize));
    QString ends = QString::fromLatin1(head + file.read(sampleSize));
    ends.remove(QChar::Null); // That is enough to find plain letters in UTF-16.
    static const QRegularExpression sign(
        R"("format"\s*:\s*"passo-hand-in"|^[^"]*"attempts"\s*:\s*\[\s*\{\s*"answer"[\s\S]*"exercise")");
    return ends.contains(sign);
}

FoundFiles findHandIns(const QString& folder) {
    FoundFiles found;
    QDirIterator entries(folder,
                         QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                         QDirIterator::Subdirectories);
    while (entries.hasNext()) {
        const QFileInfo entry = entries.nextFileInfo();
        if (entry.isDir() && entry.isReadable() && !entry.isSymLink()) {
            continue;
        }
        // macOS puts a hidden ._NAME beside each file in an archive.
        const bool isNamedSo = entry.isFile() && !entry.fileName().startsWith('.') &&
                               entry.suffix().toLower() == HandIn::ending;
        (isNamedSo || looksLikeHandIn(entry.filePath()) ? found.handIns : found.passedOver)
            << entry.filePath();
    }
    found.handIns.sort();
    found.passedOver.sort();
    return found;
}

} // namespace ui
