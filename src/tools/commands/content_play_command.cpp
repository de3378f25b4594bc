// `corridor content play`.
#include <fmt/format.h>

#include <iostream>
#include <nlohmann/json.hpp>

#include "data/recording/run_recorder.hpp"
#include "engine/core/input_error.hpp"
#include "engine/core/suggestion.hpp"
#include "present/runner/drive/deed_runs.hpp"
#include "sim/referee/quest/journey.hpp"
#include "sim/region/story/conditions.hpp"
#include "sim/region/story/whereabouts.hpp"
#include "tools/commands/commands.hpp"
#include "tools/load_rules.hpp"
#include "tools/trace_file.hpp"

namespace tools {
namespace {

const region::QuestDef& quest_named(const region::Id& id, const region::WorldContent& content) {
    if (!content.quests.contains(id)) {
        std::vector<std::string> known;
        std::ranges::transform(content.quests, std::back_inserter(known),
                               [](const auto& entry) { return entry.first; });
        throw core::InputError(fmt::format(R"(--quest: unknown quest "{}"{})", id, core::choices(id, known)));
    }
    return content.quests.at(id);
}

/// That of its giver, or else of the first of its steps that is in one, or else the first on the hub.
region::Id home_of(const region::QuestDef& quest, const region::WorldContent& content, const region::Id& first) {
    region::Progress progress;
    const region::RegionDef* home = region::region_wanted(quest, content, progress);
    for (const region::Step& step : quest.steps) {
        progress.quests[quest.id].step = step.id;
        home = home != nullptr ? home : region::region_wanted(quest, content, progress);
    }
    return home != nullptr ? home->id : first;
}

/// A new game, played by the bots.
class ContentPlay {
public:
    ContentPlay(const GameRules& rules, const OptionalPath& trace) : rules_(&rules) {
        if (trace) {
            trace_.emplace(*trace, bus_, rules.corridor.tuning);
        }
    }

    /// Until that quest is done, or with none until all are and the errands have been tried.
    void play(const region::QuestDef* only) {
        using enum referee::Journey::Status;
        region::Events events;
        for (auto status = playing; status != over && (only == nullptr || !is_done(*only)); publish(events)) {
            status = journey_.step(events);
            if (status == corridor) {
                publish(events);
                runs_.play(rules_->corridor, rules_->ship ? &*rules_->ship : nullptr);
            }
        }
        while (only == nullptr && journey_.step_errands(events) != over) {
            publish(events);
        }
        if (trace_) {
            trace_->flush();
        }
    }

    /// Prints its line, and says whether it is done.
    bool report(const region::QuestDef& quest) const {
        nlohmann::ordered_json line{
            {"quest", quest.id}, {"region", home_of(quest, rules_->content, first_)}, {"finished", is_done(quest)}};
        if (!is_done(quest)) {
            const region::Step* step = region::current_step(quest, progress_);
            line["step"] = step != nullptr ? nlohmann::ordered_json(step->id) : nullptr;
            line["why"] = journey_.obstacle_to(quest);
            std::cerr << fmt::format("{} sticks {}: {}\n", quest.id,
                                     step != nullptr ? fmt::format(R"(at step "{}")", step->id) : "before it starts",
                                     journey_.obstacle_to(quest));
        }
        std::cout << line.dump() << '\n';
        return is_done(quest);
    }

    const std::vector<std::string>& failed_errands() const { return journey_.failed_errands(); }

private:
    bool is_done(const region::QuestDef& quest) const {
        return region::state_of(quest, progress_) == region::QuestState::done;
    }

    void publish(region::Events& events) {
        bus_.publish(recording::TickReached{++ticks_});
        bus_.publish_all(std::exchange(events, {}));
    }

    const GameRules* rules_;
    region::Id first_ = region_named(*rules_, "").id;
    region::Progress progress_;
    region::Story story_{rules_->content, progress_};
    core::EventBus bus_;
    std::optional<TraceFile> trace_;
    core::Ticks ticks_ = 0;
    present::DeedRuns runs_{story_, bus_};
    referee::Lands lands_;
    referee::Journey journey_{story_, lands_, first_};
};

}  // namespace

int play_content(const ContentPlayOptions& options) {
    const GameRules rules = load_game_rules(options.rules);
    if (rules.content.regions.empty()) {
        throw core::InputError("the content has no region to play");
    }
    const region::QuestDef* only = options.quest.empty() ? nullptr : &quest_named(options.quest, rules.content);
    ContentPlay play(rules, options.trace);
    play.play(only);
    bool finished = play.failed_errands().empty();
    for (const auto& [id, quest] : rules.content.quests) {
        finished = ((only != nullptr && only != &quest) || play.report(quest)) && finished;
    }
    for (const std::string& failure : play.failed_errands()) {
        std::cerr << failure << '\n';
    }
    return finished ? exit_done : exit_check_failed;
}

}  // namespace tools
