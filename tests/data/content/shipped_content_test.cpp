// What the shipped records must offer as a whole. Their numbers are pinned by the stored replays.
#include <gmock/gmock.h>

#include <set>

#include "support/shipped_rules.hpp"

namespace content {
namespace {

TEST(ShippedContent, HasADozenChunksInEveryTier) {
    std::array<int, runner::tier_count> in_tier{};
    for (const runner::ChunkDef& chunk : support::shipped_rules().catalog.chunks) {
        in_tier.at(chunk.tier - 1) += chunk.breather() ? 0 : 1;
    }
    EXPECT_THAT(in_tier, testing::Each(testing::Ge(12)));
}

TEST(ShippedContent, PutsEveryHazardThatIsNoProjectileInSomeChunk) {
    const runner::Catalog& catalog = support::shipped_rules().catalog;
    std::set<int> placed;
    for (const runner::ChunkDef& chunk : catalog.chunks) {
        for (const runner::ChunkRow& row : chunk.rows) {
            for (const runner::RowHazard& hazard : row.hazards) {
                placed.insert(hazard.hazard);
            }
        }
    }
    ASSERT_FALSE(placed.empty());
    for (int index = 0; index < std::ssize(catalog.hazards); ++index) {
        const runner::HazardDef& hazard = catalog.hazards[index];
        EXPECT_EQ(placed.contains(index), hazard.kind != "projectile") << hazard.kind << "/" << hazard.variant;
    }
}

}  // namespace
}  // namespace content
