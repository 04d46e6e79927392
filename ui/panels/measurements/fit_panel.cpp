#include "measurements/fit_panel.h"

#include "access/painted_widget.h"
#include "controls/controls.h"
#include "controls/flow_layout.h"
#include "fitting/fit_model.h"
#include "measurements/alignment_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QProgressBar>
#include <QScrollArea>
#include <QTimer>
#include <QVBoxLayout>

#include <bit>

namespace ui {

FitPanel::FitPanel(Workbench& bench)
    : bench_(&bench), start_(makeButton("fitStart", {}, [this] { startOrCancel(); })),
      progress_(new QProgressBar),
      measurement_(makeComboBox("fitMeasurement", TR("measurements", "Measurements"))),
      hint_(makeLabel("muted")), values_(makeLabel("result")), doubts_(makeLabel("error")),
      holder_(new QWidget) {
    setRole(start_, "primary");
    progress_->setRange(0, 0);
    progress_->setTextVisible(false);
    progress_->setMaximumWidth(60);
    identify(progress_, "fitProgress", TR("fit", "Fit"));
    addToHeader({start_, progress_});
    values_->setObjectName("fitValues");
    values_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    doubts_->setObjectName("fitDoubts");
    (new QVBoxLayout(holder_))->setContentsMargins({});

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(10, 4, 10, 4);
    column->setSpacing(4);
    for (QWidget* each : QWidgetList{measurement_, holder_, hint_, values_, doubts_}) {
        column->addWidget(each);
    }
    column->addStretch();
    scrolling_ = makeScrolling(content);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scrolling_);
    setFocusProxy(start_);

    connect(measurement_, &QComboBox::currentIndexChanged, this,
            [&bench](int index) { bench.fitter.choose(static_cast<std::size_t>(index)); });
    connect(&bench.document, &Document::changed, this, &FitPanel::refresh);
    connect(&bench.fitter, &Fitter::changed, this, &FitPanel::refresh);
    connect(&bench.fitter, &Fitter::finished, this, &FitPanel::showResult);
    connect(this, &Panel::viewChanged, &bench.fitter,
            [&bench] { bench.fitter.setDragging(Fitter::Dragging::playhead); });
    onLanguage(this, [this] { refresh(); });
}

void FitPanel::makeForm() {
    if (form_ != nullptr) {
        // One of its own fields may be what led here.
        form_->setParent(nullptr);
        std::exchange(form_, nullptr)->deleteLater();
    }
    const Run& run = bench_->document.run();
    if (std::exchange(scenarioId_, run.scenario().id) != run.scenario().id) {
        free_.clear();
    }
    if (run.measurements.empty()) {
        return;
    }
    if (const auto& last = bench_->fitter.measurement()->fit; last && free_.empty()) {
        std::ranges::transform(last->values, std::back_inserter(free_), &FittedValue::name);
    }
    form_ = new QWidget;
    auto* column = new QVBoxLayout(form_);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addWidget(makeLabel(TR("fit", "Lining up"), "heading"));
    alignment_ = new AlignmentForm(bench_->fitter, run.scenario());
    column->addWidget(alignment_);
    residuals_ = new QCheckBox;
    identify(residuals_, "fitResiduals", TR("fit", "Show the residuals"));
    onLanguage(residuals_, [box = residuals_] { box->setText(box->accessibleName()); });
    connect(residuals_, &QCheckBox::clicked, this, [this](bool shown) {
        bench_->document.changeViewState(
            [shown](ViewState& viewState) { viewState.plot.showsResiduals = shown; });
    });
    column->addWidget(residuals_);
    column->addWidget(makeLabel(TR("fit", "Parameters to fit"), "heading"));
    auto* ticks = new FlowLayout;
    column->addLayout(ticks);
    for (const simcore::Parameter& parameter : run.scenario().parameters) {
        if (canBeFitted(parameter) && parameter.name != run.hidden()) {
            ticks->addWidget(makeFreeTick(parameter));
        }
    }
    holder_->layout()->addWidget(form_);

    std::erase_if(free_, [this](const std::string& name) {
        return form_->findChild<QCheckBox*>(("free_" + name).c_str()) == nullptr;
    });
    for (QCheckBox* tick : form_->findChildren<QCheckBox*>()) {
        if (tick != residuals_) {
            const std::string name = tick->objectName().section('_', 1).toStdString();
            tick->setChecked(std::ranges::count(free_, name) > 0);
            connect(tick, &QCheckBox::toggled, this, [this, name](bool isFree) {
                std::erase(free_, name);
                if (isFree) {
                    free_.push_back(name);
                }
                refresh();
            });
        }
    }
}

void FitPanel::startOrCancel() {
    if (bench_->fitter.isRunning()) {
        bench_->fitter.cancel();
    } else if (bench_->fitter.measurement()) {
        bench_->player.pause();
        bench_->fitter.start(free_);
    }
}

void FitPanel::refresh() {
    const Run& run = bench_->document.run();
    const Fitter& fitter = bench_->fitter;
    const MeasurementPtr measurement = fitter.measurement();
    QStringList subject{QString::number(std::bit_cast<quintptr>(&run.scenario())),
                        run.hidden().c_str()};
    if (measurement) {
        subject << channelOf(*measurement).in(run.scenario()).unit.english().c_str()
                << QString::number(measurement->points.size());
    }
    if (std::exchange(formIsFor_, subject) != subject) {
        makeForm();
    }
    QStringList names;
    for (const MeasurementPtr& each : run.measurements) {
        names << each->name + ": " + say(channelOf(*each).in(run.scenario()).label);
    }
    showEntries(measurement_, names, static_cast<qsizetype>(fitter.chosen()));
    measurement_->setVisible(names.size() > 1);
    start_->setText(say(fitter.isRunning() ? TR("dialogs", "Cancel") : TR("fit", "Start the fit")));
    progress_->setVisible(fitter.isRunning());
    start_->setEnabled(measurement != nullptr);

    const bool hasResult = measurement && !fitter.isRunning() && fitter.complaint().empty() &&
                           currentFitOf(*measurement, run) != nullptr;
    values_->setText(hasResult ? sayFittedValues(*measurement, run.scenario()).join('\n')
                               : QString());
    doubts_->setText(hasResult ? sayDoubts(*measurement, run.scenario()).join('\n')
                               : say(fitter.complaint()));
    hint_->setText(say(measurement
                           ? TR("fit", "Tick what the fit may change, here and under “Lining up”.")
                           : TR("fit", "Import measurements (Ctrl+I) to line them up and to fit "
                                       "the simulation to them.")));
    hint_->setVisible(!hasResult && fitter.complaint().empty());
    for (QLabel* label : {values_, doubts_}) {
        label->setVisible(!label->text().isEmpty());
    }
    if (measurement) {
        alignment_->refresh();
        residuals_->setChecked(run.viewState.plot.showsResiduals);
    }
}

void FitPanel::showResult() {
    announce(values_, values_->text() + '\n' + doubts_->text());
    // The labels have their new heights only after the next layout.
    QTimer::singleShot(50, this,
                       [this] { scrolling_->ensureVisible(0, scrolling_->widget()->height()); });
}

} // namespace ui
