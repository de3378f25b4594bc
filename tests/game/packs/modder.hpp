// The whole game over a scratch data folder, for tests that edit packs while it plays.
#pragma once

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "present/runner/runner_scene.hpp"
#include "support/scratch_folder.hpp"
#include "system/files/folder_store.hpp"
#include "tools/play/session.hpp"

namespace game {

class Modder : public testing::Test {
protected:
    static constexpr gfx::vec2 picture{1280, 720};

    static std::string chunk_record(std::string_view hazard, int tier = 1, std::string_view id = "mine") {
        return fmt::format(R"({{"type": "chunk", "id": "{}", "tier": {}, "rows": [{{"at": 0, "hazards": [)"
                           R"({{"hazard": "{}"}}]}}]}})",
                           id, tier, hazard);
    }

    void start(tools::PlayOptions options = {}) {
        options.seed = 1;
        options.data_dir = folder.path() / "data";
        session.emplace(options, files::folder_store(*options.data_dir));
    }

    /// With a pack of the folder, which is switched on.
    void start_with(std::string_view record, const tools::PlayOptions& options = {}) {
        folder.write("data/packs/mine/a.json", record);
        folder.write("data/packs_on.txt", "mine\n");
        start(options);
    }

    void wait(double seconds) {
        for (core::Ticks tick = 0; tick < core::to_ticks(seconds); ++tick) {
            session->advance({}, core::tick_seconds, picture);
        }
    }

    void press(input::Action action, double seconds = 0.5) {
        session->advance({.events = {input::Press{{action}}}}, core::tick_seconds, picture);
        wait(seconds);
    }

    /// A look, the settling, and a little more.
    void edit(const std::string& file, std::string_view text) {
        folder.write("data/packs/" + file, text);
        wait(PackSet::between_looks + PackSet::settling + 0.1);
    }

    void open_packs() {
        session->bus().publish(present::PacksWanted{});
        wait(1);
    }

    std::string screen() {
        std::string words;
        for (const ui::Placement& note : session->game().placements(picture)) {
            words += note.text.empty() ? "" : note.text + " ";
        }
        return words;
    }

    bool has_chunk(std::string_view id) const {
        return std::ranges::count(session->rules().corridor.catalog.chunks, id, &runner::ChunkDef::id) > 0;
    }

    int tier_of_mine() const {
        return std::ranges::find(session->rules().corridor.catalog.chunks, "mine", &runner::ChunkDef::id)->tier;
    }

    const present::ListedPack& listed(std::size_t index = 0) const { return session->packs().packs.at(index); }
    present::Place place() const { return session->game().router().place(); }
    const present::RunnerScene& running() const {
        return dynamic_cast<const present::RunnerScene&>(session->game().router().scene());
    }

    support::ScratchFolder folder;
    std::optional<tools::Session> session;
};

}  // namespace game
