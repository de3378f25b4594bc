#include "data/saves/formats/synchronise.hpp"

#include <nlohmann/json.hpp>

#include "data/saves/formats/save_format.hpp"
#include "data/saves/formats/saved_file.hpp"
#include "data/saves/formats/settings_format.hpp"
#include "sim/region/story/misspelt_ids.hpp"

namespace saves {
namespace {

template <class Value>
constexpr Format format_of{};
template <>
constexpr Format format_of<Leaderboards>{"leaderboard.json", 2};
template <>
constexpr Format format_of<Profile>{"save.json", 2};
template <>
constexpr Format format_of<DailyBoards>{"daily.json", 1};
template <>
constexpr Format format_of<Settings>{"settings.json", 1, true};
template <>
constexpr Format format_of<Career>{"career.json", 1};
template <>
constexpr Format format_of<RecordedRuns>{"recorded.json", 1};

template <class Value>
Format format_in(const Storage& storage) {
    return std::is_same_v<Value, SeparateBoards> ? Format{storage.board_file, 1} : format_of<Value>;
}

template <class Value>
Contents plain_contents(Value& value) {
    return {.decode = [&value](const json::Field& file) { decode(file, value); },
            .encode = [&value] { return encode(value); },
            .summary = [&value] { return summary(value); },
            .clear = [&value] { value = Value(); }};
}

template <class Value>
Contents contents_of(const Storage& /*storage*/, Value& value) {
    return plain_contents(value);
}

Contents contents_of(const Storage& /*storage*/, Settings& settings) {
    Contents contents = plain_contents(settings);
    contents.assume_safest = [&settings] {
        settings.comfort.no_flashes = true;
        settings.comfort.reduced_motion = true;
        return "Flashes and motion are off until you turn them on in Settings.";
    };
    return contents;
}

Contents contents_of(const Storage& storage, Profile& profile) {
    Profile good;
    SavedFile(storage.store, format_of<Profile>, Store::Intent::read, plain_contents(good), storage.notices)
        .read_last_good();
    Contents contents = plain_contents(profile);
    contents.decode = [&, before = good.progress.value_or(region::Progress())](const json::Field& file) {
        decode(file, profile);
        if (profile.progress) {
            for (std::string& slip : region::mend_ids(storage.content, before, *profile.progress)) {
                file.complain(std::move(slip));
            }
        }
    };
    return contents;
}

}  // namespace

template <class Value>
SaveStatus synchronise(const Storage& storage, Value& held,
                       const std::type_identity_t<std::function<void(Value&)>>& edit) {
    Value value;
    const Store::Intent intent = edit ? Store::Intent::write : Store::Intent::read;
    SavedFile file(storage.store, format_in<Value>(storage), intent, contents_of(storage, value), storage.notices);
    SaveStatus status = file.read();
    held = value;
    if (status.ok() && edit) {
        edit(value);
        status = file.write();
    }
    if (status.ok()) {
        held = value;
    } else {
        storage.notices.add(status.message);
    }
    return status;
}

template SaveStatus synchronise(const Storage&, Leaderboards&, const std::function<void(Leaderboards&)>&);
template SaveStatus synchronise(const Storage&, Profile&, const std::function<void(Profile&)>&);
template SaveStatus synchronise(const Storage&, DailyBoards&, const std::function<void(DailyBoards&)>&);
template SaveStatus synchronise(const Storage&, SeparateBoards&, const std::function<void(SeparateBoards&)>&);
template SaveStatus synchronise(const Storage&, Settings&, const std::function<void(Settings&)>&);
template SaveStatus synchronise(const Storage&, Career&, const std::function<void(Career&)>&);
template SaveStatus synchronise(const Storage&, RecordedRuns&, const std::function<void(RecordedRuns&)>&);

bool a_board_is_aside(const Store& store) {
    return SavedFile::has_been_kept_aside(store, format_of<Leaderboards>) ||
           SavedFile::has_been_kept_aside(store, format_of<DailyBoards>);
}

bool has_settings(const Store& store) {
    return store.contains(std::string(format_of<Settings>.file_name));
}

}  // namespace saves
