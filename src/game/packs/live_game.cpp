#include "game/packs/live_game.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/input_error.hpp"
#include "game/packs/resumed_route.hpp"
#include "game/packs/trial.hpp"
#include "present/editor/editor_scene.hpp"

namespace game {

using present::Place;
using present::Route;

namespace {

/// Null unless that is the scene that is up.
present::EditorScene* editor_of(const Game& game) {
    return dynamic_cast<present::EditorScene*>(&game.router().scene());
}

}  // namespace

LiveGame::LiveGame(PackSet& packs, saves::GameState& state, core::EventBus& bus, Launch launch,
                   std::optional<present::Trial> trial)
    : packs_(&packs),
      state_(&state),
      bus_(&bus),
      launch_(std::move(launch)),
      trial_(std::move(trial)),
      listeners_(bus) {
    launch_.packs = &packs.list();
    launch_.draw_over = [this](const ui::Canvas& canvas) { banner_.draw(canvas); };
    launch_.redirect = [this](const Route& route) {
        const bool to_menu = route.place == Place::runner_menu || route.place == Place::tracks_menu;
        return trial_ && to_menu && !packs_->list().packs.empty() ? Route{.place = Place::packs} : route;
    };
    listen();
    judge_trial(launch_.route);
    start(Route(launch_.route));
}

void LiveGame::listen() {
    listeners_.on<Route>([this](const Route& route) {
        arrived_by_ = route;
        just_cut_ = route.at_once;
        const bool in_corridor =
            route.place == Place::runner_game || route.place == Place::replay || route.place == Place::show_me;
        // A trial is practice, so a run that counts has moved on from it.
        if (!in_corridor || (route.request && !route.request->so_far.marks.has(runner::Mark::practice))) {
            trial_.reset();
            judge_.reset();
        }
    });
    listeners_.on<present::PacksWanted>([this](const auto&) {
        if (game_->router().scene().has_run_at_stake()) {
            game_->refuse("Finish this run or leave it, and then open the packs.");
            return;
        }
        try {
            present::require_track_saved(game_->router().scene());
            game_->go({.place = Place::packs});
        } catch (const core::InputError& error) {
            game_->refuse(error.what());
        }
    });
    // These two are answered between frames, since the scene that asks may not outlive the answer.
    listeners_.on<present::PackSwitched>([this](const auto& wanted) { switches_.push_back(wanted); });
    listeners_.on<present::TrialWanted>([this](const present::TrialWanted& wanted) {
        switches_.push_back({wanted.key, true});
        trial_wanted_ = wanted.trial;
    });
}

void LiveGame::describe_screen(float density, ui::Insets hidden) {
    density_ = density;
    hidden_ = hidden;
    game_->describe_screen(density, hidden);
}

Requests LiveGame::advance(const input::Input& input, double seconds, gfx::vec2 size) {
    size_ = size;
    double passed = std::exchange(stalled_, false) ? std::min(seconds, core::tick_seconds) : seconds;
    if (game_->running() && !input.quit) {
        packs_->watch(seconds, on_packs_page());
        answer_requests();
        passed = reload() ? 0 : passed;
    }
    if (judge_ && !judge_->done()) {
        judge_->work();
    }
    Requests requests = game_->advance(input, passed, size);
    if (on_packs_page() && !trial_ && left_packs_at_) {
        game_->router().scene().return_to(*std::exchange(left_packs_at_, std::nullopt));
    }
    banner_.update(news(), static_cast<float>(passed));
    return requests;
}

void LiveGame::answer_requests() {
    if (switches_.empty()) {
        return;
    }
    std::string refusal;
    const auto noting_refusal = [&](const auto& action) {
        try {
            action();
        } catch (const core::InputError& error) {
            refusal = error.what();
        }
    };
    for (const present::PackSwitched& wanted : std::exchange(switches_, {})) {
        noting_refusal([&] { packs_->switch_pack(wanted.key, wanted.on); });
    }
    stalled_ = packs_->check(false);
    if (trial_wanted_) {
        left_packs_at_ = game_->router().scene().bookmark();
        trial_ = std::exchange(trial_wanted_, std::nullopt);
        if (packs_->waiting()) {
            restart(Route{.place = Place::runner_game});
        } else {
            noting_refusal([&] { game_->go(route_of_trial()); });
        }
    } else if (packs_->waiting() && on_packs_page()) {
        restart(std::nullopt);
    }
    if (!refusal.empty()) {
        game_->refuse(refusal);
    }
}

bool LiveGame::reload() {
    const Router& router = game_->router();
    const bool trial_on_screen = trial_ && router.place() == Place::runner_game;
    // A track's retry has no fade to catch it in, and so is caught in its first frame.
    const bool just_begun = std::exchange(just_cut_, false) && survives_reload(arrived_by_);
    const present::EditorScene* editor = editor_of(*game_);
    const bool busy = router.scene().wants_text() || (editor != nullptr && editor->busy());
    const bool can_stop = (trial_on_screen || just_begun || can_start_over(arrived_by_)) && !busy;
    // Loading drops frames, which a run that counts cannot spare.
    if (can_stop || !router.scene().in_play() || router.pending()) {
        stalled_ = packs_->check(on_packs_page()) || stalled_;
    }
    if (!packs_->waiting()) {
        return false;
    }
    std::optional<Route> next;
    if (router.pending()) {
        next = launch_.redirect(following(arrived_by_, *router.pending()));
    }
    if (next ? !survives_reload(*next) : !can_stop) {
        return false;
    }
    restart(std::move(next));
    return true;
}

void LiveGame::restart(std::optional<Route> route) {
    const bool carries_on = !route;
    const bool was_on_packs_page = on_packs_page();
    // Quitting saves whatever is waiting.
    game_->advance({.quit = true}, 0, size_);
    const present::Bookmark bookmark = game_->router().scene().bookmark();
    const Route wanted = route ? *route : bookmark.route.value_or(arrived_by_);
    std::optional<present::editing::Scraps> scraps;
    if (const present::EditorScene* editor = editor_of(*game_); editor != nullptr && carries_on) {
        scraps = editor->bench().editor.scraps();
    }
    game_.reset();
    judge_.reset();
    const bool reloads = packs_->waiting();
    // The saves, the sound and the trace point into the rules, which keep their address. The sound also points into the
    // last run's, and so those are kept until it has heard the new route.
    const GameRules before = packs_->take_up();
    stalled_ = true;
    try {
        const bool is_trial = trial_ && wanted.place == Place::runner_game;
        start(is_trial ? route_of_trial() : resumed(wanted, reloads ? before : packs_->rules(), packs_->rules()));
    } catch (const core::InputError& error) {
        start({.place = Place::packs});
        game_->refuse(fmt::format("The packs have changed, and {}", error.what()));
        return;
    }
    if (present::EditorScene* editor = editor_of(*game_); editor != nullptr && scraps) {
        editor->take_up(*scraps);
    }
    if (carries_on) {
        game_->router().scene().return_to(bookmark);
    }
    if (reloads && !was_on_packs_page) {
        game_->tell("Packs reloaded");
    }
}

void LiveGame::start(const Route& route) {
    launch_.route = route;
    game_ = std::make_unique<Game>(packs_->rules(), *state_, *bus_, launch_);
    game_->describe_screen(density_, hidden_);
}

Route LiveGame::route_of_trial() {
    const present::Trial trial = *std::exchange(trial_, std::nullopt);
    Route route = present::chosen_run(opening_of_trial(packs_->rules(), trial, launch_.next_seed()));
    trial_ = trial;
    judge_trial(route);
    return route;
}

void LiveGame::judge_trial(const Route& route) {
    if (trial_ && route.request && route.request->so_far.setup.track.layout) {
        judge_.emplace(packs_->rules().rulesets().rules_for(route.request->so_far));
        judge_->judge(route.request->so_far.setup.track.layout);
    }
}

void LiveGame::add_pack(const PackPlace& place, present::PackOrigin origin, content::Pack pack) {
    if (game_->router().scene().has_run_at_stake()) {
        throw core::InputError("Finish this run or leave it, and then drop the pack again.");
    }
    present::require_track_saved(game_->router().scene());
    packs_->add(place, origin, std::move(pack));
    restart(on_packs_page() ? std::nullopt : std::optional(Route()));
}

present::PackNews LiveGame::news() const {
    using Kind = present::PackNews::Kind;
    if (on_packs_page()) {
        return {};
    }
    present::PackNews news = present::news_of_faults(packs_->list());
    news.stays_open = news.stays_open && trial_.has_value();
    if (news.kind != Kind::none) {
        return news;
    }
    if (packs_->changed() || packs_->waiting()) {
        return {Kind::waiting, "A pack has changed, and is reloaded when you move on"};
    }
    if (judge_ && judge_->judged() && !judge_->judgement().faults.empty()) {
        const referee::TrackFault& first = judge_->judgement().faults.front();
        return {Kind::fault, fmt::format("The referee finds {} unfair", unicode::isolated(trial_->id)), {first.cause}};
    }
    return {};
}

}  // namespace game
