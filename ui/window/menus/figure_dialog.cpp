#include "menus/figure_dialog.h"

#include "composing/sweep_chart.h"
#include "controls/controls.h"
#include "theme/look.h"
#include "viewport/live_picture.h"
#include "workbench.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPainter>
#include <QtConcurrentRun>

namespace ui {
namespace {

constexpr int sweepEntry = 2;

} // namespace

Run runToExport(Workbench& bench) {
    bench.player.pause();
    bench.document.cancelSeek();
    Run run = bench.document.runAsShown();
    if (bench.document.lastShown() < simcore::maxStep) {
        run.viewState.plot.zoom = {0, std::max<Step>(1, bench.document.lastShown())};
    }
    return run;
}

FigureMaker figureMaker(Subject subject, Workbench& bench) {
    const Run run = runToExport(bench);
    if (subject == Subject::plot) {
        return [run](const ProgressCallback& report) { return stillPlotOf(run, report); };
    }
    if (!bench.document.isSettled()) {
        return [run](const ProgressCallback& report) {
            return Replay().figureOf(Subject::scene, run, report);
        };
    }
    return [figure = figureOf(pictureOf(bench, exportPalette()), run.viewState,
                              *bench.document.frame())](const ProgressCallback&) { return figure; };
}

FigureDialog::FigureDialog(QWidget* parent, const Text& title, Workbench& bench,
                           const std::vector<FileType>& types, QSize size, int largest)
    : FormDialog(parent, title), bench_(&bench), types_(types), largest_(largest),
      preview_(new QLabel),
      listsParameters_(new QCheckBox(say(TR("export", "List the parameters")))) {
    QStringList subjects{say(TR("viewport", "Scene")), say(TR("plots", "Plot"))};
    if (bench.sweeper.parameter() != nullptr && !isFilm(types.front()) &&
        bench.document.lastShown() == simcore::maxStep) {
        subjects << say(TR("export", "Plot of the sweep"));
    }
    QStringList endings;
    for (const FileType each : types) {
        endings << endingOf(each).toUpper();
    }
    subject_ = addChoice("subject", TR("export", "Content"), subjects);
    type_ = addChoice("format", TR("export", "Format"), endings);
    width_ = addField("width", TR("export", "Width in pixels"), QString::number(size.width()));
    height_ = addField("height", TR("export", "Height in pixels"), QString::number(size.height()));
    caption_ = addField("caption", TR("export", "Caption"), {});
    caption_->setMinimumWidth(180);
    listsParameters_->setObjectName("listsParameters");
    addWide(listsParameters_);
    identify(preview_, "preview", TR("export", "Preview"));
    preview_->setFixedSize(QSize(520, 340) *
                           std::clamp(parent->width() / 1366.0 / textScale(), 0.6, 1.3));
    preview_->setAlignment(Qt::AlignCenter);
    setRole(preview_, "help");
    addBeside(preview_);

    connect(subject_, &QComboBox::currentIndexChanged, this, &FigureDialog::makeFigure);
    connect(listsParameters_, &QCheckBox::toggled, this, &FigureDialog::showPreview);
    for (const QLineEdit* field : {width_, height_, caption_}) {
        connect(field, &QLineEdit::textChanged, this, &FigureDialog::showPreview);
    }
    connect(&making_, &QFutureWatcherBase::finished, this, [this] {
        figure_ = making_.result();
        showPreview();
    });
    makeFigure();
}

FigureDialog::~FigureDialog() {
    ++newestJob_;
    pool_.waitForDone();
}

Subject FigureDialog::subject() const {
    return subject_->currentIndex() == 0 ? Subject::scene : Subject::plot;
}

FileType FigureDialog::type() const {
    return types_.at(static_cast<std::size_t>(type_->currentIndex()));
}

QSize FigureDialog::chosenSize() const {
    return {static_cast<int>(wholeIn(*width_, smallestSide, largest_)),
            static_cast<int>(wholeIn(*height_, smallestSide, largest_))};
}

Captioning FigureDialog::captioning() const {
    return {caption_->text(), listsParameters_->isChecked(),
            subject_->currentIndex() == sweepEntry ? bench_->sweeper.parameter()->name
                                                   : std::string()};
}

const Run& FigureDialog::captionedRun() const {
    return subject_->currentIndex() == sweepEntry ? bench_->sweeper.source()
                                                  : bench_->document.run();
}

FigureMaker FigureDialog::bareMaker() const {
    if (subject_->currentIndex() != sweepEntry) {
        return figureMaker(subject(), *bench_);
    }
    return [figure = figureOf(chartOf(bench_->sweeper, exportPalette()))](const ProgressCallback&) {
        return figure;
    };
}

FigureMaker FigureDialog::maker() const {
    return [make = bareMaker(), under = captioning(), run = captionedRun()](
               const ProgressCallback& report) { return captioned(make(report), under, run); };
}

void FigureDialog::makeFigure() {
    figure_.reset();
    preview_->setText("…");
    making_.setFuture(QtConcurrent::run(
        &pool_, [this, make = bareMaker(), job = ++newestJob_]() -> std::optional<Figure> {
            try {
                return make([this, job](double) { return job == newestJob_; });
            } catch (const Cancelled&) {
                return {};
            } catch (const std::bad_alloc&) {
                return {}; // There is no preview, and the export itself says why.
            }
        }));
}

void FigureDialog::showPreview() {
    QSize size;
    try {
        size = chosenSize();
    } catch (const simcore::BadInput&) { // It is still being typed. OK says what is wrong.
        return;
    }
    if (!figure_) {
        return;
    }
    size.scale((preview_->size() - QSize(20, 14)) * devicePixelRatioF(), Qt::KeepAspectRatio);
    QPixmap picture = QPixmap::fromImage(
        captioned(*figure_, captioning(), captionedRun()).image(size.expandedTo({1, 1})));
    picture.setDevicePixelRatio(devicePixelRatioF());
    preview_->setPixmap(picture);
}

} // namespace ui
