// The keyboard, mouse and pads, read through SDL and bound to actions. Keys are bound by physical position, so WASD
// keeps its shape on every layout, but one that the desktop has remapped to Esc, Ctrl or the like is that key.
// Pads may come and go at any time.
#pragma once

#include <map>
#include <memory>

#include "engine/input/bindings.hpp"

union SDL_Event;

namespace platform {

class Window;

class Devices {
public:
    /// Both must outlive this. A change to the bindings counts from the next poll.
    Devices(const Window& window, const input::Bindings& bindings);
    ~Devices();
    Devices(const Devices&) = delete;
    Devices& operator=(const Devices&) = delete;

    /// Everything since the last call.
    input::Input poll();
    /// Does nothing unless a pad was used last.
    void rumble(const input::Rumble& rumble);

private:
    struct Pad;

    void read(const SDL_Event& event, input::Input& input);
    void read_click(const SDL_Event& event, input::Input& input);
    void read_key(const SDL_Event& event, input::Input& input);
    void read_axis(const SDL_Event& event, input::Input& input);
    void add_press(const input::Press& press, input::Input& input);
    void add_pointer(int x, int y, bool clicked, input::Input& input) const;
    void plug_in(int index);
    input::Held held() const;

    const Window* window_;
    const input::Bindings* bindings_;
    std::map<int, std::unique_ptr<Pad>> pads_;  ///< By SDL's instance id.
    input::Device last_used_ = input::Device::keyboard;
};

}  // namespace platform
