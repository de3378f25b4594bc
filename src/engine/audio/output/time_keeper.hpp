// Keeps one playing of a score in time with something outside the sound, such as a run. It takes out a small drift by
// trimming the pitch, and says when the score must be taken up afresh instead. The MusicBus owns it. Seconds.
#pragma once

namespace audio {

/// Where a score should be, as it leaves the speakers.
struct Timeline {
    double position = 0;  ///< From its first beat, however often it has looped.
    double speed = 0;     ///< 1 is as it is written, and at 0 it stands still.
};

class TimeKeeper {
public:
    /// The music is taken up afresh when it stays further than this from where it should be.
    static constexpr double tolerance = 0.02;

    /// `speed` is the one that the score is being played at.
    explicit TimeKeeper(double speed) : speed_(speed) {}

    /// Once a frame, with the position that is `heard`.
    void compare(double heard, const Timeline& wanted, float seconds);

    bool lost() const { return lost_; }
    /// Within ten cents of 1.
    float pitch() const;

private:
    double speed_;
    float age_ = 0;
    float drift_ = 0;      ///< How early the music is, smoothed.
    float early_for_ = 0;  ///< By more than the tolerance, without a break.
    float late_for_ = 0;
    bool lost_ = false;
};

}  // namespace audio
