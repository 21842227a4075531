#pragma once

#include "assets/movie.h"

#include <optional>

namespace stillwell::content {

/// Movies by name, in any letter case. Each is read when it is first asked for, and once only.
class MovieShelf {
public:
    using Reader = std::function<Result<Movie>()>;

    /// Takes the place of any of that name.
    void put(std::string_view name, Reader reader);

    [[nodiscard]] Result<std::shared_ptr<const Movie>> find(std::string_view name) const;
    /// In capitals, and in order.
    [[nodiscard]] std::vector<std::string> names() const;

private:
    struct Entry {
        Reader reader;
        std::optional<Result<std::shared_ptr<const Movie>>> movie;
    };

    std::map<std::string, std::shared_ptr<Entry>> entries_;
};

} // namespace stillwell::content
