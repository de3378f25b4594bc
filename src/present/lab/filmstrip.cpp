#include "present/lab/filmstrip.hpp"

#include <fmt/core.h>

#include "engine/ui/canvas.hpp"
#include "present/common/move_effects.hpp"
#include "present/lab/footprints.hpp"
#include "present/lab/subjects.hpp"

namespace present {

Filmstrip::Filmstrip(const lab::Subject& subject, const lab::FilmShot& shot, const lab::LabWorld& lab_world,
                     const CourseView& course)
    : subject_(&subject),
      shot_(&shot),
      world_(&lab_world.of(shot.trial)),
      land_(&lab_world.land),
      course_(&course),
      creature_(subject),
      film_(lab::film_trial(subject, shot.trial, lab_world)),
      frames_(lab::pick_frames(shot, film_, instants)) {}

glm::ivec2 Filmstrip::cell_size() const {
    constexpr int sheet_width = 1920;
    return {sheet_width / columns(), subject_->rig->four_legged ? 300 : 330};
}

void Filmstrip::draw_cell(gfx::DrawList& list, int cell) const {
    const std::size_t frame = frames_[cell % instants];
    const lab::Observation& seen = film_.seen[frame];
    list.camera = camera_for(seen, cell >= instants);
    course_->draw(list, shot_->trial);

    Footprints footprints;
    for (std::size_t earlier = 0; earlier <= frame; ++earlier) {
        footprints.add(film_.seen[earlier], *world_);
    }
    footprints.draw(list);
    creature_.draw(list, film_.poses[frame], seen, *world_, 0);
    if (shot_->trial.venue == lab::Venue::playground) {
        MoveEffects effects(*land_);
        for (std::size_t earlier = frame % lab::Film::frames_per_tick; earlier <= frame;
             earlier += lab::Film::frames_per_tick) {
            effects.update(static_cast<float>(core::tick_seconds), film_.poses[earlier]);
        }
        effects.draw(list);
    }

    const ui::Grid grid(cell_size());
    const ui::Canvas canvas(list, grid, input::Device::keyboard);
    const float pixel = 1 / grid.pixels_per_unit();
    const ui::Rect bounds = canvas.bounds();
    const double seconds = static_cast<double>(frame - frames_.front()) * lab::Film::interval;
    canvas.text(grid.from_pixels({8, 14}), cell == 0 ? shot_->name : fmt::format("{:.0f} ms", 1000 * seconds),
                ui::outlined(ui::mono(ui::small_text * pixel)));
    canvas.fill({bounds.right() - pixel, bounds.y, pixel, bounds.height}, ui::night);
    canvas.fill({bounds.x, bounds.bottom() - pixel, bounds.width, pixel}, ui::night);
}

gfx::Camera Filmstrip::camera_for(const lab::Observation& seen, bool from_behind) const {
    // A long lens keeps the angles of the limbs true.
    constexpr float distance = 7;
    const gfx::vec2 size(cell_size());
    const bool in_playground = shot_->trial.venue == lab::Venue::playground;
    const float room = in_playground ? 1.25f : 1;
    const float metres_across = 1.15f * room * size_of(*subject_) * (subject_->rig->four_legged ? 1.6f : 1);
    // A camera's field is given for a picture of 4:3 or wider.
    const float metres_up = metres_across / std::max(size.x / size.y, 4.0f / 3);

    // It rises with only half of a jump, so that the jump is seen.
    const gfx::vec3 feet = seen.body.position;
    const float floor = seen.body.grounded || in_playground ? feet.y : feet.y / 2;
    const gfx::vec3 target{feet.x, floor + 1.05f, feet.z};
    // From behind on a way down, it has to see over the top of the stairs.
    const float over_stairs = std::min(floor, 1.0f) * static_cast<float>(from_behind && seen.body.grounded);
    const float rise = in_playground ? 0.3f : 0.12f + 0.25f * over_stairs;
    const gfx::vec3 way = from_behind ? gfx::vec3(0, rise, 1) : gfx::vec3(1, rise, 0);
    return {.position = target + glm::normalize(way) * distance,
            .target = target,
            .fov = glm::degrees(2 * std::atan(metres_up / 2 / distance))};
}

}  // namespace present
