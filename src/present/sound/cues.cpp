#include "present/sound/cues.hpp"

#include "present/common/looks.hpp"

namespace present {
namespace {

template <class Event, class... Listed>
concept OneOf = (std::same_as<Event, Listed> || ...);

/// An event that is in neither list and has no sound does not compile.
template <class Event>
concept Bookkeeping =
    OneOf<Event, runner::StateChanged, runner::PhaseChanged, runner::SpeedChanged, runner::DifficultyChanged,
          runner::ChunkSpawned, runner::ScoreChanged, runner::PursuitProgress, runner::PursuerDistanceChanged,
          runner::RunIntro, runner::RunIntroEnded, runner::BossCinematicEnded, runner::BossAttackPlanned>;

/// Each of these comes with another event that is heard. The end of a run is heard from its recorded result.
template <class Event>
concept SpokenFor = OneOf<Event, runner::BonusAwarded, runner::HealthChanged, runner::ShieldChanged,
                          runner::PursuitStarted, runner::HazardCleared, runner::BossCinematic, runner::BossSpawned,
                          runner::BossHealthChanged, runner::RunFinished, runner::PlaceEntered>;

template <class Event>
concept HeardInShipIt = requires(ShipCues cues, Event event, ShipCues::Moment now) { cues.read(event, now); };

Cues cue(std::string_view family, std::string_view kind = {}, float pan = 0) {
    return cues_of({{family, kind, pan}});
}

std::optional<std::string_view> dodge_voice(runner::Action action) {
    switch (action) {
        case runner::Action::jump:
        case runner::Action::super_jump: return "jump";
        case runner::Action::roll: return "roll";
        case runner::Action::lane_left:
        case runner::Action::lane_right: return "lane";
        default: return std::nullopt;
    }
}

}  // namespace

struct CueSheet::Reader {
    CueSheet* sheet;

    Cues at_hoppy(std::string_view family, std::string_view kind = {}) const {
        return cue(family, kind, sheet->hero_pan());
    }

    template <class Event>
        requires Bookkeeping<Event> || SpokenFor<Event>
    Cues operator()(const Event&) const {
        return {};
    }

    template <HeardInShipIt Event>
    Cues operator()(const Event& event) const {
        return sheet->ship_cues_.read(
            event, {sheet->catalog_, sheet->tick_.value_or(0), sheet->hero_pan(), sheet->boss_voice_});
    }

    Cues operator()(const runner::RunStarted&) const {
        sheet->forget();
        return {};
    }

    Cues operator()(const runner::PlayerAction& did) const {
        using enum runner::Action;
        if (!sheet->ship_) {
            sheet->lane_ += (did.action == lane_right ? 1 : 0) - (did.action == lane_left ? 1 : 0);
        }
        sheet->last_move_ = dodge_voice(did.action).value_or(sheet->last_move_);
        // The hit itself has been heard.
        return did.action == hurt || did.action == dead ? Cues() : at_hoppy("action", core::name_of(did.action));
    }

    Cues operator()(const runner::PausedChanged& now) const { return cue("menu", now.paused ? "pause" : "resume"); }

    Cues operator()(const runner::DamageTaken& taken) const { return taken.hp > 0 ? at_hoppy("hit") : Cues(); }
    Cues operator()(const runner::Caught&) const { return at_hoppy("caught"); }
    Cues operator()(const runner::DamageBlocked& blocked) const {
        return at_hoppy("block", core::name_of(blocked.reason));
    }
    Cues operator()(const runner::PursuitRecovered&) const { return cue("recovered"); }
    Cues operator()(const runner::PursuitAlert& alert) const {
        return alert.kind == runner::Alert::clear ? Cues() : cue("alert", core::name_of(alert.kind));
    }

    Cues operator()(const runner::PowerUpCollected& got) const { return at_hoppy("power_up", core::name_of(got.kind)); }
    Cues operator()(const runner::PowerUpExpired& lost) const { return cue("expired", core::name_of(lost.kind)); }
    Cues operator()(const runner::HazardsBlasted& blast) const { return blast.count > 0 ? cue("blast") : Cues(); }

    Cues operator()(const runner::RunIntroBeat& beat) const { return cue("beat", beat.label); }
    Cues operator()(const runner::RunIntroSkipped&) const { return cue("skip"); }
    Cues operator()(const runner::BossCinematicSkipped&) const { return cue("skip"); }
    /// The first stage opens on the countdown.
    Cues operator()(const runner::StageStarted& stage) const { return stage.index > 1 ? cue("stage_started") : Cues(); }
    /// The release has a fanfare of its own.
    Cues operator()(const runner::StageCleared&) const { return sheet->released_ ? Cues() : cue("stage_cleared"); }

    Cues operator()(const runner::BossIntro& intro) const {
        sheet->boss_voice_ = look_of(sheet->catalog_.bosses, &runner::BossDef::kind, intro.kind).sound;
        return cue("boss_intro", sheet->boss_voice_);
    }
    Cues operator()(const runner::BossPhaseChanged&) const { return cue("boss_phase", sheet->boss_voice_); }
    Cues operator()(const runner::BossDefeated&) const { return cue("boss_defeat", sheet->boss_voice_); }
    Cues operator()(const runner::BossRetreated&) const { return cue("boss_retreat", sheet->boss_voice_); }
    Cues operator()(const runner::CheckpointPassed&) const { return cue("checkpoint"); }
    Cues operator()(const runner::FinishCrossed&) const { return cue("finish"); }
    Cues operator()(const runner::BossAttackTelegraph& attack) const {
        return cue("telegraph", {}, pan_of_lanes(attack.lane_mask));
    }
    Cues operator()(const runner::BossAttackCommitted& attack) const {
        return cue("commit", {}, pan_of_lanes(attack.lane_mask));
    }
    Cues operator()(const runner::BossProjectileFired& shot) const {
        const auto is_shot = [&](const runner::HazardDef& shape) {
            return shape.kind == "projectile" && shape.variant == shot.kind;
        };
        const auto shape = std::ranges::find_if(sheet->catalog_.hazards, is_shot);
        const bool known = shape != sheet->catalog_.hazards.end();
        return cue("shot", known ? std::string_view(shape->look.sound) : "", pan_of_lanes(shot.lane_mask));
    }
    Cues operator()(const runner::ToolCollected& tool) const {
        Cues cues = at_hoppy("tool", tool_look(sheet->catalog_, tool.kind).sound);
        // In a duel the boss feels nothing until the bolt lands.
        if (sheet->tools_hit_at_once_) {
            cues.push_back({tool.damage > 0 ? "boss_hit" : "boss_resist", sheet->boss_voice_});
        }
        return cues;
    }
};

Cues CueSheet::read(const runner::Event& event) {
    return std::visit(Reader{this}, event);
}

void CueSheet::learn(const runner::Catalog& catalog) {
    catalog_ = {.hazards = catalog.hazards,
                .tools = catalog.tools,
                .bosses = catalog.bosses,
                .set_pieces = catalog.set_pieces,
                .debts = catalog.debts};
}

void CueSheet::follow(const runner::Run& run) {
    // Anything but the next tick may be of another run, under other rules.
    if (tick_ != run.tick() - 1) {
        learn(run.rules().catalog);
    }
    ship_ = run.ship().has_value();
    tools_hit_at_once_ = !ship_ || (run.encounter() && run.encounter()->phase_def().rule == runner::FightRule::collect);
    released_ = run.released();
    tick_ = run.tick();
    // Its lanes wrap round and spring back, so counting presses would lose Hoppy.
    if (ship_) {
        lane_ = run.player().lane();
        boss_voice_ = run.stage_boss().look.sound;
    }
}

void CueSheet::forget() {
    ship_cues_ = {};
    lane_ = runner::middle_lane;
    last_move_ = "lane";
    boss_voice_.clear();
}

void CueSheet::catch_up(const runner::Run& run) {
    follow(run);
    ship_cues_ = {};
    lane_ = run.player().lane();
    boss_voice_ = run.stage_boss().look.sound;
}

Cue CueSheet::dodge(int chord_step) const {
    return {.family = "dodge", .kind = last_move_, .pan = hero_pan(), .chord_step = chord_step};
}

/// The camera follows Hoppy part of the way, so the lanes are closer together for Hoppy than for what is ahead.
float CueSheet::hero_pan() const {
    return 0.35f * static_cast<float>(lane_ - runner::middle_lane);
}

}  // namespace present
