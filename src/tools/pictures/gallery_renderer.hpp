// Plays scenes offscreen for the gallery and writes them as PNGs. Scenes are really played, so a picture shows what a
// player would see; their saved data lives in memory.
#pragma once

#include <set>

#include "present/common/scene.hpp"
#include "tools/load_rules.hpp"
#include "tools/play/display.hpp"

namespace tools {

class GalleryRenderer {
public:
    explicit GalleryRenderer(const PlayOptions& options);
    GalleryRenderer(const GalleryRenderer&) = delete;
    GalleryRenderer& operator=(const GalleryRenderer&) = delete;

    /// For scenes that nobody plays, and for those that the autopilot does.
    const present::Services& unattended() const { return unattended_; }
    const present::Services& piloted() const { return piloted_; }
    const region::WorldContent& content() const { return rules_.content; }
    /// The region that `--region` names.
    const region::RegionDef& toured() const { return *toured_; }

    /// Plays until `reached` is true. Returns false if it is not within `most_seconds`.
    static bool play_until(present::Scene& scene, const std::function<bool()>& reached, double most_seconds = 300);
    static void play_for(present::Scene& scene, double seconds);
    /// And then plays on for `seconds`.
    static void tap(present::Scene& scene, input::Action action, double seconds = 0.5);

    /// Whether any picture whose name starts so could be one that `--only` asks for. A part of the gallery can skip its
    /// play if not.
    bool may_want(const std::string& prefix) const {
        return !only_.starts_with("ship-") || only_.starts_with(prefix) || prefix.starts_with(only_);
    }
    /// Whether `--only` lets this file be written.
    bool wanted(const std::string& file_name) const { return file_name.find(only_) != std::string::npos; }
    /// Whether `name` has not come up before.
    bool first_time(const std::string& name) { return seen_.insert(name).second; }

    /// Writes NAME.png without the interface and, if the options ask for it, NAME-hud.png with.
    void photograph(const present::Scene& scene, const std::string& name);
    /// Writes only the second of those.
    void photograph_interface(const present::Scene& scene, const std::string& name);
    /// Writes NAME.png of whatever `draw` puts in the list.
    void photograph_drawing(const std::string& name, const std::function<void(gfx::DrawList&)>& draw);
    /// Writes NAME.png as 16 half-size frames of the scene, and calls `play_on` with the number of each before it.
    void write_filmstrip(const present::Scene& scene, const std::string& name, const std::function<void(int)>& play_on);
    /// Writes NAME.png as that many whole frames, with the interface, and calls `play_on` in the same way.
    void write_storyboard(const present::Scene& scene, const std::string& name, int frames,
                          const std::function<void(int)>& play_on);

private:
    gfx::DrawList drawn_with_interface(const present::Scene& scene);
    void write(const gfx::DrawList& list, const std::string& file_name);

    std::filesystem::path folder_;
    bool with_interface_;
    std::set<std::string> seen_;
    glm::ivec2 size_;
    ui::Grid grid_{size_};
    input::Device device_;
    std::string only_;
    GameRules rules_;
    const region::RegionDef* toured_;
    /// The date is fixed because it deals the daily run. Each reading moves it on, since a run's id is its time.
    std::chrono::system_clock::time_point now_ = std::chrono::sys_days(std::chrono::year(2026) / 12 / 26);
    saves::GameState state_;
    core::EventBus bus_;
    region::Story story_{rules_.content, state_.progress()};
    present::Services unattended_;
    present::Services piloted_;
    Display display_;
    gfx::GlyphAtlas glyphs_ = ui::make_glyph_atlas();
};

}  // namespace tools
