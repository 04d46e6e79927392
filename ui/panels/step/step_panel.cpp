#include "step/step_panel.h"

#include "controls/controls.h"
#include "controls/flow_layout.h"
#include "reading/examples.h"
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
      formula_(makeLabel("formula")), substituted_(makeLabel()), result_(makeLabel("result")),
      file_(makeLabel("unit")), source_(new SourceView), variables_(new VariableList(bench.walker)),
      editRule_(editRule != nullptr ? makeButton(editRule) : nullptr) {
    subject_->setObjectName("subject");
    formula_->setObjectName("formula");
    substituted_->setObjectName("substituted");
    result_->setObjectName("result");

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
    for (QWidget* part : QWidgetList{formula_, substituted_, result_, variables_, file_}) {
        details->addWidget(part);
    }
    details->addWidget(source_, 1);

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
    connect(&bench.walker, &PhaseWalker::changed, this, &StepPanel::refresh);
    connect(source_, &SourceView::lineClicked, &bench.walker, &PhaseWalker::runToLine);
    onLanguage(this, [this] { refresh(); });
    onLook(this, [this] { refresh(); });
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
    formula_->setText(say(phase->formula));
    substituted_->setText(withUnitsAttached(say(phase->substituted)));
    result_->setText(withUnitsAttached(say(phase->result)));
    // A long name in a program must not widen the dock.
    for (QLabel* label : {formula_, substituted_, result_}) {
        label->setMinimumWidth(isProgram ? 1 : 0);
    }
    file_->setText(QString::fromStdString(phase->source.file));
    source_->showListing(phase->source);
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
        pill->setText(index < phases.size()
                          ? QString::number(i + 1) + ' ' + say(phases[index].title)
                          : QString());
        pill->setChecked(index == bench_->walker.index());
    }
}

} // namespace ui
