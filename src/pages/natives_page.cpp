#include "base/text.h"
#include "pages/native_call.h"
#include "pages/pages.h"

namespace stillwell::pages {
namespace {

class NativesPage {
public:
    explicit NativesPage(Workbench& bench) : bench_(bench) {}

    void fill(Page& page) {
        const auto all = bench_.bindings.bindings();
        // The table has each category in one run, and our own `Dev.` functions last.
        for (int first = 0, end = 0; first < std::ssize(all) && !all[first].ours; first = end) {
            int implemented = 0;
            for (; end < std::ssize(all) && all[end].signature.category == all[first].signature.category; ++end) {
                implemented += all[end].status == bindings::Status::Implemented ? 1 : 0;
            }
            page.add(Submenu(std::string(all[first].signature.category),
                             [this, first, end](Page& category) { fillCategory(category, first, end); })
                         .tagged(std::to_string(end - first))
                         .describe(fmt::format("{} of {} implemented", implemented, end - first)));
        }
    }

private:
    void fillCategory(Page& page, int first, int end) {
        for (int id = first; id < end; ++id) {
            const bindings::Binding& binding = bench_.bindings.bindings()[id];
            const auto fillCall = [this, id](Page& call) {
                calls_.try_emplace(id, bench_, id).first->second.fill(call);
            };
            page.add(Submenu(std::string(binding.signature.name), fillCall)
                         .sealed()
                         .tagged(std::string(bindings::statusName(binding.status)))
                         .describe(helpFor(binding.signature)));
        }
    }

    std::string helpFor(const bindings::Signature& signature) {
        if (descriptions_.empty()) {
            for (const std::string_view line : splitAt(bench_.descriptions, '\n')) {
                const std::size_t colon = std::min(line.find(':'), line.size());
                descriptions_[line.substr(0, colon)] = line.substr(colon);
            }
        }
        std::string help = fmt::format("{}{}", signature.forms.front().text, descriptions_[signature.name]);
        std::erase(help, '`');
        return help;
    }

    Workbench& bench_;
    std::unordered_map<std::string_view, std::string_view> descriptions_;
    std::map<int, NativeCall> calls_; ///< Those that have been opened.
};

} // namespace

Submenu nativesPage(Workbench& bench) {
    return Submenu("Natives", fillFrom<NativesPage>(bench))
        .describe("Every script binding, with its status, an editor for its arguments, and a call");
}

} // namespace stillwell::pages
