#pragma once

#include "support/disc/byte_writer.h"

#include <vector>

namespace stillwell::test {

/// CRC-32, a bit at a time.
std::uint32_t crcOf(std::string_view text);

struct TestChunk {
    std::uint32_t type = 0;
    std::string payload; ///< It is padded to 16 bytes when written.
    std::uint32_t hash = 0;
};

std::string resourceBytes(std::string_view name, const std::vector<TestChunk>& chunks);
std::string packBytes(const std::vector<std::string>& resources);

/// A RenderWare section.
std::string sectionBytes(std::uint32_t type, std::string_view body);
std::string stringSectionBytes(std::string_view text);

} // namespace stillwell::test
