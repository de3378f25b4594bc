// Reads the values of a saved file as people write them. What is plain is accepted: a name in any letter case, "80"
// for 80, "on" for true. The rest is left unread and is described in Findings. Private to saves.
#pragma once

#include <algorithm>
#include <cmath>
#include <map>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace saves {

struct Findings {
    /// What could not be taken as it is written, in words for the player.
    std::vector<std::string> faults;
    /// The JSON text of members that are like none that this release knows, by JSON pointer. A later release may have
    /// written them.
    std::map<std::string, std::string> foreign;
};

/// One value, and where it is in its file. A `read` that meets the wrong thing leaves its target alone.
class Member {
public:
    /// The document and the findings must outlive this.
    Member(const nlohmann::json& value, Findings& findings, std::string path = {})
        : value_(&value), findings_(&findings), path_(std::move(path)) {}

    const nlohmann::json& json() const { return *value_; }
    /// Adds the fault `"path" is VALUE, CAUSE`.
    void refuse(std::string_view cause) const;

    bool read(bool& target) const;
    bool read(std::string& target) const;
    std::optional<double> number() const;
    /// The place in `words` of the one that is written.
    std::optional<std::size_t> choice(std::span<const std::string> words) const;

    /// A number outside the range is a fault, and is taken as the nearest inside it.
    template <class Number>
    bool read(Number& target, double least, double most) const {
        const std::optional<double> value = number_within(least, most);
        if (value) {
            target = static_cast<Number>(std::is_integral_v<Number> ? std::round(*value) : *value);
        }
        return value.has_value();
    }

    std::vector<Member> elements() const;
    /// The members of an object whose names are data.
    std::vector<std::pair<std::string, Member>> entries() const;

private:
    friend class Members;

    Member child(const std::string& key, const nlohmann::json& value) const;
    std::optional<double> number_within(double least, double most) const;

    const nlohmann::json* value_;
    Findings* findings_;
    std::string path_;  ///< As a JSON pointer.
};

/// An object whose members have fixed names. Ask for each, and then `finish`.
class Members {
public:
    explicit Members(Member object);

    std::optional<Member> find(const std::string& name);
    /// Its absence is a fault.
    std::optional<Member> require(const std::string& name);

    template <class Value, class... Range>
    void read(const std::string& name, Value& target, Range... range) {
        if (const std::optional<Member> member = find(name)) {
            member->read(target, range...);
        }
    }

    /// Adds a fault that no single value shows.
    void report(std::string fault) const { object_.findings_->faults.push_back(std::move(fault)); }

    enum class Unknown { fault, foreign };

    /// Reports the members that nobody asked for. One that is nearly a known name is always a fault, and those names
    /// are returned.
    std::vector<std::string> finish(Unknown unknown = Unknown::fault) const;

private:
    Member object_;
    std::vector<std::string> known_;
    std::vector<std::string> found_;  ///< As they are spelt in the file.
};

/// An id of a record as the game spells it: in lower case, with underscores for spaces.
std::string plain_id(std::string written);

}  // namespace saves
