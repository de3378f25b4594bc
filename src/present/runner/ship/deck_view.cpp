#include "present/runner/ship/deck_view.hpp"

#include "engine/ui/ease.hpp"
#include "engine/ui/theme.hpp"
#include "present/runner/ship/surface.hpp"

namespace present {
namespace {

constexpr float deck_detail_z = -42;
/// No camera is farther back.
constexpr float deck_gone_z = 14;

float top_of_bay(const art::DeckBay& bay, float share) {
    return core::mix(bay.near_height, bay.far_height, share);
}

float width_of_bay(const art::DeckBay& bay) {
    return bay.lane_width * static_cast<float>(bay.lanes);
}

/// Each card of a stack frame has a call written on it, drawn out along the track to be read at a slant.
void letter_stack_frame(gfx::DrawList& list, const art::DeckBay& bay, const gfx::Transform& place, int first_call,
                        float opacity) {
    constexpr std::array calls{"main()", "run()", "parse()", "eval()", "apply()", "visit()", "retry()", "again()"};
    constexpr float stretch = 4.5f;
    const float pitch = std::atan2(bay.far_height - bay.near_height, art::bay_length) - gfx::pi / 2;
    const gfx::TextStyle style = ui::mono(0.33f, gfx::faded(art::ink, 0.4f * opacity), ui::Align::centre);
    for (int card = 0; card < 2; ++card) {
        const float share = 0.21f + 0.5f * static_cast<float>(card);
        for (int lane = 0; lane < bay.lanes; ++lane) {
            const float x = bay.lane_width * (static_cast<float>(lane) + 0.5f) - width_of_bay(bay) / 2;
            const gfx::vec3 middle{x, top_of_bay(bay, share) + 0.04f, -art::bay_length * share};
            list.label(calls[(first_call + card + 3 * lane) % calls.size()], style,
                       place.moved(middle).pitched(pitch).scaled({1, stretch, 1}));
        }
    }
}

/// Arrowheads that travel up or down at each edge of a lift, the way that it goes.
void draw_lift_arrows(gfx::DrawList& list, const art::DeckBay& bay, const gfx::Transform& place, float time,
                      float opacity) {
    constexpr int arrows = 2;
    constexpr float travel = 0.8f;
    constexpr float size = 0.17f;
    const float way = bay.far_height >= bay.near_height ? 1 : -1;
    for (int arrow = 0; arrow < arrows; ++arrow) {
        const float gone = glm::fract(1.2f * time + gfx::share(arrow, arrows));
        const gfx::Ink ink = gfx::covering(gfx::faded(art::paper, opacity * std::sin(gfx::pi * gone)));
        const float y = top_of_bay(bay, 0.5f) + size + travel * (way > 0 ? gone : 1 - gone);
        for (const float side : {-1.0f, 1.0f}) {
            const auto corner = [&](float right, float up) {
                const float x = side * (width_of_bay(bay) / 2 - size) + size * right;
                return gfx::FlatVertex{place * gfx::vec3(x, y + way * size * up, -art::bay_length / 2), ink};
            };
            list.sprites.triangle({corner(-1, -0.6f), corner(1, -0.6f), corner(0, 0.9f)});
        }
    }
}

}  // namespace

const gfx::Mesh& DeckView::mesh_of(const art::DeckBay& bay) const {
    constexpr std::size_t most_kept = 400;
    if (meshes_.size() > most_kept) {
        meshes_.clear();
    }
    const auto [entry, is_new] = meshes_.try_emplace(bay);
    if (is_new) {
        entry->second = art::deck_bay(bay);
    }
    return entry->second;
}

float DeckView::platform_size(const runner::Deck& deck, float near, float far) const {
    constexpr float whole_by = 1.6f;  // Seconds before it arrives.
    constexpr float growing_seconds = 0.5f;
    // The least speed is for a run that has slowed, in which nothing should shrink away again.
    const auto speed =
        static_cast<float>(std::max(playhead_->run.pace().speed(), playhead_->run.tuning().base_speed) + deck.speed);
    const float arriving = ui::ease_out(1 - core::ramp(-near / speed, whole_by, whole_by + growing_seconds));
    return arriving * (1 - core::smoothstep(core::ramp(far, 0.8f, 4.0f)));
}

void DeckView::draw(gfx::DrawList& list, float time) const {
    for (const runner::Deck& deck : playhead_->run.track().decks) {
        draw_deck(list, deck, time);
    }
}

void DeckView::draw_deck(gfx::DrawList& list, const runner::Deck& deck, float time) const {
    const runner::Tuning& tuning = playhead_->run.tuning();
    const DeckClearance clearance = deck_clearance(*playhead_, deck, list.camera.position);
    const gfx::vec2 span = deck_span(tuning, deck);
    const float middle = (span.x + span.y) / 2;
    const float start = playhead_->z_of(deck.near_z, deck.speed);
    const int count = std::max(static_cast<int>(std::lround(deck.length / art::bay_length)), 1);
    const float length = static_cast<float>(deck.length) / static_cast<float>(count);
    const auto height = [&](int join) {
        return core::mix(static_cast<float>(deck.near_height), static_cast<float>(deck.far_height),
                         gfx::share(join, count));
    };
    const art::BayEnd near_end = deck.shape->face ? art::BayEnd::brink : art::BayEnd::joined;
    const bool drops = deck.far_height > runner::ledge_height && deck_after(playhead_->run.track(), deck) == nullptr;
    const art::BayEnd far_end = drops ? art::BayEnd::brink : art::BayEnd::joined;
    const auto model = core::from_name<art::DeckModel>(graybox_ ? std::string_view() : deck.shape->model)
                           .value_or(art::DeckModel::plain);
    const bool scales = model == art::DeckModel::platform;
    // Each bay of a platform comes and goes alone, and so is closed at both ends.
    const art::BayEnd between = scales ? art::BayEnd::joined : art::BayEnd::inner;

    for (int number = 0; number < count; ++number) {
        const float near = start - length * static_cast<float>(number);
        const float size = scales ? platform_size(deck, near, near - length) : 1;
        const float opacity = in_from_horizon(tuning, near) * clearance.opacity;
        if (opacity <= 0 || size * clearance.height < 0.02f || near - length > deck_gone_z) {
            continue;
        }
        const gfx::Transform end = gfx::at({middle, 0, near}).scaled({size, size * clearance.height, 1});
        const PlacedBay bay{
            {model, deck.shape->lane_span, static_cast<float>(tuning.lane_width), height(number), height(number + 1),
             number == 0 ? near_end : between, number == count - 1 ? far_end : between, near > deck_detail_z},
            number,
            end.scaled({1, 1, length / art::bay_length}),
            opacity};
        list.add(mesh_of(bay.shape), bay.place, {.tint = {1, 1, 1, opacity}, .clarity = 4});
        decorate(list, deck, bay, time);
        if (number == 0 && near < list.camera.position.z) {
            faces_.draw(list, *playhead_, deck, end.moved({-middle, 0, 0}), opacity);
        }
    }
}

void DeckView::decorate(gfx::DrawList& list, const runner::Deck& deck, const PlacedBay& bay, float time) const {
    const float nearness = bay.opacity * core::ramp(bay.place.origin().z, deck_detail_z, deck_detail_z + 8);
    if (bay.shape.model == art::DeckModel::frame && nearness > 0) {
        letter_stack_frame(list, bay.shape, bay.place, deck.id + 2 * bay.number, nearness);
    } else if (bay.shape.model == art::DeckModel::lift) {
        draw_lift_arrows(list, bay.shape, bay.place, playhead_->comfort.reduced_motion ? 0.2f : time, bay.opacity);
    } else if (bay.shape.model == art::DeckModel::pipeline && bay.number == 0) {
        draw_headlamps(list, bay);
    } else if (graybox_ && bay.number == 0) {
        list.label(deck.shape->model, ui::outlined(ui::mono(0.42f, ui::white, ui::Align::centre)),
                   list.facing_camera(bay.place * gfx::vec3(0, bay.shape.near_height + 0.42f, 0)));
    }
}

void DeckView::draw_headlamps(gfx::DrawList& list, const PlacedBay& bay) {
    constexpr float beam_length = 5;
    const float z = bay.place.origin().z;
    const float strength = bay.opacity * (1 - core::ramp(z, -5.0f, 0.0f));
    if (strength <= 0) {
        return;
    }
    // The glare keeps its size in the picture, so that it is the first thing to be seen.
    const float glare = 0.5f + 0.5f * core::ramp(-z, 15.0f, 70.0f);
    const gfx::vec3 lamp = art::headlamp_of(width_of_bay(bay.shape), bay.shape.near_height);
    for (const float side : {-1.0f, 1.0f}) {
        const gfx::vec3 centre = bay.place * (lamp * gfx::vec3(side, 1, 1)) + gfx::vec3(0, 0, 0.5);
        list.glow(centre, gfx::vec2(glare), gfx::faded(art::paper, 0.8f * strength));
        list.pool(centre + gfx::vec3(0, 0, 0.8f * beam_length), {0.55, beam_length},
                  gfx::shining(gfx::faded(art::paper, 0.45f * strength)));
    }
}

}  // namespace present
