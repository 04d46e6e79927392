#include "authoring/authoring.h"

#include "files/output_file.h"
#include "markup/markdown_source.h"
#include "reading/toml_file.h"
#include "storage/recording_parts.h"
#include "text/language.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace ui {

namespace {

void startCourse(const QDir& folder, const QString& lesson) {
    folder.mkpath(lesson); // If this fails, writing the files reports it.
    if (!folder.exists("course.toml")) {
        const QString name = QDir(folder.canonicalPath()).dirName();
        writeFile(folder.filePath("course.toml"), ("name = " + tomlOf(name) + '\n').toUtf8());
    }
}

/// The TOML keys (set, seed and edits) that turn the base into the script. The base has no edits.
QString keysFor(const simcore::Script& script, const simcore::Script& base) {
    QJsonObject changed;
    for (const simcore::Parameter& parameter : script.scenario().parameters) {
        if (const simcore::Value& value = script.start().value(parameter.name);
            value != base.start().value(parameter.name)) {
            changed.insert(parameter.name.c_str(), jsonOf(value));
        }
    }
    QString text = "set = " + tomlOf(changed) + '\n';
    if (script.seed() != base.seed()) {
        text += "seed = " + QString::number(script.seed()) + '\n';
    }
    QString edits;
    for (const simcore::Edit& edit : script.edits()) {
        edits += "  " + tomlOf(jsonOf(edit)) + ",\n";
    }
    return edits.isEmpty() ? text : text + "edits = [\n" + edits + "]\n";
}

QString keysForView(const Run& run) {
    const simcore::Scenario& scenario = run.scenario();
    QJsonArray curves;
    for (const Channel& channel : channelsOf(run)) {
        if (channel.derived.empty() && std::ranges::count(run.viewState.plot.curves, channel) > 0) {
            curves.append(channel.in(scenario).name.c_str());
        }
    }
    QString text = "plot = " + tomlOf(curves) + '\n';
    if (run.viewState.plot.against && run.viewState.plot.against->derived.empty()) {
        text += "against = " + tomlOf(run.viewState.plot.against->in(scenario).name.c_str()) + '\n';
    }
    return run.viewState.selected == simcore::noEntity
               ? text
               : text + "select = " + QString::number(run.viewState.selected) + '\n';
}

} // namespace

void writeExampleCourse(const QString& folder) {
    const QDir target(folder);
    if (target.exists() && !target.isEmpty()) {
        throw simcore::BadInput(
            TR("course", "The folder “%1” is not empty.").with(folder.toStdString()));
    }
    const Course own = openCourse(Course::builtIn);
    const QString example = QString::fromUtf8(own.bytesOf("example.txt")).trimmed();
    startCourse(target, "1-example");
    for (const QString& name : QDir(own.path + '/' + example).entryList(QDir::Files)) {
        writeFile(target.filePath("1-example/" + name), own.bytesOf(example + '/' + name));
    }
}

QString writeLessonFrom(const Contents& contents, const QString& courseFolder,
                        const QString& title) {
    const Run& run = contents.openRun();
    const auto hidesAValue = [&run](const Bookmark& each) {
        return !run.recording.find(each.branch)->hidden.empty();
    };
    if (!run.hidden().empty() || std::ranges::any_of(contents.bookmarks, hidesAValue)) {
        throw simcore::BadInput(
            TR("course", "This run hides a value, which a lesson made from it would give away."));
    }
    const auto isOfAnotherVersion = [&run](const Bookmark& each) {
        return &run.recording.find(each.branch)->script->scenario() != &run.scenario();
    };
    if (std::ranges::any_of(contents.bookmarks, isOfAnotherVersion)) {
        throw simcore::BadInput(TR("course", "A lesson has one version of its program, but a "
                                             "bookmark of this run is in another."));
    }
    static const QRegularExpression noName(R"([^\p{L}\p{N}]+)");
    const QDir folder(courseFolder);
    QString id;
    for (qsizetype number = folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot).size() + 1;
         id.isEmpty() || folder.exists(id); ++number) {
        id = QString("%1 %2")
                 .arg(number)
                 .arg(title.toLower().replace(noName, " ").left(30))
                 .simplified()
                 .replace(' ', '-');
    }
    const simcore::Script& script = run.recording.script();
    const simcore::Script start(script.scenario(), script.start(), script.seed());
    const std::optional<simcore::ProgramText> program =
        script.scenario().isEditable() ? script.scenario().program : std::nullopt;
    const QString programFile =
        program ? QString::fromStdString(program->name).replace(noName, "_") + ".py" : QString();
    QString data = (program ? "program = " + tomlOf(programFile)
                            : "scenario = " + tomlOf(script.scenario().id.c_str())) +
                   "\n\n[start]\n" + keysFor(start, simcore::Script(script.scenario())) +
                   keysForView(run);
    QString text =
        "# " + asMarkdown(title) + "\n\n" +
        say(TR("course", "Write the lesson here. Passo shows it again each time you save.")) +
        "\n\n[" + say(TR("menus", "Go to the start")) + "](do:start)\n";
    const auto addLink = [&](const QString& name, const simcore::Script& linked, Step step,
                             const QString& words) {
        data += "\n[do." + name + "]\n" + keysFor(linked, start) +
                "step = " + QString::number(step) + '\n' + keysForView(run);
        text += "\n[" +
                (words.isEmpty()
                     ? say(TR("playback", "Step %1").with("{{" + name.toStdString() + ".step}}"))
                     : asMarkdown(words)) +
                "](do:" + name + ")\n";
    };
    addLink("here", script, run.step, {});
    int number = 0;
    for (const Bookmark& bookmark : contents.bookmarks) {
        text += bookmark.text.isEmpty() ? QString() : '\n' + bookmark.text + '\n';
        text +=
            bookmark.question.isEmpty() ? QString() : '\n' + asMarkdown(bookmark.question) + '\n';
        for (const QString& choice : bookmark.choices) {
            text += "\n- " + asMarkdown(choice) + '\n';
        }
        if (bookmark.showsScene) {
            addLink(QString("bookmark%1").arg(++number),
                    *run.recording.find(bookmark.branch)->script, bookmark.step, bookmark.title);
        }
        text += bookmark.note.isEmpty() ? QString() : '\n' + asMarkdown(bookmark.note) + '\n';
    }
    startCourse(folder, id);
    if (program) {
        writeFile(folder.filePath(id + '/' + programFile),
                  QByteArray::fromStdString(program->source));
    }
    writeFile(folder.filePath(id + "/lesson.toml"), data.toUtf8());
    writeFile(folder.filePath(id + '/' + currentLanguage() + ".md"), text.toUtf8());
    return id;
}

} // namespace ui
