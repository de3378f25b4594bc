// The lab's one event, which its scene sends and a trace writes: what is being shown has changed.
#pragma once

#include <array>
#include <string>

namespace recording {

struct LabActivity {
    static constexpr std::array names{"lab_activity", "creature", "segment", "emote"};
    std::string creature;
    std::string segment;  ///< Of the script. Empty while the player steers.
    std::string emote;

    bool operator==(const LabActivity&) const = default;
};

}  // namespace recording
