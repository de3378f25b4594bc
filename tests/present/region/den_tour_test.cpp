// The camera at work in the shipped regions, with the rules playing and a SightJudge watching.
#include <gtest/gtest.h>

#include <set>

#include "engine/ui/theme.hpp"
#include "present/region/camera/camera_director.hpp"
#include "present/region/cast/cast_view.hpp"
#include "present/region/land/land_view.hpp"
#include "sight_judge.hpp"
#include "sim/referee/quest/fighter.hpp"
#include "sim/referee/quest/traveller.hpp"
#include "sim/region/ground_plan.hpp"
#include "support/shipped_rules.hpp"

namespace present {
namespace {

constexpr float tour_tick = 1.0f / 60;
constexpr float tour_hero_height = 1.2f;
/// Rays are dear, so one frame in so many is judged.
constexpr int tour_stride = 4;
constexpr std::array tour_aspects{16.0f / 9, 9.0f / 16, 4.0f / 3};

/// A region's scenery, which is slow to make, and so serves many visits.
struct TourGround {
    explicit TourGround(const region::RegionDef& record) : land(record) {}

    region::Land land;
    LandView view{land};
    physics::World obstacles{view.obstacles()};
    SightJudge judge;
    gfx::GlyphAtlas glyphs = ui::make_glyph_atlas();
};

struct TourCount {
    int judged = 0;
    int lost = 0;
    int close = 0;  ///< With the eye within 3 m of Hoppy's chest.
    std::map<std::string, int> causes;
};

class TourVisit {
public:
    TourVisit(TourGround& ground, const region::WorldContent& content, const region::Visit& visit, float aspect)
        : ground_(&ground),
          aspect_(aspect),
          progress_{.quests = {{"lessons", {.done = true}}}, .visits = {{ground.land.record().id, visit}}},
          story_(content, progress_),
          region_(ground.land, story_, events_) {}

    const region::Region& region() const { return region_; }

    void step(const region::Controls& controls) {
        region_.step(controls, events_);
        bus_.publish_all(std::exchange(events_, {}));
        camera_.update({aspect_}, tour_tick);
    }

    /// Looks for Hoppy, and for any other, whose figure is within `radius` of its feet. `where` begins the name of each
    /// cause.
    void judge(const std::optional<Subject>& other, float radius, const std::string& where, TourCount& count) {
        using enum SightJudge::Verdict;
        cast_.update(tour_stride * tour_tick);
        gfx::DrawList list(ground_->glyphs);
        list.camera = camera_.view();
        ground_->view.draw(list, camera_.fader());
        const std::size_t first_figure = list.meshes.size();
        cast_.draw(list, camera_.fader());
        // Of a swimmer or a burrower, it is what is over the surface that counts.
        gfx::vec3 feet = region_.hero().body().position;
        feet.y = std::max(feet.y, ground_->land.afloat(region::plan_of(feet)).y);
        if (region_.hero().traversal().climb()) {
            // A climber's middle is among the ivy, so it is the back that is looked for.
            const gfx::vec2 back = -0.3f * region::heading(region_.hero().body().yaw);
            feet += gfx::vec3(back.x, 0, back.y);
        }
        const SightJudge::Verdict hoppy = ground_->judge.judge(list, aspect_, feet, tour_hero_height);
        const auto own = [&](std::size_t index, gfx::vec3 origin) {
            // A figure made of parts has origins out to its nose and tail.
            const float reach = list.meshes[index].bones.empty() ? 0.3f + 2 * radius : 0.3f + radius;
            return index >= first_figure && region::ground_distance(origin, other->feet) < reach;
        };
        const SightJudge::Verdict worst =
            hoppy != seen || !other ? hoppy : ground_->judge.judge(list, aspect_, other->feet, other->height, own);
        ++count.judged;
        count.close += glm::distance(list.camera.position, feet + gfx::vec3(0, 0.8f, 0)) < 3 ? 1 : 0;
        if (worst != seen) {
            ++count.lost;
            ++count.causes[where + (hoppy != seen ? ": Hoppy" : ": the other") +
                           (worst == off_screen ? " off screen" : " behind something")];
        }
    }

private:
    TourGround* ground_;
    float aspect_;
    region::Progress progress_;
    region::Story story_;
    region::Events events_;
    region::Region region_;
    core::EventBus bus_;
    RegionFrame frame_{.region = &region_};
    CastView cast_{frame_, bus_, false};
    CameraDirector camera_{frame_, ground_->obstacles, bus_, {aspect_}};
};

/// The shipped records, with nobody in them, no quests, and every hole and ride open.
region::WorldContent emptied_content() {
    region::WorldContent content = support::shipped_content();
    content.villagers.clear();
    content.quests.clear();
    for (auto& [id, script] : content.scripts) {
        script.triggers.clear();
        for (region::ThingDef& thing : script.things) {
            thing.when.clear();
            thing.needs.clear();
        }
    }
    for (auto& [id, creature] : content.creatures) {
        creature.dens.clear();
    }
    for (auto& [id, item] : content.items) {
        item.caches.clear();
    }
    return content;
}

/// Walks in on a den, and fights for six seconds or until it is over.
void fight_at_den(TourVisit& visit, region::vec2 den, const std::string& where, TourCount& count) {
    referee::RouteFollower follower;
    const region::Region& region = visit.region();
    for (int tick = 0, fought = 0; tick < 900 && fought < 360 && region.hero().health() > 0; ++tick) {
        const std::optional<region::Controls> blow = referee::fight(region);
        if (!blow && fought > 0) {
            return;
        }
        visit.step(blow ? *blow : follower.toward(region, den));
        fought += blow ? 1 : 0;
        const region::Monster* target = region.monster_system().find(region.hero().target().value_or(-1));
        if (target != nullptr && region.in_fight() && tick % tour_stride == 0) {
            visit.judge(Subject{target->body.position, target->record->height}, target->record->radius, where, count);
        }
    }
}

void tour_dens(const region::RegionDef& record, TourCount& count) {
    TourGround ground(record);
    region::WorldContent content = emptied_content();
    int visits = 0;
    for (const region::DenState& den : region::dens_of(support::shipped_content(), ground.land)) {
        std::vector<region::Den>& stocked = content.creatures.at(den.creature().id).dens;
        stocked = {den.den()};
        stocked[0].when.clear();
        const int judged_before = count.judged;
        const std::string where = den.creature().id + " at " + den.den().site.spot;
        for (const float aspect : tour_aspects) {
            // A third of a turn and a little more, so that no two dens are come at from the same sides.
            const float yaw = 2.2f * static_cast<float>(visits++);
            const region::vec2 start = den.middle() - region::heading(yaw) * (den.creature().aggro + 5);
            TourVisit visit(ground, content, {.at = start, .yaw = yaw, .hour = 12}, aspect);
            fight_at_den(visit, den.middle(), where, count);
        }
        EXPECT_GT(count.judged, judged_before) << "no fight with " << where;
        stocked.clear();
    }
}

TEST(CameraTour, NeverLosesHoppyOrTheTargetAtAnyDen) {
    TourCount count;
    for (const auto& [id, record] : support::shipped_content().regions) {
        tour_dens(record, count);
    }
    RecordProperty("frames", count.judged);
    EXPECT_EQ(count.lost, 0) << "of " << count.judged << ": " << testing::PrintToString(count.causes);
    EXPECT_EQ(count.close, 0);
}

/// Asks the way from one landmark to another, and runs after the companion for up to twelve seconds.
void follow_companion(TourGround& ground, const region::Spot& from, const region::Spot& to, float aspect,
                      TourCount& count) {
    using enum region::Companion::Mood;
    region::WorldContent content = emptied_content();
    content.quests["go"] = {.id = "go", .steps = {{.id = "go", .kind = region::StepKind::reach, .target = to.id}}};
    TourVisit visit(ground, content, {.at = from.at, .yaw = region::yaw_of(to.at - from.at), .hour = 12}, aspect);
    const region::Region& region = visit.region();
    referee::RouteFollower follower;
    for (int tick = 0; tick < 720; ++tick) {
        const gfx::vec3 guide = region.companion()->body().position;
        // Hoppy sets off late, and stops to rest half way.
        const bool still = tick < 90 || (tick > 400 && tick < 480) ||
                           region::ground_distance(guide, region.hero().body().position) < 2.5f;
        visit.step(still ? region::Controls{.lead = tick == 1} : follower.toward(region, region::plan_of(guide)));
        const region::Companion::Mood mood = region.companion()->mood();
        // It may start from behind the camera, and has a second to get in front.
        if (tick > 60 && tick % tour_stride == 0 && (mood == leading || mood == waiting)) {
            visit.judge(Subject{region.companion()->body().position, 0.7f}, 0.3f, from.id + " to " + to.id, count);
        }
    }
}

TEST(CameraTour, KeepsTheCompanionInViewWhileItLeads) {
    TourCount count;
    for (const auto& [id, record] : support::shipped_content().regions) {
        TourGround ground(record);
        std::vector<region::Spot> landmarks = record.spots;
        std::erase_if(landmarks, [&](const auto& spot) { return spot.name.empty() || !ground.land.open_at(spot.at); });
        for (std::size_t route = 0; route < std::min(landmarks.size(), std::size_t{9}); ++route) {
            const region::Spot& to = landmarks[(route + landmarks.size() / 2) % landmarks.size()];
            if (!record.companion.empty()) {
                follow_companion(ground, landmarks[route], to, tour_aspects.at(route % 3), count);
            }
        }
    }
    RecordProperty("frames", count.judged);
    EXPECT_GT(count.judged, 600);
    EXPECT_EQ(count.lost, 0) << "of " << count.judged << ": " << testing::PrintToString(count.causes);
}

TEST(CameraTour, KeepsHoppyInViewAlongEveryWay) {
    using enum region::Move;
    region::WorldContent content = emptied_content();
    content.quests["lessons"] = {
        .id = "lessons", .steps = {{.id = "learn"}}, .reward = {.moves = {glide, swim, climb, burrow}}};
    TourCount count;
    std::set<region::Motion> motions;
    for (const auto& [id, record] : support::shipped_content().regions) {
        TourGround ground(record);
        for (std::size_t ways = 0; const region::Spot& spot : record.spots) {
            if (!spot.way) {
                continue;
            }
            const region::vec2 from = ground.land.find_spot(spot.way->from)->at;
            TourVisit visit(ground, content, {.at = from, .yaw = region::yaw_of(spot.at - from), .hour = 12},
                            tour_aspects.at(ways++ % 3));
            const region::Hero& hero = visit.region().hero();
            referee::Traveller traveller;
            for (int tick = 0; tick < 2400 && !(visit.region().is_at(spot) && hero.body().grounded); ++tick) {
                visit.step(traveller.toward(visit.region(), spot.at, &spot).controls);
                motions.insert(hero.motion());
                if (hero.motion() != region::Motion::on_foot && tick % (3 * tour_stride) == 0) {
                    visit.judge(std::nullopt, 0, spot.id + ", " + std::string(core::name_of(hero.motion())), count);
                }
            }
        }
    }
    RecordProperty("frames", count.judged);
    EXPECT_GE(motions.size(), 7U) << "all but floundering";
    EXPECT_EQ(count.lost, 0) << "of " << count.judged << ": " << testing::PrintToString(count.causes);
}

}  // namespace
}  // namespace present
