#include "app/debug/keyboard_typing.h"

#include <SDL.h>

namespace stillwell::app {

bool typeIntoPadMenu(devmenu::PadMenu& menu, const SDL_Event& event) {
    using devmenu::EditKey;
    static const std::map<SDL_Keycode, EditKey> editKeys{
        {SDLK_RETURN, EditKey::Enter},  {SDLK_KP_ENTER, EditKey::Enter},
        {SDLK_ESCAPE, EditKey::Escape}, {SDLK_BACKSPACE, EditKey::Backspace},
        {SDLK_DELETE, EditKey::Delete}, {SDLK_LEFT, EditKey::Left},
        {SDLK_RIGHT, EditKey::Right},   {SDLK_HOME, EditKey::Home},
        {SDLK_END, EditKey::End},       {SDLK_UP, EditKey::Up},
        {SDLK_DOWN, EditKey::Down},     {SDLK_TAB, EditKey::Tab}};
    if (menu.editor() == nullptr || (event.type != SDL_TEXTINPUT && event.type != SDL_KEYDOWN)) {
        return false;
    }
    if (event.type == SDL_TEXTINPUT) {
        menu.type(event.text.text);
    } else if (const auto key = editKeys.find(event.key.keysym.sym); key != editKeys.end()) {
        menu.press(key->second);
    } else if (event.key.keysym.sym == SDLK_v && (event.key.keysym.mod & KMOD_CTRL) != 0) {
        const std::unique_ptr<char, void (*)(void*)> pasted(SDL_GetClipboardText(), SDL_free);
        menu.type(pasted.get());
    }
    return true;
}

} // namespace stillwell::app
