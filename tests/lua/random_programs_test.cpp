#include "base/random.h"
#include "lua/sandbox.h"

#include <array>
#include <optional>

// The compiler's jumps and the translator's register allocation have too many cases to list. So random programs over a
// few variables are run, and also worked out here as they are written.
namespace stillwell::lua {
namespace {

class RandomProgram {
public:
    explicit RandomProgram(std::uint64_t seed) : random_{seed} {
        for (int i = 0; i < 12; ++i) {
            source_ += statement();
        }
    }

    [[nodiscard]] std::string source() const {
        return "function id(x) return x end local a, b, c, t = 1, 2, nil, {} g = 3\n" + source_ +
               "return a, b, c, g, t.x, t[1]";
    }

    [[nodiscard]] std::string expected() const {
        std::string text;
        for (const Model& value : values_) {
            text += (text.empty() ? "" : " ") + (value ? std::to_string(*value) : "nil");
        }
        return text;
    }

private:
    using Model = std::optional<std::int64_t>;

    struct Term {
        std::string text;
        Model value;
    };

    static constexpr std::array names{"a", "b", "c", "g", "t.x", "t[1]"};

    static Model truth(bool holds) { return holds ? Model(1) : std::nullopt; }
    int below(int count) { return random_.between(0, count - 1); }

    Term leaf() {
        const int choice = below(9);
        if (choice < std::ssize(names)) {
            return {names[choice], values_[choice]};
        }
        const int number = below(4);
        return choice == 8 ? Term{"nil", std::nullopt} : Term{std::to_string(number), number};
    }

    static Term numeric(const Term& term) { return term.value ? term : Term{"(" + term.text + " or 2)", 2}; }

    Term term(int depth) {
        if (depth == 0 || below(5) == 0) {
            return leaf();
        }
        const Term x = term(depth - 1);
        const Term y = term(depth - 1);
        const Term m = numeric(x);
        const Term n = numeric(y);
        const auto joined = [](const Term& left, const char* op, const Term& right, Model value) {
            return Term{fmt::format("({} {} {})", left.text, op, right.text), value};
        };
        const std::array choices{
            joined(x, "and", y, x.value ? y.value : x.value),
            joined(x, "or", y, x.value ? x.value : y.value),
            joined(x, "==", y, truth(x.value == y.value)),
            joined(x, "~=", y, truth(x.value != y.value)),
            joined(m, "<", n, truth(*m.value < *n.value)),
            joined(m, "<=", n, truth(*m.value <= *n.value)),
            joined(m, ">", n, truth(*m.value > *n.value)),
            joined(m, ">=", n, truth(*m.value >= *n.value)),
            joined(m, "+", n, *m.value + *n.value),
            joined(m, "-", n, *m.value - *n.value),
            Term{"(not " + x.text + ")", truth(!x.value)},
            Term{fmt::format("id({}, {})", x.text, y.text), x.value},
            Term{fmt::format("id({{{}; k = {}}})[1]", x.text, y.text), x.value},
            Term{fmt::format("id({{k = {}, k = {}}}).k", x.text, y.text), x.value},
        };
        return choices[below(choices.size())];
    }

    std::string statement() {
        const int first = below(names.size());
        const int second = below(names.size());
        const Term x = term(below(4));
        const Term y = term(below(3));
        switch (below(5)) {
        case 0:
            values_[second] = y.value;
            values_[first] = x.value;
            return fmt::format("{}, {} = {}, {}\n", names[first], names[second], x.text, y.text);
        case 1:
            values_[x.value ? first : second] = y.value;
            return fmt::format("if {0} then {1} = {3} else {2} = {3} end\n", x.text, names[first], names[second],
                               y.text);
        case 2:
            values_[first] = y.value;
            values_[second] = x.value;
            return fmt::format("do local old = {} {} = {} {} = old end\n", x.text, names[first], y.text, names[second]);
        case 3:
            values_[first] = x.value ? 1 : 3;
            return fmt::format("do local n = 0 repeat n = n + 1 until {} or n == 3 {} = n end\n", x.text, names[first]);
        default: values_[first] = x.value; return fmt::format("{} = {}\n", names[first], x.text);
        }
    }

    Random random_;
    std::array<Model, names.size()> values_{1, 2, std::nullopt, 3};
    std::string source_;
};

TEST(RandomPrograms, GiveWhatTheirTextSays) {
    Sandbox lua;
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        const RandomProgram program(seed);
        ASSERT_EQ(lua.run(program.source()), program.expected()) << program.source();
    }
}

} // namespace
} // namespace stillwell::lua
