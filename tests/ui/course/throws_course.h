// A course of one lesson, with a prediction, a goal and a written answer.
#pragma once

#include "files/output_file.h"

#include <QDir>
#include <QImage>
#include <QTemporaryDir>

namespace test {

inline constexpr const char* throwData = R"(scenario = "forces/projectile"
[start]
set = { speed = 20, angle = 30 } # The teacher's remark
[numbers]
top = { quantity = "y", take = "max", time = 2, value = 5.1 }
[predict]
number = "top"
[[exercise]]
name = "high"
kind = "goal"
points = 3
allowed = ["angle", "dt"]
goals = [{ quantity = "y", time = 1, min = 12, max = 13 }]
solution = { angle = 61.25 }
withhold = ["vy", "angle"]
[[exercise]]
name = "why"
kind = "written"
points = 5
)";

inline constexpr const char* throwPage = "# A throw\n![A ball](ball%201.png)\n##\u00a0Predict"
                                         R"(
How high?
### @outcome
Gravity wins.
## Try
Play it.
## Understand
Energy.
## @high Higher
After {{high.goal.time}} s.
### @solved
Steeper is higher.
## @why Explain
In your words.
)";

inline QString writeCourse(const QTemporaryDir& folder) {
    QDir(folder.path()).mkpath("throws/1");
    ui::writeFile(folder.filePath("throws/course.toml"), "name = \"Throws\"");
    ui::writeFile(folder.filePath("throws/1/lesson.toml"), throwData);
    ui::writeFile(folder.filePath("throws/1/en.md"), throwPage);
    QImage image(4, 4, QImage::Format_RGB32);
    image.fill(Qt::red);
    image.save(folder.filePath("throws/1/ball 1.png"));
    image.save(folder.filePath("throws/1/solutions.png"));
    return folder.filePath("throws");
}

} // namespace test
