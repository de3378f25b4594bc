#include <gmock/gmock.h>

#include "engine/core/fixed_vector.hpp"
#include "engine/core/hasher.hpp"
#include "engine/core/listeners.hpp"
#include "engine/core/random.hpp"
#include "engine/core/ticks.hpp"

namespace core {
namespace {

using testing::ElementsAre;

TEST(Ticks, RoundUpWithoutGainingATickFromRoundingError) {
    EXPECT_EQ(to_ticks(0), 0);
    EXPECT_EQ(to_ticks(0.13), 8);
    EXPECT_EQ(to_ticks(0.7), 42);
    EXPECT_EQ(to_ticks(0.1 + 0.2), 18);
}

TEST(Countdown, RunsOutOnceAfterItsLength) {
    Countdown timer;
    timer.start(2);
    const std::vector ran_out{timer.count(), timer.count(), timer.count(), timer.count()};
    EXPECT_THAT(ran_out, ElementsAre(false, false, true, false));
}

TEST(Random, MatchesThePublishedPcg32Sequence) {
    Random random(42, 54);
    const std::vector drawn{random.next(), random.next(), random.next()};
    EXPECT_THAT(drawn, ElementsAre(0xa15c02b7U, 0x7b47f409U, 0xba1d3330U));
}

TEST(Random, DrawsInProportionToWeight) {
    Random random(1);
    const std::array weights{0.0, 3.0, 0.0, 1.0};
    std::array<int, 4> counts{};
    for (int draw = 0; draw < 4000; ++draw) {
        ++counts.at(random.weighted(4, [&](int index) { return weights.at(index); }));
    }
    EXPECT_EQ(counts[0] + counts[2], 0);
    EXPECT_NEAR(counts[1], 3000, 100);
    EXPECT_EQ(random.weighted(2, [](int) { return 0.0; }), -1);
}

TEST(Hasher, TellsWhereOneTextEndsAndTheNextBegins) {
    Hasher first;
    Hasher second;
    first.add("ab", "c");
    second.add("a", "bc");
    EXPECT_NE(first.digest(), second.digest());
}

TEST(FixedVector, ErasesInOrderAndRefusesToOverflow) {
    FixedVector<int, 3> list;
    for (const int item : {1, 2, 3}) {
        list.push_back(item);
    }
    EXPECT_THROW(list.push_back(4), std::length_error);
    list.erase_if([](int item) { return item == 2; });
    EXPECT_THAT(list, ElementsAre(1, 3));
}

TEST(EventBus, DeliversAVariantToItsOwnListenersAndThenByAlternative) {
    using Either = std::variant<int, char>;
    EventBus bus;
    std::vector<std::string> heard;
    Listeners listeners(bus);
    listeners.on<int>([&](int) { heard.emplace_back("int"); });
    listeners.on<char>([&](char) { heard.emplace_back("char"); });
    listeners.on<Either>([&](const Either&) { heard.emplace_back("any"); });
    bus.publish(Either{1});
    EXPECT_THAT(heard, ElementsAre("any", "int"));
}

TEST(EventBus, DeliversAListInOrder) {
    EventBus bus;
    std::vector<int> heard;
    Listeners listeners(bus);
    listeners.on<int>([&](int number) { heard.push_back(number); });
    bus.publish_all(std::vector<std::variant<int, char>>{2, 'x', 1});
    EXPECT_THAT(heard, ElementsAre(2, 1));
}

TEST(EventBus, SkipsAListenerDroppedDuringDelivery) {
    EventBus bus;
    int heard = 0;
    Listeners first(bus);
    auto second = std::make_unique<Listeners>(bus);
    first.on<int>([&](int) { second.reset(); });
    second->on<int>([&](int) { ++heard; });
    bus.publish(1);
    EXPECT_EQ(heard, 0);
}

}  // namespace
}  // namespace core
