#include "measurements/alignment_form.h"

#include "access/painted_widget.h"
#include "controls/controls.h"
#include "controls/value_field.h"
#include "fitting/alignment_values.h"
#include "text/number_reader.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>

namespace ui {

QCheckBox* makeFreeTick(const simcore::Parameter& declared) {
    auto* tick = new QCheckBox;
    identify(tick, ("free_" + declared.name).c_str(), TR("fit", "Fit “%1”").with(declared.label));
    onLanguage(tick, [tick, label = declared.label] {
        tick->setText(asMenuText(say(label)));
        tick->setToolTip(asRichText(tick->accessibleName()));
    });
    return tick;
}

AlignmentForm::AlignmentForm(Fitter& fitter, const simcore::Scenario& scenario)
    : fitter_(&fitter), dragging_(makeComboBox("fitDragging", TR("fit", "Dragging in the plot"))),
      error_(makeLabel("error")) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    int row = 0;
    for (const AlignmentValue& each : alignmentValues) {
        const simcore::Parameter declared =
            declarationOf(each.name, *fitter.measurement(), scenario);
        grid->addWidget(makeFreeTick(declared), row, 0);
        const bool isScale = each.member == &Alignment::scale;
        grid->addWidget(makeField(each.name, declared,
                                  [each](Alignment& alignment, double value) {
                                      alignment.*each.member = value;
                                  }),
                        row, 1, 1, isScale ? 1 : 2);
        if (isScale) {
            QToolButton* flip = makeButton("fitFlip", simcore::symbols("±"), [&fitter] {
                Alignment alignment = fitter.measurement()->alignment;
                alignment.scale = -alignment.scale;
                fitter.align(alignment);
            });
            identify(flip, "fitFlip", TR("fit", "Turn the sign"));
            onLanguage(flip, [flip] { flip->setToolTip(flip->accessibleName()); });
            grid->addWidget(flip, row, 2);
        }
        ++row;
    }
    grid->addWidget(makeLabel(TR("fit", "Rows")), row, 0);
    grid->addWidget(makeRowFields(), row++, 1, 1, 2);
    grid->addWidget(makeLabel(TR("fit", "Dragging in the plot")), row, 0);
    grid->addWidget(dragging_, row++, 1, 1, 2);
    grid->addWidget(error_, row, 0, 1, 3);
    error_->setObjectName("alignmentError");
    error_->hide();
    connect(dragging_, &QComboBox::currentIndexChanged, this,
            [&fitter](int index) { fitter.setDragging(static_cast<Fitter::Dragging>(index)); });
}

ValueField* AlignmentForm::makeField(const QString& name, const simcore::Parameter& declared,
                                     const std::function<void(Alignment&, double)>& assign) {
    auto* field = new ValueField(declared.unit, [this, declared, assign](const QString& typed) {
        if (const MeasurementPtr measurement = fitter_->measurement()) {
            Alignment alignment = measurement->alignment;
            assign(alignment, std::get<double>(readLabelled(declared, typed)));
            if (alignment.skippedFirst + alignment.skippedLast >= measurement->points.size() ||
                alignment.skippedLast < 0) {
                throw simcore::BadInput(TR("fit", "The first row can't come after the last."));
            }
            fitter_->align(alignment);
        }
    });
    identify(field, name, declared.label);
    connect(field, &ValueField::refused, this, [this](const Text& reason) {
        error_->setText(say(reason));
        error_->setVisible(!reason.empty());
        announce(error_, error_->text());
    });
    return fields_.emplace_back(field);
}

QWidget* AlignmentForm::makeRowFields() {
    const qsizetype count = fitter_->measurement()->points.size();
    simcore::Parameter row = wholeNumber({}, 1, static_cast<double>(count));
    auto* both = new QWidget;
    auto* layout = new QHBoxLayout(both);
    layout->setContentsMargins({});
    row.label = TR("fit", "First row");
    layout->addWidget(makeField("fitFirstRow", row, [](Alignment& alignment, double value) {
        alignment.skippedFirst = std::llround(value) - 1;
    }));
    layout->addWidget(makeLabel(simcore::symbols("–")));
    row.label = TR("fit", "Last row");
    layout->addWidget(makeField("fitLastRow", row, [count](Alignment& alignment, double value) {
        alignment.skippedLast = count - std::llround(value);
    }));
    return both;
}

void AlignmentForm::refresh() {
    const Measurement& measurement = *fitter_->measurement();
    const Alignment& now = measurement.alignment;
    const std::array values{now.offset, now.scale, now.delay,
                            static_cast<double>(now.skippedFirst + 1),
                            static_cast<double>(measurement.points.size() - now.skippedLast)};
    for (std::size_t i = 0; i < values.size(); ++i) {
        fields_[i]->showValue(sayExactly(values.at(i)), sayNumber(values.at(i)));
    }
    showEntries(dragging_,
                {say(TR("fit", "seeks")), say(TR("fit", "shifts the data")),
                 say(TR("fit", "scales the data")), say(TR("fit", "chooses the rows"))},
                static_cast<qsizetype>(fitter_->dragging()));
}

} // namespace ui
