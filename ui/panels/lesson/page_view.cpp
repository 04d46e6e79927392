#include "lesson/page_view.h"

#include "access/tab_order.h"
#include "controls/controls.h"
#include "lesson/student_name.h"
#include "theme/look.h"
#include "typesetting/formula_object.h"
#include "typesetting/page_document.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QDesktopServices>
#include <QMessageBox>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextFrame>

namespace ui {

namespace {

QRectF rectOfBlock(const QTextDocument& document, int number) {
    return document.documentLayout()->blockBoundingRect(document.findBlockByNumber(number));
}

} // namespace

PageView::PageView(Study& study) : study_(&study) {
    setOpenLinks(false);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(70);
    // Queued, because following a link may replace the document that is handling the click.
    connect(this, &QTextBrowser::anchorClicked, this, &PageView::follow, Qt::QueuedConnection);
}

void PageView::showMarkdown(const QString& markdown, const QString& key) {
    const bool samePage = std::exchange(key_, key) == key;
    const double top = verticalScrollBar()->value();
    int block = 0;
    while (block + 1 < document()->blockCount() &&
           rectOfBlock(*document(), block + 1).top() <= top) {
        ++block;
    }
    const QRectF before = rectOfBlock(*document(), block);

    QTextDocument* old = document()->parent() == this ? document() : nullptr;
    const Lesson* lesson = study_->lesson();
    const ImageFinder findImage = [this, lesson](const QString& address) {
        return imageIn(*study_->course(), *lesson, address);
    };
    QTextDocument* page = makePageDocument(
        parseMarkdown(lesson != nullptr ? lesson->filled(markdown) : markdown), font(), colours(),
        viewport()->width(), lesson != nullptr ? findImage : nullptr);
    page->setParent(this);
    setDocument(page);
    delete old;
    setAccessibleDescription(FormulaObject::spellOut(*page));

    std::ignore = page->size(); // Lays it out now.
    placeTrailer();
    const QRectF after = rectOfBlock(*page, std::min(block, page->blockCount() - 1));
    const double share =
        std::clamp((top - before.top()) / std::max(1.0, before.height()), 0.0, 1.0);
    verticalScrollBar()->setValue(samePage && top > 0 ? qCeil(after.top() + share * after.height())
                                                      : 0);
}

void PageView::scrollToEnd() { verticalScrollBar()->setValue(verticalScrollBar()->maximum()); }

void PageView::setTrailer(QWidget* trailer) {
    trailer_ = trailer;
    trailer->setParent(viewport());
    trailer->setCursor(Qt::ArrowCursor);
    connect(qApp, &QApplication::focusChanged, trailer, [this](QWidget* /*old*/, QWidget* now) {
        // Only for the keyboard: under the mouse, the button would move away in mid-click.
        if (trailer_->isAncestorOf(now) && !now->underMouse()) {
            scrollToEnd();
        }
    });
}

void PageView::placeTrailer() {
    if (trailer_ == nullptr || trailer_->isHidden()) {
        return;
    }
    const int width = viewport()->width();
    const int height = trailer_->heightForWidth(width);
    if (QTextFrameFormat format = document()->rootFrame()->frameFormat();
        format.bottomMargin() != height) {
        format.setBottomMargin(height);
        document()->rootFrame()->setFrameFormat(format);
    }
    trailer_->setGeometry(
        0, qFloor(document()->size().height()) - height - verticalScrollBar()->value(), width,
        height);
}

// From a control of the trailer, Tab must not go back to the page's links.
bool PageView::focusNextPrevChild(bool forwards) {
    if (hasFocus()) {
        return QTextBrowser::focusNextPrevChild(forwards);
    }
    return moveFocusOn(*window(), forwards);
}

bool PageView::viewportEvent(QEvent* event) {
    const bool handled = QTextBrowser::viewportEvent(event);
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        placeTrailer();
    }
    return handled;
}

void PageView::scrollContentsBy(int dx, int dy) {
    QTextBrowser::scrollContentsBy(dx, dy);
    placeTrailer();
}

void PageView::follow(const QUrl& link) {
    const Lesson* lesson = study_->lesson();
    if (link.scheme() == "do" && lesson != nullptr && lesson->setups.contains(link.path())) {
        const Exercise* exercise = lesson->exercise(link.path());
        if (exercise != nullptr) {
            openExercise(this, *study_, exercise->name);
        } else {
            study_->follow(lesson->setups.at(link.path()));
        }
    } else if (link.scheme() == "lesson") {
        study_->openLesson(study_->course(), link.path());
    } else if (link.scheme() == "http" || link.scheme() == "https") {
        QMessageBox box(QMessageBox::Question, "Passo",
                        say(TR("lesson", "Open this address in your browser?")) + "\n\n" +
                            link.toString(QUrl::FullyEncoded).left(300),
                        QMessageBox::Open | QMessageBox::Cancel, this);
        box.setTextFormat(Qt::PlainText);
        if (box.exec() == QMessageBox::Open) {
            QDesktopServices::openUrl(link);
        }
    }
}

} // namespace ui
