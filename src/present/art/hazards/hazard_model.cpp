#include "present/art/hazards/hazard_model.hpp"

#include <algorithm>
#include <map>

#include "engine/ui/ease.hpp"
#include "present/art/hazards/makers.hpp"

namespace art {
namespace {

/// A model is built no smaller than its details need, and then squeezed.
struct Maker {
    HazardModel (*make)(const Hitbox&, Color);
    float least_height = 0;
    float least_width = 1.6f;
};

/// Each is made small enough to take no more room than the caption that it replaces.
void reword(std::vector<Caption>& captions, const std::vector<std::string>& words, std::size_t& next) {
    for (Caption& caption : captions) {
        if (!words.empty() && !caption.text.empty()) {
            const std::string& word = words[next++ % words.size()];
            caption.size *= std::min(1.0f, static_cast<float>(caption.text.size()) / static_cast<float>(word.size()));
            caption.text = word;
        }
    }
}

/// Triangles that cross an end are pressed back to it, which is exact for boxes.
Mesh mesh_between(const Mesh& mesh, float left, float right) {
    if (!mesh) {
        return nullptr;
    }
    gfx::MeshData kept = *mesh;
    kept.indices.clear();
    for (std::size_t first = 0; first < mesh->indices.size(); first += 3) {
        const auto x = [&](std::size_t corner) { return mesh->vertices[mesh->indices[first + corner]].position.x; };
        if (std::max({x(0), x(1), x(2)}) > left && std::min({x(0), x(1), x(2)}) < right) {
            kept.indices.insert(kept.indices.end(),
                                {mesh->indices[first], mesh->indices[first + 1], mesh->indices[first + 2]});
        }
    }
    for (gfx::Vertex& vertex : kept.vertices) {
        vertex.position.x = std::clamp(vertex.position.x, left, right);
    }
    return kept.indices.empty() ? nullptr : std::make_shared<const gfx::MeshData>(std::move(kept));
}

}  // namespace

Transform Arrival::pose_at(float age, float side) const {
    constexpr float impact = 0.6f;  // The share of a slam at which it lands.
    constexpr float bounce = 0.05f;
    const float share = core::ramp(age, delay, delay + seconds);
    float away = share * share;
    if (manner == Manner::spring) {
        away = 1 - ui::ease_out_back(share);
    } else if (manner == Manner::slam) {
        const float rebound = core::ramp(share, impact, 1.0f);
        away = std::max(1 - away / (impact * impact), 0.0f) + 4 * bounce * rebound * (1 - rebound);
    }
    return at(from * vec3(-side, 1, 1) * away)
        .yawed(turned.y * away)
        .pitched(turned.x * away)
        .rolled(turned.z * away)
        .scaled(glm::mix(vec3(1), size, away));
}

Transform MovingPart::place_at(float seconds) const {
    const float wave = std::sin(motion.rate * seconds + motion.phase);
    const vec3 turned = motion.swing * wave + motion.spin * seconds;
    return rest.moved(motion.slide * wave)
        .yawed(turned.y)
        .pitched(turned.x)
        .rolled(turned.z)
        .scaled(1.0f - motion.squash * (wave + 1) / 2.0f);
}

Mesh single(const gfx::Shape& shape, Paint paint) {
    return MeshBuilder().add(shape, paint).build();
}

std::vector<Caption> captions_between_lanes(const Hitbox& box, const char* left, const char* right) {
    const float size = std::min(0.31f, box.height() * 0.75f);
    const Transform middle = at({0, box.bottom + box.height() * 0.38f, box.front() + 0.02f});
    return {{left, middle.moved({-box.width / 6, 0, 0}), size}, {right, middle.moved({box.width / 6, 0, 0}), size}};
}

std::vector<float> columns(const Hitbox& box, int count) {
    std::vector<float> middles(count);
    for (int index = 0; index < count; ++index) {
        middles[index] = box.width * (gfx::share(2 * index + 1, 2 * count) - 0.5f);
    }
    return middles;
}

std::vector<float> lane_columns(const Hitbox& box) {
    constexpr float usual_lane = 2;
    return columns(box, std::max(1, static_cast<int>(std::lround(box.width / usual_lane))));
}

std::vector<SignPlace> lane_signs(const Hitbox& box) {
    const float size = std::min(box.height() * 0.52f, 0.42f);
    std::vector<SignPlace> signs;
    for (const float x : lane_columns(box)) {
        signs.push_back({{x, box.middle(), box.front() + 0.02f}, size});
    }
    return signs;
}

std::optional<HazardModel> hazard_model(const runner::Look& look, const Hitbox& box, Color color) {
    static const std::map<std::string_view, Maker> makers{
        {"stacked_cards", {stacked_pull_requests, 0.7f}},
        {"hanging_cards", {hanging_pull_requests, 1.8f}},
        {"split_block", {merge_conflict, 0.8f, 3.6f}},
        {"speech_bubbles", {comment_flood, 3, 3.6f}},
        {"beetles", {bug_swarm}},
        {"pit", {deprecated_pit}},
        {"beams", {laser_grid}},
        {"shockwave", {build_shockwave, 0.3f}},
        {"spiked_orb", {spiked_orb}},
        {"spiked_roller", {spiked_roller}},
        {"flying_blade", {flying_blade}},
        {"plough", {plough, 0.8f, 3.6f}},
        {"shard_cluster", {shard_cluster}},
        {"ram", {force_push, 0.8f, 3.6f}},
        {"saw_disc", {saw_disc}},
        {"cabinet", {legacy_slab, 2}},
        {"ridge", {quake_ridge}},
        {"rubble", {rubble}},
        {"envelope", {returned_mail, 0.9f}},
        {"hovering_card", {hovering_pull_request, 0.8f}},
        {"nitpicks", {nitpick_stack, 1.6f}},
        {"bulkhead", {bulkhead, 3}},
        {"sliding_rack", {sliding_rack, 0.7f, 3.2f}},
        {"hull_plate", {hull_plates, 0.8f}},
        {"cart", {build_cart, 1}},
        {"crumbling_floor", {crumbling_floor}},
        {"container", {shipping_container, 1.6f}},
        {"flame_bricks", {flame_bricks, 0.9f}},
    };
    const auto found = makers.find(look.model);
    if (found == makers.end()) {
        return std::nullopt;
    }
    const Maker& maker = found->second;
    Hitbox built = box;
    built.width = std::max(box.width, maker.least_width);
    built.top = std::max(box.top, box.bottom + maker.least_height);
    HazardModel model = maker.make(built, color);
    if (built.width > box.width || built.top > box.top) {
        const vec3 squeeze{box.width / built.width, box.height() / built.height(), 1};
        model.fit = at({0, box.bottom, 0}).scaled(squeeze).moved({0, -box.bottom, 0});
    }
    std::size_t next_word = 0;
    reword(model.captions, look.words, next_word);
    for (MovingPart& part : model.parts) {
        reword(part.captions, look.words, next_word);
    }
    return model;
}

bool is_pit(const runner::Look& look) {
    return look.model == "pit" || look.model == "crumbling_floor";
}

Mesh still_mesh(const HazardModel& model) {
    MeshBuilder mesh;
    if (model.body) {
        mesh.add(model.body, model.fit);
    }
    for (const MovingPart& part : model.parts) {
        if (part.mesh) {
            mesh.add(part.mesh, {model.fit.matrix * part.rest.matrix});
        }
    }
    return mesh.build();
}

HazardModel cut_to(HazardModel model, float left, float right) {
    const auto cut = [&](Mesh& mesh, std::vector<Caption>& captions, const Transform& rest) {
        const Transform place{model.fit.matrix * rest.matrix};
        const float from = (left - place.origin().x) / place.matrix[0].x;
        const float to = (right - place.origin().x) / place.matrix[0].x;
        mesh = mesh_between(mesh, std::min(from, to), std::max(from, to));
        std::erase_if(captions, [&](const Caption& caption) {
            const float x = (place * caption.plane.origin()).x;
            const float half_length = 0.3f * caption.size * static_cast<float>(caption.text.size());
            return x - half_length < left || x + half_length > right;
        });
    };
    cut(model.body, model.captions, {});
    cut(model.light, model.captions, {});
    for (MovingPart& part : model.parts) {
        cut(part.mesh, part.captions, part.rest);
    }
    return model;
}

Mesh hazard_frame(const Hitbox& box, Color color) {
    constexpr float bar = 0.09f;
    constexpr float foot = 0.24f;
    constexpr float edge = 0.03f;
    constexpr float corner = 0.55f;
    MeshBuilder mesh;
    const auto add_bars = [&](vec2 size, vec2 centre) {
        const Transform place = at(vec3(centre, box.front() + 0.03f));
        mesh.add_pair(gfx::plate(gfx::rectangle(size)), glowing(ink), place);
        mesh.add_pair(gfx::plate(gfx::rectangle(size - 2 * edge)), glowing(glm::mix(color, paper, 0.3f)),
                      place.moved({0, 0, 0.02}));
    };
    const float half = box.width / 2;
    add_bars({bar + edge, box.height()}, {half - (bar + edge) / 2, box.middle()});
    // Only the top corners, since a bar would lie across the far rows.
    add_bars({corner, bar + edge}, {half - corner / 2, box.top - (bar + edge) / 2});
    add_bars({half + edge, foot}, {(half - edge) / 2, box.bottom + foot / 2});
    return mesh.build();
}

}  // namespace art
