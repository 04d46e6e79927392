#include "formats/figure.h"

#include "canvas/painter_canvas.h"
#include "canvas/svg_canvas.h"
#include "files/output_file.h"
#include "formats/pdf.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>

namespace ui {

namespace {

constexpr std::array fileEndings{"png", "svg", "pdf", "gif", "mp4"};

} // namespace

QSizeF Figure::layoutFor(QSizeF size) const {
    return size / std::min(size.width() / usualSize.width(), size.height() / usualSize.height());
}

void Figure::draw(QPainter& painter, const QRectF& place) const {
    const QRectF layout({}, layoutFor(place.size()));
    painter.save();
    painter.translate(place.topLeft());
    painter.scale(place.width() / layout.width(), place.width() / layout.width());
    PainterCanvas canvas(painter);
    paint(canvas, layout);
    painter.restore();
}

QImage Figure::image(QSize size) const {
    QImage result(size, QImage::Format_RGB32);
    if (result.isNull()) {
        throw std::bad_alloc();
    }
    result.fill(exportPalette().paper);
    QPainter painter(&result);
    draw(painter, result.rect());
    return result;
}

Figure figureOf(const Picture& picture) {
    return {[picture](Canvas& canvas, const QRectF& whole) { picture.paint(canvas, whole); },
            {960, 540}};
}

Figure figureOf(const Chart& chart) {
    return {[chart](Canvas& canvas, const QRectF& whole) { chart.paint(canvas, whole); },
            {760, 220}};
}

FileType fileTypeOf(const QString& path) {
    const auto found = std::ranges::find(fileEndings, QFileInfo(path).suffix().toLower());
    if (found == fileEndings.end()) {
        throw simcore::BadInput(TR("errors", "The name “%1” must end in one of these: %2.")
                                    .with(path.toStdString(), ".png, .svg, .pdf, .gif, .mp4"));
    }
    return static_cast<FileType>(found - fileEndings.begin());
}

QString endingOf(FileType type) { return fileEndings.at(static_cast<std::size_t>(type)); }

void saveFigure(const Figure& figure, FileType type, QSize size, const QString& path) {
    OutputFile file(path);
    if (type == FileType::svg) {
        const QSizeF layout = figure.layoutFor(size);
        SvgCanvas canvas(size, layout);
        figure.paint(canvas, {{}, layout});
        file.write(canvas.finish());
    } else if (type == FileType::pdf) {
        Pdf pdf(size, QFileInfo(path).completeBaseName());
        figure.draw(pdf.painter(), pdf.page());
        file.write(pdf.finish());
    } else {
        QBuffer png;
        if (!figure.image(size).save(&png, "png")) {
            throw std::bad_alloc();
        }
        file.write(png.data());
    }
    file.commit();
}

} // namespace ui
