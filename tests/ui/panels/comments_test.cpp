// The comments in the step view's source, in each language.
#include "engine/trace.h"
#include "step/source_blocks.h"
#include "text/language.h"
#include "ui/translation_file.h"

#include <QDirIterator>
#include <QTextEdit>

namespace test {
namespace {

/// The comments around every marker in simcore, including those that few runs ever reach.
QStringList commentsOfAllListings() {
    static const QRegularExpression tag(R"(// \[([a-zA-Z]+)\])");
    QStringList comments;
    QDirIterator files(SOURCE_ROOT "/simcore", {"*.h", "*.cpp"}, QDir::Files,
                       QDirIterator::Subdirectories);
    while (files.hasNext()) {
        const QByteArray bytes = bytesOf(files.next());
        const std::vector<unsigned char> text(bytes.begin(), bytes.end());
        for (const QRegularExpressionMatch& match : tag.globalMatch(QString::fromUtf8(bytes))) {
            const std::string name = match.captured(1).toStdString();
            for (const ui::SourceBlock& block :
                 ui::blocksOf(simcore::listingAt({name, "", text}))) {
                if (!block.comment.isEmpty() && !block.verbatim) {
                    comments << block.comment;
                }
            }
        }
    }
    comments.removeDuplicates();
    return comments;
}

QStringList partsOfBlocks(const simcore::Listing& listing) {
    QStringList parts;
    for (const ui::SourceBlock& block : ui::blocksOf(listing)) {
        parts << block.code + '|' + block.slashes + '|' + block.comment;
    }
    return parts;
}

} // namespace

class CommentsTest : public QObject {
    Q_OBJECT
private slots:
    static void everyCommentIsTranslatedAndNoneIsObsolete_data() {
        QTest::addColumn<QString>("language");
        for (const ui::Language& language : ui::languages().subspan(1)) {
            QTest::newRow(language.code) << language.code;
        }
    }

    static void everyCommentIsTranslatedAndNoneIsObsolete() {
        QFETCH(const QString, language);
        const QString file = "comments/comments_" + language + ".ts";
        const QMultiMap<QString, QString> translations = translationsIn(file);
        const QStringList comments = commentsOfAllListings();
        QVERIFY(comments.contains("Acceleration changes velocity."));

        // One warning for each fault, because Qt Test cuts a long message short.
        int faults = 0;
        for (const QString& comment : comments) {
            if (!translations.contains(comment)) {
                ++faults;
                qWarning("Add or finish in translations/%s:\n    <message>\n"
                         "        <source>%s</source>\n"
                         "        <translation></translation>\n    </message>",
                         qPrintable(file), qUtf8Printable(comment.toHtmlEscaped()));
            }
        }
        for (const QString& source : translations.uniqueKeys()) {
            if (!comments.contains(source)) {
                ++faults;
                qWarning("Remove from translations/%s: %s", qPrintable(file),
                         qUtf8Printable(source));
            }
        }
        QCOMPARE(faults, 0);

        ui::switchLanguage(language);
        for (const QString& comment : comments) {
            QCOMPARE(ui::translatedComment({.comment = comment}), translations.value(comment));
        }
    }

    static void consecutiveLinesAreOneParagraph() {
        QCOMPARE(partsOfBlocks({.lines = {{1, "/// One"},
                                          {2, "/// sentence."},
                                          {4, "    // After a gap:"},
                                          {5, "    //   a = F / m"},
                                          {6, "    // After a formula."},
                                          {7, "    //"},
                                          {8, "    // After an empty line."}}}),
                 (QStringList{"|///|One sentence.", "|//|After a gap:", "|//|a = F / m",
                              "|//|After a formula.", "|//|", "|//|After an empty line."}));
    }

    static void codeIsNeverTakenForAComment() {
        QCOMPARE(partsOfBlocks({.lines = {{1, "    x = 1'000 / 2; // After code."},
                                          {2, "    // By itself."},
                                          {3, ""},
                                          {4, "    f('\"', \"a\\\"//b\"); ///< A \"call\"."}}}),
                 (QStringList{"x = 1'000 / 2;|//|After code.", "|//|By itself.", "||",
                              "f('\"', \"a\\\"//b\");|///<|A \"call\"."}));
    }

    static void theStepViewFollowsTheLanguage() {
        User user("forces/mass");
        user.press("Escape . .");
        const auto shows = [&](const QString& comment) {
            return user.find<QTextEdit>("source").toPlainText().contains(
                "\n// " + comment + "\nvelocity += acceleration;\n");
        };
        QVERIFY(shows("Acceleration changes velocity."));
        user.press("Alt+3");
        QVERIFY(shows("Die Beschleunigung ändert die Geschwindigkeit."));
        user.press("Alt+5");
        QVERIFY(shows("加速度が速度を変えます。"));
        user.press("Alt+1");
        QVERIFY(shows("Acceleration changes velocity."));
    }
};

const bool commentsAdded = addSuite<CommentsTest>("comments");

} // namespace test

#include "comments_test.moc"
