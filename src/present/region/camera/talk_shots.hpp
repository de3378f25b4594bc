// The shots that a conversation cuts between: on whoever speaks, over the listener's shoulder, and on Hoppy from the
// front while a gift is held up. All are taken from one side of the line between Hoppy and the villager, and put the
// face above the dialogue box. Metres, seconds and radians.
#pragma once

#include "present/region/camera/lens.hpp"
#include "present/region/camera/subject.hpp"

namespace present {

struct TalkCue {
    enum class On : std::uint8_t { villager, hero, bystander, gift };

    On on = On::villager;
    Subject hero;
    Subject villager;
    Subject bystander;  ///< Whoever else has a line.
};

/// One for each conversation.
class TalkShots {
public:
    /// Chooses its side of the line. The obstacles must outlive this.
    TalkShots(const physics::World& obstacles, const TalkCue& cue, float aspect);

    /// A shot is held for a moment, however fast the lines are skipped.
    void follow(const TalkCue& cue, float aspect, float seconds);
    /// Empty if obstacles leave no shot of the speaker.
    std::optional<gfx::Camera> view() const;
    const Subject& speaker() const { return speaker_in(cue_); }

private:
    /// One way to take a shot.
    struct Setup {
        float side = 1;   ///< Positive is to Hoppy's right.
        float wider = 0;  ///< Added to the angle from the line.
        float rise = 0;   ///< Added to the eye's height.
    };

    static const Subject& speaker_in(const TalkCue& cue);
    gfx::vec3 eye_for(const TalkCue& cue, Setup setup) const;
    /// The first on that side with a clear view of the speaker, and how many were tried before it.
    std::pair<std::optional<Setup>, int> clear_setup(const TalkCue& cue, float side) const;

    const physics::World* obstacles_;
    TalkCue cue_;
    Lens lens_;
    float side_ = 1;
    std::optional<Setup> setup_;
    float held_ = 0;  ///< Since the last cut.
};

}  // namespace present
