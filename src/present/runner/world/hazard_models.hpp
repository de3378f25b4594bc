// Keeps the meshes of a rulebook's hazards. The usual ones are built at the start, and the rest (another answer's
// colour, a longer pit, a taller stand) when they are first drawn. HazardView owns it. Metres.
#pragma once

#include <map>
#include <tuple>

#include "present/art/hazards/stand.hpp"
#include "present/runner/world/answer.hpp"

namespace present {

/// `beam` is null unless it is timed.
art::Hitbox hitbox_of(const runner::HazardDef& shape, const runner::BeamState* beam);

class HazardModels {
public:
    struct Variant {
        const runner::HazardDef* shape = nullptr;
        const runner::BeamState* beam = nullptr;
        Answer answer = Answer::jump;
        art::PitStyle pit_style = art::PitStyle::own;
        int added_depth = 0;

        auto operator<=>(const Variant&) const = default;
    };

    /// With `graybox` there are no models, stands or frames.
    HazardModels(const runner::Rulebook& rules, bool high_contrast, bool graybox);

    bool high_contrast() const { return high_contrast_; }
    void set_high_contrast(bool high_contrast);

    /// Null if the kit has none.
    const art::HazardModel* find(Variant variant) const;
    /// `model` must be one of these, here and below.
    const art::HazardModel& cut(const art::HazardModel& model, gfx::vec2 shown) const;
    gfx::Mesh still(const art::HazardModel& model) const;
    /// These two may be null.
    gfx::Mesh frame(const runner::HazardDef& shape, Answer answer) const;
    gfx::Mesh stand(const runner::Hazard& hazard) const;

private:
    /// The variants of a shape that stands on the floor: one, or one for each beam.
    std::vector<Variant> usual_variants(const runner::HazardDef& shape) const;
    void build_usual() const;

    struct Built {
        std::map<Variant, std::optional<art::HazardModel>> models;
        std::map<std::tuple<const art::HazardModel*, float, float>, art::HazardModel> cut;
        std::map<const art::HazardModel*, gfx::Mesh> still;
        std::map<std::pair<const runner::HazardDef*, Answer>, gfx::Mesh> frames;
        std::map<std::tuple<const runner::HazardDef*, runner::LaneMask, long>, gfx::Mesh> stands;
    };

    const runner::Rulebook* rules_;
    bool high_contrast_;
    bool graybox_;
    mutable Built built_;
};

}  // namespace present
