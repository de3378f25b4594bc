// The things of a region's scripts, in the world. They grow in and shrink away, wobble, sink and glow as the rules
// change them. It needs only a land and a list of things, so the gallery shows them too. Metres and seconds.
#pragma once

#include "present/region/camera/fader.hpp"
#include "present/region/land/props/placed_props.hpp"
#include "present/region/things/sparkles.hpp"
#include "sim/region/events.hpp"
#include "sim/region/scripts/thing.hpp"

namespace present {

/// A thing as it is being shown.
struct ShownThing {
    region::Thing thing;
    const art::PropModel* model = nullptr;  ///< Null if it is unseen.
    float tall = 0;                         ///< From its base to the top of its model, or of its body.
    gfx::vec3 place{0};                     ///< Of its base.
    float yaw = 0;
    gfx::vec3 lag{0};       ///< From the rules' place to this one, while it is lifted or set down.
    float grown = 0;        ///< 0..1.
    float sunk = 0;         ///< 0..1, for a plate and for what is on one.
    gfx::Color light{0};    ///< Its colour, with the strength in alpha.
    float since_rung = 99;  ///< Or used, or landed.
    float since_refused = 99;
    float since_changed = 99;  ///< Its colour or its label.
};

/// What Hoppy is about to do with things. Either may be null.
struct ThingFocus {
    const region::Thing* within_reach = nullptr;
    const region::Thing* plate_ahead = nullptr;
};

class ThingsView {
public:
    /// The land must outlive this. Those that are present are there from the first frame.
    ThingsView(const region::Land& land, std::span<const region::Thing> things);

    void hear(const region::ThingHandled& handled);
    /// The script's things cheer or shudder, and confetti flies from `hero`.
    void hear(const region::PuzzleJudged& judged, gfx::vec3 hero);
    /// `blend` is as a RegionFrame's.
    void update(std::span<const region::Thing> things, ThingFocus focus, float blend, float seconds);
    /// After the land, which sets the list's atmosphere.
    void draw(gfx::DrawList& list, const Fader& fader = {}) const;
    std::span<const ShownThing> shown() const { return shown_; }

private:
    void follow(ShownThing& shown, const region::Thing& thing, float blend, float seconds);
    void draw_body(gfx::DrawList& list, const ShownThing& shown) const;
    void draw_light(gfx::DrawList& list, const ShownThing& shown) const;
    void draw_focus(gfx::DrawList& list) const;
    /// Level, or lying on the ground if that is where the thing stands.
    gfx::Transform floor_under(const ShownThing& shown) const;

    const region::Land* land_;
    PropModels models_;
    gfx::Mesh ring_;
    gfx::Mesh pointer_;
    std::vector<ShownThing> shown_;
    std::optional<int> within_reach_;
    std::optional<int> plate_ahead_;
    Sparkles sparkles_;
    float clock_ = 0;
};

}  // namespace present
