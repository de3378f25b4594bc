#include "app/play/play.hpp"

#include <fmt/core.h>

#include "app/exit_status.hpp"
#include "app/play/display.hpp"
#include "app/play/game.hpp"
#include "app/play/offscreen/demo.hpp"
#include "core/blend.hpp"
#include "platform/devices.hpp"
#include "platform/frame_limiter.hpp"

namespace app {
namespace {

storage::GameState setup_state(const PlayOptions& options) {
    return storage::GameState(options.data_dir ? *options.data_dir : storage::default_data_folder());
}

std::unique_ptr<audio::Device> setup_sound() {
    std::unique_ptr<audio::Device> speakers = audio::Device::speakers();
    if (!speakers) {
        fmt::print(stderr, "There is no sound device, so the game is silent.\n");
    }
    return speakers;
}

bool asks_for_fullscreen(const platform::InputEvent& event) {
    const auto* press = std::get_if<platform::Press>(&event);
    return press != nullptr && press->is(platform::Action::toggle_fullscreen) && !press->repeat;
}

/// The game in its window. `frame` is all that a host has to call, once for each picture.
class MainLoop {
public:
    MainLoop(const PlayOptions& options, Display& display)
        : display_(&display), devices_(display.window()), game_(options, setup_state(options), setup_sound()) {}

    /// `seconds` have passed since the last call. Returns false once the player has quit.
    bool frame(double seconds) {
        platform::Window& window = display_->window();
        const platform::Input input = devices_.poll();
        if (std::ranges::any_of(input.events, asks_for_fullscreen)) {
            window.toggle_fullscreen();
        }
        const glm::ivec2 size = glm::max(glm::ivec2(window.pixel_size().width, window.pixel_size().height), 1);
        game_.advance(input, seconds, size);

        constexpr double smoothing = 0.05;
        report_.seconds = core::mix(report_.seconds, seconds, smoothing);
        display_->pace(seconds);
        report_.cost = display_->show(game_.draw(size, report_), size);
        window.capture_mouse(game_.router().scene().steers_by_mouse());
        window.show_pointer(game_.router().scene().wants_pointer());
        return game_.running();
    }

private:
    Display* display_;
    platform::Devices devices_;
    Game game_;
    FrameReport report_;
};

}  // namespace

int play(const PlayOptions& options) {
    Display display(options, platform::Showing::on_screen);
    if (!display.window().visible()) {
        return run_demo(options, display.renderer());
    }
    MainLoop loop(options, display);
    platform::FrameLimiter limiter;
    double seconds = 0;
    while (loop.frame(seconds)) {
        seconds = limiter.next_frame(display.window().refresh_rate());
    }
    return exit_done;
}

}  // namespace app
