#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace stillwell::net {

/// Eight letters and digits that are hard to misread, as in "K7QM-2XPD": 40 bits.
std::string makeJoinCode();
/// What counts of a code: not its letter case, its spaces or its dashes.
std::string joinCodeEssence(std::string_view code);

/// Encrypts and signs the packets of one link. No two that one side sends may have the same number.
class Cipher {
public:
    using Key = std::array<unsigned char, 32>;

    Cipher(const Key& sending, const Key& receiving) : sending_(sending), receiving_(receiving) {}

    [[nodiscard]] std::string seal(std::string_view message, std::uint64_t number) const;
    /// Nothing, unless the other side sealed exactly this under that number.
    [[nodiscard]] std::optional<std::string> open(std::string_view sealed, std::uint64_t number) const;

private:
    Key sending_;
    Key receiving_;
};

/// Makes a Cipher of a join code, in the manner of CPace: a Diffie-Hellman exchange on ristretto255, whose generator
/// is a hash of the code. What travels tells a listener nothing about the code, and lets a stranger try one guess.
class KeyExchange {
public:
    static constexpr std::size_t saltBytes = 16;
    static constexpr std::size_t shareBytes = 32;

    /// The guest's, new for each attempt.
    static std::string makeSalt();

    KeyExchange(std::string_view code, std::string_view salt);

    /// For the other side.
    [[nodiscard]] const std::string& share() const { return share_; }
    /// With another code on the other side, neither can open the other's packets. Throws Malformed.
    [[nodiscard]] Cipher finish(std::string_view theirShare, bool asHost) const;

private:
    std::string salt_;
    std::array<unsigned char, 32> secret_{};
    std::string share_;
};

} // namespace stillwell::net
