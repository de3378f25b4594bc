#include "present/region/hud/region_hud.hpp"

#include <ranges>

#include "engine/core/damping.hpp"
#include "engine/input/bindings.hpp"
#include "engine/ui/ease.hpp"
#include "present/region/hud/colors.hpp"
#include "present/region/hud/corners.hpp"
#include "present/region/hud/hud_layout.hpp"
#include "present/region/hud/touch_view.hpp"
#include "sim/region/events.hpp"
#include "sim/region/ground_plan.hpp"
#include "sim/region/story/conditions.hpp"

namespace present {
namespace {

/// On a dark pill, since the ground behind it may be snow. Over a card it keeps to the corner, clear of Hoppy.
void draw_offer(const ui::Canvas& canvas, const std::string& line, const std::optional<ui::Rect>& card) {
    constexpr gfx::TextStyle style = ui::body(ui::small_text);
    const std::string meaning = canvas.wrapped(line, style, 400, 1)[0];
    const std::string cap = canvas.bindings().label(input::Action::interact, canvas.device());
    const float width = canvas.width(cap, style) + canvas.width(meaning, style) + 49;
    const ui::vec2 centre =
        card ? card->at(0, 0) + ui::vec2(width / 2, -24) : canvas.edges().at(0.5f, 1) - ui::vec2(0, 96);
    canvas.panel(ui::centred(centre, width, 40), colors::veiled_bark, 12);
    ui::draw_prompts(canvas, centre - ui::vec2(4, 0), {ui::prompt_for(bindings::talk.bound, meaning)},
                     ui::Align::centre);
}

}  // namespace

RegionHud::RegionHud(const RegionFrame& frame, const MapImage& map_image, const ThingsView& things, core::EventBus& bus)
    : frame_(&frame),
      region_(frame.region),
      map_image_(&map_image),
      things_(&things),
      labels_(frame, bus),
      notifications_(*region_, bus),
      hints_(*region_),
      cards_(*region_, bus),
      race_(*region_, bus),
      listeners_(bus) {
    listeners_.on<region::HeroArrived>([this](const auto&) { journey_ = 1; });
    listeners_.on<region::HeroStruck>([this](const auto& struck) { throb_ = struck.damage > 0 ? 1 : throb_; });
    listeners_.on<region::HeroHealed>([this](const auto&) { throb_ = 1; });
    listeners_.on<region::QuestAdvanced>([this](const auto&) { flash_ = 1; });
}

const region::Monster* RegionHud::guardian() const {
    using enum region::Monster::Act;
    const std::span monsters = region_->monster_system().monsters();
    const auto found = std::ranges::find_if(monsters, [](const region::Monster& monster) {
        return monster.record->tactic == region::Tactic::guardian && monster.act != idle && monster.act != returning;
    });
    return found == monsters.end() ? nullptr : &*found;
}

void RegionHud::update(float seconds) {
    const bool talking = region_->conversation().villager() != nullptr;
    const region::Hero& hero = region_->hero();
    const bool fallen = hero.act() == region::Hero::Act::fallen;
    presence_ = core::approach(presence_, talking || fallen ? 0.0f : 1.0f, 6 * seconds);
    prompt_presence_ = offer() ? std::min(prompt_presence_ + 7 * seconds, 1.0f) : 0;
    darkness_ = fallen ? core::ramp(hero.act_share(), 0.25f, 0.7f) : std::max(darkness_ - seconds, 0.0f);
    throb_ = std::max(throb_ - 3 * seconds, 0.0f);
    flash_ = std::max(flash_ - seconds * presence_, 0.0f);
    const region::Monster* monster = guardian();
    const float share = monster != nullptr ? gfx::share(monster->health, monster->record->health) : 1;
    guardian_trail_ = std::max(core::damp(guardian_trail_, share, 0.347f, seconds), share);
    labels_.update(seconds);
    notifications_.update(seconds);
    hints_.update(seconds * presence_);
    journey_ = std::max(journey_ - seconds / 0.6f, 0.0f);
    race_.update(seconds);
    if (presence_ == 1) {
        cards_.update(seconds);
    }
}

void RegionHud::draw(const ui::Canvas& canvas, const gfx::Camera& camera, const TouchControls& fingers) const {
    if (presence_ > 0) {
        const ui::Canvas play = canvas.layer(presence_);
        draw_pinned(play, camera);
        labels_.draw(play, camera);
        draw_vitals(play, *region_, throb_);
        if (!race_.shown()) {
            draw_tracker(play, *region_, flash_);
        }
        draw_minimap(play, *map_image_, *region_, region::yaw_of(region::plan_of(camera.target - camera.position)));
        draw_guardian(play);
        draw_controls(play, fingers);
        labels_.draw_bubbles(play, camera, card_and_prompt(play));
        cards_.draw(play);
        race_.draw(play);
    }
    notifications_.draw(canvas);
    draw_defeat(canvas);
    if (journey_ > 0) {
        canvas.fill(canvas.bounds(), gfx::faded(ui::night, core::smoothstep(1.25f * journey_)));
    }
}

std::optional<Offer> RegionHud::offer() const {
    return cards_.would_take_press() ? Offer{"Close", "Close"} : offer_in(*region_);
}

void RegionHud::draw_pinned(const ui::Canvas& canvas, const gfx::Camera& camera) const {
    constexpr float legible_from = 15;
    std::vector<Badge> badges = badges_of(*things_, region_->hero().body().position, legible_from);
    std::ranges::move(race_.name_tags(frame_->blend), std::back_inserter(badges));
    // It may hang on a solid, which does not hide it.
    std::erase_if(badges, [&](const Badge& badge) {
        const auto hit = region_->land().world().cast_ray(camera.position, badge.place);
        return hit && glm::distance(hit->point, badge.place) > 1.2f;
    });
    const ui::Rect tracker = tracker_area(canvas.grid());
    const ui::vec2 minimap = minimap_centre(canvas.grid());
    std::vector<ui::Rect> taken{{tracker.x, canvas.edges().y, tracker.width, tracker.bottom() - canvas.edges().y},
                                ui::centred(minimap + ui::vec2(0, 14), 2 * minimap_radius + 8, 2 * minimap_radius + 48),
                                card_and_prompt(canvas),
                                race_.place_of_call(canvas)};
    if (canvas.device() == input::Device::touch) {
        for (const TouchButton& button : touch_layout(canvas.grid(), offer().has_value()).buttons) {
            taken.push_back(ui::centred(button.centre, 2 * button.radius, 2 * button.radius));
        }
    }
    draw_badges(canvas, camera, std::move(badges), std::move(taken));
}

ui::Rect RegionHud::card_and_prompt(const ui::Canvas& canvas) const {
    const std::optional<ui::Rect> card = cards_.place(canvas);
    const float prompt = canvas.device() == input::Device::touch ? 0 : 44;
    return card ? ui::Rect{card->x, card->y - prompt, card->width, card->height + prompt} : ui::Rect();
}

void RegionHud::draw_controls(const ui::Canvas& canvas, const TouchControls& fingers) const {
    const std::optional<Offer> offered = offer();
    const std::optional<ui::Rect> card = cards_.place(canvas);
    if (canvas.device() == input::Device::touch) {
        const region::Hero& hero = region_->hero();
        const bool aloft = hero.motion() == region::Motion::gliding ||
                           (hero.motion() == region::Motion::on_foot && !hero.body().grounded);
        TouchCaptions captions{hints_.taught(), card || race_.shown() ? 0 : hints_.presence(), offered,
                               aloft && has_move(region::Move::glide, region_->content(), region_->progress())};
        if (card && offered) {
            captions.offer->line = offered->verb;
        }
        draw_touch_controls(canvas, touch_layout(canvas.grid(), offered.has_value()), fingers, captions);
        return;
    }
    if (offered) {
        const float entry = ui::ease_out(prompt_presence_);
        draw_offer(canvas.layer(entry, {0, 10 * (1 - entry)}), offered->line, card);
    }
    if (!card && !race_.shown()) {
        hints_.draw(canvas);
    }
}

void RegionHud::draw_guardian(const ui::Canvas& canvas) const {
    if (const region::Monster* monster = guardian()) {
        const ui::Rect bar = region_hud_layout(canvas).guardian.take_bottom(14);
        const float width = bar.width;
        canvas.fitted_text({bar.centre().x, bar.y - 22}, monster->record->name,
                           ui::outlined(ui::display(26, colors::cream, ui::Align::centre)), width);
        canvas.panel(bar.grown(3), colors::bark);
        canvas.panel({bar.x, bar.y, width * guardian_trail_, bar.height}, colors::cream);
        canvas.panel({bar.x, bar.y, width * gfx::share(monster->health, monster->record->health), bar.height},
                     ui::danger);
        for (const region::Phase& phase : monster->record->phases | std::views::drop(1)) {
            canvas.fill({bar.x + width * phase.below - 2, bar.y, 4, bar.height}, colors::bark);
        }
    }
}

void RegionHud::draw_defeat(const ui::Canvas& canvas) const {
    const ui::Canvas dark = canvas.layer(darkness_);
    dark.fill(canvas.bounds(), ui::night);
    const ui::vec2 middle = canvas.edges().centre();
    dark.text(middle - ui::vec2(0, 36), "REVERTED", ui::outlined(ui::display(64, colors::cream, ui::Align::centre)));
    dark.fitted_text(middle + ui::vec2(0, 29), "Back to the last good state. Nothing is lost.",
                     ui::outlined(ui::body(22, colors::straw, ui::Align::centre)),
                     canvas.edges().width - 2 * ui::margin);
}

}  // namespace present
