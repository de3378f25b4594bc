#include "present/runner/tutorial/lessons.hpp"

#include "present/runner/drive/deeds.hpp"

namespace present {
namespace {

constexpr int lesson_count = 4;
constexpr double asked_from_seconds = 1.25;

bool is_sideways(Answer answer) {
    return answer == Answer::left || answer == Answer::right;
}

/// How long before the hazard arrives the corridor stops, which is also the time to act.
double moment_for(Answer answer) {
    return is_sideways(answer) ? 0.7 : 0.33;
}

/// Two chunks, which the spawner must deal by turns. A pack can replace these hazards but cannot take them away.
runner::Rulebook lesson_rules(const runner::Catalog& catalog) {
    const auto row = [&](double at, std::string_view kind, int first_lane) {
        const auto found = std::ranges::find(catalog.hazards, kind, &runner::HazardDef::kind);
        return runner::ChunkRow{core::Duration(at), {{static_cast<int>(found - catalog.hazards.begin()), first_lane}}};
    };
    runner::Rulebook rules{.catalog = catalog};
    rules.catalog.chunks = {{.id = "breather"},
                            {.id = "lanes", .rows = {row(1.5, "comment_flood", 1), row(3.7, "comment_flood", 0)}},
                            {.id = "heights", .rows = {row(1.5, "pr_backlog_low", 0), row(3.7, "pr_backlog_high", 0)}}};
    rules.tuning.mirror_chance = 0;
    rules.tuning.breather_chance = 0;
    return rules;
}

}  // namespace

Lessons::Lessons(const Services& services)
    : bus_(&services.bus), rules_(lesson_rules(services.rules.catalog)), playhead_(runner::Run(rules_, {}, events_)) {
    playhead_.comfort = services.settings().comfort;
}

void Lessons::begin() {
    bus_->publish(Credit{false});
    publish_unrecorded(*bus_, playhead_, events_);
}

bool Lessons::finished() const {
    const runner::Tallies& tallies = playhead_.run.tallies();
    return tallies.hazards_dodged + tallies.hits_taken >= lesson_count || playhead_.run.caught();
}

std::optional<Question> Lessons::open_question() const {
    const std::optional<Question> question = next_question(playhead_.run);
    const bool open = question && question->hazard != cleared_ && question->seconds <= asked_from_seconds;
    return open && !finished() ? question : std::nullopt;
}

std::optional<Answer> Lessons::asking() const {
    const std::optional<Question> question = open_question();
    return question && !answered_ ? std::optional(question->answer) : std::nullopt;
}

bool Lessons::answer(Answer given) {
    const std::optional<Question> question = open_question();
    const bool right = question && question->answer == given;
    // A double tap can come before the first of the two has been played.
    answered_twice_ = right && answered_ && is_sideways(given);
    answered_ |= right;
    return right;
}

float Lessons::advance(double seconds) {
    const double shown_before = playhead_.steps - playhead_.lag;
    const auto waiting = [this] { return asking() && open_question()->seconds <= moment_for(*asking()); };
    // It slows before it stops, and never stops in the middle of a move, which would look like a press gone astray.
    const auto resting = [&] { return (waiting() || finished()) && playhead_.run.player().at_rest(rules_.tuning); };
    const double pace = asking() ? 0.5 : 1;
    for (int due = resting() ? 0 : clock_.advance(seconds * pace * playhead_.comfort.speed()); due > 0 && !resting();
         --due) {
        const std::optional<Question> question = open_question();
        if (answered_ && question &&
            (is_sideways(question->answer) || question->seconds <= moment_for(question->answer))) {
            answered_ = false;
            learnt_.add(question->answer);
            cleared_ = is_sideways(question->answer) ? cleared_ : question->hazard;
            step({.left = question->answer == Answer::left,
                  .right = question->answer == Answer::right,
                  .jump = question->answer == Answer::jump,
                  .roll = question->answer == Answer::roll});
            answered_ = std::exchange(answered_twice_, false) && asking() == question->answer;
        } else {
            step({});
        }
    }
    playhead_.lag = resting() ? 0 : std::min(clock_.lag(), playhead_.steps - shown_before);
    return static_cast<float>((playhead_.steps - playhead_.lag - shown_before) * core::tick_seconds);
}

void Lessons::step(runner::Input input) {
    events_.clear();
    playhead_.advance([&](runner::Run& run) { run.step(input, events_); });
    publish_unrecorded(*bus_, playhead_, events_);
}

}  // namespace present
