// Numbers and words that rise from where a blow lands. They are lettering on the screen, so they keep their size
// however near the camera is, and an older one makes way for a newer. Hears WordRaised. Metres, seconds and grid units.
#pragma once

#include "engine/core/listeners.hpp"
#include "engine/ui/canvas.hpp"

namespace present {

struct WordRaised {
    gfx::vec3 place{0};
    std::string text;
    gfx::Color color{1};
    float weight = 1;  ///< Its size, beside that of an ordinary blow's number.
};

/// Empty for a place that is out of the picture.
std::optional<ui::vec2> pinned_at(const ui::Canvas& canvas, const gfx::Camera& camera, gfx::vec3 place);

class FloatingWords {
public:
    explicit FloatingWords(core::EventBus& bus);

    void update(float seconds);
    /// They keep off what is `taken` too.
    void draw(const ui::Canvas& canvas, const gfx::Camera& camera, std::vector<ui::Rect> taken = {}) const;

private:
    struct Word {
        WordRaised raised;
        float lean = 0;  ///< -1 to 1: the side that it drifts to.
        float age = 0;
    };

    std::vector<Word> words_;  ///< Oldest first.
    int count_ = 0;
    core::Listeners listeners_;
};

}  // namespace present
