#include "engine/ui/prompts.hpp"

namespace ui {
namespace {

constexpr gfx::TextStyle cap_style = body(small_text, night, Align::centre);
constexpr gfx::TextStyle meaning_style = outlined(body(small_text));
constexpr float cap_height = 28;
constexpr float after_cap = 9;
constexpr float between_prompts = 26;

std::string binding(const Canvas& canvas, const Prompt& prompt) {
    constexpr std::string_view cross = "D-pad ";
    std::string cap(canvas.device() == input::Device::pad ? prompt.button : prompt.key);
    for (const input::Control& control : input::controls()) {
        if (prompt.bound.has(control.action)) {
            const std::string label = canvas.bindings().label(control.action, canvas.device());
            cap += cap.empty() || label.empty() ? "" : " ";
            cap += label.starts_with(cross) && cap.starts_with(cross) ? label.substr(cross.size()) : label;
        }
    }
    return cap;
}

float cap_width(const Canvas& canvas, const Prompt& prompt) {
    return canvas.width(binding(canvas, prompt), cap_style) + 16;
}

float prompt_width(const Canvas& canvas, const Prompt& prompt) {
    if (binding(canvas, prompt).empty()) {
        return 0;
    }
    return cap_width(canvas, prompt) + after_cap + canvas.width(prompt.meaning, meaning_style) + between_prompts;
}

}  // namespace

void draw_prompts(const Canvas& canvas, vec2 anchor, const std::vector<Prompt>& prompts, Align align) {
    float row_width = -between_prompts;
    for (const Prompt& prompt : prompts) {
        row_width += prompt_width(canvas, prompt);
    }
    float x = anchor.x - row_width * static_cast<float>(align) / 2;
    const float rounding = canvas.device() == input::Device::pad ? cap_height / 2 : 6;
    for (const Prompt& prompt : prompts) {
        if (!binding(canvas, prompt).empty()) {
            const Rect cap{x, anchor.y - cap_height / 2, cap_width(canvas, prompt), cap_height};
            canvas.panel(cap, gfx::rgb(0xd9dbff), rounding);
            canvas.text(cap.centre(), binding(canvas, prompt), cap_style);
            canvas.text({cap.right() + after_cap, anchor.y}, prompt.meaning, meaning_style);
        }
        x += prompt_width(canvas, prompt);
    }
}

}  // namespace ui
