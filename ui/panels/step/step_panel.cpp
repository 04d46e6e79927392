#include "step/step_panel.h"

#include "controls/controls.h"
#include "controls/flow_layout.h"
#include "step/source_view.h"
#include "theme/look.h"

#include <QScrollArea>
#include <QVBoxLayout>

namespace ui {

StepPanel::StepPanel(Workbench& bench)
    : bench_(&bench), subject_(makeLabel("muted")), details_(new QWidget), pills_(new FlowLayout),
      formula_(makeLabel("formula")), substituted_(makeLabel()), result_(makeLabel("result")),
      file_(makeLabel("unit")), source_(new SourceView) {
    subject_->setObjectName("subject");
    formula_->setObjectName("formula");
    substituted_->setObjectName("substituted");
    result_->setObjectName("result");

    auto* head = new QHBoxLayout;
    head->addWidget(subject_, 1);
    for (const int direction : {-1, 1}) {
        const bool back = direction < 0;
        QToolButton* button = makeButton("", simcore::symbols(back ? "‹" : "›"),
                                         [&bench, direction] { bench.walker.walk(direction); });
        identify(button, back ? "phaseBack" : "phaseForward",
                 back ? TR("step", "Previous phase") : TR("step", "Next phase"));
        onLanguage(button, [button, back] {
            button->setToolTip(button->accessibleName() + (back ? " (,)" : " (.)"));
        });
        head->addWidget(button, 0, Qt::AlignTop);
    }

    auto* details = new QVBoxLayout(details_);
    details->setContentsMargins({});
    details->addLayout(pills_);
    for (QLabel* label : {formula_, substituted_, result_, file_}) {
        details->addWidget(label);
    }
    details->addWidget(source_, 1);

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->addLayout(head);
    column->addWidget(details_, 100);
    column->addStretch(1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeScrolling(content));

    connect(this, &Panel::viewChanged, &bench.document, [&bench](bool onView) {
        bench.document.changeNeeds(
            [onView](PanelNeeds& needs) { needs.stepViews += onView ? 1 : -1; });
    });
    connect(&bench.document, &Document::frameArrived, this, &StepPanel::refresh);
    connect(&bench.walker, &PhaseWalker::changed, this, &StepPanel::refresh);
    onLanguage(this, [this] { refresh(); });
    onLook(this, [this] { refresh(); });
}

void StepPanel::refresh() {
    const FramePtr& frame = bench_->document.frame();
    const simcore::Phase* phase = bench_->walker.phase();
    details_->setVisible(phase != nullptr);
    if (phase == nullptr) {
        subject_->setText(say(bench_->player.isPlaying()
                                  ? TR("step", "Pause to look inside a step.")
                                  : TR("step", "Take a step to see how it is computed. The comma "
                                               "and full stop keys walk through its phases.")));
        return;
    }
    const Text subject = frame->scenario->entityName.with(frame->explanation->entity + 1);
    subject_->setText(say(TR("step", "%1, from step %2 to step %3")
                              .with(subject, frame->now.step - 1, frame->now.step)));
    showPhases(frame->explanation->phases);
    formula_->setText(say(phase->formula));
    substituted_->setText(withUnitsAttached(say(phase->substituted)));
    result_->setText(withUnitsAttached(say(phase->result)));
    file_->setText(QString::fromStdString(phase->source.file));
    source_->showListing(phase->source);
}

void StepPanel::showPhases(const std::vector<simcore::Phase>& phases) {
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
