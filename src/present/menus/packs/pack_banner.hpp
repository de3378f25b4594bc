// What a pack's author must know while playing: its faults, an unfair chunk, or an edit that is waiting. It opens as a
// card over any scene, and then folds into one line at the foot, where it stays until the news is over. It takes no
// input. Seconds, and grid units.
#pragma once

#include "engine/ui/canvas.hpp"
#include "present/common/packs.hpp"

namespace present {

struct PackNews {
    enum class Kind : std::uint8_t { none, waiting, fault };

    Kind kind = Kind::none;
    std::string heading;
    std::vector<std::string> lines;
    bool stays_open = false;

    bool operator==(const PackNews&) const = default;
};

/// Of the packs that are switched on.
PackNews news_of_faults(const PackList& list);

class PackBanner {
public:
    static constexpr float open_seconds = 10;

    /// Once a frame, with the news as it stands.
    void update(PackNews news, float seconds);
    void draw(const ui::Canvas& canvas) const;

private:
    void draw_card(const ui::Canvas& canvas) const;
    void draw_folded(const ui::Canvas& canvas) const;

    PackNews news_;
    float age_ = 0;
};

/// A disc with an exclamation mark, so that a fault is not told by colour alone.
void draw_fault_sign(const ui::Canvas& canvas, ui::vec2 centre);

}  // namespace present
