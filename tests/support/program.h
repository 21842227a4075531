#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace stillwell::test {

/// A folder that is removed with its owner. Its name has a space and an accent, as users' folders do.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    /// Makes the file and its folders, and gives its path.
    std::filesystem::path write(const std::string& name, std::string_view bytes) const;
    /// Empty if there is no such file.
    [[nodiscard]] std::string read(const std::string& name) const;

private:
    std::filesystem::path path_;
};

struct ShellResult {
    int status = 0;
    std::string out;
    std::string err;
};

/// Runs a bash script in `folder` with no display, the built program on its PATH, and the project's root in $ROOT.
ShellResult runShell(const ScratchFolder& folder, std::string_view script);

} // namespace stillwell::test
