#include "program/program_panel.h"

#include "access/painted_widget.h"
#include "controls/controls.h"
#include "program/code_editor.h"
#include "program/find_bar.h"
#include "program/python_scanner.h"
#include "theme/look.h"

#include <QFileInfo>
#include <QScrollBar>
#include <QVBoxLayout>

namespace ui {
namespace {

QString withCodeMarked(const QString& message) {
    return withCodeBetween(message.toHtmlEscaped(),
                           R"(<b style="font-family: 'Noto Sans Mono', monospace">)", "</b>");
}

} // namespace

ProgramPanel::ProgramPanel(Workbench& bench, Actions& actions)
    : bench_(&bench), editor_(new CodeEditor), state_(makeLabel("muted")),
      invitation_(makeLabel(TR("program", "No program is open. The Program menu starts a new one, "
                                          "or opens the rule of a scenario as Python."),
                            "help")),
      faultTitle_(makeLabel("strong")), faultWords_(makeLabel()), faultValues_(makeLabel("muted")),
      narrowButton_(makeButton("replaceFullWidth",
                               TR("program", "Replace the full-width characters"),
                               [this] {
                                   editor_->changeSource(withoutFullWidthCode(editor_->source()));
                                   editor_->setFocus();
                                   bench_->programmer.run();
                               })),
      faultBox_(makeFaultBox()), output_(new QPlainTextEdit) {
    QToolButton* run = makeButton("runText", TR("program", "Run"),
                                  [&actions] { actions["runProgram"]->trigger(); });
    setRole(run, "primary");
    onLanguage(run, [run, action = actions["runProgram"]] { run->setToolTip(action->toolTip()); });
    connect(actions["runProgram"], &QAction::enabledChanged, run, &QWidget::setEnabled);
    state_->setObjectName("programState");
    state_->setWordWrap(false);
    state_->setContentsMargins(8, 5, 0, 5);
    addToHeader({run, state_});

    identify(output_, "output", TR("program", "Output"));
    setRole(output_, "output");
    output_->setReadOnly(true);
    output_->setTabChangesFocus(true);
    output_->hide();
    onLook(output_, [this] { output_->setFixedHeight(qRound(96 * textScale())); });
    auto* find = new FindBar(*editor_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(invitation_);
    layout->addWidget(editor_, 1);
    for (QWidget* part : QWidgetList{find, faultBox_, output_}) {
        layout->addWidget(part);
    }
    setFocusProxy(editor_);

    connect(editor_, &CodeEditor::findWanted, find, &FindBar::open);
    connect(editor_, &CodeEditor::textChanged, this, &ProgramPanel::keepText);
    connect(editor_, &CodeEditor::lineChosen, this, [this](int number) {
        if (bench_->document.run().drafts.contains(&bench_->document.scenario())) {
            bench_->document.notices().post(TR(
                "program", "Run the changed text first, so that its lines are those of the run."));
        } else {
            bench_->walker.runToLine(number);
        }
    });
    connect(&bench.study, &Study::exerciseOpened, this, [this] { shownRun_ = {}; });
    connect(&bench.document, &Document::opened, this, &ProgramPanel::showText);
    connect(&bench.document, &Document::edited, this, &ProgramPanel::showText);
    connect(&bench.programmer, &Programmer::reloaded, this, &ProgramPanel::showText);
    connect(&bench.programmer, &Programmer::changed, this, &ProgramPanel::showFault);
    connect(&bench.programmer, &Programmer::faulted, this, [this] {
        announce(faultWords_, faultTitle_->text() + ". " +
                                  withCodeBetween(say(bench_->programmer.fault()->message)));
        // Queued, so that the fault's box takes its room first.
        QMetaObject::invokeMethod(editor_, &CodeEditor::goToFault, Qt::QueuedConnection);
    });
    connect(&bench.document, &Document::frameArrived, this, &ProgramPanel::showOutput);
    connect(&bench.walker, &PhaseWalker::changed, this, &ProgramPanel::showWalkedLine);
    onLanguage(this, [this] { showFault(); });
    showText();
}

QWidget* ProgramPanel::makeFaultBox() {
    auto* box = new QWidget;
    setRole(box, "fault");
    faultTitle_->setObjectName("faultTitle");
    faultWords_->setObjectName("faultWords");
    faultValues_->setObjectName("faultValues");
    faultWords_->setTextFormat(Qt::RichText);
    auto* column = new QVBoxLayout(box);
    column->setSpacing(3);
    for (QLabel* label : {faultTitle_, faultWords_, faultValues_}) {
        label->setMinimumWidth(1);
        column->addWidget(label);
    }
    column->addWidget(narrowButton_, 0, Qt::AlignLeft);
    return box;
}

void ProgramPanel::showText() {
    const Document& document = bench_->document;
    const bool isProgram = document.scenario().isEditable();
    const QString text = isProgram ? document.run().programText() : QString();
    isShowingText_ = true;
    // Undo in the editor must not bring back the text of another program or student.
    if (const std::pair run(document.scenario().id, document.showsLessonRun());
        std::exchange(shownRun_, run) != run ||
        (editor_->document()->isEmpty() && !text.isEmpty())) {
        editor_->setPlainText(text);
    } else {
        editor_->changeSource(text);
    }
    isShowingText_ = false;
    editor_->setEnabled(isProgram);
    invitation_->setHidden(isProgram);
    showState();
}

void ProgramPanel::keepText() {
    if (!isShowingText_ && bench_->document.scenario().isEditable()) {
        bench_->document.setDraft(editor_->source());
        showState();
        showWalkedLine();
    }
}

void ProgramPanel::showState() {
    const Document& document = bench_->document;
    QString words = QFileInfo(bench_->programmer.filePath()).fileName();
    if (bench_->programmer.isBusy()) {
        words = say(TR("program", "Starting…"));
    } else if (document.run().drafts.contains(&document.scenario())) {
        words = say(TR("program", "Changed. Ctrl+Enter runs it."));
    }
    state_->setText(
        state_->fontMetrics().elidedText(words, Qt::ElideMiddle, qRound(260 * textScale())));
}

void ProgramPanel::showFault() {
    const std::optional<simcore::ProgramFault>& fault = bench_->programmer.fault();
    const bool fitsText = fault && bench_->programmer.faultyText() == editor_->source();
    showState();
    faultBox_->setVisible(fault.has_value());
    editor_->markFault(fitsText ? fault : std::nullopt);
    if (!fault) {
        return;
    }
    const Text line = TR("python", "Line %1").with(std::to_string(fault->from.line));
    faultTitle_->setText(
        say(fault->type == "Refused" ? line : simcore::symbols("%1 · %2").with(line, fault->type)));
    faultWords_->setText(withCodeMarked(say(fault->message)));
    QStringList values;
    for (const auto& [name, value] : fault->variables) {
        values << QString::fromStdString(name) + " = " + QString::fromStdString(value);
    }
    faultValues_->setText(values.join(",   "));
    faultValues_->setHidden(values.isEmpty());
    narrowButton_->setVisible(withoutFullWidthCode(editor_->source()) != editor_->source());
    showOutput();
}

void ProgramPanel::showOutput() {
    constexpr std::size_t mostBytes = 20'000;
    const FramePtr& frame = bench_->document.frame();
    std::vector<simcore::Printout> output =
        frame ? frame->output : std::vector<simcore::Printout>();
    if (const auto& fault = bench_->programmer.fault(); fault && !fault->output.empty()) {
        const std::optional<Step> lastGood = bench_->programmer.faultStep();
        if (!lastGood || (frame && frame->now.step == lastGood)) {
            output.push_back({-1, fault->output});
        }
    }
    QStringList lines;
    for (const auto& [step, text] : output) {
        const QString latest =
            QString::fromStdString(text.substr(text.size() - std::min(text.size(), mostBytes)));
        for (const QString& line :
             (latest.endsWith('\n') ? latest.chopped(1) : latest).split('\n')) {
            // What was printed on the way to a fault belongs to no step.
            lines << (step < 0 ? QString("!") : QString::number(step)).rightJustified(4) + " │ " +
                         line.left(500);
        }
    }
    const QString text =
        lines.mid(std::max<qsizetype>(0, lines.size() - (bench_->player.isPlaying() ? 8 : 500)))
            .join('\n');
    const auto& program = bench_->document.scenario().program;
    output_->setVisible(!text.isEmpty() || (program && program->prints));
    if (text != output_->toPlainText()) {
        output_->setPlainText(text);
        output_->verticalScrollBar()->setValue(output_->verticalScrollBar()->maximum());
    }
}

void ProgramPanel::showWalkedLine() {
    const Document& document = bench_->document;
    const simcore::Phase* phase = bench_->walker.phase();
    int first = 0;
    int last = 0;
    if (phase != nullptr && bench_->walker.isInside() && document.scenario().isEditable() &&
        !document.run().drafts.contains(&document.scenario())) {
        for (const simcore::Listing::Line& line : phase->source.lines) {
            first = line.current && first == 0 ? line.number : first;
            last = line.current ? line.number : last;
        }
    }
    editor_->markLines(first, last);
}

} // namespace ui
