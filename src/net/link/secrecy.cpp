#include "net/link/secrecy.h"

#include "base/text.h"
#include "net/link/wire.h"

#include <sodium.h>

#include <algorithm>

namespace stillwell::net {
namespace {

const unsigned char* bytesOf(std::string_view text) {
    return reinterpret_cast<const unsigned char*>(text.data()); // NOLINT(bugprone-suspicious-stringview-data-usage)
}

unsigned char* bytesOf(std::string& text) {
    return reinterpret_cast<unsigned char*>(text.data());
}

void startSodium() {
    if (sodium_init() < 0) {
        throw std::runtime_error("libsodium cannot start, as the system gives it no random numbers");
    }
}

/// Each part goes in with its length, so that no two lists give the same bytes.
std::array<unsigned char, 64> digestOf(std::initializer_list<std::string_view> parts) {
    WireWriter all;
    for (const std::string_view part : parts) {
        all.text(part);
    }
    std::array<unsigned char, 64> digest{};
    crypto_generichash(digest.data(), digest.size(), bytesOf(all.bytes), all.bytes.size(), nullptr, 0);
    return digest;
}

std::array<unsigned char, crypto_aead_chacha20poly1305_IETF_NPUBBYTES> nonceOf(std::uint64_t number) {
    std::array<unsigned char, crypto_aead_chacha20poly1305_IETF_NPUBBYTES> nonce{};
    for (std::size_t index = 0; number != 0; number >>= 8) {
        nonce[index++] = number & 0xFF;
    }
    return nonce;
}

} // namespace

std::string makeJoinCode() {
    constexpr std::string_view letters = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
    startSodium();
    std::string code = "....-....";
    for (char& letter : code) {
        letter = letter == '.' ? letters[randombytes_uniform(letters.size())] : letter;
    }
    return code;
}

std::string joinCodeEssence(std::string_view code) {
    std::string essence = lowerCase(trimmed(code));
    std::erase_if(essence, [](char letter) { return letter == ' ' || letter == '-'; });
    return essence;
}

std::string Cipher::seal(std::string_view message, std::uint64_t number) const {
    std::string sealed(message.size() + crypto_aead_chacha20poly1305_IETF_ABYTES, '\0');
    crypto_aead_chacha20poly1305_ietf_encrypt(bytesOf(sealed), nullptr, bytesOf(message), message.size(), nullptr, 0,
                                              nullptr, nonceOf(number).data(), sending_.data());
    return sealed;
}

std::optional<std::string> Cipher::open(std::string_view sealed, std::uint64_t number) const {
    std::string message(sealed.size(), '\0');
    unsigned long long size = 0;
    if (crypto_aead_chacha20poly1305_ietf_decrypt(bytesOf(message), &size, nullptr, bytesOf(sealed), sealed.size(),
                                                  nullptr, 0, nonceOf(number).data(), receiving_.data()) != 0) {
        return std::nullopt;
    }
    message.resize(size);
    return message;
}

std::string KeyExchange::makeSalt() {
    startSodium();
    std::string salt(saltBytes, '\0');
    randombytes_buf(salt.data(), salt.size());
    return salt;
}

KeyExchange::KeyExchange(std::string_view code, std::string_view salt) : salt_(salt), share_(shareBytes, '\0') {
    startSodium();
    std::array<unsigned char, crypto_core_ristretto255_BYTES> generator{};
    crypto_core_ristretto255_from_hash(generator.data(),
                                       digestOf({"stillwell generator", joinCodeEssence(code), salt}).data());
    do {
        crypto_core_ristretto255_scalar_random(secret_.data());
    } while (crypto_scalarmult_ristretto255(bytesOf(share_), secret_.data(), generator.data()) != 0);
}

Cipher KeyExchange::finish(std::string_view theirShare, bool asHost) const {
    std::string common(shareBytes, '\0');
    if (theirShare.size() != shareBytes ||
        crypto_scalarmult_ristretto255(bytesOf(common), secret_.data(), bytesOf(theirShare)) != 0) {
        throw Malformed("its key is not one");
    }
    const std::string_view ours = share_;
    const auto keys =
        digestOf({"stillwell keys", salt_, common, asHost ? ours : theirShare, asHost ? theirShare : ours});
    Cipher::Key hosts{};
    Cipher::Key guests{};
    std::copy_n(keys.begin(), hosts.size(), hosts.begin());
    std::copy_n(keys.begin() + hosts.size(), guests.size(), guests.begin());
    return asHost ? Cipher(hosts, guests) : Cipher(guests, hosts);
}

} // namespace stillwell::net
