#include "present/thumbnails.h"

#include "composing/composer.h"
#include "composing/replay.h"
#include "composing/run_chart.h"
#include "composing/slide_parts.h"
#include "storage/recording_parts.h"
#include "text/language.h"
#include "text/wording.h"
#include "theme/look.h"

#include <QJsonDocument>
#include <QPainter>
#include <QtConcurrentRun>

namespace ui {
namespace {

QImage composeThumbnail(const Slide& slide, const QImage* scene) {
    const QSizeF whole(1366, 768);
    QImage image(Thumbnails::size, QImage::Format_RGB32);
    image.fill(colours().paper);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.scale(image.width() / whole.width(), image.width() / whole.width());
    const SlideHeading heading(slide, SlideHeading::Shows::question, colours(), whole);
    heading.paint(painter);
    const QRectF below(0, heading.height(), whole.width(), whole.height() - heading.height());
    const double pageWidth = whole.width() * pageShareOf(slide);
    paintPage(painter, slide, colours(), {below.topLeft(), QSizeF(pageWidth, below.height())},
              whole);
    if (scene != nullptr && !scene->isNull()) {
        const QRectF room = below - QMarginsF(pageWidth, 0, 0, 0);
        QRectF place({}, QSizeF(scene->size()).scaled(room.size(), Qt::KeepAspectRatio));
        place.moveCenter(room.center());
        painter.drawImage(place, *scene);
    }
    painter.end();
    return image;
}

} // namespace

Thumbnails::Thumbnails(const Document& document, QObject* parent)
    : QObject(parent), document_(&document) {
    pool_.setThreadPriority(QThread::IdlePriority);
    connect(&replaying_, &QFutureWatcherBase::finished, this, &Thumbnails::finishReplay);
    onLanguage(this, [this] { forget(); });
    onLook(this, [this] { forget(); });
}

Thumbnails::~Thumbnails() {
    isCancelled_ = true;
    pool_.waitForDone();
}

void Thumbnails::forget() {
    scenes_.clear();
    finished_.clear();
    emit changed();
}

QByteArray Thumbnails::keyOf(std::size_t bookmark) const {
    const Contents& contents = document_->contents();
    const Run run = contents.runAt(contents.bookmarks[bookmark]);
    QJsonObject json = jsonOfMoment(contents.bookmarks[bookmark], run);
    for (const simcore::Branch* branch : {&run.recording.current(), run.other()}) {
        if (branch != nullptr) {
            json.insert(QString::number(branch->id), hashText(branch->script->fingerprint()));
        }
    }
    json.insert("held", qint64{contents.lastShownAt(bookmark)});
    json.insert("plot", run.pins.controls.contains(Control::plot));
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

QImage Thumbnails::imageOf(std::size_t bookmark) {
    const Bookmark& shown = document_->bookmarks().at(bookmark);
    const QByteArray key = keyOf(bookmark);
    const QImage* scene = shown.showsScene ? scenes_.object(key) : nullptr;
    if (shown.showsScene && scene == nullptr) {
        replay(bookmark, key);
    }
    Slide slide = shown;
    slide.note.clear();
    if (slide.title.isEmpty() && slide.showsScene) {
        slide.title = say(shown.scenario->title);
    }
    const QByteArray name = QByteArray::number(bookmark) + (scene != nullptr ? key : QByteArray());
    if (const Finished* known = finished_.object(name); known != nullptr && known->slide == slide) {
        return known->image;
    }
    QImage image = composeThumbnail(slide, scene);
    finished_.insert(name, new Finished{slide, image});
    return image;
}

// One at a time. Whoever still wants another will ask again when this one is done.
void Thumbnails::replay(std::size_t bookmark, const QByteArray& key) {
    if (!pendingKey_.isEmpty()) {
        return;
    }
    pendingKey_ = key;
    const auto replayed = [this, bookmark,
                           contents = document_->contents()]() -> std::shared_ptr<const Replayed> {
        const Bookmark& shown = contents.bookmarks[bookmark];
        const auto goesOn = [this](double) { return !isCancelled_; };
        try {
            return std::make_shared<const Replayed>(Replayed{
                contents.runAt(shown), shown.phase, Replay().frameAt(contents, bookmark, goesOn),
                fanAt(contents, bookmark, goesOn)});
        } catch (const Cancelled&) {
            return nullptr;
        } catch (const std::bad_alloc&) {
            return nullptr;
        }
    };
    replaying_.setFuture(QtConcurrent::run(&pool_, replayed));
}

// Painting waits for this thread, because the language or the theme may change during a replay.
void Thumbnails::finishReplay() {
    const std::shared_ptr<const Replayed> replayed = replaying_.future().takeResult();
    // A run that doesn't fit into memory stays blank, and is not tried again.
    scenes_.insert(std::exchange(pendingKey_, {}),
                   new QImage(replayed ? imageOfScene(*replayed) : QImage()));
    emit changed();
}

QImage Thumbnails::imageOfScene(const Replayed& replayed) {
    const auto& [run, phase, frame, fan] = replayed;
    const bool withPlot = run.pins.controls.contains(Control::plot);
    QImage image(size.width(), size.height() * 9 / 10, QImage::Format_RGB32);
    const QRectF scene(0, 0, image.width(), image.height() * (withPlot ? 0.7 : 1));
    QPainter painter(&image);
    figureOf(withFan(pictureOf(frame, run, colours(), phase), fan), run.viewState, frame)
        .draw(painter, scene);
    if (withPlot) {
        figureOf(chartOf(frame, run, colours()))
            .draw(painter, QRectF(scene.bottomLeft(), QRectF(image.rect()).bottomRight()));
    }
    painter.end();
    return image;
}

} // namespace ui
