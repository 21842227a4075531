#pragma once

#include "base/files.h"
#include "lua/state.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace stillwell::lua {

/// A State with a host that records what scripts say.
struct Sandbox : Host {
    State state;
    std::string output;
    std::vector<std::string> reports;
    std::map<std::string, std::string, std::less<>> files;
    std::vector<std::function<void(Call&)>> functions;

    explicit Sandbox(const Options& options = {}) : state(options) {
        define("write", [this](Call& call) {
            for (int i = 0; i < call.count(); ++i) {
                output += call.checkString(i);
            }
        });
    }

    Value define(std::string_view name, std::function<void(Call&)> function) {
        state.registerFunction(name, static_cast<int>(functions.size()));
        functions.push_back(std::move(function));
        return state.global(name);
    }

    /// The results with spaces between them, or the whole error.
    std::string runIn(State& other, std::string_view script) {
        const Result<Values> results = other.run(*this, script, "test.lua");
        if (!results) {
            return results.error().message;
        }
        std::string text;
        for (const Value& value : *results) {
            text += (&value == results->data() ? "" : " ") + other.toString(value);
        }
        return text;
    }
    std::string run(std::string_view script) { return runIn(state, script); }

    void invoke(int id, Call& call) override { functions[id](call); }
    void print(std::string_view line) override { output.append(line) += '\n'; }
    void report(std::string_view error) override { reports.emplace_back(error); }
    Result<Script> load(std::string_view name) override {
        const auto found = files.find(name);
        return found != files.end() ? Script{found->first, found->second} : Host::load(name);
    }
};

struct ScriptCase {
    std::string script;
    std::string expected; ///< The results, or the first line of the error.
};

/// Runs each case in a State of its own.
inline void expectCases(std::initializer_list<ScriptCase> cases) {
    for (const auto& [script, expected] : cases) {
        const std::string outcome = Sandbox({.collectEagerly = true}).run(script);
        EXPECT_EQ(outcome.substr(0, outcome.find("\nstack traceback")), expected) << script.substr(0, 200);
    }
}

inline std::string repeated(std::string_view text, int count) {
    std::string all;
    for (int i = 0; i < count; ++i) {
        all += text;
    }
    return all;
}

inline std::string conformanceFile(const std::string& name) {
    return readFile("tests/lua/conformance/" + name).value();
}

/// In alphabetical order, without `.lua`.
inline std::vector<std::string> conformanceNames() {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator("tests/lua/conformance")) {
        if (entry.path().extension() == ".lua") {
            names.push_back(entry.path().stem().string());
        }
    }
    std::ranges::sort(names);
    return names;
}

} // namespace stillwell::lua
