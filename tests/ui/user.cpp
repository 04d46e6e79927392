#include "ui/user.h"

#include "settings/preferences.h"
#include "storage/document_file.h"
#include "text/language.h"
#include "theme/saved_look.h"

#include <QApplication>
#include <QDialog>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QSettings>
#include <QTextBrowser>
#include <QToolButton>

#include <iconv.h>

namespace test {
namespace {

// Generous, because it only bounds a failure: no test depends on how fast things are.
constexpr int patience = 120'000;

} // namespace

void waitUntil(const std::function<bool()>& done) {
    const QDeadlineTimer deadline(patience);
    do {
        if (deadline.hasExpired()) {
            qFatal("The window never got to the expected state.");
        }
        QTest::qWait(1);
    } while (!done());
}

void answerTheQuestion(QMessageBox::StandardButton answer) {
    whenOpen<QMessageBox>([answer](QMessageBox& box) { box.done(answer); });
}

void chooseTheFile(const QString& path) {
    whenOpen<QFileDialog>([path](QFileDialog& dialog) {
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        QMetaObject::invokeMethod(&dialog, "accept");
    });
}

QString pageText(User& user, const char* name) {
    return user.find<QTextBrowser>(name).toPlainText();
}

QByteArray encoded(const QString& text, const char* encoding) {
    QByteArray utf8 = text.toUtf8();
    QByteArray bytes(2 * utf8.size(), '\0');
    char* in = utf8.data();
    char* out = bytes.data();
    auto unread = static_cast<std::size_t>(utf8.size());
    auto room = static_cast<std::size_t>(bytes.size());
    iconv_t converter = iconv_open((QByteArray(encoding) + "//TRANSLIT").constData(), "UTF-8");
    iconv(converter, &in, &unread, &out, &room);
    iconv_close(converter);
    return bytes.chopped(static_cast<qsizetype>(room));
}

QByteArray bytesOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

simcore::Simulation stateOf(const simcore::Script& script, Step step) {
    simcore::Playhead playhead{simcore::History(0)};
    playhead.seek(script, step);
    return playhead.simulation();
}

QByteArray recordingOf(const ui::Run& run, const simcore::Simulation* state) {
    const ui::States states =
        state != nullptr ? ui::States{{run.scenario().id, *state}} : ui::States();
    return ui::writeDocument(ui::Contents(run), ui::FileFormat::recording,
                             state != nullptr ? &states : nullptr);
}

ui::Bookmark bookmarkAt(const ui::Run& run, Step step, const ui::Slide& slide) {
    ui::Bookmark bookmark = ui::bookmarkOf(run);
    static_cast<ui::Slide&>(bookmark) = slide;
    bookmark.step = step;
    return bookmark;
}

ui::Run runIn(const QByteArray& file) { return ui::readDocument(file).contents.openRun(); }

User::User(const char* scenario, const char* language, bool forgetsSettings, QSize size) {
    if (forgetsSettings) {
        QSettings().clear();
    }
    ui::applyLook(ui::preferences::look());
    ui::switchLanguage(language);
    window_ =
        std::make_unique<ui::MainWindow>(simcore::findScenario(scenario), ui::Renderer::openGl);
    window_->setWindowState(Qt::WindowNoState);
    window_->setGeometry({{}, size});
    window_->show();
    if (forgetsSettings) {
        window_->findChild<QAction*>("defaultLayout")->trigger();
        find<QToolButton>("plotSwitch").click();
    }
    std::ignore = QTest::qWaitForWindowExposed(window_.get());
    settle();
}

const ui::Lesson& User::lesson() {
    if (bench().study.lesson() == nullptr) {
        qFatal("There is no lesson for %s.", document().scenario().id.c_str());
    }
    return *bench().study.lesson();
}

QWidget& User::front() {
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        if (widget->objectName() == "presentation" && widget->isVisible() &&
            !window_->isVisible()) {
            return *widget;
        }
    }
    return *window_;
}

double User::quantity(const char* name) {
    return frame().now.quantities[simcore::findQuantity(document().scenario().quantities, name)];
}

void User::settle() {
    waitUntil([this] {
        // With no window manager, nobody else hands the keyboard to the window in front.
        QWidget* active = QApplication::activeModalWidget() != nullptr
                              ? QApplication::activeModalWidget()
                              : &front();
        if (QApplication::activeWindow() != active) {
            active->activateWindow();
            return false;
        }
        return bench().player.isPlaying() || (document().isSettled() && frame().complete);
    });
}

void User::press(const QString& keys) {
    for (const QString& name : keys.split(' ')) {
        const QKeyCombination key = QKeySequence(name)[0];
        QWidget* target =
            QApplication::focusWidget() != nullptr ? QApplication::focusWidget() : &front();
        QTest::keyClick(target, key.key(), key.keyboardModifiers());
        settle();
    }
}

void User::type(const QString& text) {
    // As an input method delivers it, which works for any script.
    QInputMethodEvent event;
    event.setCommitString(text);
    QApplication::sendEvent(QApplication::focusWidget(), &event);
    settle();
}

void User::enter(const char* field, const QString& text) {
    find(field).setFocus();
    press("Ctrl+A");
    type(text);
    press("Return");
}

void User::click(const char* name) {
    QTest::mouseClick(&find(name), Qt::LeftButton);
    settle();
}

void User::choose(const char* menu, const QString& entry) {
    auto* list = window_->findChild<QMenu*>(menu);
    emit list->aboutToShow();
    const QList<QAction*> entries = list->actions();
    const auto found = std::ranges::find_if(
        entries, [&](const QAction* action) { return action->text().contains(entry); });
    if (found == entries.end()) {
        qFatal("The menu has no entry %s.", qPrintable(entry));
    }
    (*found)->trigger();
    settle();
}

void User::goTo(Step step) {
    press("Ctrl+G");
    type(QString::number(step));
    press("Return");
}

void User::openScenario(const QString& search) {
    press("Ctrl+1");
    type(search);
    press("Return");
}

void User::waitForPause() {
    waitUntil([this] { return !bench().player.isPlaying(); });
    settle();
}

void User::playPast(Step step) {
    press("Space");
    waitUntil([&] { return document().step() > step; });
    press("Space");
}

QPoint User::onScreen(simcore::Vec3 point) {
    return viewport().shownPicture().projection().toScreen(point).toPoint();
}

void User::drag(QWidget& widget, const QList<QPoint>& points, Qt::MouseButton button,
                bool release) {
    QTest::mousePress(&widget, button, {}, points.first());
    for (const QPoint point : points.mid(1)) {
        QMouseEvent move(QEvent::MouseMove, point, widget.mapToGlobal(point), Qt::NoButton, button,
                         {});
        QApplication::sendEvent(&widget, &move);
    }
    if (release) {
        QTest::mouseRelease(&widget, button, {}, points.last());
    }
    settle();
}

QColor User::colourAt(simcore::Vec3 point) {
    const QImage image = viewport().grab().toImage();
    return image.pixelColor(onScreen(point) * image.devicePixelRatio());
}

int difference(const QColor& a, const QColor& b) {
    return std::max({std::abs(a.red() - b.red()), std::abs(a.green() - b.green()),
                     std::abs(a.blue() - b.blue())});
}

} // namespace test
