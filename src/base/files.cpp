#include "base/files.h"

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>
#include <random>

namespace stillwell {
namespace {

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

File openFile(const std::filesystem::path& path, const char* mode) {
    return {std::fopen(path.string().c_str(), mode), std::fclose};
}

std::error_code writeInPlace(const std::filesystem::path& path, std::string_view bytes) {
    File file = openFile(path, "wb");
    const bool written = file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
                         std::fclose(file.release()) == 0;
    return written ? std::error_code{} : std::error_code(errno, std::generic_category());
}

std::error_code writeAndRename(const std::filesystem::path& path, std::string_view bytes) {
    // Two running copies must not share a temporary file.
    auto temporary = path;
    temporary += fmt::format(".{:08x}.tmp", std::random_device{}());
    std::error_code error = writeInPlace(temporary, bytes);
    if (!error) {
        std::filesystem::rename(temporary, path, error);
    }
    if (std::error_code ignored; error) {
        std::filesystem::remove(temporary, ignored);
    }
    return error;
}

} // namespace

Result<std::string> readFile(const std::filesystem::path& path, std::size_t maxBytes) {
    const File file = openFile(path, "rb");
    std::string bytes;
    std::array<char, 65536> block;
    while (file && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0) {
        bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
        if (bytes.size() > maxBytes) {
            return fail("{}: the file is over the limit of {} KB", path.string(), maxBytes >> 10);
        }
    }
    if (!file || std::ferror(file.get()) != 0) {
        return fail("{}: cannot read it: {}", path.string(), std::strerror(errno));
    }
    return bytes;
}

Result<> writeFile(const std::filesystem::path& path, std::string_view bytes) {
    // Renaming over a device, a pipe or a link would replace it, not write to it.
    std::error_code error;
    if (std::filesystem::is_other(path, error)) {
        error = writeInPlace(path, bytes);
    } else if (const auto target = std::filesystem::weakly_canonical(path, error); !error) {
        error = writeAndRename(target, bytes);
    }
    if (error) {
        return fail("{}: cannot write it: {}", path.string(), error.message());
    }
    return {};
}

} // namespace stillwell
