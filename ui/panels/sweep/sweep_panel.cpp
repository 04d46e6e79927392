#include "sweep/sweep_panel.h"

#include "controls/controls.h"
#include "controls/form_dialog.h"
#include "run/variation.h"
#include "sweep/outcome_view.h"
#include "text/number_reader.h"
#include "theme/look.h"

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
      outcome_(makeComboBox("sweepOutcome", TR("sweep", "Outcome"))),
      start_(makeButton("sweepStart", {}, [this] { startOrCancel(); })),
      clear_(makeButton("sweepClear", TR("sweep", "Clear"), [&bench] { bench.sweeper.clear(); })),
      progress_(new QProgressBar), error_(makeLabel("error")),
      view_(new OutcomeView(bench.sweeper)) {
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(4);
    auto* layout = new QHBoxLayout(this);
    layout->addLayout(grid);
    grid->addWidget(makeLabel(TR("sweep", "Parameter")), 0, 0);
    grid->addWidget(variable_, 0, 1, 1, 3);
    from_ = addNumberField(grid, 1, 0, "sweepFrom", TR("sweep", "From"));
    to_ = addNumberField(grid, 1, 2, "sweepTo", TR("sweep", "To"));
    count_ = addNumberField(grid, 2, 0, "sweepCount", TR("sweep", "Runs"));
    steps_ = addNumberField(grid, 2, 2, "sweepSteps", TR("sweep", "Steps"));
    grid->addWidget(makeLabel(TR("sweep", "Outcome")), 3, 0);
    grid->addWidget(outcome_, 3, 1, 1, 3);
    addToHeader({start_, clear_, progress_});
    grid->setRowStretch(4, 1);
    auto* right = new QVBoxLayout;
    layout->addLayout(right, 1);
    right->addWidget(error_);
    right->addWidget(view_, 1);
    error_->setObjectName("sweepError");
    progress_->setTextVisible(false);
    identify(progress_, "sweepProgress", TR("docks", "Sweep"));
    setRole(start_, "primary");
    setFocusProxy(variable_);

    for (QLineEdit* field : {from_, to_, count_, steps_}) {
        connect(field, &QLineEdit::returnPressed, this, &SweepPanel::startOrCancel);
    }
    const auto startAfresh = [this] {
        listEntries();
        const auto all = variables();
        variable_->setCurrentIndex(static_cast<int>(std::ranges::find(all, simcore::Timing::live,
                                                                      &simcore::Parameter::timing) -
                                                    all.begin()) %
                                   variable_->count());
        outcome_->setCurrentIndex(
            static_cast<int>(Run(bench_->document.scenario()).viewState.plot.curves.back().index));
        count_->setText("9");
        steps_->setText("200");
        suggestRange();
    };
    connect(&bench.document, &Document::opened, this, startAfresh);
    connect(variable_, &QComboBox::currentIndexChanged, this, &SweepPanel::suggestRange);
    connect(outcome_, &QComboBox::currentIndexChanged, this, &SweepPanel::refresh);
    connect(&bench.sweeper, &Sweeper::changed, this, [this] { listEntries(); });
    connect(&bench.study, &Study::exerciseOpened, &bench.sweeper, &Sweeper::clear);
    connect(&ticker_, &QTimer::timeout, this, &SweepPanel::refresh);
    startAfresh();
    onLanguage(this, [this] {
        complaint_ = {};
        listEntries();
        if (!from_->isModified() && !to_->isModified()) {
            suggestRange();
        }
    });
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

    Run subject = bench_->document.run();
    subject.viewState.selected = bench_->sweeper.entity();
    names.clear();
    for (const Channel channel : channelsOf(subject)) {
        names << sayWithUnit(nameOf(channel, subject),
                             channel.in(bench_->document.scenario()).unit);
    }
    keep(outcome_, names);
    refresh();
}

void SweepPanel::suggestRange() {
    const simcore::Parameter& parameter = chosenVariable();
    // A choice is swept through all of its entries.
    const bool isNumber = parameter.choices.empty();
    const auto [min, max] = parameter.slider.value_or(parameter.range);
    from_->setText(isNumber ? sayExactly(min) : QString());
    to_->setText(isNumber ? sayExactly(max) : QString());
    for (QLineEdit* field : {from_, to_, count_}) {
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
                            readLabelled(parameter, to_->text()), static_cast<int>(count));
        }
        const Step steps = wholeIn(*steps_, 1, simcore::maxStep);
        bench_->player.pause();
        bench_->sweeper.start(parameter, values, steps);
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
    view_->showOutcome(static_cast<std::size_t>(outcome_->currentIndex()), outcome_->currentText());
    if (sweeper.isRunning()) {
        ticker_.start(100);
    } else {
        ticker_.stop();
    }
}

} // namespace ui
