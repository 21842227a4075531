#include "base/files.h"
#include "base/text.h"
#include "content/disc/archive/volume_kinds.h"

// libcdio reads cue sheets too, but it ignores the name that they give, and its seeks in a BIN overflow at 2 GB.

namespace stillwell::content::disc {
namespace {

constexpr std::size_t maxCueSheetBytes = std::size_t{64} << 10;

/// The name in the first `FILE "name" BINARY`, without the folders of the machine that wrote it.
std::string_view firstFileOf(std::string_view text) {
    for (std::string_view line : splitAt(withoutByteOrderMark(text), '\n')) {
        if (equalIgnoringCase(takeWord(line), "FILE")) {
            const std::string_view path =
                line.starts_with('"') ? line.substr(1, line.find('"', 1) - 1) : takeWord(line);
            return path.substr(path.find_last_of("/\\") + 1);
        }
    }
    return {};
}

} // namespace

Result<std::filesystem::path> imageOfCueSheet(const std::filesystem::path& sheet) {
    const auto text = readFile(sheet, maxCueSheetBytes);
    if (!text) {
        return fail(text.error());
    }
    const std::string named(firstFileOf(*text));
    if (named.empty()) {
        return fail("{}: found a cue sheet with no FILE line; name the BIN itself", sheet.string());
    }
    // People rename the pair, and leave the text as it was.
    for (const std::string& name : {named, sheet.stem().string() + ".bin"}) {
        std::error_code error;
        for (const auto& file : std::filesystem::directory_iterator(sheet.parent_path() / ".", error)) {
            if (equalIgnoringCase(file.path().filename().string(), name) && file.is_regular_file(error)) {
                return sheet.parent_path() / file.path().filename();
            }
        }
    }
    return fail("{}: the cue sheet names '{}', which is not beside it", sheet.string(), named);
}

} // namespace stillwell::content::disc
