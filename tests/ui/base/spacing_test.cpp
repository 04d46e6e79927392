// The rules for spaces in translations, as docs/translations.md gives them.
#include "text/language.h"
#include "ui/translation_file.h"

namespace test {
namespace {

QString translationsMatching(const QString& language, const QRegularExpression& pattern) {
    const QStringList texts = translationsIn("passo_" + language + ".ts").values() +
                              translationsIn("comments/comments_" + language + ".ts").values();
    return texts.isEmpty() ? "The files can't be read." : texts.filter(pattern).join('\n');
}

} // namespace

class SpacingTest : public QObject {
    Q_OBJECT
private slots:
    static void japaneseHasNoSpaceBesideNumbersAndLatinWords() {
        // The space in a heading such as "@choice NAME" is part of its syntax.
        const QString japanese = R"([\x{3001}-\x{30ff}\x{4e00}-\x{9fff}\x{ff01}-\x{ff60}])";
        const QRegularExpression space(japanese + R"( [\w%]|[\w%](?<!@choice|@why) )" + japanese);
        const QString faults = translationsMatching("ja", space);
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
    }

    static void noSpaceStandsBeforeDegrees() {
        const QRegularExpression space(R"(\d[ \x{a0}\x{202f}]°)");
        for (const ui::Language& language : ui::languages().subspan(1)) {
            const QString faults = translationsMatching(language.code, space);
            QVERIFY2(faults.isEmpty(), qPrintable(faults));
        }
    }
};

const bool spacingAdded = addSuite<SpacingTest>("spacing");

} // namespace test

#include "spacing_test.moc"
