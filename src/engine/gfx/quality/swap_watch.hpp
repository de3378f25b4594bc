// Tells frames that the desktop holds back from frames that are slow to draw. It reads no clock.
//
// Wayland does not say that a window is hidden: it only stops asking for frames, and each swap then waits for ten
// refreshes. A busy graphics card makes a swap wait too. So after a long swap, the next frame is finished before it is
// swapped, and if that swap is long as well, the drawing is not to blame.
#pragma once

namespace gfx {

class SwapWatch {
public:
    /// Whether to wait for the drawing to finish before the next swap.
    bool wants_finish() const { return last_was_long_; }

    /// `refreshes` is how long the swap took, in periods of the display.
    void note_swap(double refreshes) {
        constexpr double long_swap = 4;
        held_back_ = last_was_long_ && refreshes > long_swap;
        last_was_long_ = refreshes > long_swap;
    }

    /// Whether the last frame's time says nothing of what it cost.
    bool held_back() const { return held_back_; }

private:
    bool last_was_long_ = false;
    bool held_back_ = false;
};

}  // namespace gfx
