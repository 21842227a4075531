#include "content/disc/formats/renderware.h"

namespace stillwell::content::disc {

Section readSection(ByteReader& stream) {
    const SectionType type{stream.u32()};
    const std::uint32_t size = stream.u32();
    const std::uint32_t stamp = stream.u32();
    return {type, stamp, stream.take(size)};
}

ByteReader readSection(ByteReader& stream, SectionType type) {
    if (const std::uint32_t found = ByteReader(stream).u32(); SectionType{found} != type) {
        stream.reject(fmt::format("expected a RenderWare section of type 0x{:X}, and found 0x{:X}",
                                  static_cast<std::uint32_t>(type), found));
    }
    return readSection(stream).body;
}

std::string readStringSection(ByteReader& stream) {
    ByteReader body = readSection(stream, SectionType::String);
    return std::string(body.text(body.size()));
}

std::optional<ByteReader> findSection(ByteReader sections, SectionType type) {
    while (!sections.atEnd()) {
        if (Section section = readSection(sections); section.type == type) {
            return std::move(section.body);
        }
    }
    return std::nullopt;
}

} // namespace stillwell::content::disc
