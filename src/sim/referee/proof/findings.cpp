#include "sim/referee/proof/findings.hpp"

#include <algorithm>

namespace referee {
namespace {

void keep_example(std::vector<Unfairness>& examples, Unfairness example) {
    const bool new_subject = std::ranges::count(examples, example.subject, &Unfairness::subject) == 0;
    if (new_subject && examples.size() < Findings::most_examples) {
        examples.push_back(std::move(example));
    }
}

}  // namespace

void Findings::report(Unfairness unfairness) {
    ++unfair_cases;
    keep_example(examples, std::move(unfairness));
}

void Findings::merge(const Findings& other) {
    cases += other.cases;
    unfair_cases += other.unfair_cases;
    for (const Unfairness& example : other.examples) {
        keep_example(examples, example);
    }
    reaction = other.reaction.ticks < reaction.ticks ? other.reaction : reaction;
    window = other.window.ticks < window.ticks ? other.window : window;
}

}  // namespace referee
