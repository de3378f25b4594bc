#include "present/sound/tracks.hpp"

#include "present/art/sound/songs.hpp"

namespace present {

Track place_track(std::string_view music) {
    for (const PlaceMusic& each : place_music_kit) {
        if (each.name == music) {
            return each.track;
        }
    }
    return Track::drive;
}

audio::Score arrange_track(Track track) {
    namespace sound = art::sound;
    switch (track) {
        case Track::hub: return arrange(sound::hub_song());
        case Track::boss: return arrange(sound::boss_song());
        case Track::meadow: return arrange(sound::meadow_song());
        case Track::machine: return arrange(sound::machine_song());
        case Track::orbit: return arrange(sound::orbit_song());
        case Track::foundry: return arrange(sound::foundry_song());
        case Track::relic: return arrange(sound::relic_song());
        case Track::dawn: return arrange(sound::dawn_song());
        case Track::finale: return arrange(sound::finale_song());
        case Track::release: return arrange(sound::release_song());
        case Track::drive: break;
    }
    return arrange(sound::drive_song());
}

}  // namespace present
