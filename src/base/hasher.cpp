#include "base/hasher.h"

#include <xxhash.h>

namespace stillwell {

void Hasher::addBytes(std::string_view bytes) {
    addWord(XXH3_64bits(bytes.data(), bytes.size()));
}

} // namespace stillwell
