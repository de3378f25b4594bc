#include "present/art/cast/costume_builder.hpp"

#include <algorithm>
#include <stdexcept>

namespace art {

static_assert(anim::max_bones <= gfx::most_bones);

int CostumeBuilder::number_of(std::string_view bone) const {
    const int number = skeleton_->find(bone);
    if (number == anim::no_bone) {
        throw std::invalid_argument("the skeleton has no bone called " + std::string(bone));
    }
    return number;
}

vec3 CostumeBuilder::rest(std::string_view bone) const {
    return (*skeleton_)[number_of(bone)].rest;
}

vec3 CostumeBuilder::rest(const Limb& limb, float station) const {
    const int from = std::clamp(static_cast<int>(station), 0, static_cast<int>(limb.size()) - 2);
    return glm::mix(rest(limb[from]), rest(limb[from + 1]), station - static_cast<float>(from));
}

MeshBuilder& CostumeBuilder::on(std::string_view bone) {
    return bind({number_of(bone)});
}

MeshBuilder& CostumeBuilder::along(const Limb& limb, float softness) {
    gfx::Binding binding{number_of(limb.front())};
    for (std::size_t joint = 1; joint < limb.size(); ++joint) {
        const auto station = static_cast<float>(joint);
        const vec3 onward = glm::normalize(rest(limb, station + 1) - rest(limb, station - 1));
        binding.seams.push_back({number_of(limb[joint]), rest(limb[joint]), onward, softness});
    }
    return bind(binding);
}

MeshBuilder& CostumeBuilder::hanging(std::string_view upper, std::string_view lower, float softness) {
    return bind({number_of(upper), {{number_of(lower), rest(lower), -anim::up, softness}}});
}

MeshBuilder& CostumeBuilder::over_thighs(float softness) {
    const vec3 crotch{0, rest("ThighL").y - softness, 0};
    const gfx::Seam downward{number_of("ThighL"), crotch, -anim::up, 1.5f * softness};
    const gfx::Seam across{number_of("ThighR"), crotch, anim::rightward, softness};
    return bind({number_of("Hips"), {downward, across}});
}

MeshBuilder& CostumeBuilder::on_foot(Flank flank) {
    constexpr float crease = 0.02f;
    return bind({number_of(flank("Foot")), {{number_of(flank("Toe")), rest(flank("Toe")), anim::forward, crease}}});
}

gfx::Shape CostumeBuilder::sleeve(const Limb& limb, const std::vector<Girth>& girths, int sides,
                                  float squareness) const {
    std::vector<gfx::Section> sections(girths.size());
    std::ranges::transform(girths, sections.begin(), [&](const Girth& girth) {
        return gfx::Section{rest(limb, static_cast<float>(girth.station)) + girth.offset, {girth.width, girth.depth}};
    });
    return gfx::loft(sections, sides, squareness);
}

std::function<void(gfx::Vertex&)> flat_below(float height) {
    return [height](gfx::Vertex& vertex) { vertex.position.y = std::max(vertex.position.y, height); };
}

std::function<void(gfx::Vertex&)> dyed(Color color, vec3 from, vec3 to) {
    return [=](gfx::Vertex& vertex) {
        const float depth = glm::dot(vertex.position - from, to - from) / glm::dot(to - from, to - from);
        vertex.color = glm::mix(vertex.color, color, glm::smoothstep(0.0f, 1.0f, depth));
    };
}

}  // namespace art
