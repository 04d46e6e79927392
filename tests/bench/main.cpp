#include "bench.h"
#include "text/language.h"
#include "theme/look.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

#include <iomanip>
#include <iostream>

namespace {

/// Prints the usual table, and after it how many times faster than its baseline each row was.
class RatioReporter final : public benchmark::ConsoleReporter {
public:
    RatioReporter() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            times_.emplace_back(run.run_name.function_name, run.GetAdjustedRealTime());
        }
        ConsoleReporter::ReportRuns(runs);
    }

    void Finalize() override {
        std::cout << "\nThe baseline's time divided by the row's:\n"
                  << std::fixed << std::setprecision(2);
        for (const auto& [name, time] : times_) {
            const std::string baseline = name.substr(0, name.find('/')) + "/baseline";
            const auto found = std::ranges::find(times_, baseline, &Time::first);
            if (found != times_.end() && name != baseline) {
                std::cout << std::setw(10) << found->second / time << "  " << name << '\n';
            }
        }
    }

private:
    using Time = std::pair<std::string, double>;
    std::vector<Time> times_;
};

} // namespace

int main(int argc, char** argv) {
    const QTemporaryDir home;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, home.path());
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    QCoreApplication::setOrganizationName("Passo bench");
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    const QApplication application(argc, argv);
    ui::applyLook({});
    ui::switchLanguage("en");

    benchmark::Initialize(&argc, argv);
    bench::addSteps();
    bench::addHistory();
    bench::addFitting();
    bench::addWindow();
    RatioReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
}
