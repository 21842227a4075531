#pragma once

#include "bindings/table/binding_table.h"

namespace stillwell::bindings {

/// The page docs/bindings.md, from the table and the text of data/binding_descriptions.txt, whose head gives its
/// format. It fails, with every fault, if a binding that does anything has no description.
Result<std::string> referenceMarkdown(const BindingTable& table, std::string_view descriptions);

} // namespace stillwell::bindings
