#include "chosen_run.h"
#include "files/output_file.h"
#include "text/number_reader.h"
#include "viewport/composer.h"

#include <QFileInfo>

namespace app {
namespace {

QSize readSize(QString text) {
    constexpr int smallest = 16;
    constexpr int largest = 8192;
    const auto [width, height] =
        splitAt('x', text.replace(u'×', 'x').replace('X', 'x'), "WIDTHxHEIGHT");
    return {static_cast<int>(ui::readWhole("--size", width, smallest, largest)),
            static_cast<int>(ui::readWhole("--size", height, smallest, largest))};
}

Exit render(const Arguments& arguments) {
    const ChosenRun chosen(arguments);
    const QSize size = readSize(arguments.value("--size").value_or("1280x720"));
    const QString path = arguments.required("--out");
    if (QFileInfo(path).suffix().toLower() != "png") {
        throw BadInput(TR("errors", "The name “%1” must end in one of these: %2.")
                           .with(path.toStdString(), ".png"));
    }
    ui::OutputFile file(path);

    const PlayedRun played(chosen);
    ui::renderImage(ui::pictureOf(played.simulation()), size).save(&file.device(), "png");
    file.commit();
    return played.finish();
}

} // namespace

Command renderCommand() {
    return {"render",
            "ID|FILE",
            TR("help", "Draw a step of a run into a file."),
            runOptionsAnd(
                {{"--out", "FILE.png", TR("help", "The file to write.")},
                 {"--size", "WxH", TR("help", "The size in pixels. The default is 1280x720.")}}),
            render,
            Platform::fonts};
}

} // namespace app
