// The calendar of the contacts that the discs of a gas are heading for.
//
// Discs fly straight, so the time of each contact can be worked out in advance (see impact.h).
// Only the earliest is certain. It turns one or two discs aside, which cancels their other
// entries and gives them new ones. The entries of all the other discs stand.
//
// Trying every pair would take too long. So a calendar covers only a short stretch of time, in
// which a disc can meet none but its neighbours.
#pragma once

#include "bodies/gas/courses.h"

#include <queue>

namespace simcore::bodies {

class Calendar {
public:
    /// Its times count from the present state of the gas. It may end before the longest time.
    Calendar(const Gas& gas, double longestTime);

    /// Takes out the earliest contact, if there is one before the end.
    [[nodiscard]] std::optional<Contact> takeNext();
    /// Renews the entries of the discs that have just bounced.
    void update(const Contact& contact);
    [[nodiscard]] double end() const { return end_; }

private:
    struct Entry {
        Contact contact;
        std::size_t bouncesBefore = 0; ///< How many bounces had happened when it was made.

        auto operator<=>(const Entry&) const = default;
    };

    void forecastPair(std::size_t a, std::size_t b);
    void forecastWalls(std::size_t disc);
    void enter(double wait, std::size_t disc, std::size_t other, Obstacle obstacle);

    const Gas* gas_;
    double speedLimit_; ///< A faster disc might get past its neighbours, so it ends the calendar.
    double now_ = 0;
    double end_;
    NeighbourGrid grid_;
    Courses courses_;
    std::vector<DiscPair> meetings_; ///< A member only so that its memory is reused.
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> entries_;
    std::size_t bounces_ = 0;
    std::vector<std::size_t> lastBounce_; ///< For each disc, the number of its latest bounce.
};

} // namespace simcore::bodies
