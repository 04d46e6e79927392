#include "formats/handout.h"

#include "composing/captioning.h"
#include "composing/composer.h"
#include "composing/replay.h"
#include "composing/run_chart.h"
#include "composing/slide_parts.h"
#include "files/output_file.h"
#include "formats/pdf.h"
#include "run/branch_names.h"
#include "text/wording.h"

#include <QGuiApplication>
#include <QTextLayout>

namespace ui {

namespace {

constexpr QSizeF a4(794, 1123);
constexpr QRectF typeArea(64, 56, 666, 1000);

struct TextStyle {
    int size = 13;
    QColor colour = exportPalette().ink;
    bool bold = false;
};

/// Sets one thing under another, and turns the page when it is full.
class Pages {
public:
    explicit Pages(const QString& title) : pdf_(a4, title) {}

    void setFooter(const QString& words) { footer_ = words; }

    void turn() {
        if (number_++ > 0) {
            pdf_.newPage();
        }
        y_ = typeArea.bottom() + 12;
        set(footer_ + QString::number(number_), {10, exportPalette().muted}, 0, 1, false);
        y_ = typeArea.top();
    }

    void write(const QString& text, const TextStyle& style) {
        if (!text.isEmpty()) {
            set(text, style, 0, 1, true);
            y_ += 8;
        }
    }

    void typeset(const MarkdownBlock& words, const Palette& palette, double size,
                 QFont::Weight weight = QFont::Normal) {
        if (!spansIn(words).empty()) {
            const SetText text(words, palette, size, typeArea.size(), weight);
            makeRoom(text.height());
            text.paint(pdf_.painter(), {typeArea.left(), y_});
            y_ += text.height() + 8;
        }
    }

    void writeInTwoColumns(const QList<std::pair<QString, bool>>& entries) {
        for (qsizetype i = 0; i < entries.size(); i += 2) {
            makeRoom(40);
            const double top = y_;
            double bottom = y_;
            for (qsizetype k = i; k < std::min(i + 2, entries.size()); ++k) {
                y_ = top;
                set(entries[k].first, {11, exportPalette().ink, entries[k].second},
                    k == i ? 0 : 0.5, 0.48, true);
                bottom = std::max(bottom, y_);
            }
            y_ = bottom;
        }
    }

    void show(const Figure& figure, double height) {
        makeRoom(height);
        const QRectF place(typeArea.left(), y_, typeArea.width(), height);
        figure.draw(pdf_.painter(), place);
        pdf_.painter().setPen(exportPalette().rule);
        pdf_.painter().drawRect(place);
        y_ += height + 12;
    }

    void show(const Slide& slide, double height) {
        makeRoom(height);
        paintPage(pdf_.painter(), slide, exportPalette(),
                  {typeArea.left(), y_, typeArea.width(), height}, typeArea.size());
        y_ += height;
    }

    [[nodiscard]] QByteArray finish() { return pdf_.finish(); }

private:
    void makeRoom(double height) {
        if (y_ + height > typeArea.bottom()) {
            turn();
        }
    }

    /// The left edge and the width are shares of the type area.
    void set(QString text, const TextStyle& style, double left, double width, bool flows) {
        QFont font = QGuiApplication::font();
        font.setPixelSize(style.size);
        font.setWeight(style.bold ? QFont::DemiBold : QFont::Normal);
        font.setHintingPreference(QFont::PreferNoHinting);
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        QTextLayout layout(text.replace('\n', QChar::LineSeparator), font);
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(typeArea.width() * width);
        }
        layout.endLayout();
        const double pitch = 1.5 * style.size;
        for (int i = 0; i < layout.lineCount(); ++i) {
            if (flows) {
                makeRoom(pitch);
            }
            const QTextLine line = layout.lineAt(i);
            pdf_.painter().setPen(style.colour);
            line.draw(&pdf_.painter(), {typeArea.left() + typeArea.width() * left,
                                        y_ + 1.1 * style.size - line.ascent()});
            y_ += pitch;
        }
    }

    Pdf pdf_;
    QString footer_;
    int number_ = 0;
    double y_ = 0;
};

void addWords(Pages& pages, const Slide& slide, const QString& place) {
    Palette asking = exportPalette();
    asking.ink = asking.accent;
    pages.typeset(lineWithFormulas(slide.title), exportPalette(), 22, QFont::DemiBold);
    pages.write(place, {12, exportPalette().muted});
    pages.typeset(lineWithFormulas(slide.question), asking, 15, QFont::DemiBold);
    for (qsizetype index = 0; const QString& choice : slide.choices) {
        pages.typeset(lineWithFormulas(letterOfChoice(index++) + "   " + choice), exportPalette(),
                      14);
    }
    pages.typeset(parseMarkdown(slide.text), exportPalette(), 14);
    if (!slide.image.isEmpty()) {
        pages.show({.image = slide.image, .showsScene = false}, slide.showsScene ? 220 : 400);
    }
}

void addScene(Pages& pages, const Bookmark& bookmark, const Run& run, const Frame& frame,
              const std::vector<std::vector<simcore::Vec3>>& fan) {
    Slide words = bookmark;
    words.title = words.title.isEmpty() ? say(frame.scenario->title) : words.title;
    const QString branch = titleOf(run.recording.current(), run.recording);
    addWords(pages, words,
             say(TR("bookmarks", "%1, step %2").with(branch.toStdString(), frame.now.step)));
    pages.show(figureOf(withFan(pictureOf(frame, run, exportPalette(), bookmark.phase), fan),
                        run.viewState, frame),
               375);
    if (!run.viewState.plot.curves.empty()) {
        pages.show(figureOf(chartOf(frame, run, exportPalette())), 190);
    }
    pages.write(bookmark.note, {});
    if (const auto parameters = parametersIn(run); !parameters.empty()) {
        pages.write(say(TR("docks", "Parameters")), {13, exportPalette().muted, true});
        pages.writeInTwoColumns(parameters);
    }
}

} // namespace

void saveHandout(Contents contents, const QString& path, const ProgressCallback& report) {
    OutputFile file(path);
    if (contents.bookmarks.empty()) {
        contents.bookmarks.push_back(bookmarkOf(contents.openRun()));
        contents.bookmarks.back().viewState.exercise = contents.openRun().viewState.exercise;
    }
    const std::vector<Bookmark>& bookmarks = contents.bookmarks;
    Pages pages(say(bookmarks.front().scenario->title));
    Replay replay;
    for (std::size_t page = 0; page < bookmarks.size(); ++page) {
        const ProgressCallback goesOn = [&](double share) {
            return !report || report((static_cast<double>(page) + share) /
                                     static_cast<double>(bookmarks.size()));
        };
        reportOrStop(goesOn, 0);
        const Bookmark& bookmark = bookmarks[page];
        pages.setFooter(bookmark.showsScene ? say(bookmark.scenario->title) + "  ·  " : QString());
        pages.turn();
        if (bookmark.showsScene) {
            addScene(pages, bookmark, contents.runAt(bookmark),
                     replay.frameAt(contents, page, goesOn), fanAt(contents, page, goesOn));
        } else {
            addWords(pages, bookmark, {});
            pages.write(bookmark.note, {});
        }
    }
    file.write(pages.finish());
    file.commit();
}

} // namespace ui
