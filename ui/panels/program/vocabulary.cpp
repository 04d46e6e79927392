#include "program/vocabulary.h"

#include "program/python_scanner.h"
#include "text/wording.h"

#include <simcore/program.h>

#include <QRegularExpression>

namespace ui {
namespace {

struct Topic {
    QString usage; ///< It starts with the name.
    Text meaning;
};

const std::vector<Topic>& topics() {
    static const std::vector<Topic> all{
        {"step()", TR("program help", "Passo calls it once for each step.")},
        {"draw()",
         TR("program help", "Passo calls it for the picture. Whatever it changes is discarded.")},
        {"dt = 0.01",
         TR("program help", "The length of a step in seconds. Without it, time counts steps.")},
        {"on_press(x, y)",
         TR("program help", "Passo calls it when you press the mouse button in the scene.")},
        {"on_drag(x, y)",
         TR("program help",
            "Passo calls it again and again while you hold the mouse button in the scene.")},
        {"on_key(key)",
         TR("program help",
            "Passo calls it for a letter, a digit or an arrow key, such as “a” or “left”.")},
        {"on_move(thing, to)",
         TR("program help", "Passo calls it while you drag a shape that was drawn with of=thing.")},
        {"on_change()", TR("program help", "Passo calls it when you change a live parameter.")},
        {"steps_per_second = 60",
         TR("program help", "The pace of playback in a program without dt.")},
        {"slider(value, low, high, unit=, label=, whole=False)",
         TR("program help", "A number that you can set in the form.")},
        {"switch(value, label=)", TR("program help", "True or False, as a check box in the form.")},
        {"choice(\"a\", \"b\", …, label=)",
         TR("program help", "One of several words, as a list in the form.")},
        {"quantity(value, unit=, label=, plot=False)",
         TR("program help", "Gives a variable a unit and a name in plots and tables.")},
        {"preset(label, name=value, …)",
         TR("program help", "Offers these values of the parameters in the form.")},
        {"tool(label)", TR("program help", "Names the tool that calls on_press and on_drag.")},
        {"Vec(x, y, z=0)",
         TR("program help",
            "A vector. It has + − * /, length, unit, limit, dot, cross and rotated.")},
        {"Grid(width, height)",
         TR("program help", "Cells that hold 0 to 255. Use grid[x, y], inside, count and copy.")},
        {"noise(x, y=0, z=0)",
         TR("program help",
            "A random number from 0 to 1 that changes smoothly with its arguments.")},
        {"view(left, bottom, right, top, unit=, stretch=, night=, axes=)",
         TR("program help", "The part of the plane that the picture shows.")},
        {"camera(distance, height, night=)",
         TR("program help", "Shows points with three coordinates in perspective.")},
        {"background(color)", TR("program help", "Tints the whole picture.")},
        {"ground(y, color)", TR("program help", "Fills the picture up to this height.")},
        {"diagram(title, left, bottom, right, top)",
         TR("program help", "The shapes after it go into a diagram beside the picture.")},
        {"handle(name, place)",
         TR("program help", "A point that sets a slider when you drag it. The function place gives "
                            "the point for each value.")},
        {"coil(x1, y1, x2, y2, radius, turns=)", TR("program help", "Draws a spring.")},
        {"circle(x, y, radius, color=, of=)",
         TR("program help", "Draws a disc. With of=, a click on it selects that object.")},
        {"line(x1, y1, x2, y2, color=, width=)", TR("program help", "Draws a straight line.")},
        {"arrow(x, y, dx, dy, color=, label=)", TR("program help", "Draws a vector from a point.")},
        {"rect(x, y, width, height, color=, of=)",
         TR("program help", "Draws a filled rectangle from one corner.")},
        {"polygon(points, color=)", TR("program help", "Draws a filled shape with these corners.")},
        {"curve(points, color=, width=)", TR("program help", "Draws a line through these points.")},
        {"text(x, y, words, color=)",
         TR("program help", "Writes words or a number into the picture.")},
        {"cells(grid, colors)",
         TR("program help", "Draws a grid, with one colour for each value and row 0 at the top.")},
        {"global x",
         TR("program help", "Lets a function assign to a variable of the whole program.")},
        {"print(…)",
         TR("program help", "Writes a line under the program. It rewinds with its step.")},
        {"range(start, stop, step)",
         TR("program help", "The whole numbers from start up to stop, without stop itself.")},
        {"len(items)", TR("program help", "The number of elements. The last index is one less.")},
        {"random.random()",
         TR("program help", "Random numbers that follow the run's seed: random, uniform, randint, "
                            "randrange, choice, choices, sample, shuffle and gauss.")},
        {"math.sin(x)", TR("program help", "Mathematical functions. Angles are in radians.")},
    };
    return all;
}

QStringList matchesOf(const QString& pattern, const QString& code) {
    QStringList found;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(pattern, QRegularExpression::UseUnicodePropertiesOption)
             .globalMatch(code)) {
        found << match.captured();
    }
    return found;
}

} // namespace

QStringList builtinNamesOf(const char* owner) {
    QStringList names;
    for (const std::string& name : simcore::builtinNames(owner)) {
        names << QString::fromStdString(name);
    }
    return names;
}

qsizetype startOfName(const QString& text, qsizetype place) {
    while (place > 0 && isNameCharacter(text[place - 1])) {
        --place;
    }
    return place;
}

QStringList completionsAt(const QString& text, qsizetype place) {
    const QString code = maskedCode(text);
    const qsizetype start = startOfName(text, place);
    const QString typed = text.mid(start, place - start);
    if (code.mid(start, place - start) != typed || (!typed.isEmpty() && typed[0].isDigit())) {
        return {};
    }

    QStringList names;
    if (start == 0 || code[start - 1] != '.') {
        names = matchesOf(R"((?<![\w.])[^\W\d]\w*)", code) + pythonKeywords() +
                builtinNamesOf("builtins") + builtinNamesOf("passo") +
                QStringList{"step",   "draw",    "on_press",  "on_drag",
                            "on_key", "on_move", "on_change", "steps_per_second"};
    } else if (const qsizetype before = startOfName(code, start - 1);
               QStringList{"math", "random"}.contains(code.mid(before, start - 1 - before))) {
        names = builtinNamesOf(qPrintable(code.mid(before, start - 1 - before)));
    } else if (before < start - 1 && code[before].isDigit()) {
        return {}; // The point of a number.
    } else {
        names = matchesOf(R"((?:(?<=\.)|(?<=  def ))[^\W\d]\w*)", code);
        for (const char* type : {"Vec", "Grid", "list", "dict"}) {
            names += builtinNamesOf(type);
        }
    }
    names.removeIf(
        [&typed](const QString& name) { return !name.startsWith(typed) || name == typed; });
    names.removeDuplicates();
    return names;
}

QString helpAt(const QString& text, qsizetype place) {
    const QString code = maskedCode(text);
    const qsizetype start = startOfName(code, place);
    const QString name = matchesOf(R"(^\w*)", code.mid(start, 200)).value(0);
    if (name.isEmpty()) {
        return {};
    }
    for (const Topic& topic : topics()) {
        const bool isAfterDot = start > 0 && code[start - 1] == '.';
        if (!isAfterDot && topic.usage.startsWith(name) &&
            !isNameCharacter(topic.usage[std::min(name.size(), topic.usage.size() - 1)])) {
            return topic.usage + '\n' + say(topic.meaning);
        }
    }
    // One of the program's own functions or classes shows its first line.
    const QRegularExpressionMatch own =
        QRegularExpression(R"(\b(?:def|class) +)" + name + R"(\b[^\n]*)",
                           QRegularExpression::UseUnicodePropertiesOption)
            .match(code);
    return own.hasMatch() ? text.mid(own.capturedStart(), own.capturedLength()) : QString();
}

} // namespace ui
