#include "content/builtin/clips/builtin_animations.h"

#include "content/builtin/embedded.h"

namespace stillwell::content {

std::vector<ClipFile> builtinClipFiles() {
    std::vector<ClipFile> files;
    for (const EmbeddedFile& file : embeddedFiles()) {
        if (file.name.starts_with("clips/")) {
            files.insert(file.name == "clips/poses.clips" ? files.begin() : files.end(), {file.name, file.bytes});
        }
    }
    return files;
}

const std::shared_ptr<const AnimationSet>& builtinAnimations() {
    // A test reads the same files and prints any error in them.
    static const auto set = std::make_shared<const AnimationSet>(readClipFiles(builtinClipFiles()).value());
    return set;
}

} // namespace stillwell::content
