#include "lua/vm/reachable_hash.h"

#include <vector>

namespace stillwell::lua {
namespace {

class ReachableHash {
public:
    explicit ReachableHash(Objects heap) : heap_(heap), numbers_(heap.root().space.top / smallestObject + 1) {}

    std::uint64_t run() {
        const Root& root = heap_.root();
        hasher_.add(root.random);
        for (const TagMethods& methods : std::span(&heap_.at<TagMethods>(root.tagMethods), root.tagCount)) {
            for (const Value method : methods) {
                hasher_.addWord(wordFor(method));
            }
        }
        hasher_.addWord(wordFor(heap_.globalsValue()));
        for (std::size_t done = 0; done < met_.size();) {
            addContents(met_[done++]);
        }
        return hasher_.value();
    }

private:
    static constexpr std::size_t smallestObject = 16;

    /// The value, with an object's number in place of its offset.
    [[gnu::always_inline]] std::uint64_t wordFor(Value value) {
        if (!isObject(value)) {
            return value.identity();
        }
        std::uint32_t& number = numbers_[value.index() / smallestObject];
        if (number == 0) {
            met_.push_back(value);
            number = static_cast<std::uint32_t>(met_.size());
        }
        return Value::handle(value.kind(), number).identity();
    }

    void addContents(Value object) {
        if (object.isTable()) {
            addEntries(heap_.table(object));
        } else if (object.isString()) {
            hasher_.addBytes(heap_.text(object));
        } else if (object.isUserdata()) {
            const std::span<const std::byte> payload = heap_.payload(object);
            hasher_.add(heap_.userdata(object).tag);
            hasher_.addBytes({reinterpret_cast<const char*>(payload.data()), payload.size()});
        } else {
            hasher_.addWord(heap_.routineOf(object).digest);
            for (const Value upvalue : heap_.closure(object).upvalues()) {
                hasher_.addWord(wordFor(upvalue));
            }
        }
    }

    void addEntries(const Table& table) {
        // With a hasher of its own, the processor can work on several tables at once.
        Hasher entries;
        entries.add(table.tag);
        for (const Slot& slot : std::span(heap_.slots(table), table.size())) {
            if (!slot.value.isNil()) {
                entries.addWord(wordFor(slot.key));
                entries.addWord(wordFor(slot.value));
            }
        }
        hasher_.addWord(entries.value());
    }

    Objects heap_;
    Hasher hasher_;
    std::vector<std::uint32_t> numbers_; ///< By offset; 0 for an object that has not been met.
    std::vector<Value> met_;
};

} // namespace

void hashReachable(Objects heap, Hasher& hasher) {
    hasher.addWord(ReachableHash(heap).run());
}

} // namespace stillwell::lua
