#include "lua/vm/translator.h"

#include "base/hasher.h"
#include "lua/vm/strings.h"
#include "lua/vm/tables.h"

#include <algorithm>

namespace stillwell::lua {

Value Translator::translate(const Prototype& function, const Flow& flow) {
    std::vector<Value> routines;
    routines.reserve(function.functions.size());
    for (std::size_t i = 0; i < function.functions.size(); ++i) {
        routines.push_back(translate(function.functions[i], flow.functions[i]));
    }
    LocalNames localNames(function);
    function_ = &function;
    localNames_ = &localNames;
    routines_ = std::move(routines);
    strings_.assign(function.strings.size() + function.locals.size(), Value());
    labels_.assign(function.code.size(), Label());
    jumps_.clear();
    code_.clear();
    stack_.resize(0);
    translateCode(flow);

    const auto parameters = static_cast<std::uint16_t>(function.parameterCount);
    // Translation may use one slot more than the stack code does.
    return code_.finish(heap_, {.frameBytes = registerOf(flow.maxDepth + 1),
                                .plainArity = function.isVararg ? ~0U : parameters,
                                .parameterCount = parameters,
                                .isVararg = function.isVararg,
                                .lineDefined = function.lineDefined,
                                .file = file_.index(),
                                .digest = digest()});
}

void Translator::translateCode(const Flow& flow) {
    bool fallsThrough = false;
    for (pc_ = 0; pc_ < std::ssize(function_->code); ++pc_) {
        const Flow::Point point = flow.points[pc_];
        if (point.depth == Flow::Point::unreachable) {
            continue;
        }
        if (point.isJumpTarget || !fallsThrough) {
            // Where paths meet, every value is in its own register.
            if (fallsThrough) {
                stack_.settleFrom(0);
            }
            stack_.join(point.depth);
            if (labels_[pc_].joinsValues) {
                stack_[fromTop(1)].origin = {};
            }
            labels_[pc_].instruction = code_.size();
        }
        code_.setLine(function_->lines.empty() ? 0 : function_->lines[pc_]);
        fallsThrough = step(function_->code[pc_]);
    }
    for (const auto [instruction, targetPc] : jumps_) {
        code_[instruction].setJump((labels_[targetPc].instruction - instruction - 1) *
                                   static_cast<int>(sizeof(Instruction)));
    }
}

std::uint64_t Translator::digest() const {
    Hasher hasher;
    hasher.add(function_->parameterCount);
    hasher.add(function_->isVararg);
    for (const StackInstruction instruction : function_->code) {
        hasher.add(instruction.bits);
    }
    hasher.add(function_->strings);
    hasher.add(function_->numbers);
    for (const Value routine : routines_) {
        hasher.add(heap_.at<Routine>(routine.index()).digest);
    }
    return hasher.value();
}

bool Translator::step(StackInstruction instruction) {
    using enum Operation;
    constexpr auto constant = Operand::Form::Constant;
    const int u = instruction.u();
    switch (instruction.opcode()) {
    case Opcode::PushNil:
        for (int i = 0; i < u; ++i) {
            stack_.push(constant, Value());
        }
        break;
    case Opcode::Pop: stack_.resize(fromTop(u)); break;
    case Opcode::PushInt: stack_.push(constant, instruction.s()); break;
    case Opcode::PushString: stack_.push(constant, string(u)); break;
    case Opcode::PushNum: stack_.push(constant, function_->numbers[u]); break;
    case Opcode::PushNegNum: stack_.push(constant, -function_->numbers[u]); break;
    case Opcode::PushUpvalue:
        stack_.produce(fromTop(0), {.operation = GetUpvalue, .b = static_cast<std::uint16_t>(u)});
        break;
    case Opcode::GetLocal: pushLocal(u); break;
    case Opcode::GetGlobal:
        stack_.produce(fromTop(0), {.operation = GetGlobal, .c = cacheFor(string(u)), .k = string(u)},
                       Origin::of(Origin::Sort::Global, string(u)));
        break;
    case Opcode::GetTable: getTable(); break;
    case Opcode::GetDotted:
        stack_.push(constant, string(u));
        getTable();
        break;
    case Opcode::GetIndexed:
        pushLocal(u);
        getTable();
        break;
    case Opcode::PushSelf: pushSelf(string(u)); break;
    case Opcode::CreateTable: stack_.push(Operand::Form::Template, code_.keep(makeTable(heap_, u))); break;
    case Opcode::SetLocal: stack_.popIntoLocal(u); break;
    case Opcode::SetGlobal:
        code_.emit({.operation = SetGlobal, .a = stack_.read(fromTop(1)), .c = cacheFor(string(u)), .k = string(u)});
        stack_.resize(fromTop(1));
        break;
    case Opcode::SetTable:
        setTable(fromTop(instruction.a()));
        stack_.resize(fromTop(instruction.b()));
        break;
    case Opcode::SetList:
    case Opcode::SetMap: storeBatch(instruction); break;
    case Opcode::AddI: stack_.push(constant, instruction.s()); [[fallthrough]];
    case Opcode::Add: arithmetic(Add, AddK, KAdd); break;
    case Opcode::Sub: arithmetic(Sub, SubK, KSub); break;
    case Opcode::Mult: arithmetic(Mul, MulK, KMul); break;
    case Opcode::Div: arithmetic(Div, DivK, KDiv); break;
    case Opcode::Pow: arithmetic(Pow, Pow, Pow); break;
    case Opcode::Concat: gather(Concat, u, Value()); break;
    case Opcode::Closure: gather(NewClosure, instruction.b(), code_.keep(routines_[instruction.a()])); break;
    case Opcode::Minus:
    case Opcode::Not: {
        const std::uint16_t operand = stack_.read(fromTop(1));
        note({fromTop(1)});
        stack_.produce(fromTop(1), {.operation = instruction.opcode() == Opcode::Not ? Not : Negate, .b = operand});
        break;
    }
    default: return controlStep(instruction);
    }
    return true;
}

Value Translator::kept(std::size_t index, const std::string& text) {
    if (strings_[index].isNil()) {
        strings_[index] = code_.keep(intern(heap_, text));
    }
    return strings_[index];
}

void Translator::pushLocal(int slot) {
    Origin origin;
    if (const LocalVariable* local = localNames_->find(slot, pc_)) {
        const std::size_t index = function_->strings.size() + (local - function_->locals.data());
        origin = Origin::of(Origin::Sort::Local, kept(index, local->name));
    }
    stack_.pushLocal(slot, origin);
}

void Translator::note(std::initializer_list<int> slots) {
    for (const int slot : slots) {
        code_.noteOrigin(stack_[slot].origin);
    }
}

/// The first guess at a key's slot is its home.
std::uint16_t Translator::cacheFor(Value key) {
    prepareKey(heap_, key);
    return static_cast<std::uint16_t>(keyHash(heap_, key));
}

/// An instruction that names the table in this slot, and the key in the next.
Instruction Translator::access(int table, Operation withConstant, Operation withRegister) {
    Instruction instruction{.operation = withRegister, .b = stack_.read(table)};
    if (stack_[table + 1].isKey()) {
        instruction.operation = withConstant;
        instruction.k = asKey(stack_[table + 1].value);
        instruction.c = cacheFor(instruction.k);
    } else {
        instruction.c = stack_.read(table + 1);
    }
    note({table, table + 1});
    return instruction;
}

void Translator::getTable() {
    const Instruction read = access(fromTop(2), Operation::GetField, Operation::GetIndex);
    stack_.produce(fromTop(2), read, read.k.isString() ? Origin::of(Origin::Sort::Field, read.k) : Origin());
}

void Translator::pushSelf(Value name) {
    const int slot = fromTop(1);
    const std::uint16_t object = stack_.read(slot);
    code_.emit({.operation = Operation::Move, .a = registerOf(slot + 1), .b = object});
    stack_.push(Operand::Form::Constant, name);
    getTable();
    stack_.resize(slot + 2);
}

void Translator::setTable(int table) {
    const std::uint16_t value = stack_.read(fromTop(1));
    code_.emit(access(table, Operation::SetField, Operation::SetIndex)).a = value;
}

void Translator::storeBatch(StackInstruction instruction) {
    const bool isList = instruction.opcode() == Opcode::SetList;
    const int count = isList ? instruction.b() : instruction.u();
    const int table = fromTop((isList ? count : 2 * count) + 1);
    const Value indexBefore = isList ? Value(instruction.a() * listBatch) : Value();
    entries_.clear();
    for (int i = count; i > 0; --i) {
        const Operand& key = stack_[table + (isList ? 0 : 2 * i - 1)];
        if (isList) {
            entries_.push_back({.key = indexBefore.number() + i, .slot = table + i});
        } else if (key.isKey()) {
            entries_.push_back({.key = asKey(key.value), .slot = table + 2 * i});
        }
    }
    if (stack_[table].form == Operand::Form::Template && std::ssize(entries_) == count) {
        storeInTemplate(table);
    } else {
        stack_.settleFrom(table);
        code_.emit({.operation = isList ? Operation::SetList : Operation::SetMap,
                    .a = registerOf(table),
                    .b = static_cast<std::uint16_t>(count),
                    .k = indexBefore});
    }
    stack_.resize(table + 1);
}

/// Where an entry goes depends on the keys alone, so they are placed now, once. So are constant values.
void Translator::storeInTemplate(int table) {
    Table& model = heap_.table(stack_[table].value);
    const auto placeholder = [](int slot) { return Value::handle(Kind::DeadKey, slot); };
    for (const auto [key, slot] : entries_) {
        rawSet(heap_, model, key, stack_[slot].isConstant() ? stack_[slot].value : placeholder(slot));
    }
    for (const auto [key, slot] : entries_) {
        Slot* const found = stack_[slot].isConstant() ? nullptr : findSlot(heap_, model, key, heap_.meter);
        if (found != nullptr && found->value.isSame(placeholder(slot))) {
            found->value = 0.0; // alive, so that the collector keeps the key
            const std::uint16_t value = stack_.read(slot);
            code_.emit({.operation = Operation::InitSlot,
                        .a = stack_.read(table),
                        .b = value,
                        .k = Value::fromBits(found - heap_.slots(model))});
        }
    }
}

void Translator::arithmetic(Operation plain, Operation constantRight, Operation constantLeft) {
    const int left = fromTop(2);
    const int right = fromTop(1);
    Instruction instruction;
    if (stack_[right].isNumber() && constantRight != plain) {
        instruction = {.operation = constantRight, .b = stack_.read(left), .k = stack_[right].value};
    } else if (stack_[left].isNumber() && constantLeft != plain) {
        instruction = {.operation = constantLeft, .b = stack_.read(right), .k = stack_[left].value};
    } else {
        instruction = {.operation = plain, .b = stack_.read(left), .c = stack_.read(right)};
    }
    note({left, right});
    stack_.produce(left, instruction);
}

/// For an operation on a run of registers.
void Translator::gather(Operation operation, int count, Value constant) {
    const int first = fromTop(count);
    stack_.settleFrom(first);
    for (int slot = first; slot < stack_.depth(); ++slot) {
        note({slot});
    }
    stack_.produce(
        first, {.operation = operation, .b = registerOf(first), .c = static_cast<std::uint16_t>(count), .k = constant});
}

} // namespace stillwell::lua
