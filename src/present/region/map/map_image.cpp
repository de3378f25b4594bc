#include "present/region/map/map_image.hpp"

#include "engine/core/blend.hpp"
#include "present/art/icons.hpp"
#include "present/art/outdoors/props/prop_model.hpp"
#include "present/region/hud/icons.hpp"
#include "sim/region/ground_plan.hpp"

namespace present {
namespace {

/// As ink on paper.
ui::Color printed(region::Tint tint, float paleness) {
    return glm::mix(gfx::rgb(tint), gfx::rgb(0xfff0c8), paleness);
}

bool is_snowy(const region::RegionLook& look) {
    return glm::dot(gfx::rgb(look.grass), ui::Color(0.3f, 0.6f, 0.1f, 0)) > 0.75f;
}

/// Paler with height, bare where it is steep, and lit from the north-west as maps are.
ui::Color map_ground_color(const region::Land& land, region::vec2 place) {
    constexpr float span = 3;
    const auto rise = [&](region::vec2 way) {
        return (land.height_at(place + way * span) - land.height_at(place - way * span)) / (2 * span);
    };
    const region::vec2 slope{rise({1, 0}), rise({0, 1})};
    const region::RegionLook& look = land.record().look;
    const ui::Color turf = glm::mix(printed(look.grass, 0.22f), printed(look.dry_grass, 0.45f),
                                    core::ramp(land.height_at(place), 0.f, 12.f));
    const ui::Color ground = glm::mix(turf, gfx::rgb(look.rock), core::ramp(glm::length(slope), 0.5f, 0.9f));
    // Names and marks are pale, and must show on it.
    return gfx::dimmed(ground, (is_snowy(look) ? 0.84f : 1) + std::clamp(0.4f * (slope.x + slope.y), -0.25f, 0.15f));
}

void draw_map_pond(const ui::Canvas& canvas, const MapWindow& window, const region::Pond& pond,
                   const region::RegionLook& look) {
    constexpr int sides = 24;
    const ui::Color deep = printed(look.deep_water, 0.15f);
    const ui::Color shallow = printed(look.shallow_water, 0.2f);
    const auto shore = [&](int side) {
        return pond.at + pond.radii * gfx::around(gfx::turn * gfx::share(side, sides));
    };
    // Its middle may be out of the window, so the fan starts from the nearest water that is in it.
    const region::vec2 toward = (window.middle - pond.at) / pond.radii;
    const region::vec2 nearest = pond.at + pond.radii * toward / std::max(glm::length(toward), 1.0f);
    if (!window.shows(nearest)) {
        return;
    }
    for (int side = 0; side < sides; ++side) {
        canvas.triangle({window.clamped(pond.at), window.clamped(shore(side)), window.clamped(shore(side + 1))},
                        {deep, shallow, shallow});
    }
}

void draw_map_island(const ui::Canvas& canvas, const MapWindow& window, const region::Island& island,
                     const region::RegionLook& look) {
    constexpr int sides = 14;
    const ui::Color turf = printed(look.grass, 0.22f);
    const ui::Color sand = glm::mix(turf, printed(look.earth, 0.2f), 0.7f);
    const auto shore = [&](int side) {
        return window.clamped(island.at + island.radius * gfx::around(gfx::turn * gfx::share(side, sides)));
    };
    for (int side = 0; side < sides && window.shows(island.at, -island.radius * window.scale); ++side) {
        canvas.triangle({window.clamped(island.at), shore(side), shore(side + 1)}, {turf, sand, sand});
    }
}

/// Its top is lighter, and stands a little to the north-west, as the ground is lit.
void draw_map_solid(const ui::Canvas& canvas, const MapWindow& window, const region::PlacedSolid& solid,
                    ui::Color color) {
    const gfx::Outline outline = solid.round ? gfx::circle(solid.half.x, 8) : gfx::rectangle(2.0f * solid.half);
    for (const auto& [shift, ink] : {std::pair{1.2f, gfx::dimmed(color, 0.5f)}, {-0.4f, color}}) {
        const auto corner = [&, by = shift](std::size_t index) {
            return window.clamped(solid.place_of(outline[index])) + by;
        };
        for (std::size_t next = 2; next < outline.size(); ++next) {
            canvas.triangle({corner(0), corner(next - 1), corner(next)}, {ink, ink, ink});
        }
    }
}

void draw_map_tree(const ui::Canvas& canvas, const MapWindow& window, const region::Prop& prop) {
    using enum region::PropKind;
    if (prop.kind == oak || prop.kind == pine || prop.kind == fruit_tree) {
        const ui::Color shade = prop.kind == pine ? gfx::rgb(0x2f6444) : gfx::rgb(0x467e3a);
        canvas.symbol(window.point_of(prop.at), prop.kind == pine ? "▲" : "●", 5 * window.scale * prop.scale, shade);
    }
}

void draw_map_house(const ui::Canvas& canvas, ui::vec2 point, float size, ui::Color roof) {
    canvas.fill({point.x - 0.8f * size, point.y, 1.6f * size, size}, colors::cream);
    canvas.triangle(
        {point - ui::vec2(1.2f * size, 0), point - ui::vec2(0, 1.2f * size), point + ui::vec2(1.2f * size, 0)},
        {roof, roof, roof});
}

void draw_map_prop(const ui::Canvas& canvas, const MapWindow& window, const region::Prop& prop) {
    using enum region::PropKind;
    const ui::vec2 point = window.point_of(prop.at);
    const float size = window.scale * prop.scale;
    constexpr ui::Color roof = gfx::rgb(0xb8503a);
    constexpr ui::Color stone = gfx::rgb(0xe4dccb);
    switch (prop.kind) {
        case great_oak: canvas.polygon(art::star(8, 0.82f), point, 7 * size, gfx::rgb(0x3a7434)); break;
        case house: draw_map_house(canvas, point, 3 * size, roof); break;
        case tower: draw_edged(canvas, gfx::circle(1, 8), point, 2.6f * size, stone); break;
        case windmill: draw_edged(canvas, art::star(4, 0.35f), point, 4 * size, stone, gfx::turn / 8); break;
        case rift: draw_edged(canvas, art::star(5, 0.45f), point, 4 * size, art::lilac); break;
        case stall: canvas.fill(ui::centred(point, 4 * size, 3 * size), roof); break;
        case pillar:
        case arch:
        case wall:
        case standing_stone: canvas.fill(ui::centred(point, 2 * size, 2.4f * size), stone); break;
        default: break;
    }
}

void draw_map_people(const ui::Canvas& canvas, const MapWindow& window, const region::Region& region) {
    for (const region::Villager& villager : region.village().villagers()) {
        const region::vec2 place = region::plan_of(villager.body.position);
        if (window.shows(place, 6)) {
            const bool busy =
                quest_marker_of(*villager.record, region.content(), region.progress()) != region::QuestMarker::none;
            canvas.symbol(window.point_of(place), "●", busy ? 13 : 8, busy ? colors::gold : colors::cream,
                          colors::bark);
        }
    }
    for (const region::Foe& foe : region.monster_system().foes()) {
        if (foe.hostile && window.shows(region::plan_of(foe.position), 6)) {
            canvas.symbol(window.point_of(region::plan_of(foe.position)), "▲", 11, ui::danger, colors::bark);
        }
    }
}

}  // namespace

ui::vec2 MapWindow::clamped(region::vec2 place, float inset) const {
    const ui::vec2 out = (place - middle) * scale;
    const float rim = frame.width / 2 - inset;
    if (!round) {
        return frame.centre() + glm::clamp(out, -rim, rim);
    }
    return frame.centre() + (glm::length(out) > rim ? glm::normalize(out) * rim : out);
}

MapImage::MapImage(const region::Land& land) : land_(&land) {
    for (int row = 0; row <= cells; ++row) {
        for (int column = 0; column <= cells; ++column) {
            ground_.push_back(map_ground_color(land, corner({column, row})));
        }
    }
    for (const region::Path& path : land.record().paths) {
        const std::vector<region::vec2> course = region::course_of(path);
        std::vector<region::vec2>& sparse = paths_.emplace_back();
        for (std::size_t point = 0; point < course.size() + 2; point += 3) {
            sparse.push_back(course[std::min(point, course.size() - 1)]);
        }
    }
    for (const region::Prop& prop : land.props()) {
        if (prop.made && !likenesses_.contains(prop.made.get())) {
            likenesses_[prop.made.get()] = likeness_of(*prop.made);
        }
    }
}

/// Its colour is that of what faces up, by area.
MapImage::Likeness MapImage::likeness_of(const region::PropDef& made) {
    const art::PropModel model = art::prop_model(made);
    gfx::vec4 sum(1e-6f);
    const auto add = [&](const gfx::MeshData& mesh) {
        const gfx::vec4 picture = mesh.texture ? gfx::vec4(mesh.texture->texels.front()) / 255.0f : gfx::vec4(1);
        for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
            const auto corner = [&](std::size_t index) { return mesh.vertices[mesh.indices[first + index]]; };
            const gfx::vec3 face =
                glm::cross(corner(1).position - corner(0).position, corner(2).position - corner(0).position);
            sum += std::max(face.y, 0.0f) * gfx::vec4(gfx::vec3(corner(0).color * picture), 1);
        }
    };
    if (const gfx::Mesh& mesh = model.mesh(art::Detail::fine)) {
        add(*mesh);
    }
    for (const art::ModelPiece& piece : model.pieces(art::Detail::fine)) {
        add(*piece.mesh);
    }
    const gfx::Bounds box = model.bounds();
    return {glm::min(sum / sum.w, 1.0f), box.high.y, std::max(box.high.x - box.low.x, box.high.z - box.low.z) / 2};
}

void MapImage::draw_made_props(const ui::Canvas& canvas, const MapWindow& window, bool slender) const {
    constexpr float least_girth = 1.6f;
    constexpr float least_height = 2.5f;
    for (const region::Prop& prop : land_->props()) {
        const float girth = prop.made ? girth_of(prop) : 0;
        if (!prop.made || (girth < least_girth) != slender || !window.shows(prop.at, 4 - girth * window.scale)) {
            continue;
        }
        const Likeness& likeness = likenesses_.at(prop.made.get());
        if (!slender) {
            for (const region::Solid& solid : prop.made->solids) {
                draw_map_solid(canvas, window, {prop, solid}, likeness.color);
            }
        } else if (likeness.height * prop.scale >= least_height) {
            canvas.symbol(window.point_of(prop.at), likeness.height > 2.5f * likeness.radius ? "▲" : "●",
                          std::min(2.5f + likeness.radius, 6.0f) * window.scale * prop.scale,
                          gfx::dimmed(likeness.color, 0.72f));
        }
    }
}

region::vec2 MapImage::corner(glm::ivec2 index) const {
    return (region::vec2(index) / float{cells} - 0.5f) * land_->record().size;
}

void MapImage::draw(const ui::Canvas& canvas, const MapWindow& window) const {
    draw_ground(canvas, window);
    const region::RegionLook& look = land_->record().look;
    const ui::Color trodden = is_snowy(look) ? gfx::dimmed(gfx::rgb(look.earth), 0.7f) : gfx::rgb(0xf5e2b0);
    for (const std::vector<region::vec2>& path : paths_) {
        for (std::size_t end = 1; end < path.size(); ++end) {
            if (window.shows(path[end - 1]) || window.shows(path[end])) {
                canvas.line(window.clamped(path[end - 1]), window.clamped(path[end]), 4.5f, trodden);
            }
        }
    }
    for (const region::Pond& pond : land_->record().ponds) {
        draw_map_pond(canvas, window, pond, look);
        for (const region::Island& island : pond.islands) {
            draw_map_island(canvas, window, island, look);
        }
    }
    draw_made_props(canvas, window, false);
    draw_made_props(canvas, window, true);
    // In two passes, since each change between letters and shapes is a draw call.
    for (const auto draw_one : {draw_map_tree, draw_map_prop}) {
        for (const region::Prop& prop : land_->props()) {
            if (window.shows(prop.at, 4)) {
                draw_one(canvas, window, prop);
            }
        }
    }
}

/// A cell that crosses the rim is squeezed to it, which the frame hides.
void MapImage::draw_ground(const ui::Canvas& canvas, const MapWindow& window) const {
    // The minimap is drawn in every frame of play, so it takes every other corner.
    const int stride = window.round ? 2 : 1;
    const float cell = land_->record().size * gfx::share(stride, cells);
    const auto index_at = [&](float offset) {
        return glm::ivec2(glm::floor((window.middle + offset) / cell)) * stride + cells / 2;
    };
    const auto color = [&](glm::ivec2 index) {
        const glm::ivec2 within = glm::clamp(index, 0, cells);
        return ground_[within.y * (cells + 1) + within.x];
    };
    const float reach = window.frame.width / 2 / window.scale;
    const glm::ivec2 first = index_at(-reach);
    const glm::ivec2 last = index_at(reach);
    for (int row = first.y; row <= last.y; row += stride) {
        for (int column = first.x; column <= last.x; column += stride) {
            if (!window.shows(corner({column, row}) + cell / 2, -0.75f * cell * window.scale)) {
                continue;
            }
            const glm::ivec2 low{column, row};
            const glm::ivec2 high = low + stride;
            for (const glm::ivec2 third : {glm::ivec2(high.x, low.y), glm::ivec2(low.x, high.y)}) {
                canvas.triangle(
                    {window.clamped(corner(low)), window.clamped(corner(third)), window.clamped(corner(high))},
                    {color(low), color(third), color(high)});
            }
        }
    }
}

void draw_landmarks(const ui::Canvas& canvas, const MapWindow& window, const region::RegionDef& record,
                    const region::Progress& progress) {
    for (const region::Spot& spot : record.spots) {
        if (!spot.name.empty() && window.shows(spot.at, 10)) {
            if (progress.landmarks.contains(spot.id)) {
                canvas.symbol(window.point_of(spot.at), "★", 17, colors::cream, colors::bark);
            } else {
                canvas.symbol(window.point_of(spot.at), "?", 20, colors::cream, colors::bark);
            }
        }
    }
}

void draw_map_marks(const ui::Canvas& canvas, const MapWindow& window, const region::Region& region) {
    draw_landmarks(canvas, window, region.land().record(), region.progress());
    draw_map_people(canvas, window, region);
    if (const auto goal = region.goal()) {
        draw_goal_icon(canvas, window.clamped(*goal, 2), 9);
    }
    const physics::CharacterState& hero = region.hero().body();
    draw_edged(canvas, arrowhead(), window.clamped(region::plan_of(hero.position)), 8, ui::accent, hero.yaw);
}

}  // namespace present
