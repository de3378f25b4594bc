#include "present/region/hud/cards.hpp"

#include "engine/core/blend.hpp"
#include "engine/ui/ease.hpp"
#include "present/region/hud/colors.hpp"
#include "present/region/hud/hud_layout.hpp"
#include "present/region/hud/move_guide.hpp"

namespace present {
namespace {

constexpr gfx::TextStyle card_style = ui::body(20, colors::bark);
constexpr float card_line = 26;
constexpr float card_padding = 22;
constexpr float card_title_height = 34;
constexpr float card_icon_room = 84;

}  // namespace

Cards::Cards(const region::Region& region, core::EventBus& bus) : region_(&region), listeners_(bus) {
    listeners_.on<region::ThingHandled>([this](const region::ThingHandled& handled) {
        const region::Thing& thing = region_->scripts().things().all()[handled.thing];
        const bool speaks = handled.how == region::Handling::refused || thing.record->use == region::Use::read;
        handled_ = speaks ? &thing : nullptr;
    });
    listeners_.on<region::Narrated>([this](const region::Narrated& told) {
        if (!told.text.empty()) {
            add({.title = told.title, .text = told.text, .sign = std::exchange(handled_, nullptr)});
        }
    });
    listeners_.on<region::RaceCounted>([this](const auto&) {
        for (Card& card : cards_) {
            card.leaving |= card.sign != nullptr;
        }
    });
    listeners_.on<region::MoveGranted>([this](const region::MoveGranted& granted) {
        add({.title = "New move: " + std::string(title_of(granted.move)), .move = granted.move});
    });
}

/// It takes the place of words that have been seen, and waits behind those that came with it.
void Cards::add(Card card) {
    constexpr std::size_t most_waiting = 6;
    if (!cards_.empty() && cards_.front().age > 0) {
        cards_.front().leaving |= !cards_.front().move || card.sign != nullptr;
    }
    if (cards_.size() < most_waiting) {
        cards_.push_back(std::move(card));
    }
}

void Cards::update(float seconds) {
    constexpr float walked_off = 2.5f;
    handled_ = nullptr;
    if (cards_.empty()) {
        return;
    }
    Card& card = cards_.front();
    const region::vec3 hero = region_->hero().body().position;
    card.shown_at = card.age == 0 ? hero : card.shown_at;
    card.age += seconds;
    // What Hoppy did not stop to read stays for as long as it takes to.
    const bool read = card.age > (card.move ? 9 : 2 + 0.055f * static_cast<float>(card.text.size()));
    const bool gone = glm::distance(hero, card.shown_at) > walked_off;
    card.leaving |= (gone && (read || card.sign != nullptr)) || (read && cards_.size() > 1);
    card.presence = core::approach(card.presence, card.leaving ? 0.0f : 1.0f, (card.leaving ? 9 : 6) * seconds);
    if (card.leaving && card.presence == 0) {
        cards_.pop_front();
    }
}

bool Cards::would_take_press() const {
    if (cards_.empty() || cards_.front().leaving || cards_.front().age == 0 || region_->within_earshot() != nullptr) {
        return false;
    }
    return region_->within_reach() == cards_.front().sign;
}

bool Cards::take_press() {
    const bool taken = would_take_press();
    if (taken) {
        cards_.front().leaving = true;
    }
    return taken;
}

std::vector<std::string> Cards::lines_of(const Card& card, const ui::Canvas& canvas) {
    const ui::Rect area = region_hud_layout(canvas).card;
    const float room = area.width - 2 * card_padding - (card.move ? card_icon_room : 0);
    const auto most = static_cast<int>((area.height - card_title_height - 2 * card_padding) / card_line);
    return canvas.wrapped(card.move ? how_to(*card.move, canvas) : card.text, card_style, room, most);
}

std::optional<ui::Rect> Cards::place(const ui::Canvas& canvas) const {
    if (cards_.empty() || cards_.front().presence == 0) {
        return std::nullopt;
    }
    const Card& card = cards_.front();
    const std::vector lines = lines_of(card, canvas);
    float width = std::max(canvas.width(card.title, ui::display(24)), 200.0f);
    for (const std::string& line : lines) {
        width = std::max(width, canvas.width(line, card_style));
    }
    const float height = card_line * static_cast<float>(lines.size()) + (card.title.empty() ? 0 : card_title_height) +
                         2 * card_padding - 6;
    return region_hud_layout(canvas).card.take_bottom(height).at_most(
        width + 2 * card_padding + (card.move ? card_icon_room : 0), height);
}

void Cards::draw(const ui::Canvas& canvas) const {
    const std::optional<ui::Rect> board = place(canvas);
    if (!board) {
        return;
    }
    const Card& card = cards_.front();
    const float entry = ui::ease_out(card.presence);
    const ui::Canvas layer = canvas.layer(entry, {0, 16 * (1 - entry)});
    layer.panel(*board, card.move ? colors::gold : gfx::rgb(0x7a5230), 12);
    layer.panel(board->grown(-5), gfx::rgb(0xf6e4ba), 8);
    for (const ui::vec2 corner : {ui::vec2(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
        layer.disc(board->grown(-13).at(corner.x, corner.y), 2.6f, gfx::rgb(0x9c7444));
    }
    ui::Rect words = board->grown(-card_padding);
    if (card.move) {
        const ui::vec2 icon = words.take_left(card_icon_room - 16, 16).centre();
        layer.disc(icon, 35, colors::timber);
        draw_move_icon(layer, *card.move, icon, 26);
    }
    words.y -= 3;
    if (!card.title.empty()) {
        layer.fitted_text(words.take_top(card_title_height).at(0, 0.42f), card.title,
                          ui::display(24, gfx::rgb(0x94400f)), words.width + 1);
    }
    for (const std::string& line : lines_of(card, canvas)) {
        layer.text(words.take_top(card_line).at(0, 0.5f), line, card_style);
    }
}

}  // namespace present
