#include "analysis/spectrum.h"

#include <kissfft.hh>

#include <algorithm>
#include <bit>
#include <numbers>

namespace ui {
namespace {

/// Values at even distances from the first x to the last, read off straight lines.
Numbers evenlySpaced(const Points& points, std::size_t count) {
    const double first = points.first().x();
    const double interval = (points.last().x() - first) / static_cast<double>(count - 1);
    Numbers values;
    qsizetype next = 1;
    for (std::size_t i = 0; i < count; ++i) {
        const double x = first + interval * static_cast<double>(i);
        while (next + 1 < points.size() && points[next].x() < x) {
            ++next;
        }
        const QPointF from = points[next - 1];
        const QPointF way = points[next] - from;
        values.push_back(from.y() + (way.x() > 0 ? way.y() * (x - from.x()) / way.x() : 0));
    }
    return values;
}

/// Enough samples to keep the usual distance of the points, also if the record has gaps.
std::size_t sampleCountFor(const Points& points) {
    Numbers gaps;
    for (qsizetype i = 1; i < points.size(); ++i) {
        gaps.push_back(points[i].x() - points[i - 1].x());
    }
    const auto median = gaps.begin() + std::ssize(gaps) / 2;
    std::ranges::nth_element(gaps, median);
    const auto count = static_cast<double>(points.size());
    const double wanted = (points.last().x() - points.first().x()) / *median + 1;
    return static_cast<std::size_t>(std::round(std::clamp(wanted, count, 4 * count)));
}

} // namespace

Spectrum spectrumOf(const Points& points) {
    const std::size_t count = sampleCountFor(points);
    const Numbers values = evenlySpaced(points, count);
    Numbers window;
    double weight = 0;
    double mean = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const double sine = std::sin(std::numbers::pi * (static_cast<double>(i) + 0.5) /
                                     static_cast<double>(count));
        weight += window.emplace_back(sine * sine);
        mean += window[i] * (values[i] - values[0]);
    }
    mean = values[0] + mean / weight;

    // Zeros after the record give a finer grid of frequencies.
    const std::size_t length = std::bit_ceil(std::max<std::size_t>(1024, 2 * count));
    std::vector<std::complex<double>> signal(length);
    std::vector<std::complex<double>> transformed(length);
    for (std::size_t i = 0; i < count; ++i) {
        signal[i] = window[i] * (values[i] - mean);
    }
    kissfft<double>(length, false).transform(signal.data(), transformed.data());

    const double span = points.last().x() - points.first().x();
    const double spacing = static_cast<double>(count - 1) / span / static_cast<double>(length);
    Spectrum spectrum{.resolution = 1 / span};
    Points& all = spectrum.amplitudes;
    for (std::size_t i = 0; i <= length / 2; ++i) {
        all << QPointF(spacing * static_cast<double>(i), 2 * std::abs(transformed[i]) / weight);
    }
    const auto top = std::max_element(all.begin() + 1, all.end() - 1,
                                      [](QPointF a, QPointF b) { return a.y() < b.y(); });
    if (top->y() > 1e-12 * std::abs(mean)) {
        // The peak is the top of the parabola through the three highest points.
        const double rise = (top[1].y() - top[-1].y()) / 2;
        const double bend = 2 * top->y() - top[1].y() - top[-1].y();
        const double shift = bend > 0 ? std::clamp(rise / bend, -0.5, 0.5) : 0;
        spectrum.peak = *top + QPointF(shift * spacing, rise * shift / 2);
    }
    return spectrum;
}

} // namespace ui
