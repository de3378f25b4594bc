#include "present/common/graybox.hpp"

#include "engine/ui/theme.hpp"

namespace present {

void Graybox::draw(gfx::DrawList& list, gfx::vec3 centre, gfx::vec3 size, gfx::Color color,
                   std::string_view label) const {
    // A label stops growing on screen once it is near enough to read.
    const float letter_height = std::min(0.42f, 0.03f * glm::distance(centre, list.camera.position));
    list.add(cube_, gfx::at(centre).scaled(size), {.tint = color, .clarity = 4});
    const gfx::vec3 above_front = centre + gfx::vec3(0, size.y / 2 + letter_height, size.z / 2);
    list.label(label, ui::outlined(ui::mono(letter_height, ui::white, ui::Align::centre)),
               list.facing_camera(above_front));
}

}  // namespace present
