#include "present/slide_menu.h"

#include "controls/actions.h"
#include "controls/file_dialogs.h"
#include "controls/messages.h"
#include "files/input_file.h"
#include "images/image_file.h"

namespace ui {
namespace {

void chooseImage(QWidget* parent, Workbench& bench, qsizetype bytesReplaced) {
    constexpr qint64 largestMegabytes = 50;
    // As Base64 they grow by a third, and must leave room in the document for the runs.
    constexpr qsizetype megabytesInAll = 30;
    const QString path =
        askToOpen(parent, TR("bookmarks", "Images"),
                  {"png", "jpg", "jpeg", "svg", "gif", "bmp", "webp", "tif", "tiff"});
    if (path.isEmpty()) {
        return;
    }
    attempt(parent, [&] {
        const QByteArray image = withFileNameInErrors(path, [&] {
            return ImageFile(readFile(path, largestMegabytes)).reducedTo({1920, 1200});
        });
        qsizetype bytes = image.size() - bytesReplaced;
        for (const Bookmark& each : bench.document.bookmarks()) {
            bytes += each.image.size();
        }
        if (bytes > megabytesInAll << 20) {
            throw simcore::BadInput(
                TR("bookmarks", "The images of one document can take at most %1 MB.")
                    .with(megabytesInAll));
        }
        bench.lecture.changeBookmark([&image](Bookmark& slide) { slide.image = image; });
    });
}

void addWalks(QMenu* menu, const Bookmark& shown, Lecture& lecture) {
    const auto add = [&](const Text& text, Slide::Walk walk, Step steps) {
        const bool isSet =
            shown.walk == walk && (walk != Slide::Walk::steps || shown.stepsToWalk == steps);
        addChoice(menu, say(text), isSet, [&lecture, walk, steps] {
            lecture.changeBookmark([=](Bookmark& slide) {
                slide.walk = walk;
                slide.stepsToWalk = steps;
            });
        })->setEnabled(shown.showsScene);
    };
    add(TR("bookmarks", "A click goes to the next slide"), Slide::Walk::none, shown.stepsToWalk);
    add(TR("bookmarks", "Clicks first walk the phases of the step"), Slide::Walk::phases,
        shown.stepsToWalk);
    for (const Step steps : {3, 5, 10, 20}) {
        add(TR("bookmarks", "Clicks first take %1 single steps").with(steps), Slide::Walk::steps,
            steps);
    }
}

} // namespace

QMenu* makeSlideMenu(QWidget* parent, Workbench& bench, const std::function<void()>& askForText) {
    QMenu* menu = makeMenu(parent, "slideMenu", TR("bookmarks", "Slide"));
    fillOnOpening(menu, [menu, parent, askForText, &bench] {
        Lecture& lecture = bench.lecture;
        if (!lecture.bookmark()) {
            return;
        }
        const std::size_t index = *lecture.bookmark();
        const Bookmark& shown = bench.document.bookmarks()[index];
        menu->addAction(say(TR("bookmarks", "Use what is shown now")), menu,
                        [&lecture] { lecture.retake(); });
        menu->addAction(say(TR("bookmarks", "Write a text")), menu, askForText);
        menu->addAction(
            say(TR("bookmarks", "Choose an image…")), menu,
            [parent, &bench, bytes = shown.image.size()] { chooseImage(parent, bench, bytes); });
        if (!shown.image.isEmpty()) {
            menu->addAction(say(TR("bookmarks", "Remove the image")), menu, [&lecture] {
                lecture.changeBookmark([](Bookmark& slide) { slide.image.clear(); });
            });
        }
        menu->addSeparator();
        for (const auto& [text, part] :
             {std::pair<Text, bool Bookmark::*>{TR("viewport", "Scene"), &Bookmark::showsScene},
              {TR("plots", "Plot"), &Bookmark::showsPlot}}) {
            addChoice(menu, say(text), shown.*part, [&lecture, index, flag = part] {
                lecture.changeBookmark([flag](Bookmark& slide) { slide.*flag = !(slide.*flag); });
                lecture.goToBookmark(index);
            });
        }
        menu->addSeparator();
        addWalks(menu, shown, lecture);
    });
    return menu;
}

} // namespace ui
