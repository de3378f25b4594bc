// The game with all that it needs from a page: the records that are built in, any packs, saved data, sound and a trace.
#pragma once

#include <emscripten/val.h>

#include "data/recording/trace.hpp"
#include "game/packs/live_game.hpp"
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

/// The page has no folder of packs, and only the records that are built in.
class PagePacks final : public game::PackSource {
public:
    content::Sources sources_with(std::vector<content::Pack> packs) const override;
};

struct PageSession {
    explicit PageSession(const PageOptions& options);

    /// A change of packs replaces it with a new one.
    game::Game& game() { return live.game(); }

    std::shared_ptr<saves::Store> store;
    PagePacks source;
    game::PackSet packs{source, *store};
    saves::GameState state;
    core::EventBus bus;
    std::optional<recording::Trace> trace;  ///< The first to listen, so that it has an event before what comes of it.
    present::Soundtrack soundtrack;
    game::LiveGame live;
};

}  // namespace web
