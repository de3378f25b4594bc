// One of the lab's shots as a sheet of pictures: eight instants from the side, then the same eight from behind.
#pragma once

#include "present/lab/course_view.hpp"
#include "present/lab/creature_view.hpp"
#include "sim/lab/shot_list.hpp"

namespace present {

class Filmstrip {
public:
    static constexpr int instants = 8;
    static constexpr int cells = 2 * instants;

    /// All that it is given must outlive this.
    Filmstrip(const lab::Subject& subject, const lab::FilmShot& shot, const lab::LabWorld& lab_world,
              const CourseView& course);

    /// In pixels.
    glm::ivec2 cell_size() const;
    int columns() const { return subject_->rig->four_legged ? instants / 2 : instants; }
    void draw_cell(gfx::DrawList& list, int cell) const;

private:
    gfx::Camera camera_for(const lab::Observation& seen, bool from_behind) const;

    const lab::Subject* subject_;
    const lab::FilmShot* shot_;
    const physics::World* world_;
    const region::Land* land_;
    const CourseView* course_;
    CreatureView creature_;
    lab::Film film_;
    std::vector<std::size_t> frames_;
};

}  // namespace present
