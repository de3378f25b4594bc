// A small region made in code on the lab's playground, with every move granted and one of each thing that Hoppy has a
// pose for. The gallery films it and tests play it, through the real rules and views. Metres, seconds and radians.
#pragma once

#include "present/common/scene.hpp"
#include "present/region/cast/cast_view.hpp"
#include "present/region/fight/action_view.hpp"
#include "present/region/land/land_view.hpp"

namespace present {

class MoveStage final : public Scene {
public:
    /// Where things stand. Each is used from a metre to its south. The giver hands over a present and a move.
    static constexpr gfx::vec2 giver{-20, 26};
    static constexpr gfx::vec2 cache{-14, 26};
    static constexpr gfx::vec2 parcel{-20, 14};
    static constexpr gfx::vec2 crate{-26, 14};
    static constexpr gfx::vec2 bell{-14, 14};
    static constexpr gfx::vec2 cart{-14, 4};
    static constexpr gfx::vec2 board{-22, 4};
    static constexpr gfx::vec2 starter{20, 22};  ///< Of a race across the pond, and then up into the air.

    MoveStage();

    /// Begins a new visit, facing north.
    void put_at(gfx::vec2 place);
    /// The presses are made on the first tick alone.
    void play(double seconds, region::Controls controls = {});
    /// `yaw` is 0 from the south, and positive from the east.
    void look_from(float yaw, float distance, float elevation = 0.3f);

    void handle(const input::InputEvent& /*event*/) override {}
    void update(double seconds) override { play(seconds); }
    void draw_world(gfx::DrawList& list) const override;
    void draw_interface(const ui::Canvas& /*canvas*/) const override {}

    const region::Region& region() const { return *region_; }
    const ActionView& action() const { return *action_; }

private:
    region::WorldContent content_;
    region::Progress progress_;
    region::Story story_{content_, progress_};
    region::Land land_;
    core::EventBus bus_;
    std::optional<region::Region> region_;
    RegionFrame frame_;
    LandView scenery_{land_};
    std::optional<CastView> cast_;
    std::optional<ActionView> action_;
    gfx::Mesh block_;
    gfx::vec3 view_{0, 2, 5};  ///< From Hoppy to the camera.
};

}  // namespace present
