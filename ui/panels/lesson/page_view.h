#pragma once

#include "study/study.h"

#include <QTextBrowser>

namespace ui {

/// Shows Markdown of the open lesson, with its formulas and images, and follows its links.
class PageView : public QTextBrowser {
    Q_OBJECT

public:
    explicit PageView(Study& study);

    /// If the key is the same as last time, the view stays at the same paragraph,
    /// even in another language.
    void showMarkdown(const QString& markdown, const QString& key);
    void scrollToEnd();

private:
    void follow(const QUrl& link);

    Study* study_;
    QString key_;
};

} // namespace ui
