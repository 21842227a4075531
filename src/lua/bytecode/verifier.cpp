#include "lua/bytecode/verifier.h"

#include "lua/bytecode/stack_effect.h"

#include <algorithm>

namespace stillwell::lua {
namespace {

/// Well above the stock limit, for chunks from a Lua that was built with a larger one.
constexpr int maxVerifiedDepth = 1000;

struct Flaw {
    int lineDefined;
    int pc;
    const char* cause;
};

class Verifier {
public:
    explicit Verifier(const Prototype& function) : function_(function) {}

    /// One pass is enough, as a backward jump may only go to code that is reached from above.
    Flow run() {
        for (const Prototype& nested : function_.functions) {
            flow_.functions.push_back(Verifier(nested).run());
        }
        require(function_.parameterCount >= 0 && function_.parameterCount < maxVerifiedDepth, "too many parameters");
        flow_.points.resize(function_.code.size());
        reach(0, function_.parameterCount + (function_.isVararg ? 1 : 0));
        for (pc_ = 0; pc_ < std::ssize(function_.code); ++pc_) {
            if (flow_.points[pc_].depth != Flow::Point::unreachable) {
                step(function_.code[pc_], flow_.points[pc_].depth);
            }
        }
        return std::move(flow_);
    }

private:
    void require(bool condition, const char* cause) const {
        if (!condition) {
            throw Flaw{function_.lineDefined, pc_, cause};
        }
    }

    void reach(int target, int depth) {
        require(target >= 0 && target < std::ssize(function_.code), "control leaves the code");
        require(depth <= maxVerifiedDepth, "the stack grows too deep");
        std::int16_t& known = flow_.points[target].depth;
        if (target > pc_ && known == Flow::Point::unreachable) {
            known = static_cast<std::int16_t>(depth);
        }
        require(known == depth, "paths meet with different stacks");
        flow_.maxDepth = std::max(flow_.maxDepth, depth);
    }

    void jump(int target, int depth) {
        reach(target, depth);
        require(!followsOpenCall(target), "a jump lands between a call and the use of its results");
        flow_.points[target].isJumpTarget = true;
    }

    [[nodiscard]] bool followsOpenCall(int pc) const {
        return pc > 0 && function_.code[pc - 1].opcode() == Opcode::Call && function_.code[pc - 1].b() == allResults;
    }

    void step(StackInstruction instruction, int depth) {
        const Opcode opcode = instruction.opcode();
        require(static_cast<int>(opcode) < opcodeCount, "unknown opcode");
        const OperandForm form = opcodeInfo(opcode).form;
        checkIndex(instruction, form, depth);
        checkCounts(instruction, depth);
        require(!followsOpenCall(pc_) || opcode == Opcode::Call || opcode == Opcode::TailCall ||
                    opcode == Opcode::Return,
                "the results of a call are left unused");

        const StackEffect effect = stackEffect(instruction, depth);
        require(effect.taken >= 0 && effect.taken <= depth, "the stack runs empty");
        const int below = depth - effect.taken;
        if (opcode == Opcode::PushNilJmp) {
            jump(pc_ + 2, below + effect.leftWhenJumping);
            return;
        }
        if (form == OperandForm::Jump) {
            jump(pc_ + 1 + instruction.s(), below + effect.leftWhenJumping);
        }
        if (opcode != Opcode::End && opcode != Opcode::Return && opcode != Opcode::TailCall && opcode != Opcode::Jmp) {
            reach(pc_ + 1, below + effect.left);
        }
    }

    void checkIndex(StackInstruction instruction, OperandForm form, int depth) {
        const int index = instruction.u();
        if (form == OperandForm::String) {
            require(index < std::ssize(function_.strings), "no such string");
        } else if (form == OperandForm::Number) {
            require(index < std::ssize(function_.numbers), "no such number");
        } else if (form == OperandForm::Slot) {
            require(index < (instruction.opcode() == Opcode::GetLocal ? depth : depth - 1), "no such local");
        } else if (form == OperandForm::Upvalue) {
            require(index < maxVerifiedDepth, "no such upvalue");
            flow_.upvaluesUsed = std::max(flow_.upvaluesUsed, index + 1);
        }
    }

    void checkCounts(StackInstruction instruction, int depth) const {
        switch (instruction.opcode()) {
        case Opcode::Call: require(instruction.a() < depth, "no function to call"); break;
        case Opcode::TailCall:
            require(instruction.a() < depth && instruction.b() <= instruction.a(), "no function to call");
            break;
        case Opcode::CreateTable:
            require(instruction.u() <= std::ssize(function_.code) * listBatch,
                    "a table is larger than its constructor");
            break;
        case Opcode::SetTable: require(instruction.a() >= 3, "a store lacks its key or value"); break;
        case Opcode::Concat: require(instruction.u() >= 2, "too few values to join"); break;
        case Opcode::ForPrep:
        case Opcode::LForPrep: require(instruction.s() >= 0, "a loop ends before it starts"); break;
        case Opcode::ForLoop:
        case Opcode::LForLoop: require(instruction.s() < 0, "a loop ends before it starts"); break;
        case Opcode::Closure:
            require(instruction.a() < std::ssize(function_.functions), "no such function");
            require(instruction.b() >= flow_.functions[instruction.a()].upvaluesUsed, "a closure lacks an upvalue");
            break;
        default: break;
        }
    }

    const Prototype& function_;
    Flow flow_;
    int pc_ = -1;
};

} // namespace

Result<Flow> verify(const Program& program) {
    try {
        Flow flow = Verifier(program.main).run();
        if (flow.upvaluesUsed > 0) {
            return fail("{}: the chunk is damaged: its main function uses an upvalue", program.file);
        }
        return flow;
    } catch (const Flaw& flaw) {
        return fail("{}: the chunk is damaged: {}, at instruction {} of the function of line {}", program.file,
                    flaw.cause, flaw.pc + 1, flaw.lineDefined);
    }
}

} // namespace stillwell::lua
