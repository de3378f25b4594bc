// The menus with two small sets of tracks, and a store whose reads are counted.
#pragma once

#include "present/common/notices.hpp"
#include "present/menus/any_screen.hpp"
#include "present/menus/tracks/tracks_menu.hpp"

namespace present {

/// Four bars with one hazard, whose beat tells one such track from another.
inline runner::TrackDef one_hurdle(std::string name, int beat = 8) {
    return {.name = std::move(name),
            .length = 4 * runner::pulses_a_bar,
            .items = {{.at = beat * runner::pulses_a_beat, .id = "pr_stack"}}};
}

/// Twice, since it takes two hits to end a run.
inline runner::TrackDef walled_off(std::string name) {
    runner::TrackDef track = one_hurdle(std::move(name));
    track.items.clear();
    for (const int beat : {8, 13}) {
        for (int lane = 0; lane < runner::lane_count; ++lane) {
            track.items.push_back({.at = beat * runner::pulses_a_beat, .lane = lane, .id = "nitpick_wall"});
        }
    }
    return track;
}

class CountingStore final : public saves::Store {
public:
    std::optional<std::string> read(const std::string& name, std::size_t max_mebibytes) const override {
        tracks_read += name.starts_with("tracks/") ? 1 : 0;
        return texts_.read(name, max_mebibytes);
    }
    std::error_code write(const std::string& name, std::string_view text, saves::Safety safety) override {
        return full ? std::make_error_code(std::errc::no_space_on_device) : texts_.write(name, text, safety);
    }
    void remove(const std::string& name) override { texts_.remove(name); }
    bool contains(const std::string& name) const override { return texts_.contains(name); }
    std::vector<Entry> list(const std::string& folder) const override { return texts_.list(folder); }

    mutable int tracks_read = 0;
    bool full = false;

private:
    saves::MemoryStore texts_;
};

class AmongTracks : public OnAnyScreen {
protected:
    AmongTracks() {
        listeners.on<Refusal>([this](const Refusal& refusal) { refusals.push_back(refusal.message); });
    }

    void add_draft(const runner::TrackDef& track, saves::Shelf shelf = saves::Shelf::drafts) {
        saved.tracks().write(shelf, saved.tracks().free_id(shelf, track.name), track);
    }

    std::vector<std::string> titles_on(saves::Shelf shelf) const {
        std::vector<std::string> titles;
        for (const std::string& id : saved.tracks().ids(shelf)) {
            titles.push_back(saved.tracks().read(shelf, id).name);
        }
        return titles;
    }

    void touch_each(Scene& scene, std::initializer_list<std::string_view> texts_in_turn) {
        for (const std::string_view text : texts_in_turn) {
            touch_on(scene, text);
        }
    }

    static void await_verdict(TracksMenu& menu) {
        play_until(menu, [&] { return menu.verdict() != nullptr; });
        menu.update(1);
    }

    const runner::TrackDef& last_played() const {
        return routes.back().request.value().so_far.setup.track.layout->def();
    }

    /// Out of order, as packs may leave them.
    std::vector<runner::ListedTrack> listed{{"c", "Third idea.", "Later", 3, one_hurdle("Third", 10)},
                                            {"x", "", "", 0, one_hurdle("Loose", 11)},
                                            {"b", "Second idea.", "Early", 2, one_hurdle("Second", 9)},
                                            {"a", "First idea.", "Early", 1, one_hurdle("First", 8)}};
    std::shared_ptr<CountingStore> store = std::make_shared<CountingStore>();
    saves::GameState saved{store, content};
    Services among{.rules = rules,
                   .state = saved,
                   .bus = bus,
                   .story = story,
                   .go = services.go,
                   .rulesets = support::shipped_rulesets(),
                   .grid = screen,
                   .tracks = listed};
    std::vector<std::string> refusals;
};

}  // namespace present
