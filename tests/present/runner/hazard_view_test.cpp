// What is seen is what hits: each hazard is drawn alone, through its animation, and measured against its hitbox.
#include "present/runner/drawn_bounds.hpp"
#include "present/runner/staging.hpp"

namespace present {
namespace {

class HazardArt : public Staged {
protected:
    /// `shape` standing 30 m ahead, where it is neither glass nor folding away, unless `z` says otherwise.
    gfx::DrawList picture_of(const runner::HazardDef& shape, float time, float z = ahead) {
        gfx::DrawList list(glyphs);
        view.draw_hazard(list, {.shape = &shape, .foot = {0, 0, z}}, time);
        return list;
    }

    static bool draws(const gfx::MeshDraw& draw, const gfx::Mesh& mesh) {
        return std::ranges::equal(draw.mesh->vertices, mesh->vertices, {}, &gfx::Vertex::position,
                                  &gfx::Vertex::position);
    }

    const runner::HazardDef& shape_named(std::string_view id) const {
        return rules.catalog.hazards[support::hazard_index(rules.catalog, id)];
    }

    /// `shape` across all three lanes, with a comment flood over the two on the right.
    gfx::DrawList picture_beside_a_wall(const runner::HazardDef& shape, double near_z) {
        const runner::HazardDef& wall = shape_named("comment_flood");
        // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): the run is this test's own.
        auto& track = const_cast<runner::Track&>(driver.playhead().run.track());
        track.hazards.clear();
        track.add({.shape = &wall, .foot = {1, 0, near_z - wall.depth / 2}, .lanes = 0b110});
        gfx::DrawList list(glyphs);
        view.draw_hazard(list, {.shape = &shape, .foot = {0, 0, near_z - shape.depth / 2}, .lanes = 0b111}, 0);
        return list;
    }

    /// Where the chevrons are. Each is 2 wide, and points along its own +Y.
    static std::vector<gfx::Transform> signs_in(const gfx::DrawList& list) {
        std::vector<gfx::Transform> places;
        for (const gfx::MeshDraw& draw : list.meshes) {
            if (draws(draw, art::answer_sign()) || draws(draw, art::answer_badge())) {
                places.push_back(draw.place);
            }
        }
        return places;
    }

    static constexpr float ahead = -30;
    gfx::GlyphAtlas glyphs = ui::make_glyph_atlas();
    RunDriver driver{services, {.seed = 1}};
    HazardView view{driver.playhead(), bus, false};
};

TEST_F(HazardArt, FillsItsHitboxAndStaysWithinATenthOfItThroughItsAnimation) {
    for (const runner::HazardDef& shape : rules.catalog.hazards) {
        SCOPED_TRACE(shape.kind + "/" + shape.variant);
        DrawnBounds drawn;
        for (int frame = 0; frame < 120; ++frame) {
            drawn.include(picture_of(shape, 0.031f * static_cast<float>(frame)));
        }
        // A timed laser shows both of its heights, the one that is off as a ghost.
        runner::Box box = runner::box_of(shape, {0, 0, ahead});
        for (const runner::BeamState& beam : shape.cycle) {
            box.min.y = beam.on ? std::min(box.min.y, beam.bottom) : box.min.y;
            box.max.y = beam.on ? std::max(box.max.y, beam.top) : box.max.y;
        }
        const gfx::vec3 size = to_vec(box.max) - to_vec(box.min);
        const gfx::vec3 overhang = glm::max(drawn.high - to_vec(box.max), to_vec(box.min) - drawn.low) / size;
        EXPECT_LE(overhang.x, 0.05);
        EXPECT_LE(overhang.y, 0.05);
        EXPECT_LE(overhang.z, 0.05);
        EXPECT_GE(drawn.size().x, 0.9 * size.x);
        EXPECT_GE(drawn.high.y, box.max.y - 0.1 * size.y);
    }
}

TEST_F(HazardArt, EveryBeamAndAllThatHangsHasPostsThatStandClearOfTheLanesOnATrackEightMetresWide) {
    int held = 0;
    for (const runner::HazardDef& shape : rules.catalog.hazards) {
        if (shape.kind == "projectile") {
            continue;
        }
        SCOPED_TRACE(shape.kind + "/" + shape.variant);
        gfx::DrawList list(glyphs);
        view.draw_stand(list, {.shape = &shape, .foot = {0, 0, ahead}, .lanes = 0b111});
        ASSERT_EQ(list.meshes.size(), shape.look.model == "beams" || shape.bottom > 0 ? 1 : 0);
        for (const gfx::MeshDraw& stand : list.meshes) {
            ++held;
            DrawnBounds drawn;
            drawn.include(list);
            EXPECT_EQ(drawn.low.y, 0);
            EXPECT_GT(drawn.high.y, shape.top);
            EXPECT_LE(drawn.size().x, 8);
            const auto off_centre = [](const gfx::Vertex& vertex) { return std::abs(vertex.position.x); };
            // It reaches the hitbox's ends, and no farther.
            EXPECT_NEAR(off_centre(std::ranges::min(stand.mesh->vertices, {}, off_centre)), shape.width / 2, 0.11);
        }
    }
    EXPECT_GE(held, 5);
}

TEST(HazardStand, HangsANarrowLoadFromAboveAndLeavesTheOtherLanesOpen) {
    const gfx::Mesh stand =
        art::hazard_stand({.model = "hanging_cards"}, {{{1.6f, 1.1f, 2.9f, 1.2f}, art::cyan}}, 2, 3);
    int over_the_lanes = 0;
    for (const gfx::Vertex& vertex : stand->vertices) {
        if (std::abs(vertex.position.x) < 3) {
            EXPECT_GT(vertex.position.y, 2.8);
            ++over_the_lanes;
        }
    }
    EXPECT_GT(over_the_lanes, 0);
}

TEST_F(HazardArt, EveryKindMovesAndTakesAtMostFourteenDrawCalls) {
    const auto places = [](const gfx::DrawList& list) {
        std::vector<glm::mat4> all(list.meshes.size());
        std::ranges::transform(list.meshes, all.begin(), [](const gfx::MeshDraw& draw) { return draw.place.matrix; });
        return all;
    };
    for (const runner::HazardDef& shape : rules.catalog.hazards) {
        SCOPED_TRACE(shape.kind + "/" + shape.variant);
        EXPECT_LE(draw_calls_in(picture_of(shape, 0)), 14);
        EXPECT_TRUE(places(picture_of(shape, 0)) != places(picture_of(shape, 0.1f)));
    }
}

TEST_F(HazardArt, EachShowsAChevronTwentyPixelsWideAtSixtyMetres) {
    // The camera is 6.5 m behind Hoppy, and fits 50 degrees into 720 pixels.
    const float pixels_per_metre = 360 / (66.5f * std::tan(glm::radians(25.0f)));
    for (const runner::HazardDef& shape : rules.catalog.hazards) {
        if (shape.kind != "projectile") {
            SCOPED_TRACE(shape.kind + "/" + shape.variant);
            float widest = 0;
            for (const gfx::Transform& sign : signs_in(picture_of(shape, 0, -60))) {
                widest = std::max(widest, 2 * glm::length(sign.matrix[0]));
            }
            EXPECT_GE(widest * pixels_per_metre, 20);
        }
    }
}

TEST_F(HazardArt, EachShowsAChevronHalfAMetreWideFromCloseBy) {
    for (const runner::HazardDef& shape : rules.catalog.hazards) {
        if (shape.kind != "projectile") {
            const auto wide = [](const gfx::Transform& sign) { return 2 * glm::length(sign.matrix[0]) >= 0.5f; };
            EXPECT_TRUE(std::ranges::any_of(signs_in(picture_of(shape, 0)), wide)) << shape.kind << shape.variant;
        }
    }
}

TEST_F(HazardArt, AFarChevronDoesNotSwellOverAHazardWithAnotherAnswer) {
    const auto& on_track = driver.run().track().hazards;
    driver.begin();
    while (on_track.empty() || on_track[0].foot.z < -40) {
        driver.advance(core::tick_seconds);
    }
    const runner::Hazard& first = on_track[0];
    const auto sign_size = [&](const runner::HazardDef& shape, double z) {
        gfx::DrawList list(glyphs);
        view.draw_hazard(list, {.shape = &shape, .foot = {0, 0, z}, .lanes = first.lanes}, 0);
        return glm::length(signs_in(list).back().matrix[1]);
    };
    const auto pointing = [&](const runner::HazardDef& shape) {
        const std::vector<gfx::Transform> signs = signs_in(picture_of(shape, 0));
        return gfx::vec3(signs.at(signs.size() / 2).matrix[1]);
    };
    for (const runner::HazardDef& shape : rules.catalog.hazards) {
        if (shape.kind != "projectile" && shape.cycle.empty()) {
            SCOPED_TRACE(shape.kind);
            const bool same_way = glm::dot(pointing(shape), pointing(*first.shape)) > 0.001f;
            EXPECT_EQ(sign_size(shape, -50) > sign_size(shape, ahead) + 0.01f, same_way);
        }
    }
}

TEST_F(HazardArt, AFarFloodDoesNotSwellOverOneThatPointsTheOtherWay) {
    services.autopilot = referee::Skill::perfect;
    RunDriver late(services, {.seed = 1, .stage_index = 7});
    const HazardView late_view(late.playhead(), bus, false);
    const auto swells = [&](runner::Hazard flood, runner::LaneMask lanes) {
        const auto size_at = [&](double z) {
            flood.foot.z = z;
            gfx::DrawList list(glyphs);
            late_view.draw_hazard(list, flood, 0);
            return glm::length(signs_in(list).at(0).matrix[1]);
        };
        flood.id = -1;
        flood.lanes = lanes;
        return size_at(-50) > size_at(ahead) + 0.01f;
    };
    late.begin();
    int floods_seen = 0;
    for (int tick = 0; tick < core::to_ticks(60); ++tick) {
        late.advance(core::tick_seconds);
        for (const runner::Hazard& near : late.run().track().hazards) {
            const bool two_lanes = near.lanes == 0b011 || near.lanes == 0b110;
            if (near.shape->hint == runner::DodgeHint::lane && two_lanes && std::abs(near.foot.z + 35) < 1) {
                floods_seen += swells(near, near.lanes) ? 1 : 0;
                EXPECT_FALSE(swells(near, near.lanes ^ 0b101));
            }
        }
    }
    EXPECT_GT(floods_seen, 0);
}

TEST_F(HazardArt, AFarBadgeIsFilledWithTheColourOfItsAnswer) {
    const gfx::DrawList list = picture_of(shape_named("bug_swarm"), 0, -60);
    const auto badge =
        std::ranges::find_if(list.meshes, [](const auto& draw) { return draws(draw, art::answer_badge()); });
    ASSERT_NE(badge, list.meshes.end());
    EXPECT_LT(glm::distance(badge->material.tint, art::amber), 0.15);
}

TEST_F(HazardArt, ABeamEndsAtAWallInItsRowAndShowsAChevronOnlyInTheOpenLane) {
    for (const double z : {-15.0, -60.0}) {
        const gfx::DrawList list = picture_beside_a_wall(shape_named("laser_grid/high"), z);
        ASSERT_EQ(signs_in(list).size(), 1);
        EXPECT_NEAR(signs_in(list)[0].origin().x, -2, 0.2);
    }
    DrawnBounds drawn;
    drawn.include(picture_beside_a_wall(shape_named("laser_grid/high"), -15));
    EXPECT_NEAR(drawn.low.x, -2.8, 0.01);
    EXPECT_NEAR(drawn.high.x, -0.8, 0.01);
}

TEST_F(HazardArt, APitThatReachesBehindAWallIsDrawnWholeButForItsChevrons) {
    const gfx::DrawList list = picture_beside_a_wall(shape_named("deprecated_pit/full"), -15);
    EXPECT_EQ(signs_in(list).size(), 1);
    DrawnBounds drawn;
    drawn.include(list);
    EXPECT_GT(drawn.high.x, 2.6);
}

TEST_F(HazardArt, AWallThatIsGlassHasNoLetteringAndKeepsASolidFrame) {
    const runner::HazardDef& wall = shape_named("comment_flood");
    EXPECT_FALSE(picture_of(wall, 0).labels.vertices().empty());
    gfx::DrawList glass = picture_of(wall, 0, -0.2f);
    EXPECT_TRUE(glass.labels.vertices().empty());
    EXPECT_GT(std::erase_if(glass.meshes, [](const gfx::MeshDraw& draw) { return !draw.material.solid(); }), 0);
    DrawnBounds solid;
    solid.include(glass);
    EXPECT_NEAR(solid.size().x, wall.width, 0.01);
    EXPECT_NEAR(solid.size().y, wall.top, 0.01);
}

TEST(Chevron, OfAWallNeverPointsIntoTheWallBesideIt) {
    const runner::HazardDef pillar{.depth = 1, .hint = runner::DodgeHint::lane};
    runner::Track track;
    track.add({.shape = &pillar, .foot = {0, 0, -30}, .lanes = 0b010});
    track.add({.shape = &pillar, .foot = {2, 0, -50}, .lanes = 0b100});
    const auto middle_answer = [&] { return answer_to(pillar, lanes_walled_off(track.hazards[0], track), 1); };
    EXPECT_EQ(middle_answer(), Answer::left);
    track.add({.shape = &pillar, .foot = {-2, 0, -30}, .lanes = 0b001});
    EXPECT_EQ(middle_answer(), Answer::right);
}

TEST_F(HazardArt, ATimedLasersChevronsAnswerTheBeamThatHoppyWillMeet) {
    const auto timed = std::ranges::find(rules.catalog.hazards, "timed", &runner::HazardDef::variant);
    const auto pointing_up = [&](double seconds_away) {
        const auto z = static_cast<float>(-seconds_away * driver.playhead().run.pace().speed());
        return signs_in(picture_of(*timed, 0, z)).at(0).matrix[1].y > 0;
    };
    // It is low until 1.2 s, and high from 1.5 s to 2.7 s.
    EXPECT_TRUE(pointing_up(0.6));
    EXPECT_FALSE(pointing_up(2.1));
    EXPECT_TRUE(pointing_up(3.6));
}

TEST_F(HazardArt, OneThatIsFixedTurnsGreenAndThenIsGone) {
    driver.begin();
    for (int tick = 0; tick < core::to_ticks(10) && driver.playhead().before.track().hazards.empty(); ++tick) {
        driver.advance(core::tick_seconds);
    }
    ASSERT_FALSE(driver.playhead().before.track().hazards.empty());
    const auto shows_green = [&] {
        gfx::DrawList list(glyphs);
        view.draw(list, 0);
        return std::ranges::any_of(list.meshes, [](const gfx::MeshDraw& draw) {
            return draw.material.flash.a > 0 && draw.material.flash.g > draw.material.flash.r;
        });
    };
    EXPECT_FALSE(shows_green());
    bus.publish(runner::HazardCleared{driver.playhead().before.track().hazards[0].id});
    EXPECT_TRUE(shows_green());
    view.update(0.5f);
    EXPECT_FALSE(shows_green());
}

TEST_F(HazardArt, OneThatHurtStaysRedWhileAnotherThatWasBlockedIsGrey) {
    driver.begin();
    for (int tick = 0; tick < core::to_ticks(60) && driver.run().tallies().hits_taken == 0; ++tick) {
        driver.advance(core::tick_seconds);
    }
    const auto& hazards = driver.run().track().hazards;
    const runner::Hazard* struck = std::ranges::find_if(hazards, &runner::Hazard::spent);
    ASSERT_NE(struck, hazards.end());
    runner::Hazard blocked = *struck;
    blocked.id += 1000;
    bus.publish(runner::DamageBlocked{blocked.shape->kind, runner::Block::iframes});

    const auto shows = [&](const runner::Hazard& hazard, gfx::Color color) {
        gfx::DrawList list(glyphs);
        view.draw_hazard(list, hazard, 0);
        return std::ranges::any_of(list.meshes, [&](const gfx::MeshDraw& draw) {
            return draw.material.flash.a > 0 && gfx::vec3(draw.material.flash) == gfx::vec3(color);
        });
    };
    EXPECT_TRUE(shows(*struck, art::failing));
    EXPECT_TRUE(shows(blocked, art::steel));
}

}  // namespace
}  // namespace present
