#include "present/region/hud/touch_view.hpp"

#include "present/art/icons.hpp"
#include "present/region/hud/icons.hpp"

namespace present {
namespace {

struct ButtonFace {
    input::Action action;
    std::string_view caption;  ///< Short enough for the button itself.
    std::string_view meaning;
    art::Icon icon;
    art::Icon cuts;  ///< Drawn over it, in the button's colour.
};

art::Icon sword_icon() {
    return {{{-0.22, -0.52}, {0.84, 0.54}, {0.95, 0.95}, {0.54, 0.84}, {-0.52, -0.22}},
            art::stroke({-0.75, 0}, {0, -0.75}, 0.22f),
            art::stroke({-0.35, -0.35}, {-0.85, -0.85}, 0.26f)};
}

art::Icon dash_icon() {
    const auto chevron = [](float x) {
        return gfx::Outline{{x - 0.5f, -0.75}, {x - 0.05f, -0.75}, {x + 0.55f, 0},
                            {x - 0.05f, 0.75}, {x - 0.5f, 0.75},   {x + 0.1f, 0}};
    };
    return {chevron(-0.38f), chevron(0.42f)};
}

const std::vector<ButtonFace>& button_faces() {
    using enum input::Action;
    static const std::vector<ButtonFace> faces{
        {attack, "Attack", "Attack", sword_icon(), {}},
        {block,
         "Block",
         "Hold to block",
         {{{0, -1}, {0.58, -0.55}, {0.8, 0}, {0.8, 0.7}, {0, 0.98}, {-0.8, 0.7}, {-0.8, 0}, {-0.58, -0.55}}},
         {{{0, -0.7}, {0.4, -0.38}, {0.57, 0.04}, {0.57, 0.53}, {0, 0.73}}}},
        {dodge, "Dodge", "Dodge", dash_icon(), {}},
        {hop,
         "Jump",
         "Jump",
         {{{-0.26, -0.45}, {0.26, -0.45}, {0.26, 0.15}, {0.78, 0.15}, {0, 1}, {-0.78, 0.15}, {-0.26, 0.15}},
          art::stroke({-0.7, -0.8}, {0.7, -0.8}, 0.24f)},
         {}},
        {interact,
         "Talk",
         "Talk, use",
         {gfx::oval({0, 0.15}, {1, 0.72}), {{-0.7, -0.95}, {0.1, -0.4}, {-0.5, -0.2}}},
         {gfx::oval({-0.45, 0.15}, {0.14, 0.14}, 8), gfx::oval({0, 0.15}, {0.14, 0.14}, 8),
          gfx::oval({0.45, 0.15}, {0.14, 0.14}, 8)}},
        {eat,
         "Eat",
         "Eat",
         {{{0, 0.55}, {0.42, 0.66}, {0.58, 1.04}, {0.14, 0.94}},
          gfx::oval({-0.26, -0.2}, {0.6, 0.72}),
          gfx::oval({0.26, -0.2}, {0.6, 0.72})},
         {}},
        {lead,
         "Way",
         "Ask the way",
         {art::stroke({-0.1, -1}, {-0.1, 1}, 0.26f), {{-0.8, 0}, {0.55, 0}, {1, 0.38}, {0.55, 0.76}, {-0.8, 0.76}}},
         {}},
        {emote,
         "Emote",
         "Emote",
         {gfx::circle(0.95f, 24)},
         {gfx::oval({-0.34, 0.28}, {0.13, 0.19}, 8),
          gfx::oval({0.34, 0.28}, {0.13, 0.19}, 8),
          {{-0.52, -0.15}, {-0.34, -0.5}, {0, -0.64}, {0.34, -0.5}, {0.52, -0.15}}}},
        {journal,
         "Quests",
         "Quests, satchel",
         {{{-1, -0.55}, {-0.08, -0.8}, {-0.08, 0.55}, {-1, 0.8}}, {{0.08, -0.8}, {1, -0.55}, {1, 0.8}, {0.08, 0.55}}},
         {}},
        {pause,
         "Pause",
         "Pause",
         {art::stroke({-0.38, -0.75}, {-0.38, 0.75}, 0.42f), art::stroke({0.38, -0.75}, {0.38, 0.75}, 0.42f)},
         {}},
    };
    return faces;
}

/// Null for the map, whose button is the minimap.
const ButtonFace* face_of(input::Action action) {
    const auto found = std::ranges::find(button_faces(), action, &ButtonFace::action);
    return found == button_faces().end() ? nullptr : &*found;
}

/// The same, with the words and the picture of what it would do now.
std::optional<ButtonFace> face_now(input::Action action, const TouchCaptions& captions) {
    const ButtonFace* usual = face_of(action);
    std::optional<ButtonFace> face = usual != nullptr ? std::optional(*usual) : std::nullopt;
    if (action == input::Action::hop && captions.can_glide) {
        face->caption = "Glide";
    } else if (action == input::Action::interact && captions.offer && !captions.offer->talks) {
        face->caption = captions.offer->verb;
        face->icon = {gfx::oval({0, -0.42}, {0.58, 0.46}, 12), gfx::oval({-0.75, 0.18}, {0.22, 0.3}, 8),
                      gfx::oval({-0.28, 0.6}, {0.23, 0.33}, 8), gfx::oval({0.28, 0.6}, {0.23, 0.33}, 8),
                      gfx::oval({0.75, 0.18}, {0.22, 0.3}, 8)};
        face->cuts = {};
    }
    return face;
}

/// `raised`, 0..1, makes room for a caption under the icon.
void draw_round_button(const ui::Canvas& canvas, const TouchButton& button, const ButtonFace& face, bool lit,
                       float raised) {
    const ui::Color fill = lit ? colors::gold : colors::bark;
    const bool chief = button.action == input::Action::attack;
    canvas.disc(button.centre, button.radius - 1, gfx::faded(fill, lit ? 0.95f : 0.62f));
    canvas.ring(button.centre, button.radius - 2, chief ? 4 : 2.5f,
                chief || lit ? colors::gold : gfx::faded(colors::straw, 0.8f));
    const ui::vec2 centre = button.centre - ui::vec2(0, 0.28f * button.radius * raised);
    const float size = button.radius * (0.52f - 0.12f * raised);
    for (const gfx::Outline& piece : face.icon) {
        canvas.polygon(piece, centre, size, lit ? colors::bark : colors::cream);
    }
    for (const gfx::Outline& piece : face.cuts) {
        canvas.polygon(piece, centre, size, fill);
    }
}

/// At rest, its knob gives way to a caption of opacity `named`.
void draw_touch_stick(const ui::Canvas& canvas, const TouchLayout& layout, const TouchStick& stick, float named) {
    const ui::vec2 base = stick.held() ? stick.base() : layout.stick_rest;
    const ui::Color rim = stick.sprinting() ? colors::gold : colors::cream;
    const ui::Canvas layer = canvas.layer(stick.held() ? 1 : 0.6f);
    layer.disc(base, layout.stick_radius, gfx::faded(colors::bark, 0.45f));
    layer.ring(base, layout.stick_radius, stick.sprinting() ? 7 : 3, gfx::faded(rim, 0.85f));
    const ui::Canvas knob = layer.layer(stick.held() ? 1 : 1 - named);
    for (int quarter = 0; quarter < 4; ++quarter) {
        const ui::vec2 out = gfx::around(gfx::turn * gfx::share(quarter, 4));
        const ui::vec2 across{-out.y, out.x};
        knob.polygon({out, across, -across}, base + 0.74f * layout.stick_radius * ui::vec2(out.x, -out.y), 8, rim);
    }
    knob.disc(stick.held() ? stick.knob() : base, 0.45f * layout.stick_radius, gfx::faded(rim, 0.9f));
}

}  // namespace

void draw_touch_controls(const ui::Canvas& canvas, const TouchLayout& layout, const TouchControls& controls,
                         const TouchCaptions& captions) {
    using enum input::Action;
    constexpr gfx::TextStyle style = ui::outlined(ui::body(ui::small_text, colors::cream, ui::Align::centre));
    const auto naming = [&](input::Action action) {
        const float in_lesson = captions.taught.has(action) ? captions.teaching : 0;
        return action == interact || (action == hop && captions.can_glide) ? 1 : in_lesson;
    };
    draw_touch_stick(canvas, layout, controls.stick(), naming(walk_forward));
    for (const TouchButton& button : layout.buttons) {
        canvas.mark_target(ui::centred(button.centre, 2 * button.radius, 2 * button.radius));
        if (const std::optional<ButtonFace> face = face_now(button.action, captions)) {
            draw_round_button(canvas, button, *face, button.action == interact || controls.holds(button.action),
                              naming(button.action));
        }
    }
    // Apart from the shapes, since each change between the two is a draw call.
    for (const TouchButton& button : layout.buttons) {
        if (const std::optional<ButtonFace> face = face_now(button.action, captions)) {
            canvas.layer(naming(button.action))
                .fitted_text(button.centre + ui::vec2(0, 0.48f * button.radius), face->caption, style,
                             std::max(2 * button.radius - 8, 64.0f));
        }
    }
    if (captions.offer && !captions.offer->talks && captions.offer->line != captions.offer->verb) {
        const TouchButton& button = *std::ranges::find(layout.buttons, interact, &TouchButton::action);
        canvas.fitted_text(button.centre - ui::vec2(button.radius + 10, 0), captions.offer->line,
                           ui::outlined(ui::body(ui::small_text, colors::cream, ui::Align::right)), 290);
    }
    if (!controls.stick().held()) {
        canvas.layer(naming(walk_forward)).text(layout.stick_rest, "Drag to move", style);
    }
    if (layout.look_hint) {
        const ui::Canvas hint = canvas.layer(naming(look_left));
        hint.text(*layout.look_hint + ui::vec2(0, 16), "Drag to look", style);
        hint.symbol(*layout.look_hint - ui::vec2(0, 14), "← ● →", 28, colors::cream, colors::bark);
    }
}

void draw_touch_legend(const ui::Canvas& canvas, ui::Rect area) {
    constexpr gfx::TextStyle style = ui::body(19, colors::cream);
    for (const std::string_view line : {"Left thumb: move. At the rim: sprint.", "Right thumb: look. Pinch to zoom.",
                                        "Tap the minimap for the whole map."}) {
        canvas.fitted_text(area.take_top(32).at(0, 0.5f), line, ui::body(19, colors::straw), area.width);
    }
    area.take_top(10);
    area.height = std::min(area.height, 320.0f);
    for (int index = 0; index < std::ssize(button_faces()); ++index) {
        const ButtonFace& face = button_faces()[index];
        const ui::Rect cell = area.cell(index, 2, 5, 4);
        draw_round_button(canvas, {face.action, cell.at(0, 0.5f) + ui::vec2(24, 0), 24}, face, false, 0);
        canvas.fitted_text(cell.at(0, 0.5f) + ui::vec2(58, 0), face.meaning, style, cell.width - 58);
    }
}

}  // namespace present
