#include "base/image.h"

#include <stb_image.h>
#include <stb_image_write.h>

#include <cstring>
#include <memory>

namespace stillwell {

std::string encodePng(const Image& image) {
    std::string png;
    const auto append = [](void* out, void* bytes, int size) {
        static_cast<std::string*>(out)->append(static_cast<const char*>(bytes), size);
    };
    stbi_write_png_to_func(append, &png, image.width, image.height, sizeof(Color), image.pixels.data(), 0);
    return png;
}

Result<Image> decodeImage(std::string_view bytes) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const int size = static_cast<int>(bytes.size());
    int width = 0;
    int height = 0;
    if (stbi_info_from_memory(data, size, &width, &height, nullptr) != 0 && std::max(width, height) > maxImageSide) {
        return fail("the picture is {} x {}; scale it to at most {} pixels a side", width, height, maxImageSide);
    }
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(data, size, &width, &height, nullptr, sizeof(Color)), stbi_image_free);
    if (!pixels) {
        return fail("not a readable picture ({}); save it as a PNG", stbi_failure_reason());
    }
    Image image(width, height);
    std::memcpy(static_cast<void*>(image.pixels.data()), pixels.get(), image.pixels.size() * sizeof(Color));
    return image;
}

} // namespace stillwell
