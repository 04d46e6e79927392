#pragma once

#include "composing/captioning.h"
#include "composing/replay.h"
#include "controls/form_dialog.h"

#include <QFutureWatcher>
#include <QThreadPool>

class QCheckBox;

namespace ui {

struct Workbench;

using FigureMaker = std::function<Figure(const ProgressCallback&)>;

/// Pauses, and gives the run as it is shown, without the future that a question holds back.
[[nodiscard]] Run runToExport(Workbench& bench);
/// The scene is taken from the window at once, with its phase and its fan. A plot is computed.
[[nodiscard]] FigureMaker figureMaker(Subject subject, Workbench& bench);

/// The questions that a picture and an animation have in common, under a preview of the result.
class FigureDialog : public FormDialog {
    Q_OBJECT
public:
    FigureDialog(QWidget* parent, const simcore::Text& title, Workbench& bench,
                 const std::vector<FileType>& types, QSize size, int largest);
    ~FigureDialog() override;
    Q_DISABLE_COPY_MOVE(FigureDialog)

    /// For an animation, which can't be of a sweep.
    [[nodiscard]] Subject subject() const;
    [[nodiscard]] FileType type() const;
    /// Throws BadInput.
    [[nodiscard]] QSize chosenSize() const;
    [[nodiscard]] Captioning captioning() const;
    /// Of what is chosen now, with its caption. It outlives the dialog.
    [[nodiscard]] FigureMaker maker() const;

private:
    [[nodiscard]] const Run& captionedRun() const;
    [[nodiscard]] FigureMaker bareMaker() const;
    void makeFigure();
    void showPreview();

    Workbench* bench_;
    std::vector<FileType> types_;
    int largest_;
    QLabel* preview_;
    QComboBox* subject_;
    QComboBox* type_;
    QLineEdit* width_;
    QLineEdit* height_;
    QLineEdit* caption_;
    QCheckBox* listsParameters_;

    std::optional<Figure> figure_;
    std::atomic<int> newestJob_ = 0; ///< An older job gives up.
    QThreadPool pool_;
    QFutureWatcher<std::optional<Figure>> making_;
};

} // namespace ui
