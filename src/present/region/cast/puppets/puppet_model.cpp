#include "present/region/cast/puppets/puppet_model.hpp"

#include "present/art/parts/painted_picture.hpp"

namespace present {

PuppetModel::PuppetModel(const region::PropLook& look, std::optional<float> fitted_height) : gait(look.gait) {
    constexpr float least_height = 0.1f;
    std::vector<gfx::Texture> pictures;
    pictures.reserve(look.kit.pictures.size());
    for (const parts::Picture& picture : look.kit.pictures) {
        pictures.push_back(art::painted(picture));
    }
    if (!look.kit.models.empty()) {
        body = art::build_model(look.kit, pictures, look.kit.models.size() - 1, false);
    }
    float top = std::max(body.bounds.high.y, least_height);
    for (region::FigureLimb joint : look.limbs) {
        limbs.push_back({art::build_model(look.kit, pictures, joint.model, false), joint});
        top = std::max(top, joint.at.y + limbs.back().built.bounds.high.y);
        if (joint.mirror) {
            constexpr gfx::vec3 reflected_angles{1, -1, -1};
            joint.at.x = -joint.at.x;
            joint.wind_up *= reflected_angles;
            joint.strike *= reflected_angles;
            // Arms swing against each other, and wings beat together.
            joint.stride = -joint.stride;
            limbs.push_back({art::build_model(look.kit, pictures, joint.model, true), joint});
        }
    }
    height = fitted_height.value_or(top);
    scale = height / top;
}

}  // namespace present
