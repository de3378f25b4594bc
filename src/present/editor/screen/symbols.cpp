#include "present/editor/screen/symbols.hpp"

#include <map>

#include "present/art/icons.hpp"

namespace present::editing {
namespace {

/// Each fits -1..1, +Y up.
struct Drawing {
    std::vector<std::vector<ui::vec2>> lines;
    art::Icon solids;
};

gfx::Outline box(float left, float bottom, float right, float top) {
    return {{left, bottom}, {right, bottom}, {right, top}, {left, top}};
}

std::vector<ui::vec2> frame(float left, float bottom, float right, float top) {
    return {{left, bottom}, {right, bottom}, {right, top}, {left, top}, {left, bottom}};
}

gfx::Outline dot(float x, float y, float radius) {
    gfx::Outline outline = gfx::circle(radius, 12);
    std::ranges::for_each(outline, [&](ui::vec2& point) { point += ui::vec2(x, y); });
    return outline;
}

/// Of lines only, since a solid would be turned inside out.
Drawing flipped(Drawing drawing) {
    for (std::vector<ui::vec2>& line : drawing.lines) {
        std::ranges::for_each(line, [](ui::vec2& point) { point.x = -point.x; });
    }
    return drawing;
}

void add_ways_about(std::map<Symbol, Drawing>& all) {
    using enum Symbol;
    all[back] = {{{{0.3f, 0.75f}, {-0.45f, 0}, {0.3f, -0.75f}}}};
    all[next] = flipped(all[back]);
    all[close] = {{{{-0.65f, -0.65f}, {0.65f, 0.65f}}, {{-0.65f, 0.65f}, {0.65f, -0.65f}}}};
    all[undo] = {{{{-0.3f, 0.85f}, {-0.8f, 0.35f}, {-0.3f, -0.15f}},
                  {{-0.7f, 0.35f},
                   {0.35f, 0.35f},
                   {0.7f, 0.15f},
                   {0.83f, -0.2f},
                   {0.7f, -0.55f},
                   {0.35f, -0.75f},
                   {-0.2f, -0.75f}}}};
    all[redo] = flipped(all[undo]);
    all[play] = {{}, {{{-0.6f, -0.85f}, {0.9f, 0}, {-0.6f, 0.85f}}}};
    all[play_all] = {{{{-0.75f, -0.7f}, {-0.75f, 0.7f}}}, {{{-0.35f, -0.8f}, {0.95f, 0}, {-0.35f, 0.8f}}}};
    all[menu] = {{{{-0.8f, 0.6f}, {0.8f, 0.6f}}, {{-0.8f, 0}, {0.8f, 0}}, {{-0.8f, -0.6f}, {0.8f, -0.6f}}}};
    all[minus] = {{{{-0.7f, 0}, {0.7f, 0}}}};
    all[plus] = {{{{-0.7f, 0}, {0.7f, 0}}, {{0, -0.7f}, {0, 0.7f}}}};
    all[fault] = {{{{0, 0.75f}, {0, -0.15f}}}, {dot(0, -0.68f, 0.19f)}};
    all[check] = {{{{-0.75f, 0}, {-0.2f, -0.55f}, {0.8f, 0.6f}}}};
    all[keys] = {{frame(-0.95f, -0.6f, 0.95f, 0.6f), {{-0.4f, -0.22f}, {0.4f, -0.22f}}},
                 {dot(-0.45f, 0.2f, 0.13f), dot(0, 0.2f, 0.13f), dot(0.45f, 0.2f, 0.13f)}};
    const std::vector<ui::vec2> tray{{-0.8f, -0.15f}, {-0.8f, -0.8f}, {0.8f, -0.8f}, {0.8f, -0.15f}};
    all[share] = {{tray, {{0, -0.25f}, {0, 0.8f}}, {{-0.45f, 0.4f}, {0, 0.85f}, {0.45f, 0.4f}}}};
    all[download] = {{tray, {{0, -0.2f}, {0, 0.85f}}, {{-0.45f, 0.15f}, {0, -0.3f}, {0.45f, 0.15f}}}};
    all[settings] = {{{{-0.85f, 0.5f}, {0.85f, 0.5f}}, {{-0.85f, -0.5f}, {0.85f, -0.5f}}},
                     {dot(-0.35f, 0.5f, 0.34f), dot(0.35f, -0.5f, 0.34f)}};
    all[music] = {{{{-0.3f, -0.55f}, {-0.3f, 0.65f}, {0.75f, 0.85f}, {0.75f, -0.35f}}},
                  {dot(-0.53f, -0.6f, 0.34f), dot(0.52f, -0.4f, 0.34f)}};
    all[place] = {{},
                  {{{-1, -0.7f}, {1, -0.7f}, {0.45f, 0.25f}, {0.15f, -0.15f}, {-0.3f, 0.65f}}, dot(0.6f, 0.7f, 0.22f)}};
}

void add_edits(std::map<Symbol, Drawing>& all) {
    using enum Symbol;
    all[pointer] = {{{{0, -0.1f}, {0.35f, -0.8f}}}, {{{-0.55f, 1}, {-0.55f, -0.6f}, {-0.05f, -0.2f}, {0.7f, -0.15f}}}};
    all[range] = {{{{-0.45f, 0.75f}, {-0.85f, 0.75f}, {-0.85f, -0.75f}, {-0.45f, -0.75f}},
                   {{0.45f, 0.75f}, {0.85f, 0.75f}, {0.85f, -0.75f}, {0.45f, -0.75f}}},
                  {box(-0.3f, -0.3f, 0.3f, 0.3f)}};
    all[palette] = {{},
                    {box(-0.9f, 0.12f, -0.12f, 0.9f),
                     dot(0.52f, 0.52f, 0.42f),
                     box(0.12f, -0.9f, 0.9f, -0.12f),
                     {{-0.95f, -0.9f}, {-0.07f, -0.9f}, {-0.51f, -0.1f}}}};
    all[chunks] = {{},
                   {box(-1, 0.4f, -0.1f, 0.9f), box(0.15f, 0.4f, 0.6f, 0.9f), box(-0.5f, -0.25f, 1, 0.25f),
                    box(-1, -0.9f, -0.55f, -0.4f), box(-0.3f, -0.9f, 0.6f, -0.4f)}};
    all[commits] = {{{{-0.8f, -0.5f}, {0, -0.5f}, {0.75f, 0.5f}}},
                    {dot(-0.8f, -0.5f, 0.32f), dot(0, -0.5f, 0.32f), dot(0.75f, 0.5f, 0.32f)}};
    all[bin] = {{{{-0.8f, 0.55f}, {0.8f, 0.55f}}, {{-0.25f, 0.85f}, {0.25f, 0.85f}}},
                {{{-0.5f, -0.95f}, {0.5f, -0.95f}, {0.65f, 0.28f}, {-0.65f, 0.28f}}}};
    all[copy] = {{{{-0.8f, -0.3f}, {-0.8f, 0.8f}, {0.3f, 0.8f}}}, {box(-0.4f, -0.9f, 0.9f, 0.4f)}};
    all[paste] = {{frame(-0.65f, -0.85f, 0.65f, 0.65f)}, {box(-0.35f, 0.35f, 0.35f, 1)}};
    all[repeat] = {{frame(0.25f, -0.55f, 0.95f, 0.55f)}, {box(-1.05f, -0.67f, -0.12f, 0.67f)}};
    all[mirror] = {{{{-0.55f, -0.25f}, {0.55f, -0.25f}, {0, -0.85f}, {-0.55f, -0.25f}}},
                   {{{-0.8f, 0.15f}, {0.8f, 0.15f}, {0, 1}}}};
    all[longer] = {
        {{{-0.8f, -0.6f}, {-0.8f, 0.6f}}, {{-0.8f, 0}, {0.8f, 0}}, {{0.35f, 0.5f}, {0.85f, 0}, {0.35f, -0.5f}}}};
    all[shorter] = {
        {{{-0.8f, -0.6f}, {-0.8f, 0.6f}}, {{-0.2f, 0}, {0.85f, 0}}, {{0.2f, 0.5f}, {-0.3f, 0}, {0.2f, -0.5f}}}};
    const Drawing bar_lines{{{{-0.9f, -0.8f}, {-0.9f, 0.8f}}, {{0.9f, -0.8f}, {0.9f, 0.8f}}, {{-0.4f, 0}, {0.4f, 0}}}};
    all[remove_time] = all[insert_time] = bar_lines;
    all[insert_time].lines.push_back({{0, -0.4f}, {0, 0.4f}});
    all[flag] = {{{{-0.6f, -0.9f}, {-0.6f, 0.85f}}}, {{{-0.6f, -0.1f}, {0.9f, 0.42f}, {-0.6f, 0.95f}}}};
    all[snap] = {{{{-0.6f, 0.8f}, {-0.6f, -0.3f}, {-0.3f, -0.72f}, {0.3f, -0.72f}, {0.6f, -0.3f}, {0.6f, 0.8f}}},
                 {box(-0.85f, 0.45f, -0.35f, 0.95f), box(0.35f, 0.45f, 0.85f, 0.95f)}};
    all[pencil] = {{}, {{{-0.9f, -0.9f}, {-0.25f, -0.75f}, {0.95f, 0.45f}, {0.45f, 0.95f}, {-0.75f, -0.25f}}}};
}

/// Each drawing as outlines to fill.
std::map<Symbol, art::Icon> make_symbols() {
    constexpr float thickness = 0.26f;
    std::map<Symbol, Drawing> drawings{{Symbol::none, {}}};
    add_ways_about(drawings);
    add_edits(drawings);
    std::map<Symbol, art::Icon> icons;
    for (const auto& [symbol, drawing] : drawings) {
        art::Icon& icon = icons[symbol] = drawing.solids;
        for (const std::vector<ui::vec2>& line : drawing.lines) {
            for (std::size_t end = 1; end < line.size(); ++end) {
                // Each stroke runs on a little, to fill the corner that it makes with the next.
                const ui::vec2 overrun = glm::normalize(line[end] - line[end - 1]) * (0.4f * thickness);
                icon.push_back(art::stroke(line[end - 1] - overrun, line[end] + overrun, thickness));
            }
        }
    }
    return icons;
}

}  // namespace

void draw_symbol(const ui::Canvas& canvas, Symbol symbol, ui::vec2 centre, float size, ui::Color color) {
    static const std::map<Symbol, art::Icon> icons = make_symbols();
    for (const gfx::Outline& outline : icons.at(symbol)) {
        canvas.polygon(outline, centre, size, color);
    }
}

}  // namespace present::editing
