#include "present/menus/packs/pack_banner.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/ui/ease.hpp"

namespace present {
namespace {

constexpr ui::Color fault_card_fill = gfx::faded(gfx::rgb(0x4a0e22), 0.95f);

}  // namespace

PackNews news_of_faults(const PackList& list) {
    constexpr std::size_t most_shown = 3;
    PackNews news;
    std::size_t count = 0;
    const ListedPack* first = nullptr;
    for (const ListedPack& pack : list.packs) {
        if (!pack.on || pack.faults.empty()) {
            continue;
        }
        first = first != nullptr ? first : &pack;
        count += pack.faults.size();
        const std::size_t taken = std::min(most_shown - news.lines.size(), pack.faults.size());
        std::copy_n(pack.faults.begin(), taken, std::back_inserter(news.lines));
    }
    if (first == nullptr) {
        return news;
    }
    news.kind = PackNews::Kind::fault;
    // One that worked until now is being edited.
    news.stays_open = first->in_use;
    news.heading =
        fmt::format("{} {}", unicode::isolated(first->name), first->in_use ? "plays as it last worked" : "is left out");
    news.heading += count == 1 ? ": 1 fault" : fmt::format(": {} faults, all on the Packs page", count);
    return news;
}

void draw_fault_sign(const ui::Canvas& canvas, ui::vec2 centre) {
    canvas.disc(centre, 12, ui::danger);
    canvas.text(centre, "!", ui::body(ui::small_text, ui::night, ui::Align::centre));
}

void PackBanner::update(PackNews news, float seconds) {
    age_ = news.heading == news_.heading && news.lines == news_.lines ? age_ + seconds : 0;
    news_ = std::move(news);
}

void PackBanner::draw(const ui::Canvas& canvas) const {
    if (news_.kind == PackNews::Kind::none) {
        return;
    }
    const bool open = news_.kind == PackNews::Kind::fault && (news_.stays_open || age_ < open_seconds);
    if (open) {
        draw_card(canvas.layer(ui::ease_out(age_ / 0.2f)));
    } else {
        draw_folded(canvas);
    }
}

void PackBanner::draw_card(const ui::Canvas& canvas) const {
    constexpr gfx::TextStyle style = ui::body(ui::small_text);
    constexpr float line_height = 25;
    constexpr float text_x = 50;
    constexpr float beside_text = text_x + 18;
    const int most_lines = canvas.grid().is_short() ? 3 : 6;
    // Below the place of a confirmation.
    ui::Rect card = canvas.edges().grown(-12).at_most(760, canvas.edges().height);
    card.y = canvas.edges().y + 24 + canvas.grid().target();

    std::vector<std::string> lines;
    for (const std::string& fault : news_.lines) {
        if (const int left = most_lines - static_cast<int>(lines.size()); left > 0) {
            std::ranges::move(canvas.wrapped(fault, style, card.width - beside_text, left), std::back_inserter(lines));
        }
    }
    card.height = 52 + line_height * static_cast<float>(lines.size());
    canvas.card(card, ui::danger, fault_card_fill, 16);
    ui::vec2 pen{card.x + text_x, card.y + 26};
    draw_fault_sign(canvas, {card.x + 27, pen.y});
    canvas.fitted_text(pen, news_.heading, ui::display(22), card.width - beside_text);
    pen.y += 4;
    for (const std::string& line : lines) {
        pen.y += line_height;
        canvas.text(pen, line, style);
    }
}

void PackBanner::draw_folded(const ui::Canvas& canvas) const {
    const bool fault = news_.kind == PackNews::Kind::fault;
    ui::Rect room = canvas.edges();
    const ui::Rect strip = room.take_bottom(26);
    const ui::Rect screen = canvas.bounds();
    canvas.fill({screen.x, strip.y, screen.width, screen.bottom() - strip.y}, fault ? fault_card_fill : ui::panel_fill);
    if (fault) {
        draw_fault_sign(canvas, strip.at(0, 0.5f) + ui::vec2(24, 0));
    }
    canvas.fitted_text(strip.at(0, 0.5f) + ui::vec2(fault ? 44 : 20, 0),
                       news_.lines.empty() ? news_.heading : news_.lines.front(), ui::body(ui::small_text),
                       strip.width - 64);
}

}  // namespace present
