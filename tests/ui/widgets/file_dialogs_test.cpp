#include "controls/file_dialogs.h"
#include "files/output_file.h"
#include "marking/hand_in.h"
#include "ui/user.h"

#include <QAction>
#include <QFileDialog>
#include <QListWidget>
#include <QTableWidget>

namespace test {

class FileDialogsTest : public QObject {
    Q_OBJECT

    static QString askedName(const QString& suggestion) {
        return QFileInfo(ui::askToSave(nullptr, simcore::symbols("-"), suggestion)).fileName();
    }

private slots:
    static void aSavedFileAlwaysGetsItsEnding() {
        const QTemporaryDir folder;
        for (const auto& [typed, suggested, saved] :
             {std::array{"Lecture 3.2", "a.passo", "Lecture 3.2.passo"},
              std::array{"lecture", "a.passo", "lecture.passo"},
              std::array{"lecture.", "a.passo", "lecture.passo"},
              std::array{"pic.svg", "a.png", "pic.svg.png"},
              std::array{"film.mp4", "a.gif", "film.mp4.gif"},
              std::array{"PIC.PNG", "a.png", "PIC.PNG"}}) {
            chooseTheFile(folder.filePath(typed));
            QCOMPARE(askedName(suggested), saved);
        }
    }

    static void theAddedEndingReplacesNothingUnasked() {
        const QTemporaryDir folder;
        ui::writeFile(folder.filePath("lecture.passo"), "notes");
        chooseTheFile(folder.filePath("lecture"));
        whenOpen<QMessageBox>([](QMessageBox& box) {
            box.done(QMessageBox::No);
            whenOpen<QFileDialog>([](QFileDialog& again) { again.reject(); });
        });
        QCOMPARE(askedName("a.passo"), QString());

        chooseTheFile(folder.filePath("lecture"));
        answerTheQuestion(QMessageBox::Yes);
        QCOMPARE(askedName("a.passo"), "lecture.passo");
    }

    static void markingAFolderNamesWhatItPassesOver() {
        const QTemporaryDir folder;
        ui::writeFile(folder.filePath("first.last"), ui::writeHandIn({"Passo", "Kim", {}}));
        ui::writeFile(folder.filePath("essay.pdf"), "%PDF");
        User user("sand/fall");
        chooseTheFile(folder.path());
        user.window().findChild<QAction*>("markHandIns")->trigger();
        QCOMPARE(user.find<QTableWidget>("marks").rowCount(), 1);
        QCOMPARE(user.find<QTableWidget>("marks").verticalHeaderItem(0)->text(), "Kim");
        QCOMPARE(user.find<QListWidget>("passedOver").count(), 1);
        QCOMPARE(user.find<QListWidget>("passedOver").item(0)->text(), "essay.pdf");
    }
};

const bool fileDialogsAdded = addSuite<FileDialogsTest>("file_dialogs");

} // namespace test

#include "file_dialogs_test.moc"
