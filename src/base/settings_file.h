#pragma once

#include "base/result.h"

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace stillwell {

struct Setting {
    std::string name;
    std::string value;

    bool operator==(const Setting&) const = default;
};

/// A file of `name = value` lines that people may also edit by hand. `#` starts a comment; names ignore letter case.
class SettingsFile {
public:
    using Reader = std::function<Result<>(std::string_view name, std::string_view value)>;
    using NameTest = std::function<bool(std::string_view name)>;

    /// `heading` is the comment that a new file begins with.
    SettingsFile(std::filesystem::path path, std::string heading)
        : path_(std::move(path)), heading_(std::move(heading)) {}

    /// Gives every good line to `read`, and then fails with the first bad one. A missing file is an empty one.
    Result<> load(const Reader& read);

    /// Writes `settings`, and removes the other lines whose names are `ours`. Comments and all other settings stay
    /// as the file has them now. A file with a bad line is first copied to NAME.bad.
    Result<> save(std::span<const Setting> settings, const NameTest& ours);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
    std::string heading_;
    bool damaged_ = false;
};

} // namespace stillwell
