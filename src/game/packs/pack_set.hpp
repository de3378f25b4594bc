// Every pack that the game knows of, and the rules that are made of those which are on. It watches them for edits. New
// rules wait in it until LiveGame finds a moment to take them up. Seconds.
#pragma once

#include <set>

#include "data/saves/store.hpp"
#include "game/packs/pack_choice.hpp"

namespace game {

class PackSet {
public:
    static constexpr double between_looks = 0.5;
    /// Editors save in steps, so a change is read only once it has stood for this long.
    static constexpr double settling = 0.12;

    /// Loads `given`, and what the store says is on in the source's folder. The first two must outlive this. Throws
    /// core::InputError for a fault in the shipped records, the config or `given`, but never for one in the folder.
    PackSet(const PackSource& source, saves::Store& store, std::optional<core::NamedText> config = {},
            std::span<const PackPlace> given = {});

    /// Both stay at one address.
    const GameRules& rules() const { return rules_; }
    const present::PackList& list() const { return list_; }

    /// Looks for changes now and then, which is cheap. Packs that are off are read only while they are `on_show`.
    void watch(double seconds, bool on_show);
    /// Loads what has changed or been switched, or else checks one pack that is `on_show`. Returns whether there was
    /// anything to do, which takes longer than a frame.
    bool check(bool on_show);

    /// Whether a change has yet to be checked.
    bool changed() const { return changed_; }
    /// Whether there are rules newer than `rules`.
    bool waiting() const { return waiting_.has_value(); }
    /// Puts those in their place. Whatever still points into the old ones is safe for as long as the result is kept.
    GameRules take_up();

    /// Throws core::InputError, with the pack switched all the same, if the choice cannot be saved.
    void switch_pack(const std::string& key, bool on);
    /// In place of any with the same key, and switched on. Throws core::InputError, having changed nothing, if it is
    /// faulty.
    void add(const PackPlace& place, present::PackOrigin origin, content::Pack pack);

private:
    void start();
    void look_in_folder();
    void load();
    void publish_list();

    const PackSource* source_;
    saves::Store* store_;
    PackLoader loader_;
    std::set<std::string> switched_on_;  ///< Names in the folder.
    std::vector<PackEntry> entries_;
    GameRules rules_;
    std::optional<GameRules> waiting_;
    PackChoice loaded_;  ///< The versions in the newest rules, without the nulls.
    present::PackList list_;
    double until_look_ = between_looks;
    bool on_show_ = false;
    bool changed_ = false;
};

}  // namespace game
