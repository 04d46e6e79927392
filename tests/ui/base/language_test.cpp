#include "settings/preferences.h"
#include "text/language.h"
#include "ui/user.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QTreeWidget>

namespace test {
namespace {

QStringList allWordsIn(const QWidget& window) {
    QStringList words{window.windowTitle()};
    for (const QObject* object : window.findChildren<QObject*>()) {
        // Qt keeps spare tab bars, and hidden widgets are brought up to date as they appear.
        if (object->isWidgetType() && !object->property("visible").toBool() &&
            !object->inherits("QMenu")) {
            continue;
        }
        for (const char* property : {"text", "title", "toolTip", "placeholderText",
                                     "accessibleName", "currentText", "windowTitle"}) {
            words << object->property(property).toString();
        }
    }
    for (QTreeWidgetItemIterator item(window.findChild<QTreeWidget*>("chapters")); *item != nullptr;
         ++item) {
        words << (*item)->text(0);
    }
    words.removeAll(QString());
    words.sort();
    return words;
}

void doSomeWork(User& user) {
    user.press("Ctrl+Right Shift+Left N M");
    user.enter("friction", "0.25");
    user.enter("wind", "99");
    user.viewport().setFocus();
    user.press("C E R T .");
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT
private slots:
    static void afterAnySwitchesAllEqualsAFreshStart_data() {
        QTest::addColumn<int>("key");
        int key = 0;
        for (const ui::Language& language : ui::languages()) {
            QTest::newRow(language.code) << ++key;
        }
    }
    static void afterAnySwitchesAllEqualsAFreshStart() {
        QFETCH(const int, key);
        QStringList expected;
        QString font;
        {
            User fresh("forces/friction", QTest::currentDataTag());
            doSomeWork(fresh);
            expected = allWordsIn(fresh.window());
            font = fresh.find("wind").font().families().join(',');
        }
        User user("forces/friction", key == 4 ? "ja" : "ko");
        doSomeWork(user);
        const std::uint64_t hash = user.frame().hash;
        user.press(QString("Alt+3 Alt+5 Alt+%1").arg(key));
        for (const QString& word : allWordsIn(user.window())) {
            QVERIFY2(expected.removeOne(word), qPrintable(word));
        }
        QCOMPARE(expected.join('|'), "");
        QCOMPARE(user.find("wind").font().families().join(','), font);
        QCOMPARE(user.frame().hash, hash);
        QCOMPARE(ui::preferences::language(), QTest::currentDataTag());
    }

    static void switchingDoesNotStopPlayback() {
        User user("sand/pile");
        user.press("Space");
        user.choose("languageMenu", "日本語");
        QVERIFY(user.bench().player.isPlaying());
        QVERIFY(user.text("position").contains("ステップ"));
    }

    static void qtsOwnDialogsFollow() {
        User user("sand/pile");
        user.press("Alt+3 Ctrl+G");
        QCOMPARE(
            user.window().findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Cancel)->text(),
            "Abbrechen");
    }
};

const bool languageAdded = addSuite<LanguageTest>("language");

} // namespace test

#include "language_test.moc"
