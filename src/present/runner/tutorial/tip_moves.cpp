#include "present/runner/tutorial/tip_moves.hpp"

#include <fmt/core.h>

#include "present/runner/tutorial/lessons.hpp"

namespace present {
namespace {

bool is_making(Answer answer, const runner::Player& player, int from_lane) {
    if (answer == Answer::jump) {
        return player.airborne();
    }
    return answer == Answer::roll ? player.rolling() : player.lane() != from_lane;
}

}  // namespace

bool knows_move(const saves::Career& career, Answer answer) {
    constexpr int often = 20;
    constexpr auto figures =
        std::array{saves::figure::jumps, saves::figure::rolls, saves::figure::dodged, saves::figure::dodged};
    return career.met.contains(tutorial_id) || career.total(figures.at(static_cast<std::size_t>(answer))) >= often ||
           career.total(saves::figure::ship_bosses) > 0;
}

std::string move_tip_id(Answer answer, int pass) {
    return fmt::format("tip/move/{}/{}", core::words("jump", "roll", "lane", "lane")[static_cast<std::size_t>(answer)],
                       pass);
}

std::optional<std::string> MoveTips::update(const runner::Run& run, const NextPass& next_pass) {
    // In a set piece the presses do something else, and a boss's shots have the floor to speak for them.
    const bool plain_running = run.ship()->set_piece == nullptr && !run.encounter();
    const std::optional<Question> question = plain_running ? next_question(run) : std::nullopt;
    if (lesson_) {
        lesson_->moving = is_making(lesson_->question.answer, run.player(), lesson_->lane);
        lesson_->made |= lesson_->moving;
        if (question && question->hazard == lesson_->question.hazard) {
            lesson_->question = *question;
            lesson_->lane = run.player().lane();
            return std::nullopt;
        }
        const Lesson over = *std::exchange(lesson_, std::nullopt);
        return over.made && run.tallies().hits_taken == over.hits ? std::optional(over.id) : std::nullopt;
    }
    if (question && question->seconds < move_tip_seconds) {
        if (const std::optional<std::string> id = next_pass(question->answer)) {
            lesson_ = Lesson{*question, *id, run.player().lane(), run.tallies().hits_taken};
        }
    }
    return std::nullopt;
}

}  // namespace present
