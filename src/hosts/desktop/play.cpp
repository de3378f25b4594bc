#include "hosts/desktop/play.hpp"

#include <fmt/core.h>

#include <iostream>

#include "engine/core/blend.hpp"
#include "system/files/folder_store.hpp"
#include "system/platform/devices.hpp"
#include "system/platform/frame_limiter.hpp"
#include "tools/exit_status.hpp"
#include "tools/pictures/demo.hpp"
#include "tools/play/display.hpp"
#include "tools/play/session.hpp"

namespace desktop {
namespace {

tools::PlayOptions with_data_folder(tools::PlayOptions options) {
    options.data_dir = options.data_dir ? *options.data_dir : files::default_data_folder();
    return options;
}

std::unique_ptr<audio::Device> setup_sound() {
    std::unique_ptr<audio::Device> speakers = audio::Device::speakers();
    if (!speakers) {
        fmt::print(stderr, "There is no sound device, so the game is silent.\n");
    }
    return speakers;
}

platform::WindowShape shape_in(const saves::Settings& settings) {
    return {{settings.window_width, settings.window_height}, settings.window_maximised};
}

saves::Settings with_shape(saves::Settings settings, platform::WindowShape shape) {
    const auto within = [](int length, saves::Span span) { return std::clamp(length, span.least, span.most); };
    settings.window_width = within(shape.size.width, saves::window_width_span);
    settings.window_height = within(shape.size.height, saves::window_height_span);
    settings.window_maximised = shape.maximised;
    return settings;
}

/// The game in its window. `frame` is all that a host has to call, once for each picture.
class MainLoop {
public:
    /// The options must name the data folder.
    MainLoop(const tools::PlayOptions& options, tools::Display& display)
        : display_(&display),
          session_(options, files::folder_store(*options.data_dir), setup_sound()),
          devices_(display.window(), session_.state().settings().bindings),
          quality_(options.quality.value_or(session_.state().settings().quality)) {
        applied_.quality = session_.state().settings().quality;
        display.choose_quality(quality_, display.window().refresh_rate());
        session_.speakers().search_with(&audio::Device::speakers);
        if (options.size) {
            display.window().show();
        } else {
            show_as_remembered();
        }
    }

    /// `seconds` have passed since the last call. Returns false once the player has quit.
    bool frame(double seconds) {
        platform::Window& window = display_->window();
        const input::Input input = devices_.poll();
        const glm::ivec2 size = glm::max(glm::ivec2(window.pixel_size().width, window.pixel_size().height), 1);
        session_.describe_screen(window.pixel_density());
        const game::Requests requests = session_.advance(input, seconds, size);
        // Before anything else can make SDL read the keyboard, so that a field that has just opened misses no key.
        window.allow_typing(session_.game().router().scene().wants_text());
        devices_.rumble(requests.rumble);
        if (requests.clipboard) {
            platform::copy_to_clipboard(*requests.clipboard);
        }
        if (requests.paste) {
            session_.game().open_link(platform::clipboard_text());
        }
        remember_window(seconds);
        apply(session_.state().settings());
        window.keep_screen_on(session_.game().router().scene().in_play());
        if (input.hidden) {
            return session_.game().running();
        }

        constexpr double smoothing = 0.05;
        report_.seconds = core::mix(report_.seconds, seconds, smoothing);
        display_->pace(seconds);
        const gfx::DrawList list = session_.game().draw(size, report_);
        if (const std::optional<glm::ivec4>& field = list.text_field) {
            window.place_typing({field->x, field->y, {field->z, field->w}});
        }
        report_.cost = display_->show(list, size);
        window.capture_mouse(session_.game().router().scene().steers_by_mouse());
        window.show_pointer(session_.game().router().scene().wants_pointer());
        return session_.game().running();
    }

    /// In hertz. A screen that is worked with the pointer has no need to outrun the display.
    int frame_rate() const {
        constexpr int while_hidden = 10;
        if (display_->window().hidden()) {
            return while_hidden;
        }
        return display_->window().limiter_rate(session_.game().router().scene().wants_pointer() ? shown_rate()
                                                                                                : capped_rate());
    }

private:
    void show_as_remembered() {
        const platform::WindowShape saved = shape_in(session_.state().settings());
        shape_memory_.emplace(saved,
                              platform::WindowShape{display_->window().show_fitted(saved.size), saved.maximised});
        maximise_if_remembered();
    }

    void maximise_if_remembered() {
        if (shape_memory_ && shape_memory_->remembered().maximised && !session_.state().settings().fullscreen) {
            display_->window().maximise();
        }
    }

    void remember_window(double seconds) {
        if (!shape_memory_) {
            return;
        }
        const platform::WindowShape before = shape_memory_->remembered();
        shape_memory_->watch(display_->window().shape(), seconds);
        if (!session_.game().running()) {
            shape_memory_->settle();
        }
        if (const platform::WindowShape shape = shape_memory_->remembered(); shape != before) {
            session_.state().change_settings(with_shape(session_.state().settings(), shape));
        }
    }

    int capped_rate() const {
        constexpr int out_of_reach = 10'000;
        const std::array caps{display_->window().refresh_rate(), 30, 60, 120, 144, 240, out_of_reach};
        return caps.at(static_cast<std::size_t>(applied_.frame_cap));
    }

    /// How many frames a second reach the eye when all is well.
    int shown_rate() const { return std::min(capped_rate(), display_->window().refresh_rate()); }

    void apply(const saves::Settings& wanted) {
        if (wanted == applied_) {
            return;
        }
        const saves::Settings before = std::exchange(applied_, wanted);
        if (wanted.fullscreen != before.fullscreen) {
            display_->window().set_fullscreen(wanted.fullscreen);
            maximise_if_remembered();
        }
        if (wanted.vsync != before.vsync) {
            display_->window().set_vertical_sync(wanted.vsync);
        }
        if (wanted.quality != before.quality || wanted.frame_cap != before.frame_cap) {
            quality_ = wanted.quality != before.quality ? wanted.quality : quality_;
            display_->choose_quality(quality_, shown_rate());
        }
    }

    tools::Display* display_;
    tools::Session session_;
    platform::Devices devices_;
    tools::QualityChoice quality_;
    saves::Settings applied_;                                   // A new window is as the defaults have it.
    std::optional<platform::WindowShapeTracker> shape_memory_;  // None for a window whose size was given by a flag.
    game::FrameReport report_;
};

int play_to_the_end(const tools::PlayOptions& options) {
    tools::Display display(options, platform::Visibility::later);
    if (!display.window().visible()) {
        return tools::run_demo(options, display.renderer());
    }
    MainLoop loop(with_data_folder(options), display);
    platform::FrameLimiter limiter;
    double seconds = 0;
    while (loop.frame(seconds)) {
        seconds = limiter.next_frame(loop.frame_rate());
    }
    return tools::exit_done;
}

}  // namespace

int play(const tools::PlayOptions& options) {
    try {
        return play_to_the_end(options);
    } catch (const std::exception& error) {
        if (options.error_dialog) {
            platform::show_error("Codebase Corridor has stopped", error.what());
        }
        throw;
    }
}

}  // namespace desktop
