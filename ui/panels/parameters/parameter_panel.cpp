#include "parameters/parameter_panel.h"

#include "controls/controls.h"
#include "parameters/entity_values.h"
#include "parameters/parameter_form.h"

#include <QVBoxLayout>

namespace ui {

ParameterPanel::ParameterPanel(Workbench& bench) : help_(makeLabel("help")) {
    auto* form = new ParameterForm(bench, false);
    help_->setObjectName("help");

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(form, 1);
    layout->addWidget(help_);
    layout->addWidget(new EntityValues(bench.document, this));
    setFocusProxy(form);

    const auto showHelp = [this] {
        help_->setText(withUnitsAttached(say(helpText_)));
        help_->setHidden(helpText_.empty());
    };
    connect(form, &ParameterForm::helpChanged, this, [this, showHelp](const Text& help) {
        helpText_ = help;
        showHelp();
    });
    onLanguage(this, showHelp);
}

} // namespace ui
