#include "sim/referee/quest/journey.hpp"

#include <fmt/format.h>

#include "sim/region/story/conditions.hpp"
#include "sim/region/story/whereabouts.hpp"
#include "sim/region/travel.hpp"

namespace referee {
namespace {

using region::QuestState;

/// Without a quest moving. It is time to cross the largest region several times, or to win its longest fight.
constexpr core::Ticks journey_patience = core::to_ticks(6 * 60);
constexpr int most_idle_runs = 8;

bool is_open(const region::QuestDef& quest, const region::Progress& progress) {
    const QuestState state = region::state_of(quest, progress);
    return state == QuestState::active || state == QuestState::available;
}

}  // namespace

Journey::Journey(region::Story& story, Lands& lands, region::Id first, QuestBot::Order order)
    : story_(&story), lands_(&lands), region_id_(std::move(first)), order_(order) {
    const region::WorldContent& content = *story.content;
    for (const auto& [id, record] : content.regions) {
        for (const auto& [name, script] : content.scripts) {
            if (!script.solved.empty() && &region::region_of(script.site.spot, content) == &record) {
                errands_.push_back({&record, script.site.spot, &script});
            }
        }
        for (const region::Spot& spot : record.spots) {
            if (spot.way) {
                errands_.push_back({&record, spot.id});
            }
        }
    }
}

Journey::Status Journey::step(region::Events& events) {
    enter(events);
    if (has_progressed()) {
        idle_ = 0;
        idle_runs_ = 0;
        moved_since_retry_ = true;
    }
    const std::optional<Decision> decision = bot_.decide(*region_);
    if (!decision) {
        return move_on(events);
    }
    const region::QuestDef* quest = bot_.quest();
    if (++idle_ > journey_patience || idle_runs_ >= most_idle_runs) {
        if (quest == nullptr) {
            return Status::over;
        }
        set_aside(*quest, idle_runs_ >= most_idle_runs
                              ? fmt::format("{} runs of the Corridor did not move it", most_idle_runs)
                              : "the bot got no further in six minutes, " + whereabouts());
        // Whatever it is caught up in ends with the visit.
        region_.reset();
        return Status::playing;
    }
    return carry_out(*decision, events) ? Status::corridor : Status::playing;
}

Journey::Status Journey::step_errands(region::Events& events) {
    if (errands_.empty()) {
        return Status::over;
    }
    const Errand errand = errands_.back();
    if (std::exchange(region_id_, errand.region->id) != region_id_) {
        region_.reset();
    }
    enter(events);
    const region::Spot& spot = *region_->land().find_spot(errand.spot);
    const region::Goal goal{.at = spot.at, .spot = &spot, .script = errand.script};
    const bool done =
        errand.script != nullptr ? story_->progress->flags.contains(errand.script->solved) : region_->is_at(spot);
    const std::optional<region::Move> lacked = move_lacked(goal, *region_);
    if (!done && !lacked && ++idle_ <= journey_patience) {
        carry_out(bot_.decide(*region_, goal), events);
        return Status::playing;
    }
    if (!done) {
        failed_errands_.push_back(fmt::format(
            "{}: {}",
            errand.script != nullptr ? "the script " + errand.script->id + " was not solved"
                                     : "the spot " + spot.id + " was not reached",
            lacked ? fmt::format("Hoppy cannot {}", core::name_of(*lacked)) : "the bot gave up " + whereabouts()));
        region_.reset();
    }
    errands_.pop_back();
    idle_ = 0;
    return Status::playing;
}

std::string Journey::obstacle_to(const region::QuestDef& quest) const {
    for (const region::Id& earlier : quest.prerequisites) {
        if (region::state_of(story_->content->quests.at(earlier), *story_->progress) != QuestState::done) {
            return fmt::format("it waits for {}", earlier);
        }
    }
    const auto obstacle = obstacles_.find(quest.id);
    return obstacle != obstacles_.end() ? obstacle->second : "the bot was held up elsewhere";
}

void Journey::enter(region::Events& events) {
    if (!region_) {
        const region::RegionDef& record = story_->content->regions.at(region_id_);
        const region::Land& land = lands_->of(region::as_it_stands(record, *story_->content, *story_->progress));
        region_ = std::make_unique<region::Region>(land, *story_, events);
        bot_ = QuestBot(order_);
        bot_.set_aside(set_aside_);
    }
}

bool Journey::carry_out(const Decision& decision, region::Events& events) {
    work_menus(decision, *region_, events);
    region_->step(decision.controls, events);
    const std::optional<region::Id> departure = region_->departure();
    if (!departure) {
        return false;
    }
    region_.reset();
    region_id_ = departure->empty() ? region_id_ : *departure;
    idle_runs_ += departure->empty() ? 1 : 0;
    return departure->empty();
}

Journey::Status Journey::move_on(region::Events& events) {
    const region::WorldContent& content = *story_->content;
    const region::Progress& progress = *story_->progress;
    // A script may yet turn the story, as an ending does.
    if (!region_->scripts().idle() && ++idle_ <= journey_patience) {
        carry_out({}, events);
        return Status::playing;
    }
    for (const auto& [id, quest] : content.quests) {
        if (!is_open(quest, progress) || set_aside_.contains(id)) {
            continue;
        }
        const region::Step* step = region::current_step(quest, progress);
        const region::RegionDef* wanted = region::region_wanted(quest, content, progress);
        const std::optional<region::Goal> goal = region::goal_of(quest, *region_);
        if (const std::optional<region::Move> lacked = goal ? move_lacked(*goal, *region_) : std::nullopt) {
            set_aside(quest,
                      fmt::format("Hoppy cannot {}, and no quest that was finished grants it", core::name_of(*lacked)));
        } else if (step != nullptr && step->kind == region::StepKind::deed && idle_runs_++ < most_idle_runs) {
            region_.reset();
            return Status::corridor;
        } else if (wanted == nullptr || wanted->id == region_id_) {
            set_aside(quest,
                      "nothing that it needs can be found: its conditions never hold, or its source has run out");
        } else if (region::hold(wanted->when, content, progress) || progress.visits.contains(wanted->id)) {
            region_id_ = wanted->id;
            region_.reset();
            return Status::playing;
        } else {
            set_aside(quest, fmt::format("no open door leads to {}, and the hub does not offer it", wanted->id));
        }
    }
    if (set_aside_.empty() || !std::exchange(moved_since_retry_, false)) {
        return Status::over;
    }
    set_aside_.clear();
    bot_.set_aside(set_aside_);
    return Status::playing;
}

bool Journey::has_progressed() {
    std::vector<std::pair<const region::Step*, int>> tallies;
    tallies.reserve(story_->content->quests.size());
    for (const auto& [id, quest] : story_->content->quests) {
        tallies.emplace_back(region::current_step(quest, *story_->progress),
                             region::tally_of(quest, *story_->progress));
    }
    return std::exchange(tallies_, tallies) != tallies;
}

void Journey::set_aside(const region::QuestDef& quest, std::string why) {
    obstacles_[quest.id] = std::move(why);
    set_aside_.insert(quest.id);
    bot_.set_aside(set_aside_);
    idle_ = 0;
    idle_runs_ = 0;
}

std::string Journey::whereabouts() const {
    const region::vec3 feet = region_->hero().body().position;
    return fmt::format("at [{:.0f}, {:.0f}] in {}, {:.0f} m above the ground{}", feet.x, feet.z, region_id_,
                       std::max(feet.y - region_->land().height_at({feet.x, feet.z}), 0.0f),
                       region_->in_fight() ? ", in a fight" : "");
}

}  // namespace referee
