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

/// From how far away a disc can get to another one, or to a wall, in a time.
double reachOf(const Gas& gas, double speedLimit, double time) {
    return std::max(discDiameter + 2 * speedLimit * time,
                    discRadius + (speedLimit + std::abs(gas.pistonVelocity)) * time);
}

} // namespace

Calendar::Calendar(const Gas& gas, double longestTime)
    : gas_(&gas), speedLimit_(1.1 * topSpeedIn(gas)),
      end_(shortStretch(gas, speedLimit_, longestTime)),
      grid_(gas.positions, gas.box, reachOf(gas, speedLimit_, end_)), courses_(gas, grid_, end_),
      lastBounce_(gas.positions.size()) {
    findMeetings(courses_, grid_, meetings_);
    for (const auto& [k, l] : meetings_) {
        forecastPair(grid_.sorted()[k], grid_.sorted()[l]);
    }

    grid_.forEachNearEdge([this](std::size_t disc) { forecastWalls(disc); });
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
        courses_.set(grid_.placeOf(disc), *gas_, disc, end_);
        meetings_.clear();
        findMeetingsOf(grid_.placeOf(disc), gas_->positionAt(disc, now_), courses_, grid_,
                       meetings_);
        for (const auto& [own, place] : meetings_) {
            // Two discs that have just parted can't meet again before one of them is turned back.
            if (const std::size_t other = grid_.sorted()[place];
                other != contact.disc && other != contact.other) {
                forecastPair(disc, other);
            }
        }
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
    if (const double time = now_ + std::max(0.0, wait); time <= end_) {
        entries_.push({{time, disc, other, obstacle}, bounces_});
    }
}

} // namespace simcore::bodies
