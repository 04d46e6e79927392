#include "marking/drafts.h"

#include "files/digest.h"
#include "text/plain_text.h"

#include <QSettings>

namespace ui {
namespace {

/// A key of the settings can't hold every character.
QString keyFor(const QString& words) { return digestOf(words.toUtf8(), 16); }

QString groupOf(const QString& student) { return "drafts/" + keyFor(comparableName(student)); }

QString keyOf(const QString& student, const Lesson& lesson, const QString& question) {
    return groupOf(student) + '/' + keyFor(lesson.course + '\n' + lesson.id + '\n' + question);
}

} // namespace

std::optional<Draft> loadDraft(const QString& student, const Lesson& lesson,
                               const QString& question) {
    const QStringList parts = QSettings().value(keyOf(student, lesson, question)).toStringList();
    if (parts.size() != 3) {
        return {};
    }
    return Draft{parts[0], parts[1].toInt(), parts[2].toUInt()};
}

void storeDraft(const QString& student, const Lesson& lesson, const QString& question,
                const Draft& draft) {
    QSettings().setValue(
        keyOf(student, lesson, question),
        QStringList{draft.typed, QString::number(draft.chosen), QString::number(draft.hints)});
}

void adoptNamelessDrafts(const QString& student) {
    QSettings nameless;
    nameless.beginGroup(groupOf({}));
    for (const QString& key : nameless.childKeys()) {
        QSettings().setValue(groupOf(student) + '/' + key, nameless.value(key));
    }
    nameless.remove({});
}

} // namespace ui
