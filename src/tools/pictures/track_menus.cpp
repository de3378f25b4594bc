// The gallery's pictures of the menu of tracks, for a player who has won a few medals and built a little.
#include "present/menus/hub_scene.hpp"
#include "present/menus/tracks/tracks_menu.hpp"
#include "tools/pictures/gallery.hpp"

namespace tools {
namespace {

void make_up_medals(const present::Services& services) {
    using enum referee::Medal;
    constexpr std::array medals{author, gold, silver, bronze};
    for (std::size_t index = 0; index < std::min(medals.size(), services.tracks.size()); ++index) {
        services.state.award_medal(digest_of(services.tracks[index].track), medals.at(index));
    }
}

/// The first is not fair, since a wall blocks every lane.
void make_up_drafts(const present::Services& services) {
    saves::TrackLibrary& library = services.state.tracks();
    std::size_t index = 0;
    for (const char* title : {"Merge Friday", "Night Shift", "Rollback"}) {
        runner::TrackDef track = services.tracks[index * services.tracks.size() / 3].track;
        track.name = title;
        track.author.clear();
        track.author_run.clear();
        for (int lane = 0; index == 0 && lane < runner::lane_count; ++lane) {
            track.items.push_back({.at = track.length / 2, .lane = lane, .id = "nitpick_wall"});
        }
        tidy(track);
        library.write(saves::Shelf::drafts, library.free_id(saves::Shelf::drafts, title), track);
        ++index;
    }
}

void photograph_judged(GalleryRenderer& gallery, present::TracksMenu& menu, const std::string& name) {
    GalleryRenderer::play_until(menu, [&] { return menu.verdict() != nullptr; }, 30);
    GalleryRenderer::play_for(menu, 0.5);
    gallery.photograph_interface(menu, name);
}

}  // namespace

void photograph_track_menus(GalleryRenderer& gallery) {
    using input::Action;
    const present::Services& lent = gallery.unattended();
    if (!gallery.may_want("track-menu-") || lent.tracks.empty()) {
        return;
    }
    // Saved data of its own, so that the made-up past shows in no other picture.
    saves::GameState state;
    const present::Services services{.rules = lent.rules,
                                     .state = state,
                                     .bus = lent.bus,
                                     .story = lent.story,
                                     .graybox = lent.graybox,
                                     .clock = lent.clock,
                                     .rulesets = lent.rulesets,
                                     .grid = lent.grid,
                                     .tracks = lent.tracks};
    make_up_medals(services);
    make_up_drafts(services);
    present::HubScene hub(services);
    GalleryRenderer::play_for(hub, 1);
    gallery.photograph_interface(hub, "track-menu-hub");

    present::TracksMenu sets(services, {});
    photograph_judged(gallery, sets, "track-menu-sets");

    present::TracksMenu own(services, {.draft = "merge_friday"});
    photograph_judged(gallery, own, "track-menu-drafts");
    GalleryRenderer::tap(own, Action::page_on);
    gallery.photograph_interface(own, "track-menu-empty");
    GalleryRenderer::tap(own, Action::accept);
    gallery.photograph_interface(own, "track-menu-open");

    runner::TrackDef sent = services.tracks[services.tracks.size() / 4].track;
    sent.name = "Hotfix Alley";
    sent.author = "Nightly Build";
    state.tracks().receive(sent);
    present::TracksMenu landed(services, present::track_landing(runner::lay_out_track(sent)));
    photograph_judged(gallery, landed, "track-menu-landing");
}

}  // namespace tools
