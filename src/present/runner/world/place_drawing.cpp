#include "present/runner/world/place_drawing.hpp"

#include "engine/core/blend.hpp"
#include "present/art/corridor/sky.hpp"
#include "present/art/corridor/track.hpp"
#include "present/art/outdoors/noise.hpp"

namespace present {
namespace {

/// How far scenery may reach through a doorway's plane and still belong to its own side.
constexpr float doorway_slack = 1;

/// `style` gives the opacity, the haze, whether it is sky or beyond the portal, and whether it casts shadows.
void add_built_model(gfx::DrawList& list, const art::BuiltModel& model, const gfx::Transform& place,
                     const gfx::Material& style, double time) {
    for (const art::ModelPiece& piece : model.pieces) {
        gfx::Material material = style;
        material.tint *= piece.material.tint;
        material.shine = piece.material.shine;
        material.two_sided = piece.material.two_sided;
        material.scroll = glm::fract(glm::dvec2(piece.scroll) * time);
        list.add(piece.mesh, piece.place_at(place, time), material);
    }
    for (const gfx::PointLight& lamp : model.lamps) {
        constexpr float strength = 1.5f;
        if (!style.sky && !style.beyond_portal) {
            list.lamps.push_back({place * lamp.position, lamp.reach, gfx::faded(lamp.color, strength * style.tint.a)});
        }
    }
}

gfx::Bounds bounds_in_world(const gfx::Bounds& box, const gfx::Transform& place) {
    const gfx::vec3 half = (box.high - box.low) / 2.0f;
    gfx::vec3 reach(0);
    for (int axis = 0; axis < 3; ++axis) {
        reach += glm::abs(gfx::vec3(place.matrix[axis])) * half[axis];
    }
    const gfx::vec3 middle = place * (box.low + half);
    return {middle - reach, middle + reach};
}

/// One model of a row, or a landmark.
struct Planted {
    std::size_t model = 0;
    bool mirrored = false;
    gfx::Transform place;
    float until = 0;
    gfx::Material style;
    double time = 0;
};

class PlacePainter {
public:
    PlacePainter(gfx::DrawList& list, const Visit& visit, const PlaceMoment& moment)
        : list_(&list),
          visit_(visit),
          moment_(moment),
          place_(visit.place),
          scenery_(&art::scenery_of(*visit.place)),
          travelled_(moment.scrolled - visit.entered_at),
          looking_ahead_(glm::normalize(list.camera.target - list.camera.position).z < -0.9f) {}

    void draw() {
        for (std::size_t row = 0; row < place_->rows.size(); ++row) {
            draw_row(row);
        }
        for (const runner::Landmark& landmark : place_->landmarks) {
            if (const std::optional<double> distance = distance_to(landmark, travelled_)) {
                const gfx::vec3 along{0, 0, travelled_ - *distance};
                plant({landmark.model,
                       false,
                       gfx::at(landmark.at + along),
                       landmark.until,
                       {.casts_shadow = false, .haze = landmark.haze},
                       moment_.time});
            }
        }
        draw_sky();
    }

private:
    /// Of the one that is nearest to `near`, if the visit has it.
    std::optional<double> distance_to(const runner::Landmark& landmark, double near) const {
        if (visit_.length <= 0) {
            return std::nullopt;
        }
        const double first = art::bay_length * std::round(landmark.share * visit_.length / art::bay_length);
        if (!visit_.repeats_for) {
            return first;
        }
        const double distance = first + visit_.length * std::max(std::round((near - first) / visit_.length), 0.0);
        const bool fits = distance + landmark.length + 2 * art::bay_length <= *visit_.repeats_for;
        return fits ? std::optional(distance) : std::nullopt;
    }

    bool cleared(std::size_t row, double distance) const {
        return std::ranges::any_of(place_->landmarks, [&](const runner::Landmark& landmark) {
            const std::optional<double> start = distance_to(landmark, distance);
            return start && distance - *start > -0.5 && distance - *start < landmark.length - 0.5 &&
                   std::ranges::find(landmark.clears, row) != landmark.clears.end();
        });
    }

    /// Models are numbered along the whole visit, and only their small offsets from Hoppy become floats.
    void draw_row(std::size_t index) {
        const runner::SceneryRow& row = place_->rows[index];
        // The longest model that has passed the camera may still reach into the picture.
        constexpr float longest = 64;
        const float nearest = looking_ahead_ ? std::min(list_->camera.position.z + longest, row.until) : row.until;
        const double start = travelled_ + row.at.z - row.speed * moment_.time;
        for (auto number = static_cast<std::int64_t>(std::ceil((start - nearest) / row.every));; ++number) {
            const double z = start - static_cast<double>(number) * row.every;
            if (z < -row.until) {
                break;
            }
            if (cleared(index, travelled_ - z)) {
                continue;
            }
            const auto count = static_cast<int>(number % 1'000'000);
            const int seed = 32 * static_cast<int>(index);
            if (row.sides != runner::RowSides::alternate || count % 2 == 0) {
                plant_in_row(row, count, seed, static_cast<float>(z));
            }
            if (row.sides == runner::RowSides::both || (row.sides == runner::RowSides::alternate && count % 2 != 0)) {
                plant_in_row(row, count, seed + left_seed, static_cast<float>(z));
            }
        }
    }

    void plant_in_row(const runner::SceneryRow& row, int number, int seed, float z) {
        const bool left = (seed & left_seed) != 0;
        const auto count = static_cast<int>(row.models.size());
        // The left side of a pair starts halfway through the list, so that the two do not match.
        const int turn = number + (left && row.sides == runner::RowSides::both ? count / 2 : 0);
        const int choice = row.shuffled ? static_cast<int>(art::speckle(number, seed) * static_cast<float>(count))
                                        : (turn % count + count) % count;
        const std::optional<std::size_t> model = row.models[choice];
        if (!model) {
            return;
        }
        const auto dice = [&](int first) {
            return gfx::vec3(art::wobble(number, seed + first), art::wobble(number, seed + first + 1),
                             art::wobble(number, seed + first + 2));
        };
        const gfx::vec3 spot =
            (gfx::vec3(row.at.x, row.at.y, z) + row.vary.at * dice(1)) * gfx::vec3(left ? -1 : 1, 1, 1);
        const gfx::Transform place =
            art::turned(gfx::at(spot), row.vary.turn * dice(4)).scaled(1.0f + row.vary.scale * dice(7).x);
        const gfx::Color tint = gfx::dimmed(gfx::Color(1), 1 + row.vary.brightness * dice(7).y);
        constexpr double out_of_step = 60;
        plant({*model,
               left,
               place,
               row.until,
               {.tint = tint, .casts_shadow = row.shadows, .haze = row.haze},
               moment_.time + out_of_step * dice(7).z});
    }

    void plant(Planted planted) {
        const float distance = std::abs(planted.place.origin().z);
        const parts::Model* described = &place_->kit.models[planted.model];
        while (described->far && distance > described->far_from) {
            planted.model = *described->far;
            described = &place_->kit.models[planted.model];
        }
        const art::BuiltModel& model = scenery_->model(planted.model, planted.mirrored);
        planted.place = shortened_to_exit(planted.place, model.bounds);
        const gfx::Bounds bounds = bounds_in_world(model.bounds, planted.place);
        // Its shadow may still fall ahead.
        if (looking_ahead_ && bounds.low.z - model.travel > list_->camera.position.z && !planted.style.casts_shadow) {
            return;
        }
        planted.style.tint.a = nearness(planted, distance) * on_its_own_side(bounds);
        planted.style.beyond_portal = moment_.beyond_portal;
        if (planted.style.tint.a <= 0) {
            return;
        }
        add_built_model(*list_, model, planted.place, planted.style, planted.time);
        for (gfx::Opening window : model.windows) {
            for (gfx::vec3& corner : window) {
                corner = list_->bend.applied(planted.place * corner);
            }
            windows_.push_back(window);
        }
    }

    /// A long model that spans the track is pressed up to the exit, where leaving it out would bare the way there.
    gfx::Transform shortened_to_exit(const gfx::Transform& place, const gfx::Bounds& bounds) const {
        if (!moment_.exit || bounds.low.x * bounds.high.x >= 0 || bounds.low.z > -2 * art::bay_length) {
            return place;
        }
        const float share = (moment_.exit->z - place.origin().z) / bounds.low.z;
        return share > 0.2f && share < 1 ? place.scaled({1, 1, core::mix(1.0f, share, moment_.exit->grown)}) : place;
    }

    /// Things fade in, unless they come out of fog with nothing but fog behind it.
    float nearness(const Planted& planted, float distance) const {
        const bool only_fog = (!scenery_->dome.painted && !place_->sky.model) || place_->sky.through_windows;
        if (only_fog && planted.style.haze == 1 && planted.until >= place_->light.fog_to) {
            return distance < planted.until ? 1 : 0;
        }
        return 1 - core::ramp(distance, 0.85f * planted.until, planted.until);
    }

    /// A place starts and ends at its doorways. Past the exit there is only what stays wide of it in the picture.
    float on_its_own_side(const gfx::Bounds& bounds) const {
        const auto entrance = static_cast<float>(travelled_);
        const bool beside_track = std::max(bounds.low.x, -bounds.high.x) > 2 * art::doorway_size.x;
        if (visit_.by_doorway && bounds.high.z > entrance + doorway_slack && !beside_track &&
            (moment_.beyond_portal || bounds.low.z < entrance - doorway_slack)) {
            return 0;
        }
        if (!moment_.exit || bounds.low.z > moment_.exit->z - doorway_slack) {
            return 1;
        }
        const gfx::vec3 eye = list_->camera.position;
        const float out = std::max(bounds.low.x - eye.x, eye.x - bounds.high.x) / std::max(eye.z - bounds.low.z, 1.0f);
        const float gap = (art::doorway_size.x / 2 + std::abs(eye.x)) / std::max(eye.z - moment_.exit->z, 1.0f);
        return std::max(core::ramp(out / gap, 1.1f, 1.6f), 1 - moment_.exit->grown);
    }

    /// The sky beyond a portal is the nearer, so that it hides this side's.
    void draw_sky() {
        const float scale = (moment_.beyond_portal ? 0.72f : 1) * sky_distance / art::sky_radius;
        const gfx::Transform place = gfx::at(list_->camera.position).scaled(scale);
        const gfx::Material style{.sky = true, .beyond_portal = moment_.beyond_portal};
        const std::size_t first = list_->meshes.size();
        if (place_->sky.model) {
            add_built_model(*list_, scenery_->model(*place_->sky.model), place, style, moment_.time);
        }
        if (scenery_->dome.painted) {
            list_->add(scenery_->dome.painted, place, style);
        }
        if (place_->sky.through_windows) {
            for (gfx::MeshDraw& drawn : std::span(list_->meshes).subspan(first)) {
                drawn.seen_through = windows_;
            }
        }
        if (moment_.beyond_portal) {
            list_->add(scenery_->dome.foggy, place, style);
        }
    }

    static constexpr int left_seed = 16;

    gfx::DrawList* list_;
    Visit visit_;
    PlaceMoment moment_;
    const runner::PlaceDef* place_;
    const art::Scenery* scenery_;
    double travelled_;
    bool looking_ahead_;
    std::vector<gfx::Opening> windows_;
};

}  // namespace

void draw_place(gfx::DrawList& list, const Visit& visit, const PlaceMoment& moment) {
    PlacePainter(list, visit, moment).draw();
}

void draw_doorway(gfx::DrawList& list, const runner::PlaceDef& place, const Exit& exit, double time) {
    if (place.doorway && exit.grown > 0) {
        add_built_model(list, art::scenery_of(place).model(*place.doorway),
                        gfx::at({0, 0, exit.z}).scaled({1, exit.grown, 1}), {.casts_shadow = false}, time);
    }
}

}  // namespace present
