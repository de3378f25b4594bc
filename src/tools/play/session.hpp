// The game with all that it needs from this machine: rules from files, saved data, speakers, a trace, the time and
// random seeds. The desktop host plays one in a window, and some tools play one without. Seconds and pixels.
#pragma once

#include "game/packs/live_game.hpp"
#include "tools/options.hpp"
#include "tools/play/disk_packs.hpp"
#include "tools/play/speakers.hpp"
#include "tools/trace_file.hpp"

namespace tools {

class Session {
public:
    /// Throws core::InputError for bad content, tuning or paths. It is silent without `speakers`. Packs are
    /// looked for only where the options name a data folder.
    explicit Session(const PlayOptions& options,
                     std::shared_ptr<saves::Store> store = std::make_shared<saves::MemoryStore>(),
                     std::unique_ptr<audio::Device> speakers = nullptr);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    /// Opens what was dropped, and answers the game's requests for links and files. A link comes back as the text for
    /// the clipboard.
    game::Requests advance(const input::Input& input, double seconds, gfx::vec2 size);

    void describe_screen(float density) { live_.describe_screen(density); }

    /// A change of packs replaces it with a new one.
    game::Game& game() { return live_.game(); }
    const game::Game& game() const { return live_.game(); }
    saves::GameState& state() { return state_; }
    const saves::GameState& state() const { return state_; }
    const game::GameRules& rules() const { return packs_.rules(); }
    const present::PackList& packs() const { return packs_.list(); }
    core::EventBus& bus() { return bus_; }
    Speakers& speakers() { return speakers_; }

private:
    /// Both throw core::InputError.
    void open_dropped(const std::filesystem::path& place);
    void add_pack(const std::filesystem::path& pack);
    void answer(game::Requests& requests);
    void save_download(const core::NamedText& file);

    std::shared_ptr<saves::Store> store_;
    DiskPacks disk_;
    game::PackSet packs_;
    game::Launch launch_;  ///< Before the trace, so that a faulty replay leaves an earlier trace as it was.
    saves::GameState state_;
    core::EventBus bus_;
    std::optional<TraceFile> trace_;  ///< The first to listen, so that it writes an event before what comes of it.
    Speakers speakers_;
    game::LiveGame live_;
};

}  // namespace tools
