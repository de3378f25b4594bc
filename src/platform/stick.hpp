// Turns one axis of an analogue stick into presses. Positions run from -1 to 1.
#pragma once

#include <cmath>

namespace platform {

class StickAxis {
public:
    /// -1 or 1 when this movement leaves the dead zone on that side; otherwise 0.
    int move_to(float position) {
        const int side = position < 0 ? -1 : 1;
        if (side != held_ || std::abs(position) < release) {
            held_ = 0;
        }
        if (held_ != 0 || std::abs(position) < dead_zone) {
            return 0;
        }
        held_ = side;
        return side;
    }

private:
    static constexpr float dead_zone = 0.5f;
    /// Inside the dead zone, so that a thumb trembling on its edge presses once.
    static constexpr float release = 0.35f;

    int held_ = 0;
};

}  // namespace platform
