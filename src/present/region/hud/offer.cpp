#include "present/region/hud/offer.hpp"

#include "engine/unicode/direction.hpp"

namespace present {
namespace {

std::string_view verb_for(region::Use use) {
    using enum region::Use;
    switch (use) {
        case read: return "Read";
        case ring: return "Ring";
        case carry: return "Pick up";
        case push: return "Reset";
        case ride: return "Ride";
        case hole: return "Burrow";
        case door:
        case corridor: return "Enter";
        default: return "Use";
    }
}

}  // namespace

std::optional<Offer> offer_in(const region::Region& region) {
    if (const region::Villager* villager = region.within_earshot()) {
        return Offer{"Talk", "Talk to " + unicode::isolated(villager->record->name), true};
    }
    const region::Thing* thing = region.within_reach();
    const std::optional<region::Race>& race = region.scripts().race();
    // A racer on a pad who passes a sign means to jump.
    if (thing == nullptr || (race && (race->ticks() < 0 || thing->record->use == region::Use::read))) {
        return std::nullopt;
    }
    const region::ThingDef& record = *thing->record;
    const region::Things& things = region.scripts().things();
    const bool held = thing == things.carried();
    const std::string_view let_go = things.plate_ahead(region.hero()) != nullptr ? "Place" : "Drop";
    const std::string_view verb = held ? let_go : verb_for(record.use);
    const std::string action = held || record.prompt.empty() ? std::string(verb) : unicode::isolated(record.prompt);
    if (!held && !record.prompt.empty() && record.name.starts_with(record.prompt)) {
        return Offer{verb, record.name};
    }
    return Offer{verb, record.name.empty() ? action : action + " · " + unicode::isolated(record.name)};
}

}  // namespace present
