#include "present/runner/ship/fork_view.hpp"

#include "engine/core/damping.hpp"
#include "engine/ui/ease.hpp"
#include "engine/ui/theme.hpp"
#include "present/common/looks.hpp"
#include "present/runner/world/lettering.hpp"
#include "sim/runner/rulebook/place.hpp"

namespace present {
namespace {

constexpr float fork_signs_wait_z = -17;
constexpr float fork_gone_z = 3;

}  // namespace

ForkView::ForkView(const Playhead& playhead, core::EventBus& bus, bool graybox)
    : playhead_(&playhead),
      graybox_(graybox),
      frame_(art::fork_door_frame(static_cast<float>(playhead.run.tuning().lane_width))),
      shutter_(art::fork_door_shutter(static_cast<float>(playhead.run.tuning().lane_width))),
      listeners_(bus) {
    listeners_.on<PlayheadCut>([this](const auto&) { cut(); });
    cut();
}

void ForkView::cut() {
    constexpr float settled_after = 10;
    shown_.reset();
    update(settled_after);
}

void ForkView::update(float seconds) {
    constexpr float lighting_half_life = 0.05f;
    const runner::Run& run = playhead_->run;
    if (const std::optional<runner::Fork>& fork = run.ship()->fork) {
        shown_ = Shown{fork->doors, playhead_->scrolled() - playhead_->z_of(fork->z),
                       playhead_->seconds(run.stage().phase_clock), shown_ ? shown_->lit : Shown{}.lit};
        for (int lane = 0; lane < runner::lane_count; ++lane) {
            float& lit = shown_->lit[lane];
            lit = core::damp(lit, lane == run.player().lane() ? 1.0f : 0.0f, lighting_half_life, seconds);
        }
    } else if (shown_ && playhead_->scrolled() - shown_->at > fork_gone_z) {
        shown_.reset();
    }
}

const runner::SetPieceDef& ForkView::piece_behind(int lane) const {
    return playhead_->run.rules().catalog.set_pieces[shown_->doors[lane].set_piece];
}

void ForkView::draw(gfx::DrawList& list) const {
    if (!shown_) {
        return;
    }
    const auto z = static_cast<float>(playhead_->scrolled() - shown_->at);
    for (int lane = 0; lane < runner::lane_count; ++lane) {
        draw_door(list, lane, z);
        draw_path(list, lane, z);
        draw_sign(list, lane, z);
    }
}

void ForkView::draw_door(gfx::DrawList& list, int lane, float z) const {
    // It rises with the doorway, and fades before the camera would go through a post.
    const float risen = std::min(ui::ease_out(shown_->age / 0.6f), core::smoothstep(core::ramp(z, -130.0f, -104.0f)));
    const float opacity = 1 - core::ramp(z, 0.0f, fork_gone_z);
    if (risen * opacity < 0.02f) {
        return;
    }
    const double lane_width = playhead_->run.tuning().lane_width;
    const float lit = shown_->lit[lane];
    const gfx::Color color = color_of(piece_behind(lane).look);
    const gfx::Transform place = gfx::at({runner::lane_x(lane_width, lane), 0, z}).scaled({1, risen, 1});
    if (graybox_) {
        boxes_.draw(list, place * gfx::vec3(0, art::fork_door_height / 2, 0), {lane_width, art::fork_door_height, 0.1},
                    gfx::faded(color, opacity * (0.6f - 0.4f * lit)), piece_behind(lane).place);
        return;
    }
    gfx::Material material{.tint = gfx::faded(glm::mix(gfx::dimmed(color, 0.8f), art::paper, 0.55f * lit), opacity),
                           .clarity = 6,
                           .casts_shadow = false,
                           .haze = 0.4f};
    list.add(frame_, place, material);
    // Every door opens at the last, since Hoppy may still swerve into any.
    if (const float shut = (1 - lit) * (1 - core::smoothstep(core::ramp(z, -9.0f, -2.0f))); shut > 0.02f) {
        material.tint = color;
        list.add(shutter_, place.moved({0, art::fork_door_height, 0}).scaled({1, shut, 1}), material);
    }
}

/// Dashes down the lane in its door's colour, which are broad in Hoppy's.
void ForkView::draw_path(gfx::DrawList& list, int lane, float z) const {
    constexpr float spacing = 4;
    constexpr float reach = 64;
    const float lit = shown_->lit[lane];
    const auto x = static_cast<float>(runner::lane_x(playhead_->run.tuning().lane_width, lane));
    const gfx::Color color = gfx::faded(color_of(piece_behind(lane).look), ui::ease_out(shown_->age));
    for (int dash = std::max(static_cast<int>((-reach - z) / spacing), 0);; ++dash) {
        const float at = z + spacing * (static_cast<float>(dash) + 0.5f);
        if (at > list.camera.position.z) {
            break;
        }
        const float strength = (0.5f + 0.4f * lit) * core::ramp(at, -reach, -reach / 2);
        list.decals.patch({x, 0.04f, at}, {0.07f + 0.2f * lit, 0, 0}, {0, 0, -1},
                          gfx::covering(gfx::faded(color, strength)));
    }
}

void ForkView::draw_sign(gfx::DrawList& list, int lane, float z) const {
    constexpr float pitch = art::fork_sign_size.x + 0.14f;
    constexpr float waiting_height = 2;  // Between Hoppy and the horizon, and so clear of the HUD.
    constexpr float row_height = (art::fork_sign_size.y - art::fork_sign_heading) / 2;
    const float lit = shown_->lit[lane];
    const float gone = core::smoothstep(core::ramp(z, -42.0f, fork_signs_wait_z - 4));
    constexpr float scale = 1.3f;
    const float entered = ui::ease_out_back((shown_->age - 0.3f - 0.1f * static_cast<float>(lane)) / 0.4f);
    // They make way as the doors come near. The HUD's cards go on saying the same.
    const float size = scale * entered * (1 - gone) * core::mix(0.88f, 1.0f, lit);
    if (size < 0.02f) {
        return;
    }
    const gfx::vec3 centre{pitch * scale * static_cast<float>(lane - runner::middle_lane), waiting_height,
                           fork_signs_wait_z + 1};
    const gfx::Transform place = gfx::at(centre).scaled(size);
    const float brightness = core::mix(0.72f, 1.0f, lit);
    list.add(
        sign_, place,
        {.tint = gfx::dimmed(color_of(piece_behind(lane).look), brightness), .casts_shadow = false, .haze = 0.01f});

    const runner::Catalog& catalog = playhead_->run.rules().catalog;
    const gfx::Transform heading = place.moved({0, (art::fork_sign_size.y - art::fork_sign_heading) / 2, 0.14});
    letter_to_fit(list, runner::place_named(catalog, piece_behind(lane).place).name,
                  ui::display(0.38f, art::ink, ui::Align::centre), art::fork_sign_size.x - 0.3f, heading);
    const gfx::Transform first_row = heading.moved({0, -(art::fork_sign_heading + row_height) / 2 - 0.03f, 0});
    const runner::Door& door = shown_->doors[lane];
    if (door.perk >= 0) {
        draw_offer(list, catalog.perks[door.perk], true, first_row, brightness);
    }
    if (door.debt >= 0) {
        draw_offer(list, catalog.debts[door.debt], false, first_row.moved({0, 0.08f - row_height, 0}), brightness);
    }
}

/// A perk's token is round and a debt's is a diamond. A name too long for one line takes two.
void ForkView::draw_offer(gfx::DrawList& list, const runner::ModifierDef& offer, bool perk, const gfx::Transform& row,
                          float brightness) const {
    constexpr float left = -art::fork_sign_size.x / 2;
    constexpr float text_room = art::fork_sign_size.x - 1;
    const auto [token, is_new] = tokens_.try_emplace(&offer);
    if (is_new) {
        token->second = art::token(emblem_of(offer.look), perk ? 12 : 4);
    }
    list.add(token->second,
             row.moved({left + 0.47f, 0, 0}).scaled(gfx::vec3(perk ? 0.28f : 0.235f) * gfx::vec3(1, 1, 0.3)),
             {.tint = gfx::dimmed(gfx::Color(1), brightness), .casts_shadow = false, .haze = 0.01f});

    const gfx::TextStyle style = ui::display(0.31f, gfx::dimmed(perk ? ui::white : gfx::rgb(0xffa4a4), brightness));
    const gfx::Transform start = row.moved({left + 0.87f, 0, 0});
    const std::string_view name = offer.name;
    const std::size_t space = name.rfind(' ');
    if (space == std::string_view::npos || gfx::text_width(*list.glyphs, name, style) <= text_room) {
        letter_to_fit(list, name, style, text_room, start);
    } else {
        letter_to_fit(list, name.substr(0, space), style, text_room, start.moved({0, 0.165, 0}));
        letter_to_fit(list, name.substr(space + 1), style, text_room, start.moved({0, -0.165, 0}));
    }
}

}  // namespace present
