#pragma once

#include "main_window.h"
#include "suite.h"
#include "viewport/viewport.h"

#include <QApplication>
#include <QLabel>
#include <QMessageBox>
#include <QStandardPaths>
#include <QTimer>

namespace test {

/// It holds autosaves and progress. Each run of the tests has its own.
[[nodiscard]] inline QString usersDataFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
}

using simcore::Step;

/// Opens the real window and works it with keys and clicks. Each action waits for its frame.
class User {
public:
    /// One who forgets the settings starts from the default layout, and opens the plot.
    explicit User(const char* scenario, const char* language = "en", bool forgetsSettings = true,
                  QSize size = {1280, 720});

    [[nodiscard]] ui::MainWindow& window() { return *window_; }
    [[nodiscard]] ui::Workbench& bench() { return window_->bench(); }
    [[nodiscard]] ui::Document& document() { return bench().document; }
    [[nodiscard]] const ui::Frame& frame() { return *document().frame(); }
    [[nodiscard]] std::size_t branchCount() { return document().recording().branches().size(); }
    [[nodiscard]] double quantity(const char* name);
    [[nodiscard]] const ui::Lesson& lesson();
    /// The presentation while there is one, and otherwise the main window.
    [[nodiscard]] QWidget& front();

    template <class T = QWidget> [[nodiscard]] T& find(const QString& name) {
        T* found = front().findChild<T*>(name);
        if (found == nullptr) {
            qFatal("There is nothing named %s.", qPrintable(name));
        }
        return *found;
    }
    [[nodiscard]] QString text(const char* name) { return find(name).property("text").toString(); }

    void settle();
    /// Keys as in a menu, separated by spaces: "Ctrl+Left Space".
    void press(const QString& keys);
    void type(const QString& text);
    /// Replaces a field's text and presses Enter.
    void enter(const char* field, const QString& text);
    void click(const char* name);
    void choose(const char* menu, const QString& entry);
    void goTo(Step step);
    void openScenario(const QString& search);
    /// Waits until playback has stopped by itself.
    void waitForPause();
    void playPast(Step step);

    [[nodiscard]] ui::Viewport& viewport() { return find<ui::Viewport>("viewport"); }
    [[nodiscard]] QPoint onScreen(simcore::Vec3 point);
    /// Presses at the first point and moves through the others. Without release, it holds on.
    void drag(QWidget& widget, const QList<QPoint>& points, Qt::MouseButton button = Qt::LeftButton,
              bool release = true);
    [[nodiscard]] QColor colourAt(simcore::Vec3 point);

private:
    std::unique_ptr<ui::MainWindow> window_;
};

/// Calls a function with the next modal dialog of a type, once that is open.
template <class Dialog> void whenOpen(const std::function<void(Dialog&)>& use) {
    QTimer::singleShot(1, [use] {
        if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
            use(*dialog);
        } else {
            whenOpen(use);
        }
    });
}

/// Presses a button of the message box that is about to open.
void answerTheQuestion(QMessageBox::StandardButton answer);
/// Picks a path in the file dialog that is about to open.
void chooseTheFile(const QString& path);

[[nodiscard]] QString pageText(User& user, const char* name = "lesson");
[[nodiscard]] QByteArray bytesOf(const QString& path);
/// As a program that saves in that encoding would write it.
[[nodiscard]] QByteArray encoded(const QString& text, const char* encoding);
[[nodiscard]] simcore::Simulation stateOf(const simcore::Script& script, Step step);
/// The bytes of a recording of one run, with a hash and a cache if the state is given.
[[nodiscard]] QByteArray recordingOf(const ui::Run& run,
                                     const simcore::Simulation* state = nullptr);
/// A bookmark of a run as it is looked at, but at another step.
[[nodiscard]] ui::Bookmark bookmarkAt(const ui::Run& run, Step step, const ui::Slide& slide = {});
[[nodiscard]] ui::Run runIn(const QByteArray& file);
void waitUntil(const std::function<bool()>& done);

/// How far apart two colours are, from 0 to 255.
[[nodiscard]] int difference(const QColor& a, const QColor& b);

} // namespace test
