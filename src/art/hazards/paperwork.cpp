// The hazards that review leaves behind: pull requests, conflicts and comments.
#include "art/hazards/makers.hpp"

namespace art {
namespace {

constexpr float card_glow = 0.55f;

std::string request_number(std::size_t index) {
    return "PR #" + std::to_string(404 + 37 * index);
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

HazardModel stacked_pull_requests(const Hitbox& box, Color color) {
    constexpr int cards = 5;
    const std::vector<float> stacks = lane_columns(box);
    const vec3 card{box.width / static_cast<float>(stacks.size()) - 0.14f, box.height() / cards - 0.02f,
                    box.depth - 0.14f};
    HazardModel model{.signs = lane_signs(box)};
    MeshBuilder mesh;
    for (std::size_t stack = 0; stack < stacks.size(); ++stack) {
        Transform place;
        for (int level = 0; level < cards; ++level) {
            const float untidy = std::sin(static_cast<float>(level * 5 + static_cast<int>(stack) * 3));
            const float y = box.bottom + box.height() * gfx::share(2 * level + 1, 2 * cards);
            place = at({stacks[stack] + 0.06f * untidy, y, 0}).yawed(0.07f * untidy);
            mesh.add(gfx::box(card, 0.035f), glowing(glm::mix(color, paper, level % 2 == 0 ? 0.0f : 0.45f), card_glow),
                     place);
        }
        const Transform lid = place.moved({0, card.y / 2 + 0.012f, 0}).pitched(-gfx::pi / 2);
        mesh.add(gfx::plate(gfx::rectangle({card.x - 0.24f, card.z - 0.24f})), glowing(paper, card_glow), lid);
        model.captions.push_back({request_number(stack), lid.moved({0, 0, 0.02}).scaled({1, 1.8, 1}), 0.32f});
    }
    model.body = mesh.build();
    return model;
}

HazardModel hanging_pull_requests(const Hitbox& box, Color color) {
    const std::array<const char*, 3> states{"stale", "draft", "+9,412"};
    const std::vector<float> cards = lane_columns(box);
    const vec3 card{box.width / static_cast<float>(cards.size()) - 0.1f, box.height() - 0.3f, 0.2};
    HazardModel model;
    // Parts go in from back to front, so that it looks the same when it starts to turn to glass.
    MeshBuilder mesh;
    mesh.add(gfx::box({box.width, 0.12, box.depth}), glowing(glm::mix(color, paper, 0.7f)),
             at({0, box.bottom + 0.06f, 0}));
    for (std::size_t index = 0; index < cards.size(); ++index) {
        const Transform place = at({cards[index], box.middle(), box.front() - card.z / 2});
        const Transform face = place.moved({0, 0, card.z / 2 + 0.015f});
        mesh.add(gfx::box(card, 0.06f), glowing(color, 0.7f), place);
        mesh.add(gfx::plate(gfx::rectangle({card.x - 0.2f, 0.62})), glowing(paper, 0.8f), face.moved({0, 0.36, 0}));

        model.captions.push_back({request_number(index), face.moved({0, 0.49, 0.02}), 0.3f});
        model.captions.push_back({states[index % states.size()], face.moved({0, 0.2, 0.02}), 0.22f, steel});
        model.signs.push_back({face * vec3(0, -0.36, 0.01), 0.38f});
    }
    mesh.add(gfx::box({box.width, 0.18, box.depth}, 0.06f), {steel}, at({0, box.top - 0.09f, 0}));

    model.body = mesh.build();
    return model;
}

HazardModel merge_conflict(const Hitbox& box, Color color) {
    const gfx::Shape branch = gfx::extrusion(branch_outline(box), box.depth);
    MeshBuilder mesh;
    mesh.add(branch, glowing(glm::mix(color, ember, 0.45f), card_glow), at(box.centre()));
    mesh.add(branch, glowing(color, card_glow), at(box.centre()).rolled(gfx::pi));
    mesh.add(gfx::box({0.6, box.height() - 0.04f, box.depth - 0.04f}), glowing(paper), at(box.centre()));

    HazardModel model{.body = mesh.build(), .restlessness = 0.3f};
    const float quarter = box.width / 4 + 0.06f;
    const float caption_y = box.top - 0.2f;
    model.captions = {{"<<<<<<< HEAD", at({-quarter, caption_y, box.front() + 0.02f}).scaled({1, 1.3, 1}), 0.2f},
                      {">>>>>>> main", at({quarter, caption_y, box.front() + 0.02f}).scaled({1, 1.3, 1}), 0.2f}};
    for (const float x : {-quarter, quarter}) {
        model.signs.push_back({{x, box.bottom + box.height() * 0.35f, box.front() + 0.02f}, box.height() * 0.33f});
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
    MeshBuilder mesh;
    for (int row = 0; row < rows; ++row) {
        const float side = row % 2 == 0 ? -1.0f : 1.0f;
        const Transform place = at({0.12f * side, box.bottom + box.height() * gfx::share(2 * row + 1, 2 * rows), 0});
        const Paint paint = glowing(glm::mix(color, paper, row % 2 == 0 ? 0.42f : 0.0f), 0.65f);
        mesh.add(gfx::box(bubble, 0.15f), paint, place);
        if (row > 0) {
            const vec3 corner{side * bubble.x * 0.38f, 0.12f - bubble.y / 2, box.front()};
            mesh.add(gfx::extrusion(tail, 0.04f), paint, place.moved(corner).scaled({-side, 1, 1}));
        }
        model.captions.push_back({nitpicks[row], place.moved({0, 0, box.front() + 0.03f}), 0.33f});
    }
    for (const float x : {-0.75f, 0.0f, 0.75f}) {
        model.signs.push_back({{x, box.bottom + box.height() * gfx::share(3, 2 * rows), box.front() + 0.03f}, 0.38f});
    }
    model.body = mesh.build();
    return model;
}

}  // namespace art
