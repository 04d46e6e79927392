#include "files/output_file.h"
#include "formats/film.h"
#include "task/failure.h"

#include <QHash>

#include <gif_lib.h>

namespace ui {

namespace {

int distanceBetween(QRgb a, QRgb b) {
    const auto square = [](int difference) { return difference * difference; };
    return square(qRed(a) - qRed(b)) + square(qGreen(a) - qGreen(b)) + square(qBlue(a) - qBlue(b));
}

/// Picks the commonest colours exactly, so that flat areas neither shift nor flicker. A rarer
/// colour close to a commoner one is skipped, which leaves entries for the soft edges of lines and
/// text.
QList<QRgb> paletteFor(const QImage& picture) {
    constexpr qsizetype most = 256;
    constexpr qsizetype keptExactly = 170; // The shades of a sky are close, and all are needed.
    QHash<QRgb, qsizetype> counts;
    const std::span pixels(reinterpret_cast<const QRgb*>(picture.constBits()),
                           static_cast<std::size_t>(picture.sizeInBytes() / 4));
    for (auto run = pixels.begin(); run != pixels.end();) {
        const auto end = std::find_if(run, pixels.end(), [&](QRgb next) { return next != *run; });
        counts[*run] += end - run;
        run = end;
    }
    QList<QRgb> colours = counts.keys();
    std::ranges::sort(colours, {}, [&](QRgb each) { return std::pair(-counts[each], each); });
    for (int least = 0;; least = 2 * least + 24) {
        QList<QRgb> palette;
        for (qsizetype i = 0; i < colours.size() && palette.size() <= most; ++i) {
            const auto isClose = [&](QRgb other) {
                return distanceBetween(colours[i], other) < least;
            };
            if (i < keptExactly || std::ranges::none_of(palette, isClose)) {
                palette << colours[i];
            }
        }
        if (palette.size() <= most) {
            return palette;
        }
    }
}

/// The smallest rectangle around all changed pixels. Never empty: a GIF frame needs a pixel.
QRect changedPart(const QImage& before, const QImage& after) {
    if (before.isNull()) {
        return after.rect();
    }
    QRect changed;
    for (int y = 0; y < after.height(); ++y) {
        const auto* old = reinterpret_cast<const QRgb*>(before.constScanLine(y));
        const auto* now = reinterpret_cast<const QRgb*>(after.constScanLine(y));
        int left = 0;
        int right = after.width();
        while (left < right && old[left] == now[left]) {
            ++left;
        }
        while (left < right && old[right - 1] == now[right - 1]) {
            --right;
        }
        changed |= left < right ? QRect(left, y, right - left, 1) : QRect();
    }
    return changed.isEmpty() ? QRect(0, 0, 1, 1) : changed;
}

class GifFilm final : public Film {
public:
    GifFilm(const QString& path, QSize size, double framesPerSecond)
        // GIF counts in hundredths of a second, and viewers slow down anything below two.
        : file_(path), frameTime_(std::max(2.0, 100 / framesPerSecond)),
          gif_(EGifOpen(
                   &pending_,
                   [](GifFileType* gif, const GifByteType* bytes, int count) {
                       static_cast<QByteArray*>(gif->UserData)
                           ->append(reinterpret_cast<const char*>(bytes), count);
                       return count;
                   },
                   nullptr),
               [](GifFileType* gif) { EGifCloseFile(gif, nullptr); }) {
        require(gif_ ? GIF_OK : GIF_ERROR);
        EGifSetGifVersion(gif_.get(), true);
        require(EGifPutScreenDesc(gif_.get(), size.width(), size.height(), 8, 0, nullptr));
        require(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
        require(EGifPutExtensionBlock(gif_.get(), 11, "NETSCAPE2.0")); // Repeat for ever.
        require(EGifPutExtensionBlock(gif_.get(), 3, "\1\0\0"));
        require(EGifPutExtensionTrailer(gif_.get()));
    }

    void add(const QImage& picture) override {
        // Each picture lasts until the next is due, so that the rounding doesn't add up.
        const auto shown = std::llround(due_);
        due_ += frameTime_;
        const auto delay = static_cast<int>(std::llround(due_) - shown);
        const QRect place = changedPart(std::exchange(last_, picture), picture);
        const QImage part = picture.copy(place);
        const QList<QRgb> palette = paletteFor(part);
        QImage indexed = part.convertToFormat(QImage::Format_Indexed8, palette);
        std::array<GifColorType, 256> colours{};
        std::ranges::transform(palette, colours.begin(), [](QRgb rgb) {
            const auto byte = [](int channel) { return static_cast<GifByteType>(channel); };
            return GifColorType{byte(qRed(rgb)), byte(qGreen(rgb)), byte(qBlue(rgb))};
        });
        const ColorMapObject map{256, 8, false, colours.data()};
        const GraphicsControlBlock control{DISPOSE_DO_NOT, false, delay, NO_TRANSPARENT_COLOR};
        std::array<GifByteType, 4> extension{};
        EGifGCBToExtension(&control, extension.data());
        require(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, 4, extension.data()));
        require(EGifPutImageDesc(gif_.get(), place.x(), place.y(), place.width(), place.height(),
                                 false, &map));
        for (int y = 0; y < place.height(); ++y) {
            require(EGifPutLine(gif_.get(), indexed.scanLine(y), place.width()));
        }
        file_.write(std::exchange(pending_, {}));
    }

    void finish() override {
        gif_.reset();
        file_.write(pending_);
        file_.commit();
    }

private:
    // giflib writes into memory here, so nothing else can go wrong.
    static void require(int status) {
        if (status != GIF_OK) {
            throw std::bad_alloc();
        }
    }

    OutputFile file_;
    double frameTime_; ///< In hundredths of a second.
    double due_ = 0;
    QImage last_;
    QByteArray pending_;
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif_;
};

} // namespace

std::unique_ptr<Film> startGif(const QString& path, QSize size, double framesPerSecond) {
    return std::make_unique<GifFilm>(path, size, framesPerSecond);
}

} // namespace ui
