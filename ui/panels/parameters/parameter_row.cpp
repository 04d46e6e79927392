#include "parameters/parameter_row.h"

#include "controls/controls.h"
#include "controls/value_field.h"
#include "frames/redaction.h"
#include "parameters/block_table.h"
#include "parameters/slider_scale.h"
#include "run/variation.h"
#include "text/number_reader.h"
#include "theme/icons.h"
#include "theme/look.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QSlider>

namespace ui {

using simcore::ParameterType;

ParameterRow::ParameterRow(Workbench& bench, const simcore::Parameter& parameter, QGridLayout& grid,
                           bool forAudience)
    : QObject(&grid), bench_(&bench), parameter_(&parameter), scenario_(&bench.document.scenario()),
      grid_(&grid), row_(grid.rowCount()), label_(makeLabel(parameter.label)),
      error_(makeLabel("error")) {
    label_->setObjectName(named("Label"));
    error_->setObjectName(named("Error"));
    makeControl();
    makeButtons();

    label_->setBuddy(control_);
    grid.addWidget(error_, row_ + 2, 0, 1, 5);
    if (table_ != nullptr) {
        grid.addWidget(table_, row_ + 3, 0, 1, 5);
    }
    if (switch_ != nullptr) {
        auto* line = new QHBoxLayout;
        line->setSpacing(6);
        line->addWidget(switch_);
        line->addWidget(label_, 1);
        grid.addLayout(line, row_ + 1, 0, 1, 3);
    }
    arrange(forAudience);
    pin_->setHidden(forAudience);
    if (slider_ != nullptr) {
        onLook(this, [this, forAudience] {
            field_->setFixedWidth(qRound((forAudience ? 170 : fieldWidth) * textScale()));
        });
    }
    for (QWidget* widget : std::initializer_list<QWidget*>{control_, slider_}) {
        if (widget != nullptr) {
            widget->installEventFilter(this);
        }
    }
    onLanguage(this, [this] { retranslate(); });
}

void ParameterRow::arrange(bool stacked) {
    const auto put = [this](QWidget* widget, int row, int column, int columns) {
        grid_->removeWidget(widget);
        grid_->addWidget(widget, row_ + row, column, 1, columns);
    };
    put(reset_, 1, 3, 1);
    put(pin_, 1, 4, 1);
    if (switch_ != nullptr) {
        return;
    }
    const int first = stacked ? 0 : 1;
    put(label_, stacked ? 0 : 1, 0, stacked ? 5 : 1);
    if (slider_ != nullptr) {
        put(slider_, 1, first, 2 - first);
    }
    const int column = slider_ != nullptr ? 2 : first;
    put(control_, 1, column, 3 - column);
}

int ParameterRow::leastLabelWidth() const {
    // Measure the label in bold, as it is shown after a change, and broken into two lines at most.
    QFont bold = label_->font();
    bold.setBold(true);
    const QFontMetrics metrics(bold);
    int width = metrics.horizontalAdvance(label_->text()) * 6 / 10;
    for (const QString& word : label_->text().split(' ')) {
        width = std::max(width, metrics.horizontalAdvance(word));
    }
    return switch_ != nullptr ? 0 : width;
}

void ParameterRow::makeSlider() {
    const SliderScale scale(*parameter_);
    slider_ = new QSlider(Qt::Horizontal);
    slider_->setRange(scale.first(), scale.last());
    slider_->setMinimumWidth(40);
    // Tab skips the slider, because the keys in the field move it too.
    slider_->setFocusPolicy(Qt::ClickFocus);
    identify(slider_, named("Slider"), parameter_->label);
    connect(slider_, &QSlider::valueChanged, this,
            [this, scale](int position) { set(scale.valueAt(position)); });
    connect(slider_, &QSlider::sliderPressed, this, [this] { preview(true); });
    connect(slider_, &QSlider::sliderReleased, this, [this] { preview(false); });
}

void ParameterRow::makeControl() {
    if (parameter_->type == ParameterType::choice) {
        control_ = choices_ = makeComboBox("", parameter_->label);
        connect(choices_, &QComboBox::currentIndexChanged, this, [this](int index) {
            set(parameter_->choices.at(static_cast<std::size_t>(index)).name);
        });
    } else if (parameter_->type == ParameterType::boolean) {
        control_ = switch_ = new QCheckBox;
        connect(switch_, &QCheckBox::clicked, this, [this](bool on) { set(on); });
    } else {
        control_ = field_ = new ValueField(parameter_->unit, [this](const QString& typed) {
            const simcore::Value read = readLabelled(*parameter_, typed);
            set(read);
            showInField(read);
        });
        if (parameter_->type == ParameterType::formula) {
            field_->useForText();
        } else {
            makeSlider();
        }
        connect(field_, &ValueField::refused, this, [this](const Text& reason) {
            complaint_ = reason;
            retranslate();
        });
    }
    identify(control_, named(""), parameter_->label);
    if (parameter_->isBlockTable) {
        table_ = new BlockTable;
        identify(table_, named("Blocks"), parameter_->label);
        connect(table_, &BlockTable::edited, this,
                [this](const QString& digits) { set(digits.toStdString()); });
    }
}

void ParameterRow::makeButtons() {
    reset_ = makeButton("", {}, [this] {
        if (field_ != nullptr) {
            field_->revert();
        }
        control_->setFocus();
        set(parameter_->defaultValue);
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

void ParameterRow::retranslate() {
    for (QWidget* widget : std::initializer_list<QWidget*>{label_, control_, slider_}) {
        if (widget != nullptr) {
            widget->setToolTip(asRichText(say(parameter_->help)));
            widget->setAccessibleDescription(
                QStringList{say(complaint_), sayWithUnit(say(parameter_->help), parameter_->unit)}
                    .join(' ')
                    .trimmed());
        }
    }
    for (QToolButton* button : {reset_, pin_}) {
        button->setToolTip(button->accessibleName());
    }
    error_->setText(say(complaint_));
    error_->setHidden(complaint_.empty());
    refresh();
}

simcore::Value ParameterRow::value() const {
    // Show the frame's value, so that the form and the picture always show the same step.
    const Document& document = bench_->document;
    const FramePtr& frame = document.frame();
    if (parameter_ == &seedParameter()) {
        return static_cast<double>(frame ? frame->seed : document.recording().script().seed());
    }
    return frame ? frame->settings.value(parameter_->name)
                 : redacted(document.recording().script().settingsAt(document.step()),
                            document.run().hidden())
                       .value(parameter_->name);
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

void ParameterRow::showInField(const simcore::Value& value) {
    const auto* number = std::get_if<double>(&value);
    const QString exact = number != nullptr ? sayExactly(*number) : machineValue(value);
    field_->showValue(exact, number != nullptr ? "≈" + sayNumber(*number, 3) : exact);
}

void ParameterRow::preview(bool wanted) {
    bench_->document.changeNeeds(
        [&](PanelNeeds& needs) { needs.preview = wanted && !bench_->player.isPlaying(); });
}

void ParameterRow::refresh() {
    if (scenario_ != &bench_->document.scenario()) {
        return;
    }
    const FramePtr& frame = bench_->document.frame();
    const bool hidden =
        (frame ? frame->hidden : bench_->document.run().hidden()) == parameter_->name;
    const simcore::Value now = value();
    const bool changed = now != parameter_->defaultValue;
    control_->setDisabled(hidden);
    if (slider_ != nullptr) {
        slider_->setHidden(hidden);
    }
    if (label_->font().bold() != changed) {
        label_->setStyleSheet(changed ? "font-weight: bold" : "");
    }
    reset_->setVisible(changed);
    pin_->setChecked(bench_->document.run().pins.parameters.contains(parameter_->name));

    if (field_ != nullptr && hidden) {
        field_->showValue("?", "?");
    } else if (field_ != nullptr) {
        showInField(now);
    }
    if (table_ != nullptr) {
        table_->showTable(machineValue(now));
    }
    if (slider_ != nullptr && field_ != nullptr) {
        // While the user moves the slider, an outdated frame must not pull it back.
        if (!slider_->isSliderDown() &&
            (bench_->document.isSettled() || !(slider_->hasFocus() || field_->hasFocus()))) {
            const QSignalBlocker quiet(slider_);
            slider_->setValue(SliderScale(*parameter_).positionOf(std::get<double>(now)));
        }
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

bool ParameterRow::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        emit helpChanged(event->type() == QEvent::FocusIn ? parameter_->help : Text());
    }
    // Begin the gesture before the slider gets the press: a press on its track changes the value.
    if (watched == slider_ && event->type() == QEvent::MouseButtonPress) {
        bench_->document.beginGesture();
    } else if (watched == slider_ && event->type() == QEvent::MouseButtonRelease) {
        bench_->document.endGesture();
    }
    if (event->type() == QEvent::FocusOut) {
        preview(false);
    }
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (watched == field_ && slider_ != nullptr && event->type() == QEvent::KeyPress &&
        (key->key() == Qt::Key_Up || key->key() == Qt::Key_Down)) {
        field_->revert();
        slider_->setValue(slider_->value() + (key->key() == Qt::Key_Up ? 1 : -1));
        preview(true);
        return true;
    }
    // Scrolling through the form must not edit whatever passes under the pointer.
    if (event->type() == QEvent::Wheel && !qobject_cast<QWidget*>(watched)->hasFocus()) {
        event->ignore();
        return true;
    }
    return false;
}

} // namespace ui
