#include "present/region/hud/floating_words.hpp"

#include <algorithm>
#include <ranges>

#include "engine/ui/ease.hpp"

namespace present {
namespace {

constexpr float floating_word_seconds = 0.85f;

/// Straight up, until it is clear of them all.
ui::Rect raised_clear_of(ui::Rect box, const std::vector<ui::Rect>& taken) {
    const auto in_the_way = [&] { return std::ranges::find_if(taken, [&](ui::Rect it) { return it.overlaps(box); }); };
    for (auto other = in_the_way(); other != taken.end(); other = in_the_way()) {
        box.y = other->y - box.height - 1;
    }
    return box;
}

}  // namespace

std::optional<ui::vec2> pinned_at(const ui::Canvas& canvas, const gfx::Camera& camera, gfx::vec3 place) {
    const ui::Rect screen = canvas.bounds();
    const gfx::vec4 clip = camera.view_projection(screen.width / screen.height) * gfx::vec4(place, 1);
    const ui::vec2 point = screen.at(0.5f + clip.x / clip.w / 2, 0.5f - clip.y / clip.w / 2);
    return clip.w > 0 && screen.grown(-ui::margin).contains(point) ? std::optional(point) : std::nullopt;
}

FloatingWords::FloatingWords(core::EventBus& bus) : listeners_(bus) {
    listeners_.on<WordRaised>([this](const WordRaised& raised) {
        // By turns to either side, so that those of a combo seldom meet.
        words_.push_back({raised, std::sin(2.4f * static_cast<float>(++count_))});
    });
}

void FloatingWords::update(float seconds) {
    for (Word& word : words_) {
        word.age += seconds;
    }
    std::erase_if(words_, [](const Word& word) { return word.age > floating_word_seconds; });
}

void FloatingWords::draw(const ui::Canvas& canvas, const gfx::Camera& camera, std::vector<ui::Rect> taken) const {
    const ui::Rect edges = canvas.edges();
    for (const Word& word : std::views::reverse(words_)) {
        const std::optional<ui::vec2> point = pinned_at(canvas, camera, word.raised.place);
        if (!point) {
            continue;
        }
        const float size = std::clamp(32 * word.raised.weight, 24.0f, 44.0f);
        const gfx::TextStyle style = ui::outlined(ui::display(size, word.raised.color, ui::Align::centre));
        const ui::vec2 drift = ui::vec2(26 * word.lean, -34) * ui::ease_out(word.age / 0.4f);
        ui::Rect box = ui::centred(*point + drift, canvas.width(word.raised.text, style) + 8, 1.1f * size);
        box.x = std::max(std::min(box.x, edges.right() - box.width), edges.x);
        box = raised_clear_of(box, taken);
        if (box.y >= edges.y) {
            taken.push_back(box);
            canvas.layer(ui::ease_out((floating_word_seconds - word.age) / 0.3f))
                .text(box.centre(), word.raised.text, style);
        }
    }
}

}  // namespace present
