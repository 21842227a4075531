#pragma once

#include "check/vocabulary.h"

namespace stillwell::check {

/// LuaLS annotations for every binding, described by the text of data/binding_descriptions.txt, and for the engine's
/// other globals.
std::string editorStubs(const Vocabulary& vocabulary, std::string_view descriptions);

} // namespace stillwell::check
