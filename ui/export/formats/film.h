#pragma once

#include <QImage>

#include <memory>

namespace ui {

/// A video file that is written one picture at a time. Every function may throw Failure. A film
/// that isn't finished leaves no file behind.
class Film {
public:
    Film() = default;
    virtual ~Film() = default;
    Q_DISABLE_COPY_MOVE(Film)

    /// Each picture has the size of the film, and the format RGB32.
    virtual void add(const QImage& picture) = 0;
    virtual void finish() = 0;
};

[[nodiscard]] std::unique_ptr<Film> startGif(const QString& path, QSize size,
                                             double framesPerSecond);
[[nodiscard]] std::unique_ptr<Film> startMp4(const QString& path, QSize size,
                                             double framesPerSecond);

/// The path of the program that makes MP4. Throws Failure, saying how to get it, without one.
[[nodiscard]] QString findFfmpeg();

} // namespace ui
