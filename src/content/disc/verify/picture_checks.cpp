#include "content/disc/formats/dictionary_places.h"
#include "content/disc/formats/renderware.h"
#include "content/disc/formats/sprite_sheet.h"
#include "content/disc/verify/archive_checks.h"

#include <algorithm>

namespace stillwell::content::disc {
namespace {

constexpr std::uint32_t courtyardStamp = 0x1803FFFF;

std::string labelOfFormat(std::uint16_t format) {
    const bool known = format == 0x2504 || format == 0x4504 || format == 0xC504 || format == 0xA504;
    return known ? fmt::format("textures of format {:04X}", format) : "textures of other formats";
}

bool isPublishedFirstTexture(const NativeTexture& texture) {
    return texture.name == "civl_hl_br5" && texture.width == 128 && texture.height == 128 && texture.depth == 8 &&
           std::ranges::all_of(decodeTexture(texture).pixels, [](Color pixel) { return pixel.a == 255; });
}

class TextureCheck final : public FormatCheck {
public:
    TextureCheck()
        : FormatCheck("Textures", {{"dictionaries", 20'319},
                                   {"empty dictionaries", 556},
                                   {"textures", 42'305},
                                   {"textures in the older format", 94},
                                   {"distinct names", 14'602},
                                   {"textures of format 2504", 32'342},
                                   {"textures of format 4504", 9'222},
                                   {"textures of format C504", 532},
                                   {"textures of format A504", 209},
                                   {"textures of other formats", 0},
                                   {"clamped textures", 31},
                                   {"textures with an alpha above 128", 0},
                                   {"entry 0 has its name and size, and is opaque", 1}}) {}

    void seeEntry(const Disc& /*disc*/, const Entry& entry, EntryKind kind, const ByteReader& bytes) override {
        // The survey reports a container that cannot be taken apart.
        const auto dictionaries = attempt([&] { return dictionariesIn(bytes, kind); });
        for (const ByteReader& dictionary : dictionaries.value_or(std::vector<ByteReader>{})) {
            tolerate([&] { seeDictionary(entry, dictionary); });
        }
    }

private:
    void seeDictionary(const Entry& entry, ByteReader stream) {
        ByteReader header = stream;
        const bool older = readSection(header).stamp == courtyardStamp;
        const std::vector<NativeTexture> textures = readTextureDictionary(stream);
        count("dictionaries");
        count("empty dictionaries", textures.empty());
        for (const NativeTexture& texture : textures) {
            count("textures");
            count("textures in the older format", older);
            count("distinct names", names_.insert(texture.name).second);
            count(labelOfFormat(texture.format));
            count("clamped textures", texture.clampsU || texture.clampsV);
            count("textures with an alpha above 128",
                  std::ranges::any_of(texture.palette, [](Color each) { return each.a > 128; }));
            count("entry 0 has its name and size, and is opaque", entry.index == 0 && isPublishedFirstTexture(texture));
        }
    }

    std::set<std::string> names_;
};

class SheetCheck final : public FormatCheck {
public:
    SheetCheck()
        : FormatCheck("Sprite sheets", {{"sheets", 1'335},
                                        {"sheets with a font", 7},
                                        {"rectangles out of range or order", 0},
                                        {"listed sheets that can be read", 576},
                                        {"rectangles in listed sheets", 1'547}}) {}

    void seeResource(const Disc& /*disc*/, const Entry& /*entry*/, const Resource& resource) override {
        if (resource.has(ChunkType::SpriteRectangles)) {
            const SpriteSheet sheet = readSpriteSheet(resource);
            count("sheets");
            count("sheets with a font", sheet.firstGlyph.has_value());
            count("rectangles out of range or order",
                  std::ranges::count(sheet.rectangles, false, &SheetRectangle::isSound));
        }
    }

    void finish(const Disc& disc) override {
        for (const std::uint32_t hash : disc.lists().sheets) {
            tolerate([&] {
                count("rectangles in listed sheets", readSpriteSheet(disc.resource(hash)).rectangles.size());
                count("listed sheets that can be read");
            });
        }
    }
};

} // namespace

std::unique_ptr<FormatCheck> makeTextureCheck() {
    return std::make_unique<TextureCheck>();
}

std::unique_ptr<FormatCheck> makeSheetCheck() {
    return std::make_unique<SheetCheck>();
}

} // namespace stillwell::content::disc
