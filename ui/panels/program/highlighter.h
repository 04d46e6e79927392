#pragma once

#include <QSyntaxHighlighter>

namespace ui {

/// Colours Python's keywords, built-in names, numbers, strings and comments.
class PythonHighlighter : public QSyntaxHighlighter {
    Q_OBJECT
public:
    explicit PythonHighlighter(QTextDocument* document);

protected:
    void highlightBlock(const QString& text) override;
};

/// Gives C++ the same colours.
class CppHighlighter : public QSyntaxHighlighter {
    Q_OBJECT
public:
    explicit CppHighlighter(QObject* parent);

protected:
    void highlightBlock(const QString& text) override;
};

} // namespace ui
