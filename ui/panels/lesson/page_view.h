#pragma once

#include "study/study.h"

#include <QTextBrowser>

namespace ui {

/// Shows Markdown of the open lesson, with its formulas and images, and follows its links.
class PageView : public QTextBrowser {
    Q_OBJECT

public:
    explicit PageView(Study& study);

    /// The same key again keeps the reader at the same paragraph, whatever the language.
    void showMarkdown(const QString& markdown, const QString& key);
    void scrollToEnd();

private:
    void follow(const QUrl& link);

    Study* study_;
    QString key_;
};

} // namespace ui
