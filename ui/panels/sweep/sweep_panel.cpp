#include "sweep/sweep_panel.h"

#include "controls/actions.h"
#include "controls/controls.h"
#include "controls/form_dialog.h"
#include "fitting/fit_model.h"
#include "plots/analysis_menu.h"
#include "run/variation.h"
#include "sweep/outcome_view.h"
#include "text/number_reader.h"
#include "theme/look.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QProgressBar>

namespace ui {
namespace {

constexpr int mostRunsInFan = 200;

QLineEdit* addNumberField(QGridLayout* grid, int row, int column, const char* name,
                          const Text& label) {
    auto* field = new QLineEdit;
    field->setAlignment(Qt::AlignRight);
    onLook(field, [field] { field->setFixedWidth(qRound(56 * textScale())); });
    identify(field, name, label);
    QLabel* words = makeLabel(label);
    words->setBuddy(field);
    grid->addWidget(words, row, column);
    grid->addWidget(field, row, column + 1);
    return field;
}

} // namespace

SweepPanel::SweepPanel(Workbench& bench)
    : bench_(&bench), variable_(makeComboBox("sweepVariable", TR("sweep", "Parameter"))),
      logarithmic_(new QCheckBox),
      durationUnit_(makeComboBox("sweepUnit", TR("sweep", "Unit of the duration"))),
      outcome_(makeComboBox("sweepOutcome", TR("sweep", "Outcome"))),
      start_(makeButton("sweepStart", {}, [this] { startOrCancel(); })),
      clear_(makeButton("sweepClear", TR("sweep", "Clear"), [&bench] { bench.sweeper.clear(); })),
      progress_(new QProgressBar), error_(makeLabel("error")),
      view_(new OutcomeView(bench.sweeper)) {
    auto* form = new QWidget; // Tab goes through a widget's children before it leaves them.
    auto* grid = new QGridLayout(form);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(4);
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(form);
    grid->addWidget(makeLabel(TR("sweep", "Parameter")), 0, 0);
    grid->addWidget(variable_, 0, 1, 1, 3);
    from_ = addNumberField(grid, 1, 0, "sweepFrom", TR("sweep", "From"));
    to_ = addNumberField(grid, 1, 2, "sweepTo", TR("sweep", "To"));
    count_ = addNumberField(grid, 2, 0, "sweepCount", TR("sweep", "Runs"));
    identify(logarithmic_, "sweepLogarithmic", TR("sweep", "Logarithmic"));
    onLanguage(logarithmic_, [this] { logarithmic_->setText(logarithmic_->accessibleName()); });
    grid->addWidget(logarithmic_, 2, 2, 1, 2);
    duration_ = addNumberField(grid, 3, 0, "sweepSteps", TR("sweep", "Duration"));
    grid->addWidget(durationUnit_, 3, 2, 1, 2);
    QMenu* analyses = makeMenu(this, "sweepAnalysisMenu", {});
    fillOnOpening(analyses, [this, analyses] { listAnalyses(analyses); });
    addToHeader({start_, clear_,
                 makeMenuButton("sweepAnalysis", TR("analysis", "Analyse"), analyses), progress_});
    grid->setRowStretch(4, 1);
    auto* right = new QVBoxLayout;
    layout->addLayout(right, 1);
    auto* choice = new QHBoxLayout;
    choice->addWidget(makeLabel(TR("sweep", "Outcome")));
    choice->addWidget(outcome_, 1);
    right->setSpacing(2);
    right->addLayout(choice);
    right->addWidget(error_);
    right->addWidget(view_, 1);
    error_->setObjectName("sweepError");
    progress_->setTextVisible(false);
    identify(progress_, "sweepProgress", TR("docks", "Sweep"));
    setRole(start_, "primary");
    setFocusProxy(variable_);

    for (QLineEdit* field : {from_, to_, count_, duration_}) {
        connect(field, &QLineEdit::returnPressed, this, &SweepPanel::startOrCancel);
    }
    connect(&bench.document, &Document::opened, this, &SweepPanel::followScenario);
    connect(variable_, &QComboBox::currentIndexChanged, this, &SweepPanel::suggestRange);
    connect(outcome_, &QComboBox::currentIndexChanged, this, [this](int index) {
        bench_->sweeper.choose(Outcome(outcomes_.at(static_cast<std::size_t>(index))));
    });
    connect(outcome_, &QComboBox::textActivated, this,
            [this](const QString& text) { chosenOutcome_ = text; });
    connect(durationUnit_, &QComboBox::currentIndexChanged, this, &SweepPanel::suggestDuration);
    connect(&bench.document, &Document::edited, this, &SweepPanel::listOutcomes);
    connect(this, &Panel::viewChanged, this, [this] {
        listOutcomes();
        if (isOnView() && !duration_->isModified()) {
            suggestDuration();
        }
    });
    connect(&bench.sweeper, &Sweeper::changed, this, [this] { listEntries(); });
    connect(&bench.study, &Study::exerciseOpened, &bench.sweeper, &Sweeper::clear);
    connect(&ticker_, &QTimer::timeout, this, &SweepPanel::refresh);
    followScenario();
    onLanguage(this, [this] {
        complaint_ = {};
        listEntries();
        if (!from_->isModified() && !to_->isModified()) {
            const bool wasLogarithmic = logarithmic_->isChecked();
            suggestRange();
            logarithmic_->setChecked(wasLogarithmic);
        }
    });
}

// What was typed stays for another version of a program, if that still has the parameter.
void SweepPanel::followScenario() {
    const simcore::Scenario& scenario = bench_->document.scenario();
    const simcore::Scenario* before = std::exchange(scenario_, &scenario);
    listEntries();
    const auto all = variables();
    const auto same = std::ranges::find(all, variableName_, &simcore::Parameter::name);
    if (before != nullptr && before != &scenario && before->id == scenario.id &&
        same != all.end() &&
        before->stepsPerSecond.has_value() == scenario.stepsPerSecond.has_value()) {
        const QSignalBlocker keepsRange(variable_);
        variable_->setCurrentIndex(static_cast<int>(same - all.begin()));
        outcome_->setCurrentText(chosenOutcome_);
        return;
    }
    const auto firstLive =
        std::ranges::find(all, simcore::Timing::live, &simcore::Parameter::timing);
    variable_->setCurrentIndex(firstLive != all.end() ? static_cast<int>(firstLive - all.begin())
                                                      : 0);
    std::vector<Channel> usual = Run(scenario).viewState.plot.curves;
    std::erase_if(usual, [&](const Channel& each) { return each.in(scenario).isTheory(); });
    bench_->sweeper.choose(usual.empty() ? Channel() : usual.back());
    chosenOutcome_ = outcome_->currentText();
    count_->setText("9");
    durationUnit_->setCurrentIndex(0);
    suggestDuration();
    suggestRange();
}

std::vector<const simcore::Parameter*> SweepPanel::variables() const {
    std::vector<const simcore::Parameter*> all;
    for (const simcore::Parameter& parameter : bench_->document.scenario().parameters) {
        if (parameter.type == simcore::ParameterType::choice ||
            std::holds_alternative<double>(parameter.defaultValue)) {
            all.push_back(&parameter);
        }
    }
    if (bench_->document.scenario().usesChance || all.empty()) {
        all.push_back(&seedParameter());
    }
    return all;
}

const simcore::Parameter& SweepPanel::chosenVariable() const {
    return *variables().at(static_cast<std::size_t>(variable_->currentIndex()));
}

void SweepPanel::listEntries() {
    const auto keep = [](QComboBox* box, const QStringList& entries) {
        showEntries(box, entries,
                    std::clamp<qsizetype>(box->currentIndex(), 0, entries.size() - 1));
    };
    QStringList names;
    for (const simcore::Parameter* parameter : variables()) {
        names << sayWithUnit(say(parameter->label), parameter->unit);
    }
    keep(variable_, names);

    names = QStringList{say(TR("table", "steps"))};
    if (!bench_->document.scenario().stepsPerSecond) {
        names.prepend("s");
    }
    keep(durationUnit_, names);
    durationUnit_->setEnabled(names.size() > 1);
    listOutcomes();
    refresh();
}

void SweepPanel::listOutcomes() {
    Sweeper& sweeper = bench_->sweeper;
    outcomes_ = outcomesOf(bench_->document.run());
    QStringList names;
    for (const Outcome& outcome : outcomes_) {
        const simcore::Quantity quantity = sweeper.asQuantity(outcome);
        names << sayWithUnit(say(quantity.label), quantity.unit);
    }
    // A formula or a measurement that was changed is another outcome of the same name.
    const qsizetype same = std::ranges::find(outcomes_, sweeper.outcome()) - outcomes_.begin();
    const qsizetype current =
        same < names.size() ? same : std::max<qsizetype>(0, names.indexOf(outcome_->currentText()));
    showEntries(outcome_, names, current);
    if (same == names.size() && !outcomes_.empty()) {
        sweeper.choose(Outcome(outcomes_.at(static_cast<std::size_t>(current))));
    }
}

void SweepPanel::listAnalyses(QMenu* menu) {
    Sweeper& sweeper = bench_->sweeper;
    const simcore::Parameter* swept = sweeper.parameter();
    addAnalysisEntries(
        menu, sweeper.analysis(), (swept != nullptr ? *swept : chosenVariable()).unit,
        [&sweeper](Analysis analysis) {
            // A power is a straight line on logarithmic axes.
            if (analysis.tool == CurveTool::power && sweeper.analysis().tool != CurveTool::power) {
                analysis.logX = analysis.logY = true;
            }
            sweeper.setAnalysis(analysis);
        });
}

Duration SweepPanel::chosenDuration() const {
    if (durationUnit_->currentIndex() == durationUnit_->count() - 1) {
        return wholeIn(*duration_, 1, simcore::maxStep);
    }
    return realIn(*duration_, simcore::symbols("s"), simcore::Range{1e-9, 1e12});
}

void SweepPanel::suggestDuration() {
    constexpr double steps = 200;
    const bool inSeconds = durationUnit_->currentIndex() < durationUnit_->count() - 1 && isOnView();
    duration_->setText(
        sayNumber(inSeconds ? steps * timeStepOf(bench_->document.recording().script()) : steps));
}

void SweepPanel::suggestRange() {
    const simcore::Parameter& parameter = chosenVariable();
    variableName_ = parameter.name;
    // A choice is swept through all of its entries.
    const bool isNumber = parameter.choices.empty();
    const auto [min, max] = parameter.slider.value_or(parameter.range);
    from_->setText(isNumber ? sayExactly(min) : QString());
    to_->setText(isNumber ? sayExactly(max) : QString());
    logarithmic_->setChecked(isTimeStep(parameter) && min > 0);
    for (QWidget* field : QWidgetList{from_, to_, count_, logarithmic_}) {
        field->setEnabled(isNumber);
    }
}

void SweepPanel::startOrCancel() {
    complaint_ = {};
    if (bench_->sweeper.isRunning()) {
        bench_->sweeper.cancel();
        return;
    }
    try {
        const simcore::Parameter& parameter = chosenVariable();
        std::vector<simcore::Value> values;
        values.reserve(parameter.choices.size());
        for (const simcore::Choice& choice : parameter.choices) {
            values.emplace_back(choice.name);
        }
        if (values.empty()) {
            const auto count = wholeIn(*count_, 2, mostRunsInFan);
            values = spread(parameter, readLabelled(parameter, from_->text()),
                            readLabelled(parameter, to_->text()), static_cast<int>(count),
                            logarithmic_->isChecked() ? Spacing::logarithmic : Spacing::even);
        }
        const Duration duration = chosenDuration();
        bench_->player.pause();
        Analysis analysis = bench_->sweeper.analysis();
        if (&parameter != bench_->sweeper.parameter()) {
            analysis.stretch.reset();
        }
        analysis.logX = logarithmic_->isChecked() || analysis.tool == CurveTool::power;
        bench_->sweeper.start(parameter, values, duration);
        bench_->sweeper.setAnalysis(analysis);
    } catch (const simcore::BadInput& error) {
        complaint_ = error.message();
        refresh();
    }
}

void SweepPanel::refresh() {
    const Sweeper& sweeper = bench_->sweeper;
    start_->setText(
        say(sweeper.isRunning() ? TR("dialogs", "Cancel") : TR("sweep", "Start sweep")));
    clear_->setEnabled(sweeper.parameter() != nullptr);
    progress_->setVisible(sweeper.isRunning());
    progress_->setValue(qRound(100 * sweeper.progress()));
    error_->setText(say(complaint_));
    error_->setVisible(!complaint_.empty());
    if (sweeper.isRunning()) {
        ticker_.start(100);
    } else {
        ticker_.stop();
    }
}

} // namespace ui
