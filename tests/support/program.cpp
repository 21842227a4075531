#include "support/program.h"

#include "base/files.h"

#include <cstdlib>
#include <stdexcept>
#include <sys/wait.h>

namespace stillwell::test {

ScratchFolder::ScratchFolder() {
    std::string name = std::filesystem::temp_directory_path() / "stillwell café XXXXXX";
    path_ = mkdtemp(name.data());
}

ScratchFolder::~ScratchFolder() {
    std::filesystem::remove_all(path_);
}

std::filesystem::path ScratchFolder::write(const std::string& name, std::string_view bytes) const {
    auto file = path_ / name;
    std::filesystem::create_directories(file.parent_path());
    if (const auto written = writeFile(file, bytes); !written) {
        throw std::runtime_error(written.error().message);
    }
    return file;
}

std::string ScratchFolder::read(const std::string& name) const {
    return readFile(path_ / name).value_or("");
}

ShellResult runShell(const ScratchFolder& folder, std::string_view script) {
    const auto programs = std::filesystem::canonical("/proc/self/exe").parent_path();
    folder.write(".script",
                 fmt::format("export PATH='{}':$PATH ROOT='{}' XDG_CONFIG_HOME=$PWD/config XDG_DATA_HOME=$PWD/config\n"
                             "unset DISPLAY WAYLAND_DISPLAY\n{}\n",
                             programs.string(), std::filesystem::current_path().string(), script));
    const auto line =
        fmt::format("cd '{}' && timeout 300 bash .script </dev/null >.out 2>.err", folder.path().string());
    const int status = std::system(line.c_str());
    return {WEXITSTATUS(status), folder.read(".out"), folder.read(".err")};
}

} // namespace stillwell::test
