#pragma once

namespace stillwell::app {

/// `stillwell bindings`. Gives the exit status.
int listBindings(bool asJson);

} // namespace stillwell::app
