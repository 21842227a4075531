#include "lua/vm/tags.h"

#include <algorithm>

namespace stillwell::lua {

int makeTag(Heap& heap) {
    Root& root = heap.root();
    if (root.tagCount == root.tagCapacity) {
        const int capacity = std::max(2 * root.tagCapacity, 16);
        auto* const methods = &heap.at<TagMethods>(heap.allocate(capacity * sizeof(TagMethods)));
        std::copy_n(&heap.at<TagMethods>(root.tagMethods), root.tagCount, methods);
        std::fill(methods + root.tagCount, methods + capacity, TagMethods{});
        root.tagMethods = heap.offsetOf(methods);
        root.tagCapacity = capacity;
    }
    return root.tagCount++;
}

bool acceptsMethod(int tag, Event event) {
    if (tag >= firstNewTag) {
        return true;
    }
    const bool isAccess = event == Event::GetTable || event == Event::SetTable;
    const bool isOperator = event >= Event::Add && event <= Event::Concat;
    switch (static_cast<Type>(tag)) {
    case Type::Userdata: return isAccess || isOperator || event == Event::Function;
    case Type::Number: return isAccess || event == Event::Pow || event == Event::Function;
    case Type::String: return isAccess || event == Event::Function;
    case Type::Table: return isOperator || event == Event::Index || event == Event::Function;
    case Type::Function: return isAccess || isOperator || event == Event::SetGlobal;
    default: return true;
    }
}

void installTagMethod(Heap& heap, int tag, Event event, Value method) {
    heap.tagMethod(tag, event) = method;
    if (method.isNil() || (event != Event::GetGlobal && event != Event::SetGlobal)) {
        return;
    }
    // Kinds are so ordered that the common case, a method for nil, slows no global that has a value.
    Kind lowest = Kind::Table;
    if (tag < firstNewTag) {
        lowest = tag == tagOf(Type::Nil) ? Kind::Nil : Kind::Builtin;
    }
    std::uint64_t& plain = event == Event::GetGlobal ? heap.root().plainToRead : heap.root().plainToWrite;
    plain = std::min(plain, Value::handle(lowest, 0).identity() - 1);
}

Value makeUserdata(Heap& heap, int tag, std::span<const std::byte> payload) {
    const Value made = Value::handle(Kind::Userdata, heap.allocate(sizeof(Userdata) + payload.size()));
    heap.userdata(made) = {.serial = heap.nextSerial(), .tag = tag, .size = static_cast<std::uint32_t>(payload.size())};
    std::ranges::copy(payload, heap.payload(made).begin());
    return made;
}

} // namespace stillwell::lua
