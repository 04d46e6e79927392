#include "parameters/parameter_row.h"

#include "controls/controls.h"
#include "controls/value_field.h"
#include "frames/redaction.h"
#include "parameters/block_table.h"
#include "parameters/complaint.h"
#include "parameters/later_change.h"
#include "parameters/parameter_slider.h"
#include "parameters/slider_scale.h"
#include "run/variation.h"
#include "text/number_reader.h"
#include "theme/icons.h"
#include "theme/look.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QStyle>

namespace ui {

using simcore::ParameterType;

ParameterRow::ParameterRow(Workbench& bench, const simcore::Parameter& parameter, QGridLayout& grid,
                           bool forAudience)
    : QObject(&grid), bench_(&bench), parameter_(&parameter), scenario_(&bench.document.scenario()),
      grid_(&grid), row_(grid.rowCount()), label_(makeLabel(parameter.label)) {
    label_->setObjectName(named("Label"));
    makeControl();
    makeButtons();
    label_->setBuddy(control_);
    if (switch_ != nullptr) {
        auto* line = new QHBoxLayout;
        line->setSpacing(6);
        line->addWidget(switch_);
        line->addWidget(label_, 1);
        grid.addLayout(line, row_ + 1, 0, 1, 3);
    }
    arrange(false);
    pin_->setHidden(forAudience);
    if (parameter.type == ParameterType::real || parameter.type == ParameterType::integer) {
        makeSlider();
        onLook(this, [this, forAudience] {
            field_->setFixedWidth(qRound((forAudience ? 170 : fieldWidth) * textScale()));
        });
    } else if (table_ != nullptr) {
        grid.addWidget(table_, row_ + 2, 0, 1, columns);
    }
    if (!forAudience && parameter.timing == simcore::Timing::live) {
        grid.addWidget(makeLaterChange(bench.document, parameter, grid.parentWidget()), row_ + 3, 0,
                       1, columns);
    }
    grid.setRowMinimumHeight(row_ + 4, slider_ != nullptr ? 2 : 6);

    complaint_ = new Complaint(control_, named("Error"));
    connect(complaint_, &Complaint::readingChosen, this, [this](double value) {
        control_->setFocus();
        choose(value);
    });
    if (field_ != nullptr) {
        connect(field_, &ValueField::refused, complaint_, &Complaint::tell);
        connect(field_, &ValueField::refused, this, &ParameterRow::refreshWords);
    }
    control_->installEventFilter(this);
    onLanguage(this, [this] { refreshWords(); });
}

void ParameterRow::arrange(bool stacked) {
    if (std::exchange(stacked_, stacked) == stacked) {
        return;
    }
    const auto put = [this](QWidget* widget, int row, int column, int span) {
        grid_->removeWidget(widget);
        grid_->addWidget(widget, row_ + row, column, 1, span);
    };
    put(reset_, 1, 3, 1);
    put(pin_, 1, 4, 1);
    if (switch_ != nullptr) {
        return;
    }
    // A list or a formula needs more room than a number.
    const bool isWide = choices_ != nullptr || parameter_->type == ParameterType::formula;
    const int wideFrom = stacked ? 0 : 1;
    const int column = isWide ? wideFrom : 2;
    put(label_, stacked ? 0 : 1, 0, stacked ? columns : column);
    put(control_, 1, column, 3 - column);
}

int ParameterRow::leastWidth() const {
    // Measure the label in bold, as it is shown after a change, and broken into two lines at most.
    QFont bold = label_->font();
    bold.setBold(true);
    const QFontMetrics metrics(bold);
    int width = metrics.horizontalAdvance(label_->text()) * 6 / 10;
    for (const QString& word : label_->text().split(' ')) {
        width = std::max(width, metrics.horizontalAdvance(word));
    }
    constexpr int buttonsAndMargins = 84;
    const int value = slider_ != nullptr ? field_->minimumWidth() : qRound(150 * textScale());
    return switch_ != nullptr ? 0 : width + value + buttonsAndMargins;
}

void ParameterRow::makeSlider() {
    slider_ = new ParameterSlider(*parameter_);
    identify(slider_, named("Slider"), parameter_->label);
    slider_->scrubWith(label_);
    connect(slider_, &ParameterSlider::chosen, this, [this](double value) { choose(value); });
    connect(slider_, &ParameterSlider::labelClicked, field_, &QLineEdit::selectAll);
    connect(slider_, &ParameterSlider::held, this, [this](bool isHeld) {
        if (isHeld) {
            field_->setFocus();
            bench_->document.beginGesture();
        } else {
            bench_->document.endGesture();
            field_->selectAll();
        }
        bench_->player.preview(isHeld);
    });
    const auto endAt = [](double value, Qt::Alignment side) {
        QLabel* end = makeLabel(simcore::symbols("%1").with(value), "note");
        end->setWordWrap(false);
        end->setMinimumWidth(26);
        end->setAlignment(side | Qt::AlignVCenter);
        return end;
    };
    const auto [min, max] = SliderScale(*parameter_).range();
    sliderLine_ = new QWidget;
    auto* line = new QHBoxLayout(sliderLine_);
    line->setContentsMargins({});
    line->setSpacing(4);
    line->addWidget(endAt(min, Qt::AlignRight));
    line->addWidget(slider_, 1);
    line->addWidget(endAt(max, Qt::AlignLeft));
    grid_->addWidget(sliderLine_, row_ + 2, 0, 1, columns);
}

void ParameterRow::makeControl() {
    if (parameter_->type == ParameterType::choice) {
        control_ = choices_ = makeComboBox("", parameter_->label);
        connect(choices_, &QComboBox::currentIndexChanged, this, [this](int index) {
            choose(parameter_->choices.at(static_cast<std::size_t>(index)).name);
        });
    } else if (parameter_->type == ParameterType::boolean) {
        control_ = switch_ = new QCheckBox;
        connect(switch_, &QCheckBox::clicked, this, [this](bool on) { choose(on); });
    } else {
        control_ = field_ = new ValueField(parameter_->unit, [this](const QString& typed) {
            const simcore::Value read = readLabelled(*parameter_, typed);
            set(read);
            showInField(read);
        });
        if (parameter_->type == ParameterType::formula) {
            field_->useForText();
        }
    }
    identify(control_, named(""), parameter_->label);
    if (parameter_->isBlockTable) {
        table_ = new BlockTable;
        identify(table_, named("Blocks"), parameter_->label);
        connect(table_, &BlockTable::edited, this,
                [this](const QString& digits) { choose(digits.toStdString()); });
    }
}

void ParameterRow::makeButtons() {
    reset_ = makeButton("", {}, [this] {
        control_->setFocus();
        choose(original());
    });
    reset_->setIcon(iconOf(Glyph::reset, &Palette::accent));
    identify(reset_, named("Reset"), TR("parameters", "Reset %1").with(parameter_->label));
    QSizePolicy policy = reset_->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    reset_->setSizePolicy(policy);

    pin_ = makeButton("", {}, [this] {
        bench_->document.edit(TR("undo", "Change of a pin"), [this](Run& run) {
            if (run.pins.parameters.erase(parameter_->name) == 0) {
                run.pins.parameters.insert(parameter_->name);
            }
        });
    });
    pin_->setIcon(iconOf(Glyph::pin, &Palette::faint, &Palette::accent));
    pin_->setCheckable(true);
    identify(pin_, named("Pin"),
             TR("parameters", "Show %1 while presenting").with(parameter_->label));
    for (QToolButton* button : {reset_, pin_}) {
        setRole(button, "flat");
        button->setIconSize({14, 14});
    }
}

Text ParameterRow::help() const {
    const Exercise* exercise = bench_->study.shownExercise();
    const bool isWithheld =
        isHidden() || (exercise != nullptr && exercise->withheldHelp.contains(parameter_->name));
    Text words = isWithheld ? Text() : parameter_->help;
    if (slider_ == nullptr || isHidden()) {
        return words;
    }
    const Text limits =
        (exercise != nullptr ? TR("parameters", "Range: %1 to %2. This exercise starts with %3.")
                             : TR("parameters", "Range: %1 to %2. Default: %3."))
            .with(parameter_->range.min, parameter_->range.max, std::get<double>(original()));
    const Text fine = TR("parameters", "Hold Shift for finer steps.");
    return words.empty() ? simcore::symbols("%1 %2").with(limits, fine)
                         : simcore::symbols("%1\n%2 %3").with(words, limits, fine);
}

void ParameterRow::dropTyped() {
    if (field_ != nullptr) {
        field_->revert();
    }
}

void ParameterRow::refreshWords() {
    if (scenario_ != &bench_->document.scenario()) {
        return;
    }
    const QString words = say(help());
    for (QWidget* widget : std::initializer_list<QWidget*>{label_, control_, slider_}) {
        if (widget != nullptr) {
            widget->setToolTip(words.isEmpty() ? words : asRichText(words));
            widget->setAccessibleDescription(
                (say(complaint_->reason()) + ' ' + sayWithUnit(words, parameter_->unit)).trimmed());
        }
    }
    for (QToolButton* button : {reset_, pin_}) {
        button->setToolTip(button->accessibleName());
    }
    refresh();
}

simcore::Value ParameterRow::valueIn(const simcore::Script& script) const {
    const Document& document = bench_->document;
    if (parameter_ == &seedParameter()) {
        return static_cast<double>(script.seed());
    }
    return redacted(script.settingsAt(document.step()), document.run().hidden())
        .value(parameter_->name);
}

simcore::Value ParameterRow::shownValue() const {
    const FramePtr& frame = bench_->document.frame();
    if (!frame) {
        return valueIn(bench_->document.recording().script());
    }
    return parameter_ == &seedParameter() ? static_cast<double>(frame->seed)
                                          : frame->settings.value(parameter_->name);
}

simcore::Value ParameterRow::original() const {
    const Exercise* exercise = bench_->study.shownExercise();
    return exercise != nullptr ? valueIn(*exercise->start.script) : parameter_->defaultValue;
}

bool ParameterRow::isHidden() const {
    const FramePtr& frame = bench_->document.frame();
    return (frame ? frame->hidden : bench_->document.run().hidden()) == parameter_->name;
}

void ParameterRow::set(const simcore::Value& value) {
    // After a switch of scenario, a field of the old one may still commit as it loses the focus.
    if (scenario_ != &bench_->document.scenario()) {
        return;
    }
    if (parameter_ == &seedParameter()) {
        bench_->document.setSeed(static_cast<simcore::Seed>(std::get<double>(value)));
    } else {
        bench_->document.setParameters({{parameter_->name, value}});
    }
}

void ParameterRow::choose(const simcore::Value& value) {
    dropTyped();
    try {
        set(value);
        complaint_->tell({});
    } catch (const simcore::BadInput& error) {
        complaint_->tell(error.message());
    }
}

void ParameterRow::stepBy(int notches, Qt::KeyboardModifiers modifiers) {
    field_->commit();
    const double now = std::get<double>(valueIn(bench_->document.recording().script()));
    choose(SliderScale(*parameter_, modifiers.testFlag(Qt::ShiftModifier)).stepped(now, notches));
    bench_->player.preview(true);
}

void ParameterRow::showInField(const simcore::Value& value) {
    const auto* number = std::get_if<double>(&value);
    if (number == nullptr) {
        // A text that is too long to edit in one line, such as a large pattern, is only hinted at.
        const QString whole = machineValue(value);
        const QString text = whole.size() > 10'000 ? sayValue(*parameter_, value) : whole;
        field_->showValue(text, text);
        return;
    }
    // Nobody types twelve digits: such a number came from a fraction or from another unit.
    const bool isLong =
        *number != std::round(*number) && QString::number(*number, 'g', 11).toDouble() != *number;
    field_->showValue(isLong ? sayNumber(*number, 4) : sayExactly(*number),
                      "≈" + sayNumber(*number, 3));
}

void ParameterRow::showStanding(bool changed) {
    const Exercise* exercise = bench_->study.shownExercise();
    const bool allowed = exercise != nullptr && exercise->allows(parameter_->name);
    if (label_->font().bold() != changed) {
        label_->setStyleSheet(changed ? "font-weight: bold" : "");
    }
    reset_->setVisible(changed);
    const bool isLocked =
        exercise != nullptr && std::holds_alternative<GoalTask>(exercise->task) && !allowed;
    const char* other = isLocked ? "muted" : "";
    if (const char* role = allowed ? "allowed" : other; label_->property("role") != role) {
        control_->setProperty("allowed", allowed);
        control_->style()->polish(control_);
        setRole(label_, role);
    }
}

void ParameterRow::refresh() {
    if (scenario_ != &bench_->document.scenario()) {
        return;
    }
    const bool hidden = isHidden();
    const simcore::Value now = shownValue();
    control_->setDisabled(hidden);
    showStanding(now != original());
    pin_->setChecked(bench_->document.run().pins.parameters.contains(parameter_->name));

    if (field_ != nullptr && hidden) {
        field_->showValue("?", "?");
    } else if (field_ != nullptr) {
        showInField(now);
    }
    if (table_ != nullptr) {
        table_->showTable(machineValue(now));
    }
    if (slider_ != nullptr) {
        sliderLine_->setHidden(hidden);
        slider_->showValue(std::get<double>(now));
        slider_->markDefault(std::get<double>(original()));
    } else if (switch_ != nullptr) {
        switch_->setChecked(std::get<bool>(now));
    } else if (choices_ != nullptr) {
        QStringList labels;
        for (const simcore::Choice& choice : parameter_->choices) {
            labels << say(choice.label);
        }
        const auto chosen = std::ranges::find(parameter_->choices, std::get<std::string>(now),
                                              &simcore::Choice::name);
        showEntries(choices_, labels, chosen - parameter_->choices.begin());
    }
}

bool ParameterRow::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusIn) {
        emit helpChanged(help());
    } else if (event->type() == QEvent::FocusOut) {
        emit helpChanged({});
        bench_->player.preview(false);
        if (field_ == nullptr || !field_->isModified()) {
            complaint_->tell({});
        }
    }
    const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (key != nullptr && slider_ != nullptr &&
        (key->key() == Qt::Key_Up || key->key() == Qt::Key_Down)) {
        stepBy(key->key() == Qt::Key_Up ? 1 : -1, key->modifiers());
        return true;
    }
    if (event->type() != QEvent::Wheel) {
        return false;
    }
    // Scrolling through the form must not edit whatever passes under the pointer.
    event->setAccepted(control_->hasFocus() && slider_ != nullptr);
    if (event->isAccepted()) {
        const auto* wheel = static_cast<QWheelEvent*>(event);
        wheelAngle_ += wheel->angleDelta().x() + wheel->angleDelta().y();
        if (const int notches = wheelAngle_ / QWheelEvent::DefaultDeltasPerStep; notches != 0) {
            wheelAngle_ %= QWheelEvent::DefaultDeltasPerStep;
            stepBy(notches, wheel->modifiers());
        }
    }
    return event->isAccepted() || !control_->hasFocus();
}

} // namespace ui
