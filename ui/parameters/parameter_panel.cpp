#include "parameters/parameter_panel.h"

#include "parameters/parameter_form.h"
#include "widgets/controls.h"

#include <QGridLayout>

namespace ui {

ParameterPanel::ParameterPanel(Workbench& bench)
    : document_(&bench.document), help_(makeLabel("help")), readings_(new QWidget),
      subject_(makeLabel("strong")) {
    auto* form = new ParameterForm(bench, false);
    auto* grid = new QGridLayout(readings_);
    grid->setContentsMargins(10, 4, 8, 6);
    grid->setVerticalSpacing(0);
    grid->addWidget(subject_, 0, 0, 1, 2);
    readings_->setObjectName("readings");
    setRole(readings_, "footer");
    help_->setObjectName("help");

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(form, 1);
    layout->addWidget(help_);
    layout->addWidget(readings_);
    setFocusProxy(form);

    const auto showHelp = [this] {
        help_->setText(say(helpText_));
        help_->setHidden(helpText_.empty());
    };
    connect(form, &ParameterForm::attended, this, [this, showHelp](const Text& help) {
        helpText_ = help;
        showHelp();
    });
    connect(document_, &Document::framed, this, &ParameterPanel::showReadings);
    onLanguage(this, [this, showHelp] {
        showHelp();
        showReadings();
    });
}

void ParameterPanel::showReadings() {
    const FramePtr& frame = document_->frame();
    const std::size_t count = frame ? frame->now.ofSelected.size() : 0;
    readings_->setHidden(count == 0);
    while (values_.size() < count) {
        QLabel* label = makeLabel();
        label->setWordWrap(false);
        // Changing digits must not push the dock about.
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        const auto place = static_cast<int>(values_.size());
        qobject_cast<QGridLayout*>(readings_->layout())->addWidget(label, 1 + place / 2, place % 2);
        values_.push_back(label);
    }
    for (std::size_t i = 0; i < values_.size(); ++i) {
        values_[i]->setVisible(i < count);
        if (i < count) {
            const simcore::Quantity& quantity = frame->scenario().entityQuantities[i];
            values_[i]->setText(say(quantity.label) + "  " +
                                sayAmount(frame->now.ofSelected[i], quantity.unit, 4));
        } else {
            values_[i]->clear();
        }
    }
    subject_->setText(count > 0
                          ? say(frame->scenario().entityName.with(frame->request.selected + 1))
                          : QString());
}

} // namespace ui
