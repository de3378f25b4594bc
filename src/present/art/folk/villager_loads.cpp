// What a villager carries on their back, which tells their trade from afar and leaves their hands free to gesture.
// Sized for someone 1.7 m tall, with +Z away from the back.
#include "present/art/folk/villager_draft.hpp"

namespace art {
namespace {

constexpr Paint load_wood{gfx::rgb(0x9a6636), 0.22f};
constexpr Paint load_wicker{gfx::rgb(0xe8bc5c), 0.26f};
constexpr Paint load_red{gfx::rgb(0xe83840), 0.35f};
constexpr Paint load_linen{gfx::rgb(0xf2e6c8), 0.26f};

void add_fishing_rod(VillagerDraft& draft, const Transform& back) {
    const Transform rod = back.moved({0, 0, 0.04}).rolled(-0.4f).pitched(0.35f);
    constexpr vec3 tip{0.28, 1.15, 0.12};
    draft.builder.add(gfx::tube({{{0, -0.25, 0}, 0.024f}, {{0.08, 0.6, 0.04}, 0.018f}, {tip, 0.01f}}, 3), load_wood,
                      rod);
    const Transform catch_of_the_day = at(rod * tip + vec3(0, -0.3, 0.12));
    draft.builder.add(low_ellipsoid({0.07, 0.15, 0.04}, 4, 2), {gfx::rgb(0x8cd0f0), 0.4f}, catch_of_the_day);
    if (draft.fine) {
        draft.builder.add(gfx::tube({{rod * tip, 0.005f}, {catch_of_the_day * vec3(0, 0.14, 0), 0.005f}}, 3),
                          load_linen);
        draft.builder.add(low_cone({0.085, 0.02}, 0.12f), {gfx::rgb(0x5898d0), 0.4f},
                          catch_of_the_day.moved({0, -0.23, 0}));
    }
}

void add_broom(VillagerDraft& draft, const Transform& back) {
    const Transform broom = back.moved({0, 0, 0.05}).rolled(0.6f);
    draft.builder.add(low_lathe({{0.022, -0.6}, {0.022, 0.5}}, 4), load_wood, broom);
    const Transform head = broom.scaled({1, 1, 0.55});
    draft.builder.add(low_lathe({{0.05, 0.46}, {0.2, 0.9}, {0, 0.91}}, draft.sides(6, 4)), load_wicker, head);
    if (draft.fine) {
        draft.builder.add(low_lathe({{0.075, 0.5}, {0.1, 0.57}}, 6), load_red, head);
    }
}

void add_fruit_basket(VillagerDraft& draft, const Transform& back) {
    const Transform basket = back.moved({0, -0.05, 0.18});
    draft.builder.add(low_lathe({{0, -0.24}, {0.15, -0.23}, {0.23, 0.14}, {0, 0.141}}, draft.sides(7, 4)), load_wicker,
                      basket);
    const int apples = draft.sides(3, 1);
    for (int apple = 0; apple < apples; ++apple) {
        const Transform place = basket.yawed(gfx::turn * gfx::share(apple, apples)).moved({0, 0.18, 0.1});
        draft.builder.add(low_ellipsoid(vec3(0.1f), 4, draft.sides(2, 1)), load_red, place);
    }
}

void add_book_pile(VillagerDraft& draft, const Transform& back) {
    constexpr std::array covers{0xc84048U, 0x3c78c0U, 0xe8b040U, 0x48a070U};
    for (int book = 0; book < draft.sides(4, 2); ++book) {
        const float thick = draft.fine ? 0.13f : 0.26f;
        const auto count = static_cast<float>(book);
        const Transform place =
            back.moved({0, thick * (count + 0.5f) - 0.25f, 0.16}).yawed(0.25f * std::sin(2.3f * count));
        draft.builder.add(gfx::box({0.42f - 0.03f * count, thick, 0.3}), {gfx::rgb(covers[book]), 0.25f}, place);
        if (draft.fine) {
            const gfx::Shape pages = gfx::plate(gfx::rectangle({0.38f - 0.03f * count, 0.6f * thick}));
            draft.builder.add(pages, load_linen, place.moved({0, 0, 0.153}));
        }
    }
}

void add_sack(VillagerDraft& draft, const Transform& back) {
    const Transform sack = back.moved({0, -0.03, 0.17}).rolled(0.25f);
    std::vector<vec2> cloth{{0, -0.28}, {0.27, -0.1}, {0, 0.35}};
    if (draft.fine) {
        cloth = {{0, -0.27}, {0.21, -0.2}, {0.25, 0.03}, {0.05, 0.26}, {0.12, 0.37}, {0, 0.371}};
    }
    draft.builder.add(low_lathe(cloth, draft.sides(7, 5)), load_linen, sack);
}

void add_tool_pack(VillagerDraft& draft, const Transform& back) {
    constexpr Paint iron{gfx::rgb(0xc0c8dc), 0.35f};
    draft.builder.add(gfx::box({0.36, 0.36, 0.2}, draft.fine ? 0.03f : 0), load_wood, back.moved({0, -0.05, 0.1}));
    const gfx::Outline spanner{{0.035, 0},    {0.035, 0.45}, {0.12, 0.55},  {0.08, 0.7},    {0.04, 0.56},
                               {-0.04, 0.56}, {-0.08, 0.7},  {-0.12, 0.55}, {-0.035, 0.45}, {-0.035, 0}};
    const Transform place = back.moved({0.08, 0, 0.1}).rolled(-0.5f);
    draft.builder.add(gfx::plate(spanner), iron, place).add(gfx::plate(spanner), iron, place.yawed(gfx::pi));
}

/// It hangs from a pole, beside the head and above it.
void add_pole_lantern(VillagerDraft& draft, const Transform& back) {
    constexpr Paint iron{gfx::rgb(0x3c4054), 0.3f};
    constexpr vec3 hook{0.5, 1, -0.05};
    const std::vector<gfx::Joint> pole{
        {{-0.1, -0.3, 0.04}, 0.022f}, {{0.2, 0.7, 0.12}, 0.02f}, {{0.34, 1, 0.06}, 0.018f}, {hook, 0.014f}};
    draft.builder.add(gfx::tube(pole, 3), load_wood, back);
    const Transform lantern = back.moved(hook - vec3(0, 0.22, 0));
    const int sides = draft.sides(6, 4);
    draft.builder.add(low_lathe({{0.075, -0.11}, {0.115, 0.09}}, sides), glowing(gfx::rgb(0xffd070)), lantern);
    draft.builder.add(low_lathe({{0, 0.085}, {0.15, 0.09}, {0.03, 0.17}, {0, 0.23}}, sides), iron, lantern);
    draft.builder.add(low_lathe({{0, -0.15}, {0.095, -0.14}, {0.08, -0.1}}, sides), iron, lantern);
}

}  // namespace

void add_villager_load(VillagerDraft& draft, const Transform& back) {
    draft.builder.on("Chest");
    switch (draft.looks.load) {
        case region::Load::none: break;
        case region::Load::rod: add_fishing_rod(draft, back); break;
        case region::Load::broom: add_broom(draft, back); break;
        case region::Load::basket: add_fruit_basket(draft, back); break;
        case region::Load::books: add_book_pile(draft, back); break;
        case region::Load::sack: add_sack(draft, back); break;
        case region::Load::lantern: add_pole_lantern(draft, back); break;
        case region::Load::tools: add_tool_pack(draft, back); break;
    }
}

}  // namespace art
