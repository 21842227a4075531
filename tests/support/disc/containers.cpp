#include "support/disc/containers.h"

namespace stillwell::test {

std::uint32_t crcOf(std::string_view text) {
    std::uint32_t crc = 0xFFFFFFFF;
    for (const char character : text) {
        crc ^= static_cast<std::uint8_t>(character);
        for (int bit = 0; bit < 8; ++bit) {
            crc = crc >> 1 ^ ((crc & 1) != 0 ? 0xEDB88320 : 0);
        }
    }
    return ~crc;
}

std::string resourceBytes(std::string_view name, const std::vector<TestChunk>& chunks) {
    ByteWriter body;
    for (const TestChunk& chunk : chunks) {
        const std::string payload = ByteWriter().bytes(chunk.payload).align(16).str();
        body.u32(chunk.type, payload.size(), 0, chunk.hash).bytes(payload);
    }
    return ByteWriter().u32(chunks.size(), body.size() - 16 * chunks.size(), 0, crcOf(name)).bytes(body.str()).str();
}

std::string packBytes(const std::vector<std::string>& resources) {
    std::string body;
    for (const std::string& resource : resources) {
        body += resource;
    }
    return ByteWriter().u32(resources.size(), body.size(), 0, crcOf("package")).bytes(body).str();
}

std::string sectionBytes(std::uint32_t type, std::string_view body) {
    return ByteWriter().u32(type, body.size(), 0x1C02000A).bytes(body).str();
}

std::string stringSectionBytes(std::string_view text) {
    return sectionBytes(0x02, ByteWriter().bytes(text).u8(0).align(4).str());
}

} // namespace stillwell::test
