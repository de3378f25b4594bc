#include "sim/referee/remedies.hpp"

namespace referee {
namespace {

constexpr Ticks lane_lead = 26;         // A comfortable lane change starts this long before its mark.
constexpr Ticks mid_air_steering = 12;  // A jump that is to be steered onto a prize leaves this much sooner.

class RemedyList {
public:
    RemedyList(const runner::Tuning& tuning, const Reflexes& reflexes, const Mark& mark, const TimingEnvelope& envelope)
        : tuning_(tuning),
          reflexes_(reflexes),
          mark_(mark),
          body_(envelope.late),
          terrain_(envelope.terrain),
          handling_(terrain_ != nullptr ? *terrain_->at(mark.when.first).handling : runner::on_foot),
          lane_(handling_.steering == runner::Steering::spring_back ? runner::middle_lane : body_.lane()) {}

    Remedies list(const Course& course) {
        const bool rolls = mark_.want == Want::rolling || (!mark_.prize && mark_.box.min.y >= tuning_.rolling_height);
        const bool in_wrong_lane = !lane_suits(mark_, lane_);
        // To roll into a shot is for one who has asked to.
        const bool rolls_first =
            rolls && !handling_.flying && (mark_.prize ? !in_wrong_lane : mark_.want != Want::rolling);
        if (rolls_first) {
            add_roll();
        }
        if (in_wrong_lane) {
            add_lane_changes(mark_);
        }
        if (handling_.flying) {
            add_level_change(Press::jump);
            add_level_change(Press::roll);
        } else if (mark_.want != Want::lane) {
            add_jumps(in_wrong_lane);
            if (rolls && !rolls_first && !mark_.prize) {
                add_roll();
            }
        }
        add_head_start(course);
        if (in_wrong_lane && !mark_.prize && !handling_.flying) {
            add_leap();
        }
        return remedies_;
    }

private:
    Ticks middle() const { return (mark_.when.first + mark_.when.last) / 2 - reflexes_.jitter; }

    /// For a first press that `further_presses` must follow.
    Ticks comfortable_start(const Mark& mark, int further_presses) const {
        const Ticks press_period = reflexes_.press_gap + 2 * reflexes_.jitter;
        return mark.when.first - lane_lead - further_presses * press_period - reflexes_.jitter;
    }

    /// Whether running in `lane` would do, with no jump or roll.
    bool lane_suits(const Mark& mark, int lane) const {
        const double reach = tuning_.capsule_radius + (mark.prize ? tuning_.pickup_radius : 0);
        const bool lifted_over = terrain_ != nullptr && !mark.prize && mark.want != Want::lane &&
                                 terrain_->at(mark.when.first).height[lane] >= mark.box.max.y;
        return lifted_over || mark.want == Want::press ||
               runner::has_lane(runner::lanes_under(mark.box, tuning_.lane_width, reach), lane) == mark.prize;
    }

    void add_roll() { remedies_.push_back({Press::roll, middle() - tuning_.roll_duration.ticks / 2}); }

    void add_lane_changes(const Mark& mark) {
        add_lane_change(mark, Press::left);
        add_lane_change(mark, Press::right);
    }

    void add_lane_change(const Mark& mark, Press press) {
        const bool wraps = body_.wraps() || handling_.steering == runner::Steering::wrap;
        const int direction = press == Press::left ? -1 : 1;
        for (int changes = 1; changes < runner::lane_count; ++changes) {
            const int over = lane_ + changes * direction;
            const int to = (over + runner::lane_count) % runner::lane_count;
            if ((to == over || (wraps && changes == 1)) && lane_suits(mark, to)) {
                // A prize may still want a jump after the lane is reached.
                const int further_presses = changes - 1 + (mark.prize ? 1 : 0);
                const bool springs = handling_.steering == runner::Steering::spring_back;
                const Ticks start = springs ? middle() - tuning_.spring_back_seconds.ticks * 2 / 3
                                            : comfortable_start(mark, further_presses);
                remedies_.push_back({press, start, changes == 1 && !mark.prize});
                return;
            }
        }
    }

    void add_level_change(Press press) {
        const int direction = press == Press::jump ? 1 : -1;
        const auto level_suits = [&](int level) {
            const double y = runner::level_y(tuning_, level);
            return (runner::gap(y, y + tuning_.rolling_height, mark_.box.min.y, mark_.box.max.y) == 0) == mark_.prize;
        };
        for (int changes = 1, to = body_.level() + direction;
             to >= 0 && to < runner::level_count && !level_suits(body_.level()); ++changes, to += direction) {
            if (level_suits(to)) {
                remedies_.push_back({press, comfortable_start(mark_, changes - 1), changes == 1 && !mark_.prize});
                return;
            }
        }
    }

    void add_jumps(bool in_wrong_lane) {
        const double velocity = tuning_.jump_velocity * handling_.jump;
        const double rise_seconds = velocity / (tuning_.gravity * handling_.gravity);
        // On terrain there is no telling here what height the jump would start from.
        const bool low_enough =
            mark_.box.max.y < velocity * rise_seconds / 2 || body_.super_charged() || terrain_ != nullptr;
        const Ticks take_off = middle() - core::to_ticks(rise_seconds);
        if (mark_.prize ? !in_wrong_lane && mark_.want != Want::rolling : low_enough) {
            remedies_.push_back({Press::jump, take_off});
        } else if (mark_.prize && mark_.box.min.y > tuning_.standing_height) {
            remedies_.push_back({Press::jump, take_off - mid_air_steering, false});
        }
        if (body_.airborne()) {
            remedies_.push_back({Press::dive, 0, false});
        }
        if (body_.can_air_jump() && !mark_.prize) {
            remedies_.push_back({Press::air_jump, take_off});
        }
    }

    /// Off the end of the deck that is underfoot, for a further press to steer on to another.
    void add_leap() {
        constexpr Ticks before_the_edge = 10;
        const Ticks arrival = mark_.when.first;
        for (Ticks tick = arrival; terrain_ != nullptr && tick > std::max(arrival - look_back, 0); --tick) {
            if (terrain_->at(tick - 1).height[lane_] > terrain_->at(tick).height[lane_] + runner::ledge_height) {
                remedies_.push_back({Press::jump, tick - before_the_edge - reflexes_.jitter, false});
                return;
            }
        }
    }

    /// Moving over early for a mark that follows too closely to leave time between the two.
    void add_head_start(const Course& course) {
        const int offered = remedies_.size();
        for (const Mark* next = &mark_ + 1;
             remedies_.size() == offered && next != course.end() && next->when.first <= mark_.when.last + look_back;
             ++next) {
            if (!lane_suits(*next, lane_)) {
                add_lane_changes(*next);
            }
        }
        for (int index = offered; index < remedies_.size(); ++index) {
            remedies_[index].comfortable = 0;
            remedies_[index].completes = false;
        }
    }

    const runner::Tuning& tuning_;
    const Reflexes& reflexes_;
    const Mark& mark_;
    const runner::Player& body_;
    const Terrain* terrain_;
    const runner::Handling& handling_;  // At the mark.
    int lane_;
    Remedies remedies_;
};

}  // namespace

Remedies remedies_for(const runner::Tuning& tuning, const Reflexes& reflexes, const Course& course, const Mark& mark,
                      const TimingEnvelope& envelope) {
    return RemedyList(tuning, reflexes, mark, envelope).list(course);
}

}  // namespace referee
