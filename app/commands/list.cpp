#include "command.h"
#include "console.h"
#include "text/wording.h"

#include <QJsonArray>
#include <QJsonObject>

namespace app {
namespace {

Exit list(const Arguments& arguments) {
    arguments.allowOperands(0);
    QJsonArray json;
    std::vector<std::pair<QString, QString>> rows;
    for (const simcore::Scenario& scenario : simcore::catalog()) {
        json.append(QJsonObject{{"id", scenario.id.c_str()},
                                {"chapter", scenario.chapter().c_str()},
                                {"title", ui::say(scenario.title)}});
        rows.emplace_back(scenario.id.c_str(),
                          ui::say(scenario.title) + " – " + ui::say(scenario.summary));
    }
    if (arguments.has("--json")) {
        print(QJsonDocument(json));
    } else {
        printPairs(rows);
    }
    return Exit::success;
}

} // namespace

Command listCommand() {
    return {"list", "", TR("help", "List the scenarios."), {jsonOption()}, list};
}

} // namespace app
