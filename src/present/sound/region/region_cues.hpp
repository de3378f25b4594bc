// Maps each of a region's events to a sound effect, a pan and a level, and adds speech and ambience. It hears
// sim/region/events.hpp, SoundScene, HeroTrod and Route, and knows nothing of devices.
#pragma once

#include "engine/core/listeners.hpp"
#include "present/sound/region/ambience.hpp"
#include "present/sound/region/motion_sounds.hpp"
#include "present/sound/region/speech_sounds.hpp"

namespace present {

class RegionCues {
public:
    RegionCues(core::EventBus& bus, std::function<void(const Cue&)> play);

    void update(float seconds);

private:
    void hear_moves();
    void hear_monsters();
    void hear_story();
    void hear_scripts();
    void hear_talk();
    void take_in(const SoundScene& now);
    void play_at(std::string_view family, std::string_view kind, region::vec3 position) const;

    template <class Event>
    void answer(std::string_view family, std::string_view kind) {
        listeners_.on<Event>([this, family, kind](const Event&) { play_({family, kind}); });
    }

    template <class Event>
    void answer_from_there(std::string_view family, std::string_view kind) {
        listeners_.on<Event>([this, family, kind](const Event& event) { play_at(family, kind, event.position); });
    }

    std::function<void(const Cue&)> play_;
    SoundScene scene_;  ///< It has no content outside a region.
    region::Id talking_to_;
    float aloft_ = 0;  ///< Seconds since Hoppy left the ground.
    Ambience ambience_;
    SpeechSounds speech_;
    MotionSounds motion_;
    core::Listeners listeners_;
};

}  // namespace present
