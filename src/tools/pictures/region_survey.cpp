// Pictures for whoever is making a region: its spots, its scripts, its props and the whole of it from the air. There
// are many, so they are taken only when `--only` asks for them.
#include <fmt/format.h>

#include <algorithm>

#include "present/region/land/land_view.hpp"
#include "present/region/things/badges.hpp"
#include "sim/region/ground_plan.hpp"
#include "sim/region/scripts/things.hpp"
#include "tools/pictures/gallery.hpp"

namespace tools {
namespace {

constexpr float survey_fov = 55;

/// Looks along `yaw` and down by `pitch`, in radians, and keeps above the ground.
gfx::Camera survey_camera(const region::Land& land, gfx::vec3 subject, float yaw, float pitch, float distance) {
    const gfx::vec2 back = -region::heading(yaw) * std::cos(pitch) * distance;
    gfx::vec3 eye = subject + gfx::vec3(back.x, std::sin(pitch) * distance, back.y);
    eye.y = std::max(eye.y, land.afloat(region::plan_of(eye)).y + 1.5f);
    return {eye, subject, survey_fov};
}

/// The same, turned and raised as little as will keep solids from coming between.
gfx::Camera clear_survey_camera(const region::Land& land, gfx::vec3 subject, float yaw, float pitch, float distance) {
    for (const gfx::vec2 detour :
         {gfx::vec2(0), {0.6f, 0.1f}, {-0.6f, 0.1f}, {1.5f, 0.2f}, {-1.5f, 0.2f}, {3.1f, 0.2f}}) {
        const gfx::Camera camera = survey_camera(land, subject, yaw + detour.x, pitch + detour.y, distance);
        const auto blocked = [&](float aside) {
            return land.world()
                .cast_ray(glm::mix(subject, camera.position, 0.25f), camera.position + aside * camera.right())
                .has_value();
        };
        if (std::ranges::none_of(std::array{0.0f, -2.5f, 2.5f}, blocked)) {
            return camera;
        }
    }
    return survey_camera(land, subject, yaw, 1.2f, distance);
}

/// One version of a region, with the things that a new game has, and with all of them.
class RegionSurvey {
public:
    RegionSurvey(GalleryRenderer& gallery, const region::RegionDef& record, std::string suffix, float hour)
        : gallery_(&gallery), suffix_(std::move(suffix)), land_(record), view_(land_) {
        view_.update(1, hour, false);
        const region::Progress fresh;
        const region::Things things(gallery.content(), fresh, land_, gfx::vec3(0));
        things_.assign(things.all().begin(), things.all().end());
    }

    void photograph_spots();
    void photograph_scripts();
    void photograph_from_the_air();

private:
    void photograph(const std::string& name, const gfx::Camera& camera, const present::ThingsView& things);

    GalleryRenderer* gallery_;
    std::string suffix_;
    region::Land land_;
    present::LandView view_;
    std::vector<region::Thing> things_;
};

void RegionSurvey::photograph(const std::string& name, const gfx::Camera& camera, const present::ThingsView& things) {
    gallery_->photograph_drawing(name + suffix_, [&](gfx::DrawList& list) {
        list.camera = camera;
        view_.draw(list);
        things.draw(list);
        const float distance = glm::distance(camera.position, camera.target);
        if (distance > 60) {
            list.atmosphere.fog_start = 2 * distance;
            list.atmosphere.fog_end = 4 * distance;
        } else {
            const ui::Canvas canvas(list, gallery_->unattended().grid, input::Device::keyboard);
            draw_badges(canvas, camera, badges_of(things, camera.target, std::max(distance, 16.0f)));
        }
    });
}

void RegionSurvey::photograph_spots() {
    const present::ThingsView things(land_, things_);
    for (const region::Spot& spot : land_.record().spots) {
        const gfx::vec3 place = land_.place_of({spot.id}).value() + gfx::vec3(0, 1.5f, 0);
        const float yaw = spot.yaw.value_or(region::yaw_of(-spot.at));
        photograph("spot-" + spot.id, clear_survey_camera(land_, place, yaw, 0.22f, 8 + spot.radius), things);
        photograph("spot-" + spot.id + "-above", survey_camera(land_, place, 0, 1.15f, 30 + spot.radius), things);
    }
}

void RegionSurvey::photograph_scripts() {
    // Holes, doors and rides may be far from their script's site, and are left out of the framing.
    constexpr float farthest = 30;
    for (const auto& [id, script] : gallery_->content().scripts) {
        const std::optional<gfx::vec3> site = land_.place_of(script.site);
        if (!site || !gallery_->wanted("script-" + id + suffix_ + ".png")) {
            continue;
        }
        std::vector<region::Thing> things = things_;
        gfx::Bounds box{*site, *site + gfx::vec3(0, 1.5f, 0)};
        for (region::Thing& thing : things) {
            thing.present |= thing.script == &script;
            if (thing.script == &script && glm::distance(thing.home, *site) < farthest) {
                box = {glm::min(box.low, thing.home),
                       glm::max(box.high, thing.home + gfx::vec3(0, thing.record->height, 0))};
            }
        }
        const region::Spot& spot = *land_.find_spot(script.site.spot);
        const gfx::Camera camera =
            clear_survey_camera(land_, (box.low + box.high) / 2.0f, spot.yaw.value_or(region::yaw_of(-spot.at)), 0.5f,
                                4.5f + 0.8f * glm::distance(box.low, box.high));
        photograph("script-" + id, camera, present::ThingsView(land_, things));
    }
}

void RegionSurvey::photograph_from_the_air() {
    const float size = land_.record().size;
    gfx::Camera camera = survey_camera(land_, {0, 0, 0.07f * size}, 0, 1.05f, 0.92f * size);
    camera.nearest = 10;
    camera.farthest = 3 * size;
    photograph("aerial", camera, present::ThingsView(land_, things_));
}

/// Cyan, or amber where it can be climbed.
gfx::Mesh outline_of_solids(std::span<const region::Solid> solids, float thickness) {
    gfx::MeshBuilder builder;
    for (const region::Solid& solid : solids) {
        const gfx::Outline outline = solid.round ? gfx::circle(solid.half.x, 12) : gfx::rectangle(2.0f * solid.half);
        const auto corner = [&](std::size_t index, float height) {
            const gfx::vec2 place = solid.at + outline[index % outline.size()];
            return gfx::vec3(place.x, height, place.y);
        };
        const auto edge = [&](gfx::vec3 from, gfx::vec3 to) {
            builder.add(gfx::tube({{from, thickness}, {to, thickness}}, 4),
                        gfx::glowing(solid.climb ? art::amber : art::cyan));
        };
        for (std::size_t index = 0; index < outline.size(); ++index) {
            edge(corner(index, solid.bottom), corner(index + 1, solid.bottom));
            edge(corner(index, solid.height), corner(index + 1, solid.height));
            edge(corner(index, solid.bottom), corner(index, solid.height));
        }
    }
    return builder.build();
}

/// From the left: its front, its back with its solids, and its coarsest detail. The post is as tall as Hoppy.
void draw_prop_sheet(gfx::DrawList& list, const ui::Grid& grid, const region::PropDef& prop) {
    using enum art::Detail;
    const art::PropModel model = art::prop_model(prop);
    const gfx::Bounds box = model.bounds();
    const gfx::vec3 reach = glm::max(-box.low, box.high);
    const float pitch = std::max({2.15f * std::max(reach.x, reach.z), 0.7f * box.high.y, 0.9f});
    const gfx::vec3 middle{0, 0.45f * box.high.y, 0};
    list.camera = {middle + gfx::vec3(0, 1.1f, 4) * pitch, middle, 27, 0.1f * pitch, 80 * pitch};
    list.atmosphere.fog_start = 10 * pitch;
    list.atmosphere.fog_end = 30 * pitch;
    list.atmosphere.shadow_radius = 4 * pitch;
    list.add(gfx::MeshBuilder().add(gfx::cylinder(40 * pitch, 0.02f), {gfx::rgb(0x8c948c)}).build(),
             gfx::at({0, -0.02f, 0}));
    list.add(gfx::MeshBuilder().add(gfx::cylinder(0.04f, region::fight::hero_physique.height, 6), {art::paper}).build(),
             gfx::at({-pitch / 2, region::fight::hero_physique.height / 2, -pitch / 2}));
    const gfx::Transform back = gfx::Transform{}.yawed(-0.6f);
    draw_prop_model(list, model, gfx::at({-pitch, 0, 0}).yawed(gfx::pi + 0.6f));
    draw_prop_model(list, model, back);
    draw_prop_model(list, model, gfx::at({pitch, 0, 0}).yawed(gfx::pi), {}, 0, coarse);
    if (!prop.solids.empty()) {
        list.add(outline_of_solids(prop.solids, 0.004f * pitch), back, {.casts_shadow = false});
    }
    const auto triangles = [&](art::Detail detail) {
        std::size_t corners = model.mesh(detail) ? model.mesh(detail)->indices.size() : 0;
        for (const art::ModelPiece& piece : model.pieces(detail)) {
            corners += piece.mesh->indices.size();
        }
        return corners / 3;
    };
    const gfx::vec3 size = box.high - box.low;
    ui::Canvas(list, grid, input::Device::keyboard)
        .text({20, 28},
              fmt::format("{}   {:.1f} x {:.1f} x {:.1f} m   {} / {} / {} triangles", prop.id, size.x, size.y, size.z,
                          triangles(fine), triangles(middling), triangles(coarse)),
              ui::outlined(ui::mono(22)));
}

void photograph_made_props(GalleryRenderer& gallery, float hour) {
    const region::Land land(gallery.toured());
    present::LandView view(land);
    view.update(1, hour, false);
    for (const auto& entry : gallery.content().props) {
        gallery.photograph_drawing("prop-" + entry.first, [&](gfx::DrawList& list) {
            gfx::DrawList lit(*list.glyphs);
            view.draw(lit);
            list.atmosphere = lit.atmosphere;
            draw_prop_sheet(list, gallery.unattended().grid, *entry.second);
        });
    }
}

}  // namespace

bool photograph_survey(GalleryRenderer& gallery, std::string_view only, std::optional<double> hour) {
    const auto lit_at = static_cast<float>(hour.value_or(11));
    if (only.starts_with("prop-")) {
        photograph_made_props(gallery, lit_at);
        return true;
    }
    const bool change = only.starts_with("-change-");
    if (!only.starts_with("spot-") && !only.starts_with("script-") && !only.starts_with("aerial") && !change) {
        return false;
    }
    const auto survey = [&](const region::RegionDef& record, const std::string& suffix) {
        RegionSurvey pictures(gallery, record, suffix, lit_at);
        pictures.photograph_spots();
        pictures.photograph_scripts();
        pictures.photograph_from_the_air();
    };
    // Each version is a land to build, so the changes are left alone unless they are named.
    if (only.find("-change") == std::string_view::npos) {
        survey(gallery.toured(), "");
        return true;
    }
    for (int number = 0; const region::Change& each : gallery.toured().changes) {
        survey(*each.region, fmt::format("-change-{}", ++number));
    }
    return true;
}

}  // namespace tools
