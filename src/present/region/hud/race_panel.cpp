#include "present/region/hud/race_panel.hpp"

#include <fmt/format.h>

#include "engine/core/blend.hpp"
#include "engine/ui/ease.hpp"
#include "present/region/hud/colors.hpp"
#include "present/region/hud/hud_layout.hpp"
#include "present/region/region_frame.hpp"

namespace present {
namespace {

constexpr float race_result_seconds = 7;

std::string_view verdict_on(region::RaceResult result) {
    switch (result) {
        case region::RaceResult::won: return "YOU WIN!";
        case region::RaceResult::lost: return "SECOND PLACE";
        case region::RaceResult::given_up: break;
    }
    return "RACE OFF";
}

}  // namespace

std::string race_time(core::Ticks ticks) {
    const int hundredths = std::max(ticks, 0) * 100 / core::ticks_per_second;
    return fmt::format("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
}

RacePanel::RacePanel(const region::Region& region, core::EventBus& bus) : region_(&region), listeners_(bus) {
    listeners_.on<region::RaceCounted>([this](const region::RaceCounted& counted) {
        result_.reset();
        call_ = counted.count > 0 ? std::to_string(counted.count) : "GO!";
        call_color_ = counted.count > 0 ? colors::cream : colors::leaf;
        call_seconds_ = 1;
        since_call_ = 0;
    });
    listeners_.on<region::RaceEnded>([this](const region::RaceEnded& ended) {
        result_ = ended.result == region::RaceResult::given_up ? std::nullopt : std::optional(ended);
        call_ = verdict_on(ended.result);
        call_color_ = ended.result == region::RaceResult::won ? colors::gold : colors::cream;
        call_seconds_ = 2.5f;
        since_call_ = 0;
    });
}

void RacePanel::update(float seconds) {
    since_call_ += seconds;
    if (since_call_ > race_result_seconds) {
        result_.reset();
    }
}

bool RacePanel::shown() const {
    return result_ || region_->scripts().race();
}

void RacePanel::draw_clock(const ui::Canvas& canvas) const {
    const std::optional<region::Race>& race = region_->scripts().race();
    const region::ScriptDef& script = race ? race->script() : region_->content().scripts.at(result_->script);
    const region::RaceDef& record = *script.race;
    const core::Ticks ticks = race ? race->ticks() : result_->ticks;
    const core::Ticks to_beat = core::to_ticks(record.seconds);
    const auto best = region_->progress().races.find(script.id);
    const bool has_best = best != region_->progress().races.end();
    const bool new_best = !race && result_->best;

    ui::Rect card = tracker_area(canvas.grid());
    card.height = has_best ? 130 : 107;
    canvas.card(card, colors::gold, colors::veiled_bark);
    ui::Rect column = card.at_most(card.width - 28, card.height - 16);
    canvas.fitted_text(column.take_top(24).at(0, 0.5f), record.title, ui::body(19, colors::gold), column.width);
    const ui::Rect clock = column.take_top(42);
    canvas.text(clock.at(0, 0.5f), race_time(ticks), ui::mono(32, ticks < to_beat ? colors::cream : colors::straw));
    canvas.fitted_text(clock.at(1, 0.5f),
                       race ? fmt::format("Gate {}/{}", race->passed() + 1, race->gates().size())
                            : fmt::format("{:+.2f} s", (ticks - to_beat) * core::tick_seconds),
                       ui::body(ui::small_text, colors::leaf, ui::Align::right), 106);
    const auto draw_time = [&](std::string_view name, core::Ticks time, ui::Color color) {
        const ui::Rect row = column.take_top(23);
        canvas.fitted_text(row.at(0, 0.5f), name, ui::body(ui::small_text, color), row.width - 84);
        canvas.text(row.at(1, 0.5f), race_time(time), ui::mono(ui::small_text, color, ui::Align::right));
    };
    draw_time(record.rival, to_beat, colors::cream);
    if (has_best) {
        draw_time(new_best ? "New best!" : "Your best", best->second.ticks, new_best ? colors::gold : colors::straw);
    }
}

ui::Rect RacePanel::place_of_call(const ui::Canvas& canvas) const {
    const ui::Rect area = region_hud_layout(canvas).speech;
    const float width = call_.size() > 1 ? std::min(area.width, 520.0f) : 110;
    return since_call_ < call_seconds_ ? ui::centred(area.at(0.5f, 0) + ui::vec2(0, 50), width, 116) : ui::Rect();
}

void RacePanel::draw(const ui::Canvas& canvas) const {
    if (shown()) {
        draw_clock(canvas);
    }
    if (since_call_ < call_seconds_) {
        const ui::Rect area = region_hud_layout(canvas).speech;
        const float size = (call_.size() > 3 ? 56.0f : 104.0f) * (0.6f + 0.4f * ui::ease_out_back(since_call_ / 0.25f));
        const ui::Canvas layer = canvas.layer(ui::presence(since_call_, 0, call_seconds_, 0.15f));
        const gfx::TextStyle style = ui::outlined(ui::display(size, call_color_, ui::Align::centre));
        const ui::vec2 centre = place_of_call(canvas).centre();
        if (call_.size() > 3) {
            const float width = std::min(canvas.width(call_, style) + 48, area.width);
            layer.card(ui::centred(centre, width, 1.4f * size), call_color_, colors::veiled_bark, 18);
        }
        layer.fitted_text(centre, call_, style, area.width - 32);
    }
}

std::vector<Badge> RacePanel::name_tags(float blend) const {
    constexpr float in_sight = 60;
    const std::optional<region::Race>& race = region_->scripts().race();
    std::vector<Badge> tags;
    const auto tag = [&](const region::RaceRun& run, const std::string& name) {
        if (!run.places.empty()) {
            const gfx::vec3 feet = RegionFrame{.blend = blend}.now(race->ghost_of(run)).position;
            const float distance = glm::distance(feet, region_->hero().body().position);
            // Its own best starts on the very spot where Hoppy stands.
            const float opacity = core::ramp(distance, 0.6f, 1.4f) * (1 - core::ramp(distance, in_sight - 8, in_sight));
            tags.push_back({.place = feet + gfx::vec3(0, 1.75f, 0), .text = name, .opacity = opacity});
        }
    };
    if (race) {
        tag(race->rival(), race->record().rival);
        tag(race->best(), "Your best");
    }
    std::erase_if(tags, [](const Badge& badge) { return badge.opacity == 0; });
    return tags;
}

}  // namespace present
