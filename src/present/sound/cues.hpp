// Maps each of the runner's events to a sound effect and a pan. It remembers only what later events leave out: the
// records that they name, Hoppy's lane and last move, and the boss's voice. These are copies, since it outlives any
// rulebook. It knows nothing of devices, so it can be tested without one.
#pragma once

#include <optional>
#include <string>

#include "present/sound/ship_cues.hpp"
#include "sim/runner/run.hpp"

namespace present {

class CueSheet {
public:
    /// The catalog serves until a run is followed.
    explicit CueSheet(const runner::Catalog& catalog) { learn(catalog); }

    /// The cues are good until the next call of any kind.
    Cues read(const runner::Event& event);
    /// Before the events of each of the run's ticks.
    void follow(const runner::Run& run);
    /// For when events have been passed over.
    void catch_up(const runner::Run& run);

    /// Ship It has its commits for notes, and announces its own near misses.
    bool hears_dodges() const { return !ship_; }
    /// The note for a dodge, in the voice of the move that made it.
    Cue dodge(int chord_step) const;

    /// Where Hoppy is heard.
    float hero_pan() const;

private:
    struct Reader;

    void learn(const runner::Catalog& catalog);
    /// Drops all that earlier events have told.
    void forget();

    runner::Catalog catalog_;  ///< Only the kinds of record that have a say in a sound.
    bool ship_ = false;
    bool tools_hit_at_once_ = true;
    bool released_ = false;
    std::optional<core::Ticks> tick_;
    ShipCues ship_cues_;
    int lane_ = runner::middle_lane;
    std::string_view last_move_ = "lane";
    std::string boss_voice_;
};

}  // namespace present
