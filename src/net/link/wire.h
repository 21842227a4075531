#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

// Numbers and texts as the bytes of a packet. A number takes seven bits to the byte, the lowest first.
namespace stillwell::net {

/// What is wrong with a packet. It closes the link that the packet came by.
struct Malformed : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct WireWriter {
    void byte(std::uint8_t value) { bytes += static_cast<char>(value); }
    void number(std::uint64_t value);
    void text(std::string_view value);

    std::string bytes;
};

/// Each function throws Malformed if the packet does not hold what it asks for.
class WireReader {
public:
    explicit WireReader(std::string_view bytes) : rest_(bytes) {}

    std::uint8_t byte() { return take(1).front(); }
    std::uint64_t number(std::uint64_t most = UINT64_MAX);
    std::string_view text(std::size_t longest) { return take(number(longest)); }
    /// Text that is to be shown: UTF-8, on one line, with nothing in it that a terminal would obey.
    std::string label(std::size_t longest);
    std::string_view take(std::size_t count);
    std::string_view rest() { return take(rest_.size()); }

    [[nodiscard]] bool ended() const { return rest_.empty(); }
    void expectEnd() const;

private:
    std::string_view rest_;
};

/// The nearest text that `WireReader::label` accepts.
std::string asLabel(std::string_view text, std::size_t longest);

} // namespace stillwell::net
