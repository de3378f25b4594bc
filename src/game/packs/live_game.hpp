// A Game whose rules can change while it is played. Every scene points into the rules, so a change makes a new Game,
// which carries on where the old one was. Both hosts play one of these. Hears Route, PacksWanted, PackSwitched and
// TrialWanted. Seconds and pixels.
#pragma once

#include "game/game.hpp"
#include "game/packs/pack_set.hpp"
#include "present/menus/packs/pack_banner.hpp"
#include "sim/referee/tracks/track_judge.hpp"

namespace game {

class LiveGame {
public:
    /// The first three must outlive this. If the launch's route is that of a `trial`, a reload plays that again.
    LiveGame(PackSet& packs, saves::GameState& state, core::EventBus& bus, Launch launch,
             std::optional<present::Trial> trial = {});

    /// As Game's own.
    void describe_screen(float density, ui::Insets hidden = {});
    Requests advance(const input::Input& input, double seconds, gfx::vec2 size);

    /// Any call of `advance` may replace it.
    Game& game() { return *game_; }
    const Game& game() const { return *game_; }

    /// Starts again at the hub with the pack added. Throws core::InputError, having changed nothing, if it is faulty or
    /// a run or an unsaved track is at stake.
    void add_pack(const PackPlace& place, present::PackOrigin origin, content::Pack pack);
    /// For a host that cannot end when the game has.
    void start_again() { restart(present::Route()); }

private:
    void listen();
    void answer_requests();
    /// Returns whether it made a new Game.
    bool reload();
    /// With no route, it carries on in the scene that is up.
    void restart(std::optional<present::Route> route);
    void start(const present::Route& route);
    present::Route route_of_trial();
    void judge_trial(const present::Route& route);
    bool on_packs_page() const { return arrived_by_.place == present::Place::packs; }
    present::PackNews news() const;

    PackSet* packs_;
    saves::GameState* state_;
    core::EventBus* bus_;
    Launch launch_;
    float density_ = 1;
    ui::Insets hidden_;
    gfx::vec2 size_{1280, 720};
    present::Route arrived_by_;
    bool just_cut_ = false;  ///< Whether that was with no fade, in the last frame.
    std::optional<present::Trial> trial_;
    std::optional<referee::TrackJudge> judge_;        ///< Of a trial on a track.
    std::optional<present::Bookmark> left_packs_at_;  ///< For coming back from a trial.
    std::vector<present::PackSwitched> switches_;
    std::optional<present::Trial> trial_wanted_;
    bool stalled_ = false;  ///< Whether the last frame loaded something, whose time is no part of the game's.
    present::PackBanner banner_;
    core::Listeners listeners_;
    std::unique_ptr<Game> game_;
};

}  // namespace game
