// The game with all that it needs from a page: the records that are built in, any packs, saved data, sound and a trace.
// Adding or removing a pack starts a new one.
#pragma once

#include <emscripten/val.h>

#include "data/recording/trace.hpp"
#include "game/game.hpp"
#include "present/sound/soundtrack.hpp"

namespace web {

/// What the address asked for, under the names of the desktop's flags.
struct PageOptions {
    std::string scene = "hub";
    std::optional<runner::Mode> mode;
    int severity = 1;
    std::optional<std::uint64_t> seed;
    std::optional<referee::Skill> autopilot;
    std::optional<saves::QualityChoice> quality;
    bool trace = false;
    std::vector<std::string> faults;  ///< Each is about one that was left at its default.
};

/// From a URLSearchParams.
PageOptions read_options(const emscripten::val& query);

/// Throws core::InputError if a pack is faulty.
game::GameRules rules_with(const std::vector<content::Pack>& packs);

struct PageSession {
    PageSession(game::GameRules loaded, const PageOptions& options);

    game::GameRules rules;
    saves::GameState state;
    core::EventBus bus;
    std::optional<recording::Trace> trace;  ///< The first to listen, so that it has an event before what comes of it.
    present::Soundtrack soundtrack;
    game::Game game;
};

}  // namespace web
