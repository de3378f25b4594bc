#include "present/runner/boss/boss_figure.hpp"

#include <glm/gtc/quaternion.hpp>
#include <map>
#include <numbers>

#include "present/art/bosses/doomsday_clock.hpp"
#include "present/art/bosses/leak.hpp"
#include "present/art/bosses/racer.hpp"

namespace present {
namespace {

/// In radians about the grey axis.
float hue_of(gfx::Color color) {
    return std::atan2(std::numbers::sqrt3_v<float> * (color.g - color.b), 2 * color.r - color.g - color.b);
}

/// A figure of the kit in another colour and at another tempo. Every hue is turned alike, which keeps its contrasts.
class StyledFigure final : public BossFigure {
public:
    StyledFigure(std::unique_ptr<BossFigure> figure, float hue_turn, float tempo)
        : figure_(std::move(figure)), hue_turn_(hue_turn), tempo_(tempo) {}

    void draw(gfx::DrawList& list, const BossPose& pose) const override {
        BossPose paced = pose;
        paced.time *= tempo_;
        const std::size_t first = list.meshes.size();
        figure_->draw(list, paced);
        for (std::size_t index = first; hue_turn_ != 0 && index < list.meshes.size(); ++index) {
            list.meshes[index].mesh = repainted(list.meshes[index].mesh);
        }
    }

private:
    const gfx::Mesh& repainted(const gfx::Mesh& mesh) const {
        gfx::Mesh& copy = repainted_[mesh];
        if (!copy) {
            const glm::quat turn = glm::angleAxis(hue_turn_, glm::normalize(gfx::vec3(1)));
            gfx::MeshData data = *mesh;
            for (gfx::Vertex& vertex : data.vertices) {
                vertex.color = {glm::clamp(turn * gfx::vec3(vertex.color), 0.0f, 1.0f), vertex.color.a};
            }
            copy = std::make_shared<const gfx::MeshData>(std::move(data));
        }
        return copy;
    }

    std::unique_ptr<BossFigure> figure_;
    float hue_turn_;
    float tempo_;
    mutable std::map<gfx::Mesh, gfx::Mesh> repainted_;
};

}  // namespace

std::unique_ptr<BossFigure> make_boss_figure(const runner::Look& look) {
    struct Maker {
        std::unique_ptr<BossFigure> (*make)();
        gfx::Color painted_in;
    };
    static const std::map<std::string_view, Maker> makers{
        {"swarm", {make_swarm_figure, art::passing}},          {"hydra", {make_hydra_figure, art::lilac}},
        {"monolith", {make_monolith_figure, art::ember}},      {"leak", {make_leak_figure, art::ooze}},
        {"racer", {make_racer_figure, art::racer_threads[0]}}, {"hound", {make_hound_figure, art::overdue}}};
    const auto maker = makers.find(look.model);
    if (maker == makers.end()) {
        return nullptr;
    }
    const float hue_turn = hue_of(gfx::rgb(look.color)) - hue_of(maker->second.painted_in);
    return std::make_unique<StyledFigure>(maker->second.make(), hue_turn, static_cast<float>(look.tempo));
}

}  // namespace present
