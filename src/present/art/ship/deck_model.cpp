#include "present/art/ship/deck_model.hpp"

#include <array>
#include <cmath>

#include "present/art/icons.hpp"
#include "present/art/ship/bay_builder.hpp"

namespace art {
namespace {

// No deck wears the colour of an answer. Tops are paler than any floor but the Cloud's, and sides are dark.
constexpr Paint deck_edge = glowing(gfx::rgb(0xdcecff));
constexpr Paint deck_shade{gfx::rgb(0x171a3c)};
constexpr Paint deck_steel{gfx::rgb(0x8492cc), 0.15f};
constexpr float deck_floor = BayBuilder::to_floor;
constexpr float deck_edge_width = 0.17f;

/// Calls `visit` with the number and the range of each of `count` equal stretches of a bay, less `gap` at each end.
template <class Visitor>
void for_each_stretch(int count, float gap, Visitor visit) {
    for (int index = 0; index < count; ++index) {
        visit(index, bay_length * vec2(gfx::share(index, count), gfx::share(index + 1, count)) + vec2(gap, -gap));
    }
}

/// The same for each lane, with its middle and the range that a plate on it may cover.
template <class Visitor>
void for_each_deck_lane(const BayBuilder& deck, Visitor visit) {
    const float reach = deck.bay().lane_width / 2 - deck_edge_width - 0.1f;
    for (int lane = 0; lane < deck.bay().lanes; ++lane) {
        visit(deck.lane_x(lane), deck.lane_x(lane) + vec2(-reach, reach));
    }
}

/// Dark and light teeth across the top, where it ends in a drop.
void mark_brinks(BayBuilder& deck) {
    constexpr float depth = 1.1f;
    const int teeth = 5 * deck.bay().lanes;
    const float reach = deck.half_width() - deck_edge_width;
    const auto mark = [&](vec2 along) {
        for (int tooth = 0; tooth < teeth; ++tooth) {
            const vec2 across = reach * (2.0f * vec2(gfx::share(tooth, teeth), gfx::share(tooth + 1, teeth)) - 1.0f);
            deck.mark(across, along, tooth % 2 == 0 ? deck_edge : glowing(ink), 3);
        }
    };
    if (deck.bay().near_end == BayEnd::brink) {
        mark({0, depth / 2});
    }
    if (deck.bay().far_end == BayEnd::brink) {
        mark({bay_length - depth, bay_length});
    }
}

/// One cabinet's servers, each with a lamp that is long enough to show at a slant.
void add_servers(BayBuilder& deck, int cabinet, vec2 along) {
    constexpr float first_drop = 0.36f;
    constexpr float pitch = 0.38f;
    constexpr std::array lamps{passing, gfx::rgb(0x8fb4ff), passing, paper, gfx::rgb(0x8fb4ff)};
    const auto rows = static_cast<int>((std::min(deck.top(along.x), deck.top(along.y)) - first_drop) / pitch);
    for (int row = 0; row < rows; ++row) {
        const float drop = first_drop + pitch * static_cast<float>(row);
        const int turn = 2 * row + 3 * cabinet;
        const float lamp_length = 0.5f + 0.4f * static_cast<float>(turn % 3);
        deck.clad(0.06f, vec2(along.y - lamp_length, along.y) - 0.15f, drop + vec2(0.1, 0.19),
                  glowing(lamps[turn % lamps.size()]));
        if (deck.bay().detailed) {
            deck.clad(0.09f, along, drop + vec2(0, 0.29), {gfx::rgb(0x3c4890), 0.2f});
        }
    }
}

constexpr std::array<HullStep, 5> cabinet_hull(Paint top, Paint edge) {
    return {{{deck_edge_width, 0, top},
             {0.04f, 0.07f, edge},
             {0, 0.26f, deck_steel},
             {0.13f, 0.26f, deck_shade},
             {0.13f, deck_floor, deck_shade}}};
}

/// A post at each corner, and shelves between them.
void dress_near_end(BayBuilder& deck, Paint paint) {
    constexpr float width = 0.24f;
    constexpr float shelf_pitch = 0.36f;
    const float height = deck.top(0) - 0.1f;
    if (deck.bay().near_end != BayEnd::inner && height > 0.3f) {
        deck.fit_to_front(gfx::box({width, height, 0.2}, 0.05f), paint, {deck.half_width() - width / 2, height / 2, 0});
        const float reach = deck.half_width() - width;
        for (int shelf = 1; shelf < std::lround(height / shelf_pitch); ++shelf) {
            const float y = height - shelf_pitch * static_cast<float>(shelf);
            deck.fit_to_front(gfx::plate(gfx::rectangle({reach, 0.07})), {gfx::dimmed(paint.color, 0.7f)},
                              {reach / 2, y, 0.02});
        }
    }
}

/// A fan or a grille, between two status lamps.
void mark_cabinet_lid(BayBuilder& deck, float x, vec2 along, bool fan) {
    constexpr Paint vent{gfx::rgb(0x232a5c)};
    const vec2 middle{x, (along.x + along.y) / 2};
    if (fan) {
        const vec2 radii{0.48, 0.9};
        for (int blade = 0; blade < 3; ++blade) {
            const float angle = gfx::turn * gfx::share(blade, 3);
            deck.mark(
                {middle, middle + 0.85f * radii * gfx::around(angle), middle + 0.85f * radii * gfx::around(angle + 1)},
                deck_steel, 3);
        }
        deck.mark(gfx::oval(middle, radii, 8), vent, 2);
    }
    for (int slat = -1; slat <= 1 && !fan; ++slat) {
        deck.mark(x + vec2(-0.42, 0.42), middle.y + 0.55f * static_cast<float>(slat) + vec2(-0.12, 0.12), vent, 2);
    }
    for (const float side : {-0.6f, 0.6f}) {
        deck.mark(x + side + vec2(-0.045, 0.045), along.x + vec2(0.2, 0.75),
                  glowing(fan ? passing : gfx::rgb(0x9cd0ff)), 2);
    }
}

void build_rack(BayBuilder& deck) {
    for_each_stretch(3, 0.16f, [&](int cabinet, vec2 along) {
        for_each_deck_lane(deck, [&](float x, vec2 across) {
            if (deck.bay().detailed) {
                mark_cabinet_lid(deck, x, along, cabinet == 1);
            }
            deck.mark(across, along, {gfx::rgb(cabinet == 1 ? 0x6472b8 : 0x5a68ac), 0.25f});
        });
        deck.rib({0, 0.13}, along.x + vec2(-0.16, 0.14), {0.26, deck_floor}, deck_steel);
        add_servers(deck, cabinet, along);
    });
    dress_near_end(deck, deck_steel);
    deck.hull(cabinet_hull({gfx::rgb(0x262c5c)}, deck_edge), {gfx::rgb(0x2c3468)});
}

void mark_deck_chevron(BayBuilder& deck, float x, vec2 along, Paint paint) {
    constexpr float reach = 0.58f;
    const float thickness = 0.42f * (along.y - along.x);
    const vec2 tip{x, along.y};
    const vec2 notch{x, along.y - thickness};
    deck.mark({{x - reach, along.x}, notch, tip, {x - reach, along.x + thickness}}, paint, 2);
    deck.mark({notch, {x + reach, along.x}, {x + reach, along.x + thickness}, tip}, paint, 2);
}

void build_ramp(BayBuilder& deck) {
    constexpr Paint guide = glowing(gfx::rgb(0xb4ffd8));
    const bool rises = deck.bay().far_height > deck.bay().near_height;
    for_each_stretch(3, 0.1f, [&](int, vec2 along) {
        for_each_deck_lane(deck, [&](float x, vec2 across) {
            if (rises) {
                mark_deck_chevron(deck, x, along + vec2(0.25, -0.25), guide);
            } else {
                deck.mark(x + vec2(-0.55, 0.55), along.x + vec2(1, 1.4), guide, 2);
            }
            deck.mark(across, along, {gfx::rgb(0x3f6f96), 0.25f});
        });
        deck.rib({0, 0.13}, along.x + vec2(-0.1, 0.2), {0.26, deck_floor}, deck_steel);
        add_servers(deck, 0, along);
    });
    dress_near_end(deck, deck_steel);
    deck.hull(cabinet_hull({gfx::rgb(0x222c58)}, deck_edge), {gfx::rgb(0x2c3468)});
}

void add_headlamps(BayBuilder& deck) {
    const vec3 lamp = headlamp_of(2 * deck.half_width(), deck.top(0));
    deck.fit_to_front(gfx::plate(gfx::circle(0.17f, 10)), glowing(Color(1)), lamp + vec3(0, 0, 0.01));
    deck.fit_to_front(gfx::extrusion(gfx::circle(0.23f, 10), 0.3f), deck_shade, lamp - vec3(0, 0, 0.15));
}

void build_pipeline(BayBuilder& deck) {
    constexpr Paint tank{gfx::rgb(0x2a9c8c), 0.2f};
    constexpr Paint flange{gfx::rgb(0xc4d4dc), 0.2f};
    const float height = std::min(deck.top(0), deck.top(bay_length));
    const float shoulder = std::min(0.36f * height, 0.6f);
    const float hip = std::max(0.68f * height, height - 0.6f);
    const std::array<HullStep, 4> collar{{{0.26f, 0.01f, flange},
                                          {0, shoulder - 0.04f, flange},
                                          {0, hip + 0.04f, flange},
                                          {0.2f, deck_floor, deck_shade}}};
    for_each_stretch(2, 0, [&](int job, vec2 along) {
        deck.band(collar, along.x + vec2(0.02, 0.42), flange);
        deck.clad(0.07f, along + vec2(1.1, -0.7), glm::mix(vec2(shoulder), vec2(hip), vec2(0.2, 0.8)),
                  glowing(job == 0 ? gfx::rgb(0xb4ffd8) : paper));
    });
    for_each_stretch(deck.bay().detailed ? 8 : 2, 0.14f, [&](int, vec2 along) {
        for_each_deck_lane(deck, [&](float, vec2 across) {
            deck.mark(across + vec2(0.18, -0.18), along, {gfx::rgb(0x5c8c98), 0.25f});
        });
    });
    if (deck.bay().near_end != BayEnd::inner) {
        add_headlamps(deck);
    }
    const std::array<HullStep, 5> hull{{{0.4f, 0, {gfx::rgb(0x1c3844)}},
                                        {0.3f, 0.03f, deck_edge},
                                        {0.1f, shoulder, tank},
                                        {0.1f, hip, {gfx::rgb(0x1c6c68), 0.2f}},
                                        {0.36f, deck_floor, deck_shade}}};
    deck.hull(hull, tank);
}

void build_lift(BayBuilder& deck) {
    constexpr float slab = 0.3f;
    constexpr float strut = 0.5f;
    constexpr Paint tread{gfx::rgb(0x8470c8), 0.25f};
    for_each_stretch(2, 0.12f, [&](int, vec2 along) {
        const vec2 foot{deck.top(along.x), deck.top(along.y)};
        deck.clad(0.1f, {{along.x, foot.x}, {along.x + strut, foot.x}, {along.y, slab}, {along.y - strut, slab}},
                  glowing(lilac, 0.6f));
        deck.clad(0.08f, {{along.y - strut, foot.y}, {along.y, foot.y}, {along.x + strut, slab}, {along.x, slab}},
                  glowing(lilac, 0.6f));
        deck.rib({0.05, 0.2}, along.x + vec2(-0.1, 0.1), {slab, deck_floor}, deck_edge);
        deck.rib({0, 0.2}, along.x + vec2(-0.12, 0.3), {slab + 0.55f * foot.x, deck_floor}, deck_steel);
    });
    for_each_stretch(4, 0.12f, [&](int, vec2 along) {
        for_each_deck_lane(deck, [&](float x, vec2 across) {
            const float middle = (along.x + along.y) / 2;
            deck.mark(gfx::oval({x, middle}, {0.36, 0.6}, 4), {gfx::rgb(0x4c3c8c)}, 2);
            deck.mark(across, along, tread);
        });
    });
    dress_near_end(deck, deck_steel);
    const std::array<HullStep, 5> hull{{{deck_edge_width, 0, {gfx::rgb(0x2c2458)}},
                                        {0.04f, 0.07f, deck_edge},
                                        {0, slab, tread},
                                        {0.2f, slab, deck_shade},
                                        {0.2f, deck_floor, deck_shade}}};
    deck.hull(hull, {gfx::rgb(0x342c68)});
}

/// A container with a lid. It is blue, since the Cloud's own causeway is white.
void build_platform(BayBuilder& deck) {
    constexpr Paint lid{gfx::rgb(0xf0f4ff), 0.3f};
    constexpr Paint wall{gfx::rgb(0x2450b0), 0.2f};
    for_each_stretch(2, 0.2f, [&](int, vec2 along) {
        for_each_deck_lane(deck, [&](float x, vec2 across) {
            const vec2 middle{x, (along.x + along.y) / 2};
            deck.mark(gfx::oval(middle, {0.42, 0.95}, 6), {gfx::rgb(0x9cc0ff), 0.4f}, 2);
            deck.mark(across, along, {gfx::rgb(0x4478dc), 0.3f});
        });
    });
    for_each_stretch(deck.bay().detailed ? 8 : 2, 0.3f, [&](int index, vec2 along) {
        deck.rib({0.06, 0.16}, along.x + vec2(0, 0.4), {0.34, deck_floor},
                 index % 4 == 0 ? lid : Paint{gfx::rgb(0x4478dc), 0.3f});
    });
    dress_near_end(deck, lid);
    const std::array<HullStep, 6> hull{{{deck_edge_width, 0, {gfx::rgb(0x1c3478)}},
                                        {0.05f, 0.06f, deck_edge},
                                        {0, 0.2f, lid},
                                        {0.05f, 0.34f, lid},
                                        {0.16f, 0.34f, wall},
                                        {0.16f, deck_floor, wall}}};
    deck.hull(hull, wall);
}

/// A card on the pile of those that called it. The view letters it.
void build_stack_frame(BayBuilder& deck) {
    // Slate, so that neither Hoppy nor an amber hazard is lost against it.
    constexpr Paint card{gfx::rgb(0x5d7480), 0.3f};
    constexpr Paint binding{gfx::rgb(0x3c2c24)};
    constexpr float pitch = 0.3f;
    for_each_stretch(2, 0.14f, [&](int, vec2 along) {
        for_each_deck_lane(deck, [&](float, vec2 across) {
            deck.mark(across, along.y + vec2(-0.6, 0), {gfx::rgb(0x8fa8ae), 0.3f}, 2);
            deck.mark(across, along, card);
        });
        const auto cards = static_cast<int>(std::max(deck.top(along.x), deck.top(along.y)) / pitch);
        for (int below = 1; below <= cards; ++below) {
            const float drop = pitch * static_cast<float>(below);
            const float askew = below % 2 == 0 ? 0.3f : 0;
            deck.rib({0.02, 0.14}, along + vec2(askew, askew - 0.3f), drop + vec2(0, 0.19),
                     {gfx::dimmed(card.color, 1 - 0.07f * static_cast<float>(below)), 0.2f});
        }
    });
    dress_near_end(deck, card);
    const std::array<HullStep, 5> hull{{{deck_edge_width, 0, binding},
                                        {0.04f, 0.07f, glowing(paper)},
                                        {0, 0.2f, card},
                                        {0.14f, 0.2f, binding},
                                        {0.14f, deck_floor, binding}}};
    deck.hull(hull, binding);
}

}  // namespace

Mesh deck_bay(const DeckBay& bay) {
    BayBuilder deck(bay);
    mark_brinks(deck);
    switch (bay.model) {
        case DeckModel::rack: build_rack(deck); break;
        case DeckModel::ramp: build_ramp(deck); break;
        case DeckModel::pipeline: build_pipeline(deck); break;
        case DeckModel::lift: build_lift(deck); break;
        case DeckModel::platform: build_platform(deck); break;
        case DeckModel::frame: build_stack_frame(deck); break;
        case DeckModel::plain:
            deck.hull(std::array<HullStep, 2>{{{0, 0, deck_steel}, {0, deck_floor, {steel}}}}, {steel});
            break;
    }
    return deck.build();
}

Mesh deck_bumper() {
    return MeshBuilder().add(gfx::box({1, 1, 0.2}, 0.06f), glowing(Color(1), 0.65f)).build();
}

vec3 headlamp_of(float width, float height) {
    return {width / 2 - 0.24f, 0.5f * height, 0.2f};
}

}  // namespace art
