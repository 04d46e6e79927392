#include "controls/messages.h"

#include "task/failure.h"

#include <QMessageBox>

namespace ui {

void warn(QWidget* parent, const QString& words) {
    auto* box = new QMessageBox(QMessageBox::Warning, "Passo", words, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

bool attempt(QWidget* parent, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const std::exception& error) {
        warn(parent, reasonFor(error));
        return false;
    }
}

} // namespace ui
