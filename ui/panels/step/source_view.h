#pragma once

#include "step/source_blocks.h"

#include <QTextEdit>

class QSyntaxHighlighter;

namespace ui {

/// The code of a rule or a program, with the lines that ran in one phase highlighted and in sight.
/// The comments of a rule are in the current language.
class SourceView : public QTextEdit {
    Q_OBJECT
public:
    SourceView();
    void showRule(const simcore::Listing& listing);
    void showProgram(const simcore::Listing& listing, const QString& source);

    [[nodiscard]] QSize sizeHint() const override { return {200, minimumHeight()}; }

signals:
    /// Only in a program.
    void lineClicked(int number);

protected:
    void changeEvent(QEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showBlocks(std::vector<SourceBlock> blocks, const std::string& file);
    void write();
    void scrollToCurrent();

    std::vector<SourceBlock> blocks_;
    bool isProgram_ = false;
    int widthWritten_ = 0;
    QSyntaxHighlighter* cpp_;
    QSyntaxHighlighter* python_;
};

} // namespace ui
