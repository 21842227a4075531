#include "app/config_folder.h"

#include <SDL.h>

#include <memory>

namespace stillwell::app {

std::filesystem::path configFolder() {
    const std::unique_ptr<char, void (*)(void*)> folder(SDL_GetPrefPath("", "stillwell"), SDL_free);
    return folder ? folder.get() : ".stillwell";
}

} // namespace stillwell::app
