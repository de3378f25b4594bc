#include "present/lab/footprints.hpp"

#include "present/lab/creature_view.hpp"

namespace present {
namespace {

constexpr int most_marks = 150;
/// Metres that a contact must move to leave a new mark.
constexpr float mark_spacing = 0.01f;
constexpr float mark_lift = 0.008f;

}  // namespace

void Footprints::add(const lab::Observation& seen, const physics::World& world) {
    for (std::size_t index = 0; index < seen.legs.size(); ++index) {
        const lab::SeenLeg& leg = seen.legs[index];
        if (!leg.stance) {
            continue;
        }
        const lab::Contact contact = lab::find_contact(leg, world);
        std::optional<gfx::vec3>& last = last_marked_[index];
        if (last && glm::distance(*last, contact.point) < mark_spacing) {
            continue;
        }
        last = contact.point;
        const float size = glm::distance(leg.heel, leg.toe) / 5;
        const gfx::vec3 right = anim::direction_or(glm::cross(leg.toe - leg.heel, contact.normal), anim::rightward);
        const gfx::vec3 centre = contact.point + anim::up * (mark_lift - contact.clearance);
        marks_.push_front({centre, right * size, glm::cross(contact.normal, right) * size, leg_color(index)});
    }
    while (marks_.size() > most_marks) {
        marks_.pop_back();
    }
}

void Footprints::draw(gfx::DrawList& list) const {
    int age = 0;
    for (const Mark& mark : marks_) {
        const float opacity = 0.85f * (1 - gfx::share(age++, most_marks));
        list.decals.patch(mark.centre, mark.right, mark.ahead, gfx::covering(gfx::faded(mark.color, opacity)));
    }
}

}  // namespace present
