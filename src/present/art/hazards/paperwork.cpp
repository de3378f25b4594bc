// Models of pull requests, merge conflicts and comment floods.
#include "present/art/hazards/makers.hpp"
#include "present/art/icons.hpp"

namespace art {
namespace {

constexpr float card_glow = 0.55f;

std::string request_number(std::size_t index) {
    return "PR #" + std::to_string(404 + 37 * index);
}

/// Ruled lines on something that lies flat at `place`, as of a page of text.
void add_ruled_page(MeshBuilder& mesh, vec2 size, Color color, const Transform& place) {
    const Transform page = place.pitched(-gfx::pi / 2);
    constexpr std::array lengths{0.9f, 0.55f, 0.75f};
    for (int line = 0; line < std::ssize(lengths); ++line) {
        const float length = lengths[line] * size.x;
        mesh.add(gfx::plate(gfx::rectangle({length, size.y / 6})), glowing(color, 0.8f),
                 page.moved({(length - size.x) / 2, size.y * (1 - static_cast<float>(line)) / 3, 0.012}));
    }
}

/// A half of a conflict, from its outer end to a jagged seam at x = 0 that meshes with the other half's.
gfx::Outline branch_outline(const Hitbox& box) {
    constexpr float tooth = 0.16f;
    constexpr float crack = 0.04f;
    constexpr float corner = 0.14f;
    const float end = box.width / 2;
    const float half = box.height() / 2;
    return {{crack + tooth, -half},    {end, -half},          {end, half - corner},
            {end - corner, half},      {crack - tooth, half}, {crack + tooth, half / 3},
            {crack - tooth, -half / 3}};
}

}  // namespace

void add_rimmed_slab(MeshBuilder& mesh, vec3 size, float corner, Color color, const Transform& place) {
    constexpr float rim = 0.06f;
    mesh.add(gfx::extrusion(chamfered(size, corner), size.z), glowing(color, 0.75f), place)
        .touch_up([&](gfx::Vertex& vertex) {
            vertex.color = vertex.normal.z > 0.5f ? ink : gfx::dimmed(color, 0.72f + 0.18f * vertex.normal.y);
        });
    mesh.add(gfx::plate(chamfered(vec2(size) - 2 * rim, corner - rim / 2)), glowing(color, 0.9f),
             place.moved({0, 0, size.z / 2 + 0.012f}));
}

HazardModel stacked_pull_requests(const Hitbox& box, Color color) {
    constexpr int cards = 4;
    const std::vector<float> stacks = lane_columns(box);
    const float pile = 0.62f * box.height();
    const vec3 card{box.width / static_cast<float>(stacks.size()) - 0.14f, pile / cards - 0.04f, box.depth - 0.14f};
    // On top lies a binder, whose spine faces the player. A number on its lid would be seen too flat to read.
    const vec3 cover{card.x, box.height() - pile, card.z - 0.08f};
    const Transform spine = at({0, 0, cover.z / 2 + 0.012f});
    MeshBuilder binder;
    add_rimmed_slab(binder, cover, 0.07f, color);
    binder.add(gfx::plate(gfx::rectangle({cover.x - 0.5f, cover.y - 0.12f})), glowing(paper, 0.9f),
               spine.moved({0, 0, 0.01}));
    add_ruled_page(binder, {cover.x - 0.4f, cover.z - 0.2f}, gfx::dimmed(color, 0.4f), at({0, cover.y / 2, 0}));

    HazardModel model;
    MeshBuilder mesh;
    for (std::size_t stack = 0; stack < stacks.size(); ++stack) {
        model.signs.push_back({{stacks[stack], box.bottom + 0.55f * pile, box.front() + 0.02f}, 0.55f * pile});
        // What shows between the cards is dark, which draws their edges.
        mesh.add(gfx::box({card.x - 0.12f, pile, card.z - 0.16f}), glowing(ink),
                 at({stacks[stack], box.bottom + pile / 2, 0}));
        for (int level = 0; level < cards; ++level) {
            const float y = box.bottom + pile * gfx::share(2 * level + 1, 2 * cards);
            const float untidy = std::sin(static_cast<float>(level * 5 + static_cast<int>(stack) * 3));
            mesh.add(gfx::box(card), glowing(level % 2 == 0 ? color : glm::mix(color, paper, 0.6f), card_glow),
                     at({stacks[stack] + 0.06f * untidy, y, 0}).yawed(0.07f * untidy));
        }
        const Motion teeter{.slide = {0.08, 0, 0}, .swing = {0, 0.08, 0.025}, .rate = 5, .phase = stacks[stack]};
        const Caption number{request_number(stack), spine.moved({0, 0, 0.025}), 0.27f};
        model.parts.push_back({binder.build(), at({stacks[stack], box.top - cover.y / 2, 0}), teeter, {number}});
    }
    model.body = mesh.build();
    return model;
}

HazardModel hanging_pull_requests(const Hitbox& box, Color color) {
    constexpr float rail = 0.18f;
    const std::array<const char*, 3> states{"stale", "draft", "+9,412"};
    const std::vector<float> cards = lane_columns(box);
    const vec3 card{box.width / static_cast<float>(cards.size()) - 0.16f, box.height() - 0.3f, 0.2};
    // A card hangs from the origin.
    const Transform face = at({0, -card.y / 2, card.z / 2 + 0.028f});
    MeshBuilder hanging;
    add_rimmed_slab(hanging, card, 0.16f, color, at({0, -card.y / 2, 0}));
    hanging.add(gfx::plate(chamfered({card.x - 0.3f, 0.58}, 0.06f)), glowing(paper, 0.9f), face.moved({0, 0.34, 0}));
    hanging.add_pair(gfx::box({0.14, 0.26, card.z + 0.12f}), {steel, 0.5f}, at({0.36f * card.x, 0, 0}));

    HazardModel model;
    for (std::size_t index = 0; index < cards.size(); ++index) {
        model.parts.push_back({hanging.build(),
                               at({cards[index], box.top - rail, box.front() - 0.28f}),
                               {.swing = {0.1, 0, 0.05}, .rate = 4, .phase = cards[index]},
                               {{request_number(index), face.moved({0, 0.45, 0.02}), 0.3f},
                                {states[index % states.size()], face.moved({0, 0.18, 0.02}), 0.22f, steel}}});
        model.signs.push_back({{cards[index], box.middle() - 0.36f, box.front() + 0.02f}, 0.38f});
    }
    MeshBuilder rails;
    rails.add(gfx::box({box.width, 0.12, box.depth}), glowing(glm::mix(color, paper, 0.7f)),
              at({0, box.bottom + 0.06f, 0}));
    rails.add(gfx::box({box.width, rail, box.depth * 0.7f}, 0.06f), {steel, 0.6f},
              at({0, box.top - rail / 2, box.depth * 0.1f}));
    model.body = rails.build();
    return model;
}

HazardModel hovering_pull_request(const Hitbox& box, Color color) {
    constexpr float mast = 0.14f;
    constexpr float blade = 0.36f;
    const vec3 card{box.width, box.height() - mast, 0.4f * box.depth};
    const vec3 centre{0, box.bottom + card.y / 2, box.front() - card.z / 2 - 0.03f};
    const Transform face = at(centre + vec3(0, 0, card.z / 2 + 0.025f));
    const vec3 hub{box.width / 2 - blade, box.top - 0.02f, centre.z - 0.1f};
    MeshBuilder mesh;
    add_rimmed_slab(mesh, card, 0.12f, color, at(centre));
    mesh.add(gfx::plate(chamfered({0.5f * card.x, card.y - 0.24f}, 0.04f)), glowing(paper, 0.9f),
             face.moved({0.18f * card.x, 0, 0}));
    add_ruled_page(mesh, {card.x - 0.4f, card.z - 0.1f}, gfx::dimmed(color, 0.4f), at(centre + vec3(0, card.y / 2, 0)));
    mesh.add(gfx::box({box.width, 0.07, box.depth}), glowing(glm::mix(color, paper, 0.7f)),
             at({0, box.bottom + 0.02f, 0}));
    mesh.add_pair(gfx::box({0.12, mast, 0.12}), glowing(ink), at(hub - vec3(0, mast / 2, 0)));
    HazardModel model{.body = mesh.build(),
                      .captions = {{"PR #7", face.moved({0.18f * card.x, 0.09, 0.02}), 0.24f},
                                   {"pending", face.moved({0.18f * card.x, -0.11, 0.02}), 0.17f, steel}},
                      .signs = {{face * vec3(-0.27f * card.x, 0, 0), 0.27f}}};
    const Mesh rotor = MeshBuilder()
                           .add(gfx::box({2 * blade, 0.04, 0.12}), glowing(paper, 0.8f))
                           .add(gfx::box({0.12, 0.04, 2 * blade}), glowing(color, 0.8f))
                           .build();
    for (const float side : {-1.0f, 1.0f}) {
        model.parts.push_back({rotor, at(hub * vec3(side, 1, 1)), {.spin = {0, 17 * side, 0}}});
    }
    return model;
}

HazardModel nitpick_stack(const Hitbox& box, Color color) {
    constexpr std::array shares{0.27f, 0.46f, 0.27f};
    const std::array<const char*, 3> words{"blocking", "", "nit: typo"};
    const gfx::Outline tail{{-0.14, 0}, {-0.2, -0.24}, {0.16, 0}};
    HazardModel model;
    float bottom = box.bottom;
    for (int row = 0; row < std::ssize(shares); ++row) {
        const vec3 bubble{box.width - 0.08f, shares[row] * box.height() - 0.03f, box.depth};
        const Color paint = glm::mix(color, paper, row == 1 ? 0.08f : 0.62f);
        MeshBuilder mesh;
        add_rimmed_slab(mesh, bubble, 0.18f, paint);
        if (row > 0) {
            const float side = row == 1 ? 1.0f : -1.0f;
            const vec3 corner{side * 0.32f * bubble.x, 0.12f - bubble.y / 2, box.front() + 0.026f};
            mesh.add(gfx::plate(tail), glowing(paint, 0.9f), at(corner).scaled({-side, 1, 1}));
        }
        model.parts.push_back({mesh.build(),
                               at({0, bottom + shares[row] * box.height() / 2, 0}),
                               {.slide = {0.07, 0, 0}, .rate = 4, .phase = 2.4f * static_cast<float>(row)},
                               {{words[row], at({0, 0, box.front() + 0.035f}), 0.24f}}});
        bottom += shares[row] * box.height();
    }
    for (const float x : lane_columns(box)) {
        model.signs.push_back({{x, box.middle(), box.front() + 0.04f}, 0.18f * box.height()});
    }
    return model;
}

HazardModel merge_conflict(const Hitbox& box, Color color) {
    constexpr float grind = 0.07f;
    const gfx::Shape branch = gfx::extrusion(branch_outline(box), box.depth);
    const float quarter = box.width / 4 + 0.06f;
    MeshBuilder seam;
    seam.add(gfx::box({0.8, box.height() - 0.04f, box.depth - 0.04f}), glowing(paper), at(box.centre()));
    HazardModel model{.body = seam.build()};
    for (const float side : {-1.0f, 1.0f}) {
        const bool ours = side < 0;
        MeshBuilder half;
        const Color paint = ours ? color : glm::mix(color, ember, 0.45f);
        const Transform turned = Transform{}.rolled(ours ? gfx::pi : 0);
        half.add(branch, glowing(paint, 0.75f), turned).touch_up([&](gfx::Vertex& vertex) {
            vertex.color = vertex.normal.z > 0.5f ? ink : gfx::dimmed(paint, 0.72f + 0.18f * vertex.normal.y);
        });
        const vec3 inset{1 - 0.22f / box.width, 1 - 0.13f / box.height(), 1};
        half.add(gfx::plate(branch_outline(box)), glowing(paint, 0.9f),
                 turned.moved({0.045, 0, box.front() + 0.01f}).scaled(inset));
        add_ruled_page(half, {box.width / 2 - 0.6f, box.depth - 0.2f}, gfx::dimmed(paint, 0.4f),
                       at({side * quarter, box.height() / 2, 0}));
        const Transform header = at({side * quarter, box.height() / 2 - 0.22f, box.front() + 0.025f});
        model.parts.push_back({half.build(),
                               at(box.centre() + vec3(side * grind / 2, 0, 0)),
                               {.slide = {side * grind, 0, 0}, .rate = 11},
                               {{ours ? "<<<<<<< HEAD" : ">>>>>>> main", header.scaled({1, 1.3, 1}), 0.2f}}});
        model.signs.push_back(
            {{side * quarter, box.bottom + box.height() * 0.35f, box.front() + 0.025f}, box.height() * 0.33f});
    }
    return model;
}

HazardModel comment_flood(const Hitbox& box, Color color) {
    // The second row from the floor is left blank for the arrows.
    const std::array<const char*, 5> nitpicks{"nit: spacing", "", "why not Rust?", "nit: rename?", "+1 to the above"};
    const int rows = nitpicks.size();
    const vec3 bubble{box.width - 0.24f, box.height() / rows - 0.05f, box.depth};
    const gfx::Outline tail{{-0.18, 0}, {-0.24, -0.26}, {0.18, 0}};
    HazardModel model;
    for (int row = 0; row < rows; ++row) {
        const float side = row % 2 == 0 ? -1.0f : 1.0f;
        const Paint paint = glowing(glm::mix(color, paper, row % 2 == 0 ? 0.62f : 0.15f), 0.9f);
        MeshBuilder mesh;
        add_rimmed_slab(mesh, bubble, 0.2f, paint.color);
        if (row > 0) {
            const vec3 corner{side * bubble.x * 0.38f, 0.12f - bubble.y / 2, box.front()};
            mesh.add(gfx::plate(tail), paint, at(corner + vec3(0, 0, 0.026)).scaled({-side, 1, 1}));
        }
        model.parts.push_back({mesh.build(),
                               at({0, box.bottom + box.height() * gfx::share(2 * row + 1, 2 * rows), 0}),
                               {.slide = {0.16, 0, 0}, .rate = 3.5f, .phase = 2.4f * static_cast<float>(row)},
                               {{nitpicks[row], at({0, 0, box.front() + 0.035f}), 0.33f}}});
    }
    for (const float x : lane_columns(box)) {
        model.signs.push_back({{x, box.bottom + box.height() * gfx::share(3, 2 * rows), box.front() + 0.03f}, 0.38f});
    }
    return model;
}

}  // namespace art
