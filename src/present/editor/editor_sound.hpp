// What the track editor publishes so that an edit is heard. It says what happened; present/sound chooses the sound.
#pragma once

#include <cstdint>

namespace present {

enum class EditorSound : std::uint8_t {
    place,    // something was added to the track
    remove,   // something was taken from it
    pick_up,  // a drag began
    drop,     // and ended
    snap,     // what is dragged reached the next line of the grid: may come many times a second
    undo,
    redo,
    fault,    // the referee found a fault in a track that had none
    fair,     // the referee passed a track that it had faulted
    refused,  // the edit would pass a limit
};

}  // namespace present
