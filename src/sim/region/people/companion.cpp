#include "sim/region/people/companion.hpp"

#include "sim/region/ground_plan.hpp"

namespace region {
namespace {

constexpr Agility companion_agility{.acceleration = 30, .turn_rate = 11};
/// m/s. Well above Hoppy's sprint, so that it catches up even by a longer way round.
constexpr float gallop = 12.5f;
/// From its station, past which it gets up from a rest.
constexpr float rest_radius = 2.6f;
constexpr float companion_space = 0.9f;

// Stations, which are where it should be. Each is open ground, worked out afresh every tick.
/// Across and ahead, best first. To the side it is in the camera's view without hiding Hoppy.
constexpr std::array<vec2, 5> heel_offsets{{{1.7f, -0.4f}, {1.1f, -1.3f}, {-1.7f, -0.4f}, {-1.1f, -1.3f}, {0, -1.9f}}};
constexpr float flank_gap = 0.9f;
/// Either side of Hoppy's line.
constexpr float lane_half_width = 0.9f;
constexpr float facing_range = 5;

// Leading. Distances are from Hoppy, but for the last.
constexpr float least_lead_pace = 5.5f;
constexpr float waits_at = 10;
constexpr float runs_on_at = 7;
constexpr float gives_up_at = 24;
constexpr float goal_in_reach = 4;
constexpr core::Ticks companion_patience = core::to_ticks(3);

// Fighting
constexpr float joins_within = 11;
constexpr float bite_reach = 1.3f;
constexpr core::Ticks lunge_length = core::to_ticks(0.5);
constexpr core::Ticks between_bites = core::to_ticks(2.5);

const CompanionLines& terrier_lines() {
    static const CompanionLines lines{
        .setting_off = {"Got the scent. This way!", "I know where that is! Probably!", "Fetching! Keep up."},
        .waiting = {"Over here!", "Still this way.", "Two legs. I keep forgetting."},
        .arrival = {"Here! Who's a good dog?", "Found it. Up to date.", "This is the place. I checked twice."},
        .no_goal = {"Nothing to fetch around here.", "No scent. Try the journal?", "Sniffed everywhere. Nothing."},
        .recall = {"Right. Your way, then.", "Coming! We'll go later.", "Back at your heel."},
        .floundering = {"Too deep! Somebody round here must teach swimming.",
                        "That is sinking. Swimming is the other one."}};
    return lines;
}

bool in_lane(vec2 place, vec2 from, vec2 to) {
    const vec2 way = way_between(from, to);
    const float along = glm::dot(place - from, way);
    return along > 0 && along < glm::distance(from, to) &&
           std::abs(glm::dot(place - from, right_hand(way))) < lane_half_width;
}

/// Beside Hoppy and a little behind, on the side that it is already on, and led by Hoppy's speed.
vec2 heel_station(const Land& land, const physics::CharacterState& hero, vec2 companion) {
    // While Hoppy wades or climbs, it keeps to the nearest good ground.
    const vec2 footing = land.nearest_open(plan_of(hero.position));
    const vec2 ahead = heading(hero.yaw);
    const vec2 across = right_hand(ahead) * (glm::dot(companion - footing, right_hand(ahead)) < 0 ? -1.0f : 1.0f);
    for (const vec2 offset : heel_offsets) {
        const vec2 station = footing + across * offset.x + ahead * offset.y;
        if (land.open_between(station, footing)) {
            const vec2 led = station + plan_of(hero.velocity) * Walker::arrival_ease;
            return land.open_between(led, station) ? led : station;
        }
    }
    return footing;
}

/// At a foe's side, which leaves Hoppy the front.
vec2 flank_station(const Land& land, vec2 hero, const Foe& foe, vec2 companion) {
    const vec2 middle = plan_of(foe.position);
    const vec2 beyond = way_between(hero, middle);
    const vec2 across = right_hand(beyond) * (glm::dot(companion - middle, right_hand(beyond)) < 0 ? -1.0f : 1.0f);
    const auto station = [&](float side) {
        return middle + (across * (0.9f * side) + beyond * 0.44f) * (foe.radius + flank_gap);
    };
    return land.open_at(station(1)) ? station(1) : land.nearest_open(station(-1));
}

/// Whether it is where Hoppy is about to step, or between Hoppy and someone near whom Hoppy faces.
bool in_the_way(const Positions& positions, vec2 companion) {
    const vec2 hero = plan_of(positions.hero.position);
    const auto screened = [&](vec3 other) {
        const bool faced = glm::dot(way_between(hero, plan_of(other)), heading(positions.hero.yaw)) > 0.5f;
        return faced && glm::distance(hero, plan_of(other)) < facing_range && in_lane(companion, hero, plan_of(other));
    };
    // A second's travel.
    return in_lane(companion, hero, hero + plan_of(positions.hero.velocity)) ||
           std::ranges::any_of(positions.bystanders, screened) ||
           std::ranges::any_of(positions.foes, screened, &Foe::position);
}

const Foe* foe_to_attack(const Positions& positions) {
    const Foe* nearest = nullptr;
    float least = joins_within;
    for (const Foe& foe : positions.foes) {
        if (const float distance = ground_distance(foe.position, positions.hero.position);
            foe.hostile && distance < least) {
            least = distance;
            nearest = &foe;
        }
    }
    return nearest;
}

Walker companion_beside(const Land& land, vec2 place, float yaw) {
    return {land, companion_agility, heel_station(land, {.position = land.on_ground(place), .yaw = yaw}, place), yaw};
}

}  // namespace

Companion::Companion(const Land& land, vec2 beside)
    : land_(&land), walker_(companion_beside(land, beside, land.record().start_yaw)) {}

std::optional<Blow> Companion::step(const Positions& positions, bool asked, Events& events) {
    crowd_.assign({{plan_of(positions.hero.position), companion_space}});
    for (const vec3 bystander : positions.bystanders) {
        crowd_.push_back({plan_of(bystander), companion_space});
    }
    for (const Foe& foe : positions.foes) {
        crowd_.push_back({plan_of(foe.position), foe.radius + elbow_room});
    }
    look_at_ = positions.hero.position + vec3(0, 1, 0);
    bite_rest_ = std::max(bite_rest_ - 1, 0);
    lunging_ = lunging_ > 0 && lunging_ + 1 < lunge_length ? lunging_ + 1 : 0;
    if (asked) {
        take_request(positions, events);
    }
    guiding_ = guiding_ && positions.goal.has_value();
    std::optional<Blow> bite;
    if (const Foe* foe = foe_to_attack(positions)) {
        bite = attack_foe(*foe, positions);
    } else if (guiding_) {
        lead(positions, events);
    } else {
        follow(positions);
    }
    bite_earned_ = bite_earned_ || std::ranges::none_of(positions.foes, &Foe::hostile);
    if (bite) {
        events.emplace_back(CompanionBit{*bite});
    }
    return bite;
}

float Companion::lunge() const {
    return static_cast<float>(lunging_) / lunge_length;
}

void Companion::take_request(const Positions& positions, Events& events) {
    if (guiding_) {
        guiding_ = false;
        say_one_of(&CompanionLines::recall, events);
    } else if (!positions.goal) {
        say_one_of(&CompanionLines::no_goal, events);
    } else if (glm::distance(*positions.goal, plan_of(positions.hero.position)) < goal_in_reach) {
        say_one_of(&CompanionLines::arrival, events);
    } else {
        guiding_ = true;
        say_one_of(&CompanionLines::setting_off, events);
    }
}

void Companion::follow(const Positions& positions) {
    const vec2 hero = plan_of(positions.hero.position);
    const vec2 station = heel_station(*land_, positions.hero, walker_.place());
    const float off_station = glm::distance(walker_.place(), station);
    const bool hero_still = glm::length(plan_of(positions.hero.velocity)) < 0.3f;
    const bool obstructing = in_the_way(positions, walker_.place());
    // Someone else may be standing on its station.
    const bool crowded_out = std::ranges::any_of(crowd_, [&](const Neighbour& other) {
        return glm::distance(other.at, station) < other.distance + 0.2f && off_station < 2 * other.distance;
    });
    if (mood_ == Mood::resting) {
        mood_ = off_station > rest_radius || obstructing ? Mood::following : Mood::resting;
    } else {
        mood_ = hero_still && !obstructing && (off_station < 0.5f || crowded_out) ? Mood::resting : Mood::following;
    }
    if (mood_ == Mood::resting) {
        walker_.stand(std::nullopt, crowd_);
        return;
    }
    if (glm::distance(walker_.place(), hero) < rest_radius && !hero_still) {
        look_at_.reset();
    }
    walker_.walk_to(station, gallop, crowd_);
}

void Companion::lead(const Positions& positions, Events& events) {
    const vec2 hero = plan_of(positions.hero.position);
    const vec2 goal = land_->nearest_open(*positions.goal);
    const float apart = glm::distance(walker_.place(), hero);
    const bool there = glm::distance(walker_.place(), goal) < goal_in_reach - 1;
    const bool overtaken = glm::dot(hero - walker_.place(), walker_.bearing()) > 0;
    if (apart > gives_up_at || glm::distance(hero, goal) < goal_in_reach || (there && apart < goal_in_reach)) {
        guiding_ = false;
        waited_ = 0;
        say_one_of(apart > gives_up_at ? &CompanionLines::recall : &CompanionLines::arrival, events);
        follow(positions);
    } else if (there || (!overtaken && apart > (mood_ == Mood::waiting ? runs_on_at : waits_at))) {
        mood_ = Mood::waiting;
        walker_.stand(hero, crowd_);
        if (++waited_ == companion_patience) {
            say_one_of(&CompanionLines::waiting, events);
        }
    } else {
        mood_ = Mood::leading;
        waited_ = 0;
        look_at_.reset();
        // It settles to Hoppy's speed some way in front, so that following it is one steady run.
        const float lead = overtaken ? 0 : apart;
        const float pace = glm::length(plan_of(positions.hero.velocity)) + (runs_on_at - lead) * 0.8f;
        walker_.walk_to(goal, std::clamp(pace, least_lead_pace, gallop), crowd_);
    }
}

std::optional<Blow> Companion::attack_foe(const Foe& foe, const Positions& positions) {
    mood_ = Mood::fighting;
    look_at_ = foe.position + vec3(0, foe.radius, 0);
    const vec2 middle = plan_of(foe.position);
    const vec2 station = flank_station(*land_, plan_of(positions.hero.position), foe, walker_.place());
    const bool ready = bite_earned_ && bite_rest_ == 0;
    const bool in_reach = glm::distance(walker_.place(), middle) < foe.radius + bite_reach;
    const bool placed = glm::distance(walker_.place(), station) < (in_reach ? 1.0f : 0.3f);
    if (lunging_ > 0 || placed) {
        walker_.stand(middle, crowd_);
    } else {
        walker_.walk_to(station, gallop, crowd_);
    }
    if (lunging_ == lunge_length / 2) {
        bite_earned_ = false;
        return Blow{.origin = body().position,
                    .yaw = yaw_of(middle - walker_.place()),
                    .reach = bite_reach + 0.3f,
                    .arc = 0.3f,
                    .damage = 1,
                    .knockback = 1};
    }
    if (lunging_ == 0 && ready && in_reach && !in_the_way(positions, walker_.place())) {
        lunging_ = 1;
        bite_rest_ = between_bites;
    }
    return std::nullopt;
}

void Companion::put_beside(vec2 place, float yaw) {
    walker_ = companion_beside(*land_, place, yaw);
    mood_ = Mood::resting;
    guiding_ = false;
    lunging_ = 0;
}

void Companion::say_one_of(std::vector<std::string> CompanionLines::* occasion, Events& events) {
    const std::vector<std::string>& own = land_->record().companion_lines.*occasion;
    const std::vector<std::string>& lines = own.empty() ? terrier_lines().*occasion : own;
    events.emplace_back(Remarked{.text = lines[lines_said_++ % lines.size()]});
}

}  // namespace region
