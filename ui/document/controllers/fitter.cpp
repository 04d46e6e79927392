#include "controllers/fitter.h"

#include "fitting/alignment_values.h"
#include "run/variation.h"
#include "task/failure.h"

#include <QtConcurrentRun>

namespace ui {

Fitter::Fitter(Document& document) : document_(&document) {
    pool_.setThreadPriority(QThread::LowPriority);
    connect(&document, &Document::opened, this, &Fitter::cancel);
    connect(&document, &Document::measured, this,
            [this] { choose(document_->run().measurements.size() - 1); });
    connect(&document, &Document::edited, this, [this] {
        if (!complaint_.empty() || (isRunning() && measurement() != beingFitted_)) {
            cancel();
        }
    });
    connect(&document, &Document::changed, this, [this] {
        if (isRunning() && document_->run().hidden() != hiddenInFit_) {
            cancel(); // Its branch would show that value.
        }
    });
    connect(&watcher_, &QFutureWatcherBase::finished, this, [this] {
        if (std::exchange(cancelled_, nullptr)) {
            take(watcher_.result());
        }
    });
}

Fitter::~Fitter() {
    blockSignals(true);
    cancel();
    pool_.waitForDone();
}

std::size_t Fitter::chosen() const {
    return chosen_ < document_->run().measurements.size() ? chosen_ : 0;
}

MeasurementPtr Fitter::measurement() const {
    const std::vector<MeasurementPtr>& all = document_->run().measurements;
    return all.empty() ? nullptr : all[chosen()];
}

void Fitter::choose(std::size_t measurement) {
    chosen_ = measurement;
    cancel();
    if (const MeasurementPtr shown = this->measurement()) {
        document_->changeViewState([&shown](ViewState& viewState) {
            const Channel channel = channelOf(*shown);
            viewState.selected = channel.ofEntity ? shown->probe.entity : viewState.selected;
            PlotSetup& plot = viewState.plot;
            plot.analysed = static_cast<std::size_t>(std::ranges::find(plot.curves, channel) -
                                                     plot.curves.begin());
            plot.analysesMeasured = true;
            if (plot.analysed == plot.curves.size()) {
                plot.curves.push_back(channel);
            }
        });
    }
}

void Fitter::align(const Alignment& alignment) {
    if (measurement() && measurement()->alignment != alignment) {
        document_->edit(TR("undo", "Lining up of measurements"),
                        [&](Run& run) { realign(run, chosen(), alignment); });
    }
}

void Fitter::setDragging(Dragging dragging) {
    dragging_ = dragging;
    emit changed();
}

void Fitter::start(const std::vector<std::string>& free) {
    cancel();
    beingFitted_ = measurement();
    hiddenInFit_ = document_->run().hidden();
    cancelled_ = std::make_shared<std::atomic<bool>>(false);
    watcher_.setFuture(QtConcurrent::run(
        &pool_, [run = document_->run(), data = beingFitted_, free, stop = cancelled_]() -> Result {
            try {
                return fit(run, *data, free, [&stop] { return !*stop; });
            } catch (const simcore::BadInput& error) {
                return error.message();
            } catch (const std::exception& error) {
                return simcore::symbols("%1").with(reasonFor(error).toStdString());
            }
        }));
    emit changed();
}

void Fitter::cancel() {
    if (const auto stop = std::exchange(cancelled_, nullptr)) {
        *stop = true;
    }
    complaint_ = {};
    emit changed();
}

void Fitter::take(const Result& result) {
    if (const auto* found = std::get_if<Fit>(&result)) {
        document_->endGesture();
        document_->edit(TR("fit", "Fit"), [&](Run& run) {
            adopt(run, chosen(), *found);
            run.viewState.plot.showsResiduals = true;
            // The table and the exports then reach as far as the plot does.
            run.recording.reach(run.recording.current().id,
                                lastStepOf(found->measurement, timeStepOf(*found->script)));
        });
    } else {
        complaint_ = std::get<Text>(result);
    }
    emit changed();
    emit finished();
}

} // namespace ui
