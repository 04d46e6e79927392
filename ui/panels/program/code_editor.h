#pragma once

#include <simcore/program_fault.h>

#include <QPlainTextEdit>

class QCompleter;

namespace ui {

/// An editor for Python. It knows nothing of runs: it is told which lines to mark.
class CodeEditor : public QPlainTextEdit {
    Q_OBJECT
public:
    CodeEditor();

    /// The text, with its no-break spaces as they were typed.
    [[nodiscard]] QString source() const;
    /// Replaces only the part that differs, so that Undo, the cursor and the scroll position hold.
    void changeSource(const QString& text);
    void markFault(const std::optional<simcore::ProgramFault>& fault);
    void goToFault();
    /// The lines of the statement that the step view shows. A first of 0 means none.
    void markLines(int first, int last);

signals:
    /// Its number was clicked, or F4 was pressed in it.
    void lineChosen(int number);
    void findWanted();

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    // code_editor.cpp
    void applyFont();
    void zoomBy(int steps);
    void placeGutter();
    void paintGutter();
    void showMarks();
    void showHelp(int place, QPoint at);

    // editor_keys.cpp
    void setUpCompletion();
    /// What a key with Ctrl or a function key does here. Empty for one that is the window's.
    [[nodiscard]] std::function<void()> commandFor(const QKeyEvent& event);
    [[nodiscard]] bool editIndentation(const QKeyEvent& event);
    void offerCompletions(bool wasAsked);

    QWidget* gutter_;
    QCompleter* completer_;
    QTextCursor fault_; ///< It moves with the text.
    std::pair<int, int> markedLines_;
    int zoom_;
};

} // namespace ui
