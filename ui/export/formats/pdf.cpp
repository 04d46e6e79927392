#include "formats/pdf.h"

#include <QRegularExpression>

namespace ui {

namespace {

/// Mends the text that is copied from a PDF, or searched in it. If two characters share a glyph, Qt
/// maps the glyph to the first, which for many kanji is a radical: 日 would be copied as ⽇.
QByteArray withKanjiForRadicals(QByteArray pdf) {
    static const QRegularExpression code("<(2E[89A-F][0-9A-F]|2F[0-9A-D][0-9A-F])>");
    // The radicals for which Unicode's normal form names no character.
    const QString radicals = "⺟⺠⻄⻑⻘⻝⻤⻨⻩⻫⻭⻯⻲";
    const QString kanji = "母民西長青食鬼麦黄斉歯竜亀";
    for (qsizetype start = 0; (start = pdf.indexOf("beginbfrange", start)) >= 0; ++start) {
        const qsizetype length = pdf.indexOf("endbfrange", start) - start;
        for (const auto& match : code.globalMatch(QString::fromLatin1(pdf.mid(start, length)))) {
            const QChar radical(match.captured(1).toUShort(nullptr, 16));
            const qsizetype listed = radicals.indexOf(radical);
            const QChar meant = listed >= 0
                                    ? kanji[listed]
                                    : QString(radical).normalized(QString::NormalizationForm_KC)[0];
            // The replacement has the same length, so the file's offsets stay right.
            pdf.replace(start + match.capturedStart(1), 4,
                        QByteArray::number(meant.unicode(), 16).toUpper());
        }
    }
    return pdf;
}

} // namespace

Pdf::Pdf(QSizeF pageSize, const QString& title) {
    // What has to be drawn as an image, such as snow, gets this many dots per pixel.
    constexpr int fineness = 3;
    buffer_.open(QIODevice::WriteOnly);
    writer_.setTitle(title);
    writer_.setCreator("Passo");
    writer_.setResolution(96 * fineness);
    writer_.setPageSize(QPageSize(pageSize * 0.75, QPageSize::Point, {}, QPageSize::ExactMatch));
    writer_.setPageMargins({});
    painter_.begin(&writer_);
    painter_.setRenderHint(QPainter::LosslessImageRendering);
    painter_.scale(fineness, fineness);
}

QByteArray Pdf::finish() {
    painter_.end();
    return withKanjiForRadicals(buffer_.data());
}

} // namespace ui
