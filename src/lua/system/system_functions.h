#pragma once

#include "lua/call.h"

#include <cstdio>

// The parts of the io library that need no file handle.
namespace stillwell::lua {

/// Gives a value that is not nil, or else nil, the text of errno and its number.
void pushOutcome(Call& call, bool succeeded);

/// Gives what `read` does for the format in this argument. False if that is nil.
bool readByFormat(Call& call, std::FILE* file, int argument);
std::string readRest(std::FILE* file);

void systemClock(Call& call);
void systemDate(Call& call);
void systemExecute(Call& call);
void systemExit(Call& call);
void systemGetEnv(Call& call);
void systemGetInfo(Call& call);
void systemRemove(Call& call);
void systemRename(Call& call);
void systemSetLocale(Call& call);
void systemTmpName(Call& call);

} // namespace stillwell::lua
