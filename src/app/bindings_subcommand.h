#pragma once

namespace stillwell::app {

/// `stillwell bindings`. Gives the exit status.
int listBindings(bool asJson);
/// `stillwell bindings --markdown`. Gives the exit status.
int printBindingReference();

} // namespace stillwell::app
