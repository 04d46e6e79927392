#include "formats/handout.h"

#include "composing/composer.h"
#include "composing/replay.h"
#include "composing/run_chart.h"
#include "files/output_file.h"
#include "formats/pdf.h"
#include "run/branch_names.h"
#include "run/variation.h"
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
        set(footer_ + "  ·  " + QString::number(number_), {10, exportPalette().muted}, 0, 1, false);
        y_ = typeArea.top();
    }

    void write(const QString& text, const TextStyle& style) {
        if (!text.isEmpty()) {
            set(text, style, 0, 1, true);
            y_ += 8;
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

/// Each with its value, and whether that differs from the default.
QList<std::pair<QString, bool>> parametersIn(const Frame& frame) {
    QList<std::pair<QString, bool>> entries;
    for (const simcore::Parameter& parameter : frame.settings.parameters()) {

        const simcore::Value& value = frame.settings.value(parameter.name);
        entries.emplace_back(
            withUnitsAttached(say(parameter.label) + ": " +
                              (parameter.name == frame.hidden ? "?" : sayValue(parameter, value)) +
                              ' ' + say(parameter.unit)),
            value != parameter.defaultValue);
    }
    if (const simcore::Seed seed = frame.seed; frame.scenario->usesChance) {
        entries.emplace_back(say(seedParameter().label) + ": " + QString::number(seed), seed != 1);
    }
    return entries;
}

/// The step at which a presentation would hold the run, when it is at the first of these bookmarks.
Step lastShownAt(std::span<const Bookmark> coming) {
    const Bookmark& here = coming.front();
    Step last = simcore::maxStep;
    for (const Bookmark& each : coming) {
        if (!each.question.isEmpty() && shareRun(each.scenario, here.scenario) &&
            each.branch == here.branch && each.step >= here.step) {
            last = std::min(last, each.step);
        }
    }
    return last;
}

void addBookmark(Pages& pages, const Bookmark& bookmark, const Run& run, const Frame& frame) {
    const QString branch = titleOf(run.recording.current(), run.recording);
    pages.turn();
    pages.write(bookmark.title.isEmpty() ? say(frame.scenario->title) : bookmark.title,
                {22, exportPalette().ink, true});
    pages.write(say(TR("bookmarks", "%1, step %2").with(branch.toStdString(), frame.now.step)),
                {12, exportPalette().muted});
    pages.write(bookmark.question, {15, exportPalette().accent, true});
    pages.show(figureOf(pictureOf(frame, run, exportPalette()), run.viewState, frame), 375);
    if (!run.viewState.plot.curves.empty()) {
        pages.show(figureOf(chartOf(frame, run, exportPalette())), 190);
    }
    pages.write(bookmark.note, {});
    pages.write(say(TR("docks", "Parameters")), {13, exportPalette().muted, true});
    pages.writeInTwoColumns(parametersIn(frame));
}

} // namespace

void saveHandout(const Contents& contents, const QString& path, const ProgressCallback& report) {
    OutputFile file(path);
    const std::vector<Bookmark> bookmarks = contents.bookmarks.empty()
                                                ? std::vector{bookmarkOf(contents.openRun())}
                                                : contents.bookmarks;
    Pages pages(say(bookmarks.front().scenario->title));
    Replay replay;
    for (std::size_t page = 0; page < bookmarks.size(); ++page) {
        const ProgressCallback goesOn = [&](double share) {
            return !report || report((static_cast<double>(page) + share) /
                                     static_cast<double>(bookmarks.size()));
        };
        reportOrStop(goesOn, 0);
        const Run there = contents.runAt(bookmarks[page]);
        const Step lastShown = lastShownAt(std::span(bookmarks).subspan(page));
        pages.setFooter(say(there.scenario().title));
        addBookmark(pages, bookmarks[page], there, replay.frameOf(there, true, goesOn, lastShown));
    }
    file.write(pages.finish());
    file.commit();
}

} // namespace ui
