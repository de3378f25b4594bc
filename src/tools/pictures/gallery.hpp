// The parts of the screenshot gallery that have files of their own. gallery.cpp takes them in order.
#pragma once

#include "tools/pictures/gallery_renderer.hpp"

namespace tools {

/// The tutorial, a ghost race, a near miss, the comfort settings, Show Me and the viewer. These are really played, and
/// leave replays, missions and a career behind.
void photograph_coaching(GalleryRenderer& gallery, std::uint64_t seed);

/// Writes boss-KIND-filmstrip.png for each boss, from its entrance to its defeat.
void photograph_bosses(GalleryRenderer& gallery, std::uint64_t seed);

/// Writes place-ID-….png: each stage's place, its landmarks and its doorway, and then the same of its boss's arena.
void photograph_places(GalleryRenderer& gallery, std::uint64_t seed);

/// Ship It, for `--mode ship`. These write ship-stage-, ship-boss-, ship-piece-, ship-hero-, ship-screen- and
/// ship-menu-….png, in that order.
void photograph_ship_stages(GalleryRenderer& gallery, std::uint64_t seed);
void photograph_ship_bosses(GalleryRenderer& gallery, std::uint64_t seed);
void photograph_ship_set_pieces(GalleryRenderer& gallery, std::uint64_t seed);
void photograph_ship_hero(GalleryRenderer& gallery, std::uint64_t seed);
void photograph_ship_screens(GalleryRenderer& gallery, std::uint64_t seed);
void photograph_ship_menus(GalleryRenderer& gallery, std::uint64_t seed);

/// Writes track-menu-….png: the hub, the sets, drafts, an empty list, a dialog, and a track that has been sent.
void photograph_track_menus(GalleryRenderer& gallery);
/// Writes track-preview-….png: the glyphs of items, the editor's view of a track, and a playtest.
void photograph_track_preview(GalleryRenderer& gallery);
/// Writes track-result-….png: a finish, a catch, the ghost, the pause menu, the viewer and the medals.
void photograph_track_results(GalleryRenderer& gallery);

/// Writes track-views-….png, of a run on a track.
void photograph_track_views(GalleryRenderer& gallery);
/// Writes clip-NNN.png, at 15 to the second: a moment of play in each place, and a fight that ends in a doorway.
void film_clip(GalleryRenderer& gallery, std::uint64_t seed);

/// Filmstrips of the run's intro, a pursuit, the hound's gallop, a super jump and the catch.
void photograph_camera_work(GalleryRenderer& gallery, std::uint64_t seed);

/// Every page of the hub's panels, with whatever has been left behind.
void photograph_pages(GalleryRenderer& gallery);

/// Writes track-packs-….png: each tab of the Packs page.
void photograph_pack_pages(GalleryRenderer& gallery);

/// Writes vista-NAME.png: the view from the start at dawn, noon, dusk and night, then the sights that the region has.
/// Each of its changes has the same as vista-change-N-NAME.png, if `--only` names it.
void photograph_vistas(GalleryRenderer& gallery);

/// Writes fight-CREATURE-….png: its armour up and opened, and each kind of attack that it makes.
void photograph_fights(GalleryRenderer& gallery);

/// Writes scene-SCRIPT-SCENE.png, with a frame of each shot, and scene-SCRIPT-SCENE-film.png, for every script.
void photograph_scenes(GalleryRenderer& gallery);

/// Writes lens-den-CREATURE-SPOT.png, lens-way-SPOT.png and lens-talk-VILLAGER.png: a region's camera at work.
void photograph_region_camera(GalleryRenderer& gallery);
/// Writes spot-ID.png, spot-ID-above.png, script-ID.png, prop-ID.png or aerial.png, if `only` begins as one of those
/// does, and says whether it did. If it names a -change, they are of the region's changes, and end in -change-N.
bool photograph_survey(GalleryRenderer& gallery, std::string_view only, std::optional<double> hour);

/// Writes things-….png, which the whole gallery leaves out: Hoppy before and after using the region's first thing of
/// each use, each race, a new move's card, and the menus of someone who has been everywhere.
void photograph_things(GalleryRenderer& gallery);
/// Writes figure-ID.png for each of the region's creatures that is made of parts, and figure-companion.png.
void photograph_figures(GalleryRenderer& gallery);

/// Writes track-editor-….png.
void photograph_track_editor(GalleryRenderer& gallery);

/// Filmstrips of Hoppy's run, jumps, near miss and flourish, and each answer from 60 m.
void photograph_action(GalleryRenderer& gallery, std::uint64_t seed);

/// Writes moves-….png: filmstrips of Hoppy getting about a region, handling things, and being given one.
void photograph_hero_moves(GalleryRenderer& gallery);

/// Plays a new game in the region. A picture whose subject it lacks is left out.
void photograph_region_screens(GalleryRenderer& gallery);

}  // namespace tools
