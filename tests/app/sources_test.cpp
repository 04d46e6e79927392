// Rules about the source itself: complete translations, and layers that stay apart.
#include "app/passo.h"

#include <QDirIterator>
#include <QXmlStreamReader>

namespace test {
namespace {

QStringList placeholdersIn(const QString& text) {
    static const QRegularExpression placeholder("%[1-9n]|&(?=\\w)");
    QStringList found;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
        found << match.captured();
    }
    found.sort();
    return found;
}

QStringList faultsIn(const QString& path) {
    QXmlStreamReader xml(contentOf(path));
    QStringList faults;
    QString source;
    bool plural = false;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"message") {
            plural = xml.attributes().hasAttribute("numerus");
        } else if (xml.name() == u"source") {
            source = xml.readElementText();
        } else if (xml.name() == u"translation" && xml.attributes().hasAttribute("type")) {
            faults << "unfinished: " + source;
        } else if (xml.name() == (plural ? u"numerusform" : u"translation")) {
            const QString text = xml.readElementText();
            if (text.isEmpty() || placeholdersIn(text) != placeholdersIn(source)) {
                faults << "empty, or with other placeholders: " + source;
            }
        }
    }
    return xml.hasError() || source.isEmpty() ? QStringList{"unreadable"} : faults;
}

QStringList filesContaining(const char* folder, const QByteArray& words) {
    QStringList found;
    QDirIterator files(QString(SOURCE_ROOT "/") + folder, {"*.h", "*.cpp"}, QDir::Files,
                       QDirIterator::Subdirectories);
    while (files.hasNext()) {
        if (contentOf(files.next()).contains(words)) {
            found << files.fileName();
        }
    }
    return found;
}

} // namespace

class SourcesTest : public QObject {
    Q_OBJECT
private slots:
    static void everyTextIsTranslated() {
        // Collecting into a copy finds the texts that nobody has collected yet, too.
        const QTemporaryDir copy;
        const QStringList names{"passo_en.ts", "passo_it.ts", "passo_de.ts", "passo_ko.ts",
                                "passo_ja.ts"};
        for (const QString& name : names) {
            QVERIFY(QFile::copy(SOURCE_ROOT "/translations/" + name, copy.filePath(name)));
        }
        QCOMPARE(QProcess::execute(CMAKE, {"-DLUPDATE=" LUPDATE, "-DFOLDER=" + copy.path(), "-P",
                                           SOURCE_ROOT "/translations/update.cmake"}),
                 0);
        for (const QString& name : names) {
            const QStringList faults = faultsIn(copy.filePath(name));
            QVERIFY2(faults.isEmpty(), qPrintable(name + '\n' + faults.join('\n')));
        }
    }

    static void simcoreHasNoQtAndNoChanceOfItsOwn() {
        for (const char* words :
             {"#include <Q", "<random>", "<chrono>", "std::sin(", "std::cos(", "std::exp(",
              "std::log(", "std::pow(", "std::atan2(", "std::hypot("}) {
            QCOMPARE(filesContaining("simcore", words), QStringList());
        }
    }

    // Each layer of ui sees only the headers of those below it. This is the one way round that.
    static void noIncludeLeavesItsLayer() {
        QCOMPARE(filesContaining("ui", "#include \"../"), QStringList());
    }

    static void uiNamesNoScenario() {
        for (const simcore::Scenario& scenario : simcore::catalog()) {
            QCOMPARE(filesContaining("ui", scenario.id.c_str()), QStringList());
            QCOMPARE(filesContaining("ui", ('"' + scenario.chapter() + '"').c_str()),
                     QStringList());
        }
    }
};

const bool sourcesAdded = addSuite<SourcesTest>("sources");

} // namespace test

#include "sources_test.moc"
