#pragma once

#include "editing/document.h"

#include <QCache>
#include <QFutureWatcher>
#include <QImage>
#include <QThreadPool>

namespace ui {

/// Small pictures of a document's slides. Their runs are replayed in the background.
class Thumbnails : public QObject {
    Q_OBJECT
public:
    static constexpr QSize size{480, 270};

    Thumbnails(const Document& document, QObject* parent);
    ~Thumbnails() override;
    Q_DISABLE_COPY_MOVE(Thumbnails)

    /// A scene that hasn't been replayed yet is left blank, and the signal says when it has been.
    [[nodiscard]] QImage imageOf(std::size_t bookmark);

signals:
    void changed();

private:
    struct Replayed {
        Run run;
        std::optional<std::size_t> phase;
        Frame frame;
        std::vector<std::vector<simcore::Vec3>> fan;
    };
    struct Finished {
        Slide slide;
        QImage image;
    };

    /// The same for bookmarks whose scenes look the same.
    [[nodiscard]] QByteArray keyOf(std::size_t bookmark) const;
    void replay(std::size_t bookmark, const QByteArray& key);
    void finishReplay();
    [[nodiscard]] static QImage imageOfScene(const Replayed& replayed);
    void forget();

    const Document* document_;
    std::atomic<bool> isCancelled_ = false;
    QThreadPool pool_;
    QFutureWatcher<std::shared_ptr<const Replayed>> replaying_;
    QByteArray pendingKey_; ///< Of the scene that is being replayed, if any.
    QCache<QByteArray, QImage> scenes_{60};
    QCache<QByteArray, Finished> finished_{30};
};

} // namespace ui
