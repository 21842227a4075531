#include "content/disc/archive/name_hash.h"

#include "base/text.h"

#include <zlib.h>

namespace stillwell::content::disc {

std::uint32_t nameHash(std::string_view name) {
    return static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<const Bytef*>(name.data()), name.size()));
}

std::uint32_t entryHash(std::string_view name) {
    return nameHash("./ee_files/" + lowerCase(name));
}

std::string entryNameOfResource(std::uint32_t resourceHash) {
    return std::to_string(resourceHash);
}

} // namespace stillwell::content::disc
