// One libFuzzer target for each reader. PASSO_READER names it, and tests/fuzz/run sets that.
// A reader may refuse its input with BadInput. Anything else is a fault.

#include "authoring/check.h"
#include "engine/packing.h"
#include "files/input_file.h"
#include "files/output_file.h"
#include "marking/hand_in.h"
#include "programs.h"
#include "reading/toml_file.h"
#include "storage/document_file.h"
#include "tables/table_reader.h"
#include "text/number_reader.h"

#include <simcore/pattern.h>

#include <QDirIterator>

namespace {

using simcore::Simulation;

struct Reader {
    void (*read)(const QByteArray&);
    QByteArrayList (*samples)();
};

void require(bool condition) {
    if (!condition) {
        std::abort();
    }
}

/// Small, so that most of the bytes are not just more cells or flakes.
simcore::Script smallScriptOf(const simcore::Scenario& scenario) {
    simcore::Settings settings = scenario.defaults();
    for (const simcore::Parameter& each : scenario.parameters) {
        if (each.name == "width" || each.name == "height" || each.name == "count" ||
            each.name == "cells") {
            settings.set(each.name,
                         std::min(settings.real(each.name), std::max(each.range.min, 8.0)));
        }
    }
    return {scenario, settings, 1};
}

QByteArray rewritten(const QByteArray& bytes) {
    const ui::DocumentFile file = ui::readDocument(bytes);
    return ui::writeDocument(file.contents, file.format);
}

void readRecording(const QByteArray& bytes) {
    const QByteArray written = rewritten(bytes);
    try {
        require(rewritten(written) == written);
    } catch (const simcore::BadInput&) {
        require(false);
    }
}

QByteArrayList recordingSamples() {
    QByteArrayList samples;
    for (const simcore::Scenario& scenario : simcore::catalog()) {
        ui::Run run(scenario);
        run.recording.reach(0, 9);
        if (scenario.program && !scenario.brushes.empty()) {
            run.recording.edit({3, simcore::Input{simcore::Input::Kind::press, {1, 2}}});
        } else if (!scenario.brushes.empty()) {
            run.recording.edit({3, simcore::Paint{{1, 2}, {3, 4}, 2, scenario.brushes[0].name}});
        } else if (scenario.draggable) {
            run.recording.edit({3, simcore::Drag{0, {1, 2}, simcore::Vec2{3, 4}}});
        }

        run.measurements.push_back(std::make_shared<const ui::Measurement>(
            ui::Measurement{"table", {}, 0, QList<QPointF>{{0, 1}, {2, 3}}}));
        ui::Contents contents(ui::Run{simcore::catalog().front()});
        contents.put(run);
        static_cast<ui::Slide&>(contents.bookmarks.emplace_back(ui::bookmarkOf(run))) = {
            "title", "note", "why?", {"a", "b"}, 1, "$x$"};
        samples << ui::writeDocument(contents, ui::FileFormat::document);
    }
    return samples;
}

/// The first byte picks the scenario. The rest is a state before it was compressed.
void readState(const QByteArray& bytes) {
    if (bytes.isEmpty()) {
        return;
    }
    const auto all = simcore::catalog();
    Simulation simulation(smallScriptOf(all[static_cast<uchar>(bytes[0]) % all.size()]));
    simulation.load(simcore::pack(std::as_bytes(std::span(bytes).subspan(1))));
    for (int step = 0; step < 2 && simulation.isFinite(); ++step) {
        std::ignore = std::tuple(simulation.scene(0), simulation.quantities(), simulation.outline(),
                                 simulation.quantitiesOf(0), simulation.state());
        std::ignore = Simulation(simulation).advanceExplained({});
        simulation.advance();
    }
}

QByteArrayList stateSamples() {
    QByteArrayList samples;
    for (const simcore::Scenario& scenario : simcore::catalog()) {
        Simulation simulation(smallScriptOf(scenario));
        simulation.advance();
        samples << static_cast<char>(samples.size()) +
                       QByteArrayView(simcore::unpack(simulation.save())).toByteArray();
    }
    return samples;
}

void readTable(const QByteArray& bytes) {
    const ui::DataTable table = ui::readTable(bytes);
    for (const auto& row : table.rows) {
        require(row.size() == table.headings.size() && row.size() == table.isNumeric.size());
    }
}

QByteArrayList filesOfTables(const QStringList& names) {
    QByteArrayList samples;
    for (QDirIterator files(SOURCE_ROOT "/tests/tables", names, QDir::Files); files.hasNext();) {
        samples << ui::readFile(files.next(), 1);
    }
    return samples;
}

void readPattern(const QByteArray& bytes) {
    const Simulation start(simcore::scriptOfPattern(bytes.toStdString()));
    require(simcore::looksLikePattern(simcore::rleOf(start)));
}

void readNumber(const QByteArray& bytes) {
    const simcore::Value value =
        ui::readValue(ui::realNumber("x", simcore::symbols("m")), QString::fromUtf8(bytes));
    require(std::isfinite(std::get<double>(value)));
}

void readFormula(const QByteArray& bytes) {
    for (const auto& [id, name] :
         {std::pair{"forces/formula", "fx"}, {"sand/life", "rule"}, {"sand/rules", "table"}}) {
        try {
            const simcore::Scenario& scenario = simcore::findScenario(id);
            Simulation simulation(smallScriptOf(scenario));
            simulation.apply(
                simcore::SetParameter{name, ui::readValue(scenario.defaults().parameter(name),
                                                          QString::fromUtf8(bytes))});
            simulation.advance();
        } catch (const simcore::BadInput&) {
            continue;
        }
    }
}

void readLessonData(const QByteArray& bytes) {
    ui::Lesson lesson;
    const auto files = [](const QString&) { return QString("x = 0\ndef check(): pass\n"); };
    ui::readLessonData(ui::TomlFile(QString::fromUtf8(bytes)), files, lesson);
}

void readPage(const QByteArray& bytes) {
    static const ui::Course course = ui::openCourse(ui::Course::builtIn);
    ui::Problems problems;
    std::ignore = ui::checkPage(course, *course.lesson("forces/projectile"),
                                ui::readPage({}, QString::fromUtf8(bytes), problems));
}

QByteArrayList exampleFile(const QString& name) {
    return {ui::openCourse(ui::Course::builtIn).bytesOf("forces/projectile/" + name)};
}

void readHandIn(const QByteArray& bytes) { std::ignore = ui::writeHandIn(ui::readHandIn(bytes)); }

QByteArrayList handInSamples() {
    return {ui::writeHandIn(
        {"Passo",
         "A",
         {{"a", "b", "c", 1, {}, simcore::Changes{{"x", 1.0}}}, {"a", "b", "c", 1, {}, 2.5}}})};
}

QByteArrayList programSamples() {
    QByteArrayList samples;
    for (QDirIterator files(SOURCE_ROOT, {"*.py"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        if (const QString path = files.next(); path.contains("/programs/")) {
            samples << ui::readFile(path, 1);
        }
    }
    return samples;
}

const Reader& chosenReader() {
    static const std::map<QByteArray, Reader> readers{
        {"recording", {readRecording, recordingSamples}},
        {"program",
         {[](const QByteArray& bytes) { fuzzProgram(bytes.toStdString()); }, programSamples}},
        {"state", {readState, stateSamples}},
        {"lesson", {readLessonData, [] { return exampleFile("lesson.toml"); }}},
        {"page", {readPage, [] { return exampleFile("en.md"); }}},
        {"hand-in", {readHandIn, handInSamples}},
        {"table",
         {readTable,
          []() -> QByteArrayList {
              return {"Title\nt (s);x [cm]\n0,5;1.234,5\n1;\"2E-3\"\n", "t\tx\ns\tm\n0.1\tNaN\n",
                      "\x8e\x9e\x8a\xd4,x\r\n1,2\r\n", QByteArray("\xff\xfe\x31\0", 4)};
          }}},
        {"instrument", {readTable, [] { return filesOfTables({"*.csv", "*.txt", "*.dat"}); }}},
        {"workbook", {readTable, [] { return filesOfTables({"*.xlsx", "*.ods", "*.zip"}); }}},
        {"pattern", {readPattern, [] { return filesOfTables({"*.rle", "*.cells"}); }}},
        {"number",
         {readNumber, []() -> QByteArrayList { return {"-1.000,5e-3 cm", "2×10³", "1/60"}; }}},
        {"formula", {readFormula, []() -> QByteArrayList {
                         return {"-a x^2 + max(0,5; sin(t))", "B3/S23", "0123456789abcdef"};
                     }}}};
    return readers.at(qgetenv("PASSO_READER"));
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*words*/) {
    int number = 0;
    for (const QByteArray& sample : chosenReader().samples()) {
        if (const QString folder = qEnvironmentVariable("PASSO_CORPUS"); !folder.isEmpty()) {
            ui::writeFile(QDir(folder).filePath(QString("sample-%1").arg(++number)), sample);
        }
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        chosenReader().read({reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)});
    } catch (const simcore::BadInput&) {
        return 0;
    }
    return 0;
}
