#include "present/sound/track_cues.hpp"

#include <utility>

#include "present/editor/editor_sound.hpp"
#include "present/runner/menus/medal_won.hpp"

namespace present {
namespace {

std::string_view kind_of_edit(EditorSound sound) {
    switch (sound) {
        case EditorSound::place: return "place";
        case EditorSound::remove: return "remove";
        case EditorSound::pick_up: return "pick_up";
        case EditorSound::drop: return "drop";
        case EditorSound::snap: return "snap";
        case EditorSound::undo: return "undo";
        case EditorSound::redo: return "redo";
        case EditorSound::fault: return "fault";
        case EditorSound::fair: return "fair";
        case EditorSound::refused: break;
    }
    return "refused";
}

}  // namespace

TrackCues::TrackCues(core::EventBus& bus, std::function<void(const Cue&)> play)
    : play_(std::move(play)), listeners_(bus) {
    listeners_.on<MedalWon>([this](const MedalWon& won) {
        if (won.medal != referee::Medal::none) {
            play_({"medal", core::name_of(won.medal)});
        }
    });
    listeners_.on<EditorSound>([this](EditorSound sound) {
        if (sound == EditorSound::snap) {
            if (since_snap_ < between_snaps) {
                return;
            }
            since_snap_ = 0;
        }
        play_({"editor", kind_of_edit(sound)});
    });
}

}  // namespace present
