#include "storage/recording_parts.h"

namespace ui {
namespace {

constexpr qsizetype mostBookmarks = 10'000;
constexpr std::array walkNames{"none", "phases", "steps"};

/// Only what differs from a new slide is written, beside the three texts that every file has.
void addSlide(QJsonObject& json, const Slide& slide) {
    const auto addIf = [&json](bool isNeeded, const char* key, const QJsonValue& value) {
        if (isNeeded) {
            json.insert(key, value);
        }
    };
    json.insert("title", slide.title);
    json.insert("note", slide.note);
    json.insert("question", slide.question);
    addIf(!slide.choices.isEmpty(), "choices", QJsonArray::fromStringList(slide.choices));
    addIf(slide.rightChoice.has_value(), "right_choice", qint64{slide.rightChoice.value_or(0)});
    addIf(!slide.text.isEmpty(), "text", slide.text);
    addIf(!slide.image.isEmpty(), "image", QString::fromLatin1(slide.image.toBase64()));
    addIf(!slide.showsScene, "scene", false);
    addIf(slide.walk != Slide::Walk::none, "walk",
          walkNames.at(static_cast<std::size_t>(slide.walk)));
    addIf(slide.stepsToWalk != Slide().stepsToWalk, "steps_to_walk", qint64{slide.stepsToWalk});
}

Slide readSlide(const JsonField& field) {
    Slide slide{.title = field["title"].text(),
                .note = field["note"].text(),
                .question = field["question"].text(),
                .text = field["text"].text(),
                .image = QByteArray::fromBase64(field["image"].text().toLatin1()),
                .showsScene = field["scene"].isOn(true)};
    for (const JsonField& choice : field["choices"].items(Slide::mostChoices)) {
        slide.choices << choice.text();
    }
    if (field["right_choice"].isGiven()) {
        slide.rightChoice = field["right_choice"].whole(0, slide.choices.size() - 1);
    }
    if (field["walk"].isGiven()) {
        slide.walk =
            static_cast<Slide::Walk>(field["walk"].oneOf({walkNames.begin(), walkNames.end()}));
    }
    if (field["steps_to_walk"].isGiven()) {
        slide.stepsToWalk = field["steps_to_walk"].whole(1, Slide::longestWalk);
    }
    return slide;
}

QJsonObject jsonOfSweep(const SweepPlan& plan) {
    QJsonArray values;
    for (const simcore::Value& value : plan.values) {
        values.append(jsonOf(value));
    }
    const auto* time = std::get_if<double>(&plan.duration);
    return {{"parameter", plan.parameter.c_str()},
            {"values", values},
            {time != nullptr ? "time" : "steps",
             time != nullptr ? *time : static_cast<double>(std::get<Step>(plan.duration))},
            {"from", qint64{plan.from}},
            {"entity", plan.entity},
            {"outcome", QString::fromStdString(plan.outcome)},
            {"of_entity", plan.isOfEntity},
            {"analysis", jsonOfAnalysis(plan.analysis)}};
}

SweepPlan readSweep(const JsonField& field, const simcore::Scenario& scenario) {
    constexpr qsizetype mostRuns = 200;
    SweepPlan plan{
        .parameter = field["parameter"].text().toStdString(),
        .duration = field["time"].isGiven() ? Duration(field["time"].number(0, 1e12))
                                            : Duration(field["steps"].whole(1, simcore::maxStep)),
        .from = field["from"].whole(0, simcore::maxStep),
        .entity =
            static_cast<Entity>(field["entity"].whole(0, std::numeric_limits<Entity>::max() - 1)),
        .outcome = field["outcome"].text().toStdString(),
        .isOfEntity = field["of_entity"].isOn(false),
        .analysis = readAnalysis(field["analysis"])};
    for (const JsonField& value : field["values"].items(mostRuns)) {
        plan.values.push_back(readValueFor(scenario, value));
    }
    return plan;
}

/// The run is a copy to work in. What the field leaves out is as in the run's own view.
Bookmark readBookmark(const JsonField& field, const Run& original, Run& run) {
    run.viewState = original.viewState;
    run.pins = {};
    run.recording.select(readBranchId(field["branch"], run.recording.branches()));
    run.step = field["step"].whole(0, simcore::maxStep);
    run.followScenario();
    if (field["desk"].isGiven()) {
        run.viewState = Run(run.scenario()).viewState;
        readViewState(field["desk"], run);
    }
    readViewAndComparison(field, run);
    Bookmark bookmark = bookmarkOf(run);
    static_cast<Slide&>(bookmark) = readSlide(field);
    if (field["phase"].isGiven()) {
        bookmark.phase = field["phase"].whole(0, 1'000'000'000);
    }
    if (field["sweep"].isGiven()) {
        bookmark.sweep = readSweep(field["sweep"], run.scenario());
    }
    return bookmark;
}

} // namespace

QJsonObject jsonOfMoment(const Bookmark& bookmark, const Run& run) {
    QJsonObject desk = jsonOfViewState(run);
    QJsonArray parameters;
    for (const std::string& name : bookmark.pinnedParameters) {
        parameters.append(QString::fromStdString(name));
    }
    desk.insert("pinned", QJsonObject{{"parameters", parameters}, {"plot", bookmark.showsPlot}});
    QJsonObject json{{"scenario", bookmark.scenario->id.c_str()},
                     {"step", qint64{bookmark.step}},
                     {"branch", bookmark.branch},
                     {"compared", desk.take("compared")},
                     {"view", desk.take("view")}};
    json.insert("desk", desk);
    if (bookmark.sweep) {
        json.insert("sweep", jsonOfSweep(*bookmark.sweep));
    }
    if (bookmark.phase) {
        json.insert("phase", static_cast<qint64>(*bookmark.phase));
    }
    return json;
}

QJsonArray jsonOfBookmarks(const Contents& contents) {
    std::map<std::string, Run> copies = contents.runs;
    QJsonArray all;
    for (const Bookmark& each : contents.bookmarks) {
        Run& run = copies.at(each.scenario->id);
        standAt(each, run);
        QJsonObject json = jsonOfMoment(each, run);
        addSlide(json, each);
        all.append(json);
    }
    return all;
}

void readBookmarks(const JsonField& field, Contents& contents) {
    std::map<std::string, Run> copies = contents.runs;
    for (const JsonField& each : field.items(mostBookmarks)) {
        const std::string id =
            each["scenario"].isGiven() ? each["scenario"].text().toStdString() : contents.open->id;
        if (!contents.runs.contains(id)) {
            throw each["scenario"].fault(TR("files", "The file has no run of “%1”.").with(id));
        }
        contents.bookmarks.push_back(readBookmark(each, contents.runs.at(id), copies.at(id)));
    }
}

} // namespace ui
