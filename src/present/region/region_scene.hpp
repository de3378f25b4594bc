// A visit to a region. The driver plays it, the views and the HUD show it, and this decides who gets each press. Hears
// ConversationStarted, ConversationEnded, ShotBegan, SceneEnded, ThingHandled, PuzzleJudged and Departed; sends
// SoundScene and ui::Response.
#pragma once

#include "engine/ui/press_guard.hpp"
#include "present/common/scene.hpp"
#include "present/region/camera/camera_director.hpp"
#include "present/region/cast/cast_view.hpp"
#include "present/region/drive/region_driver.hpp"
#include "present/region/drive/touch_controls.hpp"
#include "present/region/fight/action_view.hpp"
#include "present/region/hud/region_hud.hpp"
#include "present/region/land/land_view.hpp"
#include "present/region/menus/dialogue_box.hpp"
#include "present/region/menus/sheet.hpp"
#include "present/region/scenes/scene_overlay.hpp"
#include "present/region/things/gates_view.hpp"
#include "present/region/things/things_view.hpp"

namespace present {

class RegionScene final : public Scene {
public:
    /// The services' story must hold a region called `id`.
    RegionScene(const Services& services, const region::Id& id);

    void handle(const input::InputEvent& event) override;
    void hold(const input::Held& held) override;
    void update(double seconds) override;
    void draw_world(gfx::DrawList& list) const override;
    void draw_interface(const ui::Canvas& canvas) const override;
    void interrupt() override;
    bool wants_pointer() const override { return sheet_ || dialogue_.open() || overlay_.playing(); }
    bool in_play() const override { return !sheet_ && !dialogue_.open(); }
    bool steers_by_mouse() const override { return !wants_pointer(); }
    std::vector<std::string> debug_lines() const override;

    /// For the gallery and the benchmark.
    void hand_to(RegionPilot pilot) { driver_.hand_to(std::move(pilot)); }
    RegionDriver& driver() { return driver_; }
    const region::Region& region() const { return driver_.region(); }

private:
    void guard_choices();
    void touch(const input::Touch& touch);
    void play(const input::Press& press);
    /// What is pressed during a scene.
    void watch(const input::InputEvent& event);
    void open(std::unique_ptr<Sheet> sheet);
    Viewing viewing() const;

    const Services* services_;
    bool choosing_ = false;  ///< Whether the dialogue had answers on offer when last looked at.
    RegionDriver driver_;
    TouchControls fingers_;
    LandView land_;
    ThingsView things_;
    GatesView gates_;
    CastView cast_;
    ActionView action_;
    physics::World obstacles_;  ///< To the camera.
    CameraDirector camera_;
    MapImage map_image_;
    RegionHud hud_;
    DialogueBox dialogue_;
    SceneOverlay overlay_{driver_.frame()};
    std::unique_ptr<Sheet> sheet_;  ///< The region stands still while there is one.
    float sheet_age_ = 0;           ///< Seconds.
    ui::PressGuard guard_;
    core::Listeners listeners_;
};

}  // namespace present
