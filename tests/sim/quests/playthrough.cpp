#include "sim/quests/playthrough.hpp"

#include "sim/region/ground_plan.hpp"
#include "sim/region/story/conditions.hpp"
#include "support/saved_in.hpp"
#include "support/shipped_rules.hpp"

namespace quests {
namespace {

using Status = referee::Journey::Status;

referee::Lands& shipped_lands() {
    static referee::Lands lands;
    return lands;
}

}  // namespace

std::vector<std::string> unfinished(const region::Progress& progress) {
    std::vector<std::string> left;
    for (const auto& [id, quest] : support::shipped_content().quests) {
        if (region::state_of(quest, progress) != region::QuestState::done) {
            const region::Step* step = region::current_step(quest, progress);
            left.push_back(id + ": " + (step == nullptr ? "not begun" : step->id));
        }
    }
    return left;
}

Sitting::Sitting(const std::optional<std::filesystem::path>& folder, Totals& totals)
    : totals_(&totals),
      state_(folder ? support::saved_in(*folder, support::shipped_content()) : saves::GameState()),
      story_(support::shipped_content(), state_.progress()),
      runs_(story_, bus_) {
    ++totals.sittings;
    listeners_.on<region::QuestAdvanced>([this](const auto& event) { totals_->steps += event.step_done ? 1 : 0; });
    listeners_.on<region::HeroFell>([this](const auto&) { ++totals_->falls; });
    listeners_.on<region::HeroWoke>([this](const auto&) { moved_ = true; });
    listeners_.on<region::HeroArrived>([this](const auto&) { moved_ = true; });
    listeners_.on<region::LineSpoken>([this](const auto&) {
        totals_->words +=
            1 + static_cast<int>(std::ranges::count(journey_->region()->conversation().line()->text, ' '));
    });
}

bool Sitting::play(referee::QuestBot::Order order, const std::function<bool()>& enough) {
    const region::Id last = state_.progress().region;
    referee::Journey& journey = journey_.emplace(story_, shipped_lands(), last.empty() ? "meadow" : last, order);
    for (Status status = Status::playing; status != Status::over;) {
        const std::optional before =
            journey.region() != nullptr ? std::optional(journey.region()->hero().body().position) : std::nullopt;
        region::Events events;
        status = journey.step(events);
        moved_ = false;
        bus_.publish_all(events);
        count_tick(before);
        if (status == Status::corridor) {
            const core::Ticks earlier = runs_.ticks();
            runs_.play(support::shipped_rules(), &support::ship_rules());
            totals_->in_corridor += runs_.ticks() - earlier;
            ++totals_->runs;
        }
        if (enough()) {
            return true;
        }
    }
    return false;
}

std::vector<std::string> Sitting::try_errands() {
    for (region::Events events; journey_->step_errands(events) != Status::over;) {
        events.clear();
    }
    return journey_->failed_errands();
}

void Sitting::count_tick(std::optional<region::vec3> before) {
    if (before && journey_->region() != nullptr && !moved_) {
        const float stride = region::ground_distance(*before, journey_->region()->hero().body().position);
        totals_->walked += stride;
        totals_->longest_stride = std::max(totals_->longest_stride, stride);
    }
    ++totals_->in_regions;
}

}  // namespace quests
