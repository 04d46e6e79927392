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
    /// Controls that stand after the last paragraph while they aren't hidden, and scroll with it.
    void setTrailer(QWidget* trailer);

protected:
    bool focusNextPrevChild(bool forwards) override;
    bool viewportEvent(QEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    void placeTrailer();
    void follow(const QUrl& link);

    Study* study_;
    QString key_;
    QWidget* trailer_ = nullptr;
};

} // namespace ui
