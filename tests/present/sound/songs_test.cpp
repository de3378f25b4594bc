// The game's songs, as they are written and as they are rendered.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <set>

#include "engine/audio/score/tuning.hpp"
#include "present/sound/song_ids.hpp"
#include "present/sound/tape.hpp"
#include "support/content_folders.hpp"
#include "system/files/text_file.hpp"

namespace sound_test {
namespace {

using present::SongId;

std::vector<audio::Score> scores_of_places_and(std::initializer_list<SongId> others) {
    std::vector<audio::Score> scores;
    scores.reserve(present::place_music.size() + others.size());
    for (const runner::Music music : present::place_music) {
        scores.push_back(arrange_song(present::track_song(music)));
    }
    std::ranges::transform(others, std::back_inserter(scores), present::arrange_song);
    return scores;
}

/// Renders all of it, and gives its level.
double check_loop(const audio::Score& score) {
    SCOPED_TRACE(score.length);
    EXPECT_GE(score.length, 45);
    const Tape tape = perform(score, score.length + 3);
    const double decibels = tape.decibels();
    EXPECT_NEAR(decibels, -17, 3);
    EXPECT_NEAR(tape.balance(), 0, 1);
    EXPECT_NEAR(tape.offset(), 0, 0.001);
    EXPECT_LT(tape.peak(), 1);
    EXPECT_GT(tape.quietest(0.5), decibels - 12);
    EXPECT_GT(tape.cut(score.length - 0.5, score.length + 0.5).quietest(0.02), decibels - 24);
    EXPECT_NEAR(tape.cut(score.length + 1, score.length + 3).decibels(), tape.cut(1, 3).decibels(), 1);
    return decibels;
}

TEST(Songs, ThoseOfThePlacesLastAtLeast45SecondsComeRoundWithNoGapAndAreEquallyLoud) {
    std::vector<double> levels;
    std::ranges::transform(scores_of_places_and({}), std::back_inserter(levels), check_loop);
    EXPECT_LT(std::ranges::max(levels) - std::ranges::min(levels), 1.5);
}

TEST(Songs, TheOthersLastAtLeast45SecondsAtASteadyLevelAndComeRoundWithNoGap) {
    for (const SongId song : {SongId::hub, SongId::boss, SongId::meadow, SongId::finale, SongId::release,
                              SongId::tracks_menu, SongId::editor, SongId::glassy, SongId::warm}) {
        check_loop(arrange_song(song));
    }
}

TEST(Songs, TensionAddsALayerToEveryPlaceTheBossAndTheMeadow) {
    for (const audio::Score& score :
         scores_of_places_and({SongId::boss, SongId::meadow, SongId::finale, SongId::glassy, SongId::warm})) {
        // A chase begins with a hit, so it is heard over the core.
        const double calm = perform(score, 4, 0, 0).last(3).decibels();
        EXPECT_GT(perform(score, 4, 1, 0).last(3).decibels(), calm + 1) << score.length;
        EXPECT_GT(calm, -22) << score.length;
    }
}

TEST(Songs, EveryLayerHasNotesInEveryEightBars) {
    for (const audio::Score& score : scores_of_places_and({SongId::boss, SongId::finale})) {
        const double stretch = 8 * score.beats_in_bar * score.beat;
        std::map<int, std::set<int>> layers_in_stretch;
        for (const audio::Note& note : score.notes) {
            layers_in_stretch[static_cast<int>(note.start / stretch)].insert(score.parts[note.part].layer);
        }
        for (const auto& [index, layers] : layers_in_stretch) {
            EXPECT_THAT(layers, testing::ElementsAre(0, 1, 2, 3)) << score.length << " at " << index;
        }
    }
}

TEST(Songs, NoTwoPlacesShareATempoOrAKey) {
    std::set<double> beats;
    std::set<int> tonics;
    for (const audio::Score& score : scores_of_places_and({})) {
        EXPECT_TRUE(beats.insert(score.beat).second);
        EXPECT_TRUE(tonics.insert(score.key.tonic).second);
    }
}

TEST(Songs, TheFiveNotesOfTheEffectsMoveOntoNotesOfEachSongsChords) {
    for (const audio::Score& score :
         scores_of_places_and({SongId::hub, SongId::boss, SongId::meadow, SongId::finale, SongId::release,
                               SongId::tracks_menu, SongId::editor, SongId::glassy, SongId::warm})) {
        std::set<int> scale;
        for (const audio::Chord& chord : score.chords) {
            for (const int key : chord.keys) {
                scale.insert(key % 12);
            }
        }
        for (const int key : {57, 60, 62, 64, 67}) {
            EXPECT_THAT(scale, testing::Contains((key + shift_into(score.key)) % 12)) << score.length;
        }
    }
}

TEST(Songs, ThePlaceSchemaNamesExactlyTheKitAndAnyOtherNamePlaysDrive) {
    const auto path = files::shipped_folder().parent_path() / "schemas" / "place.schema.json";
    const std::vector<std::string> listed =
        nlohmann::json::parse(files::read_named(path).text)["properties"]["music"].at("enum");
    std::vector<std::string> kit;
    kit.reserve(present::place_music.size());
    for (const runner::Music music : present::place_music) {
        kit.emplace_back(core::name_of(music));
        EXPECT_EQ(present::place_song(core::name_of(music)), present::track_song(music));
    }
    EXPECT_THAT(listed, testing::UnorderedElementsAreArray(kit));
    EXPECT_EQ(present::place_song(""), SongId::drive);
    EXPECT_EQ(present::place_song("polka"), SongId::drive);
}

}  // namespace
}  // namespace sound_test
