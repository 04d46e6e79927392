#include "step/step_panel.h"

#include "controls/controls.h"
#include "controls/flow_layout.h"
#include "reading/examples.h"
#include "step/formula_view.h"
#include "step/source_view.h"
#include "step/variable_list.h"
#include "theme/look.h"

#include <QScrollArea>
#include <QVBoxLayout>

namespace ui {

namespace {

Text subjectOf(const Frame& frame) {
    const simcore::Explanation& explanation = *frame.explanation;
    const Text entity = frame.scenario->entityName.with(explanation.entity + 1);
    if (!frame.scenario->program) {
        return TR("step", "%1, from step %2 to step %3")
            .with(entity, frame.now.step - 1, frame.now.step);
    }
    const std::size_t count = explanation.ranLines.size();
    Text place = TR("step", "Step %1: %2 of %3 lines")
                     .with(frame.now.step, std::min(explanation.firstLine + 1, count), count);
    if (explanation.isCutShort) {
        place = simcore::symbols("%1 …").with(place);
    }
    return explanation.isOfWhole ? place : simcore::symbols("%1 · %2").with(entity, place);
}

} // namespace

StepPanel::StepPanel(Workbench& bench, QAction* editRule)
    : bench_(&bench), subject_(makeLabel("muted")), details_(new QWidget), pills_(new FlowLayout),
      formula_(new FormulaView(FormulaView::Role::law)),
      substituted_(new FormulaView(FormulaView::Role::numbers)),
      result_(new FormulaView(FormulaView::Role::result)), source_(new SourceView),
      variables_(new VariableList(bench.walker)),
      editRule_(editRule != nullptr ? makeButton(editRule) : nullptr) {
    subject_->setObjectName("subject");
    identify(formula_, "formula", TR("step", "Formula"));
    identify(substituted_, "substituted", TR("step", "With the numbers of this step"));
    identify(result_, "result", TR("step", "Result"));

    auto* head = new QHBoxLayout;
    head->addWidget(subject_, 1);
    const auto addButton = [&](const char* name, const char* sign, const Text& purpose,
                               const QString& key, const std::function<void()>& walk) {
        QToolButton* button = makeButton("", simcore::symbols(sign), walk);
        identify(button, name, purpose);
        onLanguage(button, [button, key] {
            button->setToolTip(button->accessibleName() + " (" + key + ')');
        });
        head->addWidget(button, 0, Qt::AlignTop);
        return button;
    };
    overButtons_ << addButton("lineBackOver", "«", TR("program", "Previous line, over calls"),
                              "⇧F6", [&bench] { bench.walker.walkOver(-1); });
    addButton("phaseBack", "‹", TR("step", "Previous phase"), ",",
              [&bench] { bench.walker.walk(-1); });
    addButton("phaseForward", "›", TR("step", "Next phase"), ".",
              [&bench] { bench.walker.walk(1); });
    overButtons_ << addButton("lineForwardOver", "»", TR("program", "Next line, over calls"), "F6",
                              [&bench] { bench.walker.walkOver(1); });

    auto* details = new QVBoxLayout(details_);
    details->setContentsMargins({});
    details->addLayout(pills_);
    details->addSpacing(4);
    for (QWidget* part : QWidgetList{formula_, substituted_, result_, variables_}) {
        details->addWidget(part);
    }
    details->addLayout(makeCodeSwitch());
    details->addWidget(source_, 100);
    details->addStretch(1);

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->addLayout(head);
    column->addWidget(details_, 100);
    column->addStretch(1);
    if (editRule_ != nullptr) {
        column->addWidget(editRule_, 0, Qt::AlignLeft);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeScrolling(content));

    connect(this, &Panel::viewChanged, &bench.document, [&bench](bool onView) {
        bench.document.changeNeeds(
            [onView](PanelNeeds& needs) { needs.stepViews += onView ? 1 : -1; });
    });
    connect(&bench.document, &Document::frameArrived, this, &StepPanel::refresh);
    connect(&bench.document, &Document::changed, this, &StepPanel::refresh);
    connect(&bench.walker, &PhaseWalker::changed, this, &StepPanel::refresh);
    connect(source_, &SourceView::lineClicked, &bench.walker, &PhaseWalker::runToLine);
    onLanguage(this, [this] { refresh(); });
    onLook(this, [this] { refresh(); });
}

QLayout* StepPanel::makeCodeSwitch() {
    auto* row = new FlowLayout;
    const auto add = [&](const char* name, const Text& text, CodeShown code) {
        QToolButton* button = makeButton(name, text, [this, code] {
            bench_->document.changeViewState(
                [code](ViewState& viewState) { viewState.code = code; });
            refresh(); // A click on the chosen button has unchecked it.
        });
        button->setCheckable(true);
        setRole(button, "switch");
        codeSwitch_[code] = button;
        row->addWidget(button);
    };
    add("codeCpp", simcore::symbols("C++"), CodeShown::cpp);
    add("codePython", simcore::symbols("Python"), CodeShown::python);
    identify(codeSwitch_[CodeShown::python], "codePython", TR("step", "Python code"));
    add("codeNone", TR("step", "No code"), CodeShown::none);
    return row;
}

void StepPanel::refresh() {
    const FramePtr& frame = bench_->document.frame();
    const simcore::Phase* phase = bench_->walker.phase();
    const bool isProgram = bench_->document.scenario().program.has_value();
    details_->setVisible(phase != nullptr);
    variables_->setVisible(isProgram);
    for (QWidget* button : std::as_const(overButtons_)) {
        button->setVisible(isProgram);
    }
    if (editRule_ != nullptr) {
        editRule_->setVisible(hasTwin(bench_->document.scenario()));
    }
    if (phase == nullptr) {
        subject_->setText(say(bench_->player.isPlaying()
                                  ? TR("step", "Pause to look inside a step.")
                                  : TR("step", "Take a step to see how it is computed. The comma "
                                               "and full stop keys walk through its phases.")));
        return;
    }
    subject_->setText(say(subjectOf(*frame)));
    showPhases(isProgram ? std::span<const simcore::Phase>() : frame->explanation->phases);
    variables_->showVariables(phase->variables);
    StepNotation notation = phase->scene.cells ? StepNotation::cells : StepNotation::vectors;
    notation = isProgram ? StepNotation::program : notation;
    formula_->showText(phase->formula, notation);
    substituted_->showText(phase->substituted, notation);
    result_->showText(phase->result, notation);
    showCode(*frame->scenario, *phase);
}

void StepPanel::showCode(const simcore::Scenario& scenario, const simcore::Phase& phase) {
    const bool hasCpp = !scenario.program;
    const bool hasPython = scenario.program || hasTwin(scenario);
    CodeShown code = bench_->document.viewState().code;
    if (code != CodeShown::none && !(hasCpp && hasPython)) {
        code = hasCpp ? CodeShown::cpp : CodeShown::python;
    }
    codeSwitch_[CodeShown::cpp]->setVisible(hasCpp);
    codeSwitch_[CodeShown::python]->setVisible(hasPython);
    for (const auto& [each, button] : codeSwitch_) {
        button->setChecked(each == code);
    }

    source_->setVisible(code != CodeShown::none);
    if (scenario.program) {
        source_->showProgram(scenario.isEditable() ? phase.source : translatedListing(phase.source),
                             QString::fromStdString(scenario.program->source));
    } else if (code == CodeShown::python) {
        source_->showRule(listingOfTwin(scenario, phase));
    } else {
        source_->showRule(phase.source);
    }
}

void StepPanel::showPhases(std::span<const simcore::Phase> phases) {
    while (pills_->count() < std::ssize(phases)) {
        const auto index = static_cast<std::size_t>(pills_->count());
        QToolButton* pill = makeButton("", {}, [this, index] { bench_->walker.enter(index); });
        pill->setObjectName(QString("phase%1").arg(index));
        pill->setCheckable(true);
        setRole(pill, "pill");

        pills_->addWidget(pill);
    }
    for (int i = 0; i < pills_->count(); ++i) {
        auto* pill = qobject_cast<QToolButton*>(pills_->itemAt(i)->widget());
        const auto index = static_cast<std::size_t>(i);
        pill->setVisible(index < phases.size());
        // Of many phases only the chosen one has its name, or the pills would crowd out the code.
        constexpr std::size_t mostNamed = 4;
        const QString number = QString::number(i + 1);
        const QString name =
            index < phases.size() ? number + ' ' + say(phases[index].title) : QString();
        const bool isNamed = phases.size() <= mostNamed || index == bench_->walker.index();
        pill->setText(isNamed ? name : ' ' + number + ' ');
        pill->setToolTip(isNamed ? QString() : name);
        pill->setAccessibleName(name);
        pill->setChecked(index == bench_->walker.index());
    }
}

} // namespace ui
