// Works out when the discs of the gas will touch each other and the walls.
#include "bodies/gas/calendar.h"

namespace simcore::bodies {
namespace {

double topSpeedIn(const Gas& gas) {
    double largestSquare = 0;
    for (const Vec2 velocity : gas.velocities) {
        largestSquare = std::max(largestSquare, dot(velocity, velocity));
    }
    return std::sqrt(largestSquare);
}

/// Shortens a time until no disc can fly more than a third of the usual distance between discs.
/// Any share gives the same contacts; this one finds them fastest.
double shortStretch(const Gas& gas, double speedLimit, double time) {
    const double spacing =
        std::sqrt(gas.box.x * gas.box.y / static_cast<double>(gas.positions.size()));
    return speedLimit * time > spacing / 3 ? spacing / 3 / speedLimit : time;
}

/// Where a disc is now, and where it would be after twice the time that is left.
struct Course {
    Vec2 from;
    Vec2 to;
};

Course courseOf(const Gas& gas, std::size_t disc, double now, double end) {
    return {gas.positionAt(disc, now), gas.positionAt(disc, now + 2 * (end - now))};
}

/// Rules out most pairs without a square root. After a time t, the square of their distance is
/// |Δp + Δv t|², which is never less than Δp · (Δp + Δv · 2t).
bool mayMeet(const Course& a, const Course& b) {
    return dot(b.from - a.from, b.to - a.to) <= discDiameter * discDiameter;
}

} // namespace

Calendar::Calendar(const Gas& gas, double longestTime)
    : gas_(&gas), speedLimit_(1.1 * topSpeedIn(gas)),
      end_(shortStretch(gas, speedLimit_, longestTime)),
      grid_(gas.positions, gas.box, discDiameter + 2 * speedLimit_ * end_),
      lastBounce_(gas.positions.size()) {
    const std::span<const std::uint32_t> discs = grid_.sorted();
    std::vector<Course> courses(discs.size());
    for (std::size_t k = 0; k < discs.size(); ++k) {
        courses[k] = courseOf(gas, discs[k], 0, end_);
    }
    grid_.forEachPair([&](std::size_t k, std::size_t l) {
        if (mayMeet(courses[k], courses[l])) {
            forecastPair(discs[k], discs[l]);
        }
    });

    // Only discs within this margin can get to a wall in time.
    const double margin = discRadius + (speedLimit_ + std::abs(gas.pistonVelocity)) * end_;
    for (std::size_t disc = 0; disc < gas.positions.size(); ++disc) {
        const auto [x, y] = gas.positions[disc];
        if (x <= margin || x >= gas.box.x - margin || y <= margin || y >= gas.box.y - margin) {
            forecastWalls(disc);
        }
    }
}

std::optional<Contact> Calendar::takeNext() {
    while (!entries_.empty() && entries_.top().contact.time <= end_) {
        const auto [contact, bouncesBefore] = entries_.top();
        entries_.pop();
        // An entry is out of date if one of its discs has bounced since it was made.
        if (std::max(lastBounce_[contact.disc], lastBounce_[contact.other]) <= bouncesBefore) {
            return contact;
        }
    }
    return {};
}

void Calendar::update(const Contact& contact) {
    now_ = contact.time;
    lastBounce_[contact.disc] = lastBounce_[contact.other] = ++bounces_;
    const auto renew = [&](std::size_t disc) {
        if (length(gas_->velocities[disc]) > speedLimit_) {
            end_ = now_;
        }
        forecastWalls(disc);
        const Course course = courseOf(*gas_, disc, now_, end_);
        grid_.forEachNear(course.from, [&](std::size_t neighbour) {
            // Two discs that have just parted can't meet again before one of them is turned back.
            if (neighbour != contact.disc && neighbour != contact.other &&
                mayMeet(course, courseOf(*gas_, neighbour, now_, end_))) {
                forecastPair(disc, neighbour);
            }
        });
    };
    renew(contact.disc);
    if (contact.obstacle == Obstacle::disc) {
        renew(contact.other);
    }
}

void Calendar::forecastPair(std::size_t a, std::size_t b) {
    const Vec2 velocity = gas_->velocities[b] - gas_->velocities[a];
    const Vec2 gap = gas_->positionAt(b, now_) - gas_->positionAt(a, now_);
    if (const std::optional<double> wait = timeOfContact(gap, velocity, discDiameter)) {
        enter(*wait, std::min(a, b), std::max(a, b), Obstacle::disc);
    }
}

void Calendar::forecastWalls(std::size_t disc) {
    const auto forecast = [&](Obstacle wall, double distance, double approach) {
        const double clearance = distance - discRadius;
        if (clearance <= approach * (end_ - now_) && approach > 0) {
            enter(clearance / approach, disc, disc, wall);
        }
    };
    const Vec2 p = gas_->positionAt(disc, now_);
    const Vec2 v = gas_->velocities[disc];
    const double u = gas_->pistonVelocity;
    forecast(Obstacle::leftWall, p.x, -v.x);
    forecast(Obstacle::piston, gas_->box.x + u * now_ - p.x, v.x - u);
    forecast(Obstacle::floorOrCeiling, p.y, -v.y);
    forecast(Obstacle::floorOrCeiling, gas_->box.y - p.y, v.y);
}

// A rounding error can put a contact a little in the past. It then happens at once.
void Calendar::enter(double wait, std::size_t disc, std::size_t other, Obstacle obstacle) {
    entries_.push({{now_ + std::max(0.0, wait), disc, other, obstacle}, bounces_});
}

} // namespace simcore::bodies
