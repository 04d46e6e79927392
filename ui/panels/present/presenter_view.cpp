#include "present/presenter_view.h"

#include "controls/controls.h"
#include "theme/look.h"

#include <QGridLayout>
#include <QTime>

namespace ui {

PresenterView::PresenterView(Workbench& bench, Thumbnails& thumbnails)
    : bench_(&bench), thumbnails_(&thumbnails), clock_(makeLabel("clock")),
      spoken_(makeLabel("muted")), nextTitle_(makeLabel("muted")), next_(new QLabel) {
    clock_->setObjectName("clock");
    clock_->setWordWrap(false);
    spoken_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    nextTitle_->setObjectName("nextTitle");
    identify(next_, "nextSlide", TR("bookmarks", "The next slide"));
    next_->setFrameShape(QFrame::Box);
    next_->setScaledContents(true);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    grid->addWidget(clock_, 0, 0);
    grid->addWidget(spoken_, 0, 1);
    grid->addWidget(nextTitle_, 1, 0, 1, 2);
    grid->addWidget(next_, 2, 0, 1, 2, Qt::AlignLeft);

    ticks_.setInterval(1000);
    connect(&ticks_, &QTimer::timeout, this, &PresenterView::showTime);
    connect(&bench.lecture, &Lecture::changed, this, &PresenterView::followLecture);
    connect(&thumbnails, &Thumbnails::changed, this, &PresenterView::showNext);
    hide();
}

void PresenterView::showEvent(QShowEvent* /*event*/) { showNext(); }

void PresenterView::followLecture() {
    const bool presenting = bench_->lecture.isPresenting();
    if (presenting && !ticks_.isActive()) {
        sinceStart_.start();
        ticks_.start();
        showTime();
    } else if (!presenting) {
        ticks_.stop();
    }
    setVisible(presenting);
    showNext();
}

void PresenterView::showTime() {
    clock_->setText(QLocale().toString(QTime::currentTime(), QLocale::ShortFormat));
    spoken_->setText(
        say(TR("bookmarks", "%1 min since the start").with(sinceStart_.elapsed() / 60'000)));
}

void PresenterView::showNext() {
    if (!isVisible()) {
        return;
    }
    const std::optional<std::size_t> current = bench_->lecture.bookmark();
    const std::size_t next = current ? *current + 1 : 0;
    const auto count = std::ssize(bench_->document.bookmarks());
    const bool exists = std::cmp_less(next, count);
    nextTitle_->setText(say(exists ? TR("bookmarks", "Next: slide %1 of %2")
                                         .with(static_cast<std::int64_t>(next) + 1, count)
                                   : TR("bookmarks", "No slide follows.")));
    next_->setVisible(exists);
    if (exists) {
        next_->setFixedSize(
            Thumbnails::size.scaled(width(), window()->height() / 4, Qt::KeepAspectRatio));
        next_->setPixmap(QPixmap::fromImage(thumbnails_->imageOf(next)));
    }
}

} // namespace ui
