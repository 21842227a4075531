#pragma once

#include "pages/workbench.h"

namespace stillwell::pages {

/// One binding's page: an editor for each argument, and the call.
class NativeCall {
public:
    NativeCall(Workbench& bench, int id);
    void fill(Page& page);

private:
    struct Argument {
        double number = 0;
        std::string text; ///< A string, or a table's elements between commas.
    };

    [[nodiscard]] const bindings::Form& form() const { return binding_.signature.forms[form_]; }
    void chooseForm(std::size_t index);
    void addEditor(Page& page, std::size_t index);
    void addHandlePicker(Page& page, std::size_t index);
    [[nodiscard]] std::string sourceOf(std::size_t index) const;
    [[nodiscard]] std::string callText() const;
    Outcome call();

    Workbench& bench_;
    int id_;
    const bindings::Binding& binding_;
    std::size_t form_ = 0;
    std::vector<Argument> arguments_;
    std::size_t passed_ = 0;
    Journal log_{50};
};

} // namespace stillwell::pages
