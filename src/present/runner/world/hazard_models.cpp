#include "present/runner/world/hazard_models.hpp"

#include <bit>

#include "sim/referee/sight.hpp"

namespace present {

art::Hitbox hitbox_of(const runner::HazardDef& shape, const runner::BeamState* beam) {
    return {.width = static_cast<float>(shape.width),
            .bottom = static_cast<float>(beam != nullptr ? beam->bottom : shape.bottom),
            .top = static_cast<float>(beam != nullptr ? beam->top : shape.top),
            .depth = static_cast<float>(shape.depth)};
}

HazardModels::HazardModels(const runner::Rulebook& rules, bool high_contrast, bool graybox)
    : rules_(&rules), high_contrast_(high_contrast), graybox_(graybox) {
    build_usual();
}

void HazardModels::set_high_contrast(bool high_contrast) {
    if (high_contrast != high_contrast_) {
        high_contrast_ = high_contrast;
        built_ = {};
        build_usual();
    }
}

std::vector<HazardModels::Variant> HazardModels::usual_variants(const runner::HazardDef& shape) const {
    std::vector<Variant> variants;
    if (shape.cycle.empty()) {
        variants.push_back({&shape, nullptr, answer_to(shape, 0, 0)});
    }
    for (const runner::BeamState& beam : shape.cycle) {
        if (beam.on) {
            variants.push_back({&shape, &beam, answer_to(beam, rules_->tuning)});
        }
    }
    return variants;
}

void HazardModels::build_usual() const {
    for (const runner::HazardDef& shape : rules_->catalog.hazards) {
        for (const Variant& variant : usual_variants(shape)) {
            find(variant);
        }
    }
}

const art::HazardModel* HazardModels::find(Variant variant) const {
    // Left and right are one colour.
    variant.answer = std::min(variant.answer, Answer::left);
    const auto [entry, is_new] = built_.models.try_emplace(variant);
    std::optional<art::HazardModel>& model = entry->second;
    if (is_new && !graybox_) {
        art::Hitbox box = hitbox_of(*variant.shape, variant.beam);
        box.depth += static_cast<float>(variant.added_depth);
        const gfx::Color color = color_of(variant.answer, high_contrast_);
        switch (variant.pit_style) {
            case art::PitStyle::own: model = art::hazard_model(variant.shape->look, box, color); break;
            case art::PitStyle::open_space: model = art::open_space(box, color); break;
            case art::PitStyle::rail_gap: model = art::rail_gap(box, color); break;
        }
    }
    return model ? &*model : nullptr;
}

const art::HazardModel& HazardModels::cut(const art::HazardModel& model, gfx::vec2 shown) const {
    const auto [entry, is_new] = built_.cut.try_emplace({&model, shown.x, shown.y});
    if (is_new) {
        entry->second = art::cut_to(model, shown.x, shown.y);
    }
    return entry->second;
}

gfx::Mesh HazardModels::still(const art::HazardModel& model) const {
    gfx::Mesh& mesh = built_.still[&model];
    if (!mesh) {
        mesh = art::still_mesh(model);
    }
    return mesh;
}

gfx::Mesh HazardModels::frame(const runner::HazardDef& shape, Answer answer) const {
    const auto [entry, is_new] = built_.frames.try_emplace({&shape, answer});
    if (is_new && referee::screens_the_view(shape) && shape.cycle.empty()) {
        entry->second = art::hazard_frame(hitbox_of(shape, nullptr), color_of(answer, high_contrast_));
    }
    return entry->second;
}

/// Its posts are on the floor, however high the deck that the hazard is over.
gfx::Mesh HazardModels::stand(const runner::Hazard& hazard) const {
    constexpr float height_step = 0.1f;
    const runner::HazardDef& shape = *hazard.shape;
    const long steps = std::lround(hazard.foot.y / height_step);
    const auto [entry, is_new] = built_.stands.try_emplace({&shape, hazard.lanes, steps});
    if (!is_new || std::popcount(static_cast<unsigned>(hazard.lanes)) != shape.lane_span) {
        return entry->second;
    }
    std::vector<art::StandLoad> loads;
    for (const Variant& variant : usual_variants(shape)) {
        if (find(variant) != nullptr) {
            loads.push_back({hitbox_of(shape, variant.beam), color_of(variant.answer, high_contrast_)});
        }
    }
    const double lane_width = rules_->tuning.lane_width;
    const auto lanes_edge = static_cast<float>(std::max(lane_width * runner::lane_count, shape.width) / 2);
    const int first = std::countr_zero(static_cast<unsigned>(hazard.lanes));
    const auto x = static_cast<float>(runner::lane_x(lane_width, first, shape.lane_span));
    entry->second = art::hazard_stand(shape.look, loads, x, lanes_edge);
    if (entry->second && steps != 0) {
        for (art::StandLoad& load : loads) {
            load.box.bottom += height_step * static_cast<float>(steps);
            load.box.top += height_step * static_cast<float>(steps);
        }
        entry->second = art::hazard_stand(shape.look, loads, x, lanes_edge);
    }
    return entry->second;
}

}  // namespace present
