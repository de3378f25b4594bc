// The keyboard, mouse and pads, read through SDL and bound to actions. Keys are bound by physical position, so WASD
// keeps its shape on every layout. Pads may come and go at any time.
#pragma once

#include <map>
#include <memory>

#include "platform/input.hpp"

union SDL_Event;

namespace platform {

class Window;

class Devices {
public:
    /// The window must outlive this.
    explicit Devices(const Window& window);
    ~Devices();
    Devices(const Devices&) = delete;
    Devices& operator=(const Devices&) = delete;

    /// Everything since the last call.
    Input poll();

private:
    struct Pad;

    void read(const SDL_Event& event, Input& input);
    void read_click(const SDL_Event& event, Input& input);
    void read_stick(const SDL_Event& event, Input& input);
    void add_press(const Press& press, Input& input);
    void add_pointer(int x, int y, bool clicked, Input& input) const;
    void plug_in(int index);
    Held held() const;

    const Window* window_;
    std::map<int, std::unique_ptr<Pad>> pads_;  ///< By SDL's instance id.
    Device last_used_ = Device::keyboard;
};

}  // namespace platform
