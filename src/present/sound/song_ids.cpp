#include "present/sound/song_ids.hpp"

#include "present/art/sound/songs.hpp"

namespace present {

SongId region_song(region::Tune tune) {
    constexpr std::array songs{SongId::meadow, SongId::glassy, SongId::warm};
    static_assert(songs.size() == spellings(region::Tune{}).size());
    return songs.at(static_cast<std::size_t>(tune));
}

SongId track_song(runner::Music music) {
    using enum SongId;
    constexpr std::array songs{drive, machine, orbit, foundry, relic, dawn, boss, finale, release};
    static_assert(songs.size() == spellings(runner::Music{}).size());
    return songs.at(static_cast<std::size_t>(music));
}

SongId place_song(std::string_view music) {
    for (const runner::Music each : place_music) {
        if (core::name_of(each) == music) {
            return track_song(each);
        }
    }
    return SongId::drive;
}

audio::Score arrange_song(SongId song) {
    namespace sound = art::sound;
    switch (song) {
        case SongId::hub: return arrange(sound::hub_song());
        case SongId::boss: return arrange(sound::boss_song());
        case SongId::meadow: return arrange(sound::meadow_song());
        case SongId::machine: return arrange(sound::machine_song());
        case SongId::orbit: return arrange(sound::orbit_song());
        case SongId::foundry: return arrange(sound::foundry_song());
        case SongId::relic: return arrange(sound::relic_song());
        case SongId::dawn: return arrange(sound::dawn_song());
        case SongId::finale: return arrange(sound::finale_song());
        case SongId::release: return arrange(sound::release_song());
        case SongId::tracks_menu: return arrange(sound::tracks_menu_song());
        case SongId::editor: return arrange(sound::editor_song());
        case SongId::glassy: return arrange(sound::glassy_song());
        case SongId::warm: return arrange(sound::warm_song());
        case SongId::drive: break;
    }
    return arrange(sound::drive_song());
}

}  // namespace present
