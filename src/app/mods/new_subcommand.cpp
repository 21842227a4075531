#include "app/mods/subcommands.h"
#include "app/process.h"
#include "app/script_api.h"
#include "base/files.h"
#include "check/stubs.h"

namespace stillwell::app {
namespace {

std::string stubsText() {
    return check::editorStubs(check::Vocabulary(scriptApi()),
                              content::embeddedFile("binding_descriptions.txt").value());
}

Result<> writeModFile(const std::filesystem::path& file, std::string_view bytes) {
    namespace fs = std::filesystem;
    std::error_code error;
    if (fs::create_directories(file.parent_path(), error); error) {
        return fail("{}: cannot make this folder: {}", file.parent_path().string(), error.message());
    }
    return writeFile(file, bytes).map([&] {
        if (bytes.starts_with("#!")) {
            fs::permissions(file, fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                            fs::perm_options::add, error);
        }
    });
}

Result<> writeNewMod(const std::filesystem::path& folder) {
    constexpr std::string_view pattern = "new_mod/";
    namespace fs = std::filesystem;
    if (std::error_code error; folder.empty() || (fs::exists(folder, error) &&
                                                  !(fs::is_directory(folder, error) && fs::is_empty(folder, error)))) {
        return fail("'{}' is there already; name a new or empty folder", folder.string());
    }
    Result<> written = writeModFile(folder / "editor/stillwell.lua", stubsText());
    for (const content::EmbeddedFile& file : content::embeddedFiles()) {
        if (written && file.name.starts_with(pattern)) {
            written = writeModFile(folder / file.name.substr(pattern.size()), file.bytes);
        }
    }
    return written;
}

} // namespace

int printEditorStubs() {
    std::string stubs = stubsText();
    stubs.pop_back();
    return printLine(stubs) ? 0 : 1;
}

int makeNewMod(const std::string& folder) {
    if (const auto written = writeNewMod(folder); !written) {
        Log::toStandardError(written.error().message);
        return 1;
    }
    return printLine(fmt::format("Made a mod in {0}. Play it, and edit scripts/main.lua while it runs:\n"
                                 "  stillwell --mod \"{0}\"",
                                 folder))
               ? 0
               : 1;
}

} // namespace stillwell::app
