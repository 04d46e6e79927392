#include "present/slide_frame.h"

#include "access/painted_widget.h"
#include "controls/controls.h"
#include "theme/look.h"

#include <QPainter>

namespace ui {

/// Shows what a function paints. It keeps the result, because setting words takes a while.
class SlidePart : public PaintedWidget {
public:
    SlidePart(QWidget* parent, const char* name, const Text& purpose)
        : PaintedWidget(QAccessible::StaticText) {
        setParent(parent);
        identify(this, name, purpose);
    }

    void showAt(const QRect& place, const QString& words, std::function<void(QPainter&)> paint) {
        words_ = words;
        paint_ = std::move(paint);
        painted_ = {};
        setGeometry(place);
        setHidden(place.isEmpty());
        update();
        describeAgain();
    }
    [[nodiscard]] QString description() const override { return words_; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (painted_.size() != size() * devicePixelRatioF()) {
            painted_ = QPixmap(size() * devicePixelRatioF());
            painted_.setDevicePixelRatio(devicePixelRatioF());
            painted_.fill(colours().paper);
            QPainter painter(&painted_);
            paint_(painter);
        }
        QPainter(this).drawPixmap(0, 0, painted_);
    }

private:
    QString words_;
    std::function<void(QPainter&)> paint_;
    QPixmap painted_;
};

SlideFrame::SlideFrame(Workbench& bench, QWidget* scene, Viewer viewer)
    : bench_(&bench), viewer_(viewer), isOn_(viewer == Viewer::audience), scene_(scene),
      heading_(new SlidePart(this, "slideHeading", TR("bookmarks", "Title"))),
      page_(new SlidePart(this, "slidePage", TR("bookmarks", "Text"))) {
    scene->setParent(this);
    setMinimumSize(scene->minimumSize());
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&bench.document, &Document::changed, this, &SlideFrame::refresh);
    connect(&bench.lecture, &Lecture::changed, this, &SlideFrame::refresh);
    onLanguage(this, [this] { refresh(); });
    onLook(this, [this] { arrange(); });
}

void SlideFrame::setOn(bool on) {
    isOn_ = on;
    refresh();
}

SlideFrame::Content SlideFrame::content() const {
    using Shows = SlideHeading::Shows;
    const Lecture& lecture = bench_->lecture;
    const Bookmark* current = isOn_ ? lecture.slide() : nullptr;
    Content wanted{current != nullptr ? static_cast<const Slide&>(*current) : Slide()};
    if (viewer_ == Viewer::author) {
        wanted.shows = Shows::answer;
        if (wanted.slide == Slide{.showsScene = false}) {
            wanted.slide.title = say(TR("bookmarks", "Text slide"));
        }
    } else if (lecture.openQuestion() != nullptr) {
        wanted = {*lecture.openQuestion(), Shows::question};
    } else if (lecture.isRevealed() &&
               (!wanted.slide.choices.isEmpty() || !wanted.slide.showsScene)) {
        wanted.shows = Shows::answer;
    }
    if (viewer_ == Viewer::audience && wanted.slide.showsScene && wanted.slide.title.isEmpty()) {
        wanted.slide.title = say(bench_->document.scenario().title);
    }
    wanted.slide.note.clear();
    return wanted;
}

void SlideFrame::refresh() {
    if (Content wanted = content(); wanted != shown_) {
        shown_ = std::move(wanted);
        arrange();
    }
}

void SlideFrame::arrange() {
    const Slide& slide = shown_.slide;
    const auto heading = std::make_shared<SlideHeading>(slide, shown_.shows, colours(), size());
    const int top = qCeil(heading->height());
    const int left = qRound(width() * pageShareOf(slide));
    const bool asks = shown_.shows != SlideHeading::Shows::title && slide.asks();
    heading_->showAt({0, 0, width(), top},
                     asks ? (QStringList{slide.question} + slide.choices).join('\n') : slide.title,
                     [heading](QPainter& painter) { heading->paint(painter); });
    page_->showAt({0, top, left, height() - top}, plainWordsOf(slide.text),
                  [this](QPainter& painter) {
                      paintPage(painter, shown_.slide, colours(), page_->rect(), size());
                  });
    // A slide without a scene only covers it, so that the keyboard stays where it is.
    scene_->setGeometry(slide.showsScene ? QRect(left, top, width() - left, height() - top)
                                         : rect());
    scene_->lower();
}

void SlideFrame::resizeEvent(QResizeEvent* /*event*/) { arrange(); }

} // namespace ui
