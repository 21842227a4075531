#include "lua/vm/collector.h"

#include "lua/vm/strings.h"
#include "lua/vm/tables.h"

namespace stillwell::lua {

void Collection::markObject(Value object) {
    const Offset offset = object.index();
    switch (object.kind()) {
    case Kind::String: return marks_.mark(offset, sizeof(StringObject) + heap_.text(object).size() + 1);
    case Kind::Userdata: return marks_.mark(offset, sizeof(Userdata) + heap_.userdata(object).size);
    case Kind::Table: marks_.mark(offset, sizeof(Table)); break;
    case Kind::Closure: marks_.mark(offset, sizeof(Closure) + heap_.closure(object).upvalues().size_bytes()); break;
    default: marks_.mark(offset, heap_.at<Routine>(offset).totalBytes); break;
    }
    pending_.push_back(object);
}

void Collection::markContents(Value object) {
    if (object.isTable()) {
        markEntries(heap_.table(object));
    } else if (object.kind() == Kind::Closure) {
        mark(Value::handle(Kind::Routine, heap_.closure(object).routine));
        mark(heap_.closure(object).upvalues());
    } else {
        auto& routine = heap_.at<Routine>(object.index());
        mark(Value::handle(Kind::String, routine.file));
        mark({routine.references(), routine.referenceCount});
    }
}

void Collection::markEntries(const Table& table) {
    // Lua 4.0 keeps dead keys up to this long, so they find their old slots again however often it collects.
    constexpr std::size_t longestKeptKey = 30;
    marks_.mark(table.slots, table.size() * Table::bytesPerSlot);
    for (Slot& slot : std::span(heap_.slots(table), table.size())) {
        if (!slot.value.isNil() || (slot.key.isString() && heap_.text(slot.key).size() <= longestKeptKey)) {
            mark(slot.key);
            mark(slot.value);
        } else if (isObject(slot.key)) {
            deadKeys_.push_back(&slot);
        }
    }
}

/// A dead key that nothing else holds gives way to its hash. One that is still held stays, so `next` can go on from it.
void Collection::buryDeadKeys() {
    for (Slot* slot : deadKeys_) {
        if (!marks_.isMarked(slot->key.index())) {
            slot->key = Value::handle(Kind::DeadKey, keyHash(heap_, slot->key));
        }
    }
}

void Collection::releaseWatched(Host& host) {
    for (Offset* link = &heap_.root().watched; *link != 0;) {
        const Value watched = Value::handle(Kind::Userdata, *link);
        Userdata& userdata = heap_.userdata(watched);
        if (marks_.isMarked(*link)) {
            link = &userdata.nextWatched;
        } else {
            *link = userdata.nextWatched;
            host.release(userdata.tag, heap_.payload(watched));
        }
    }
}

void Collection::finish(Host& host) {
    const Root& root = heap_.root();
    marks_.mark(0, sizeof(Root));
    marks_.mark(root.tagMethods, root.tagCapacity * sizeof(TagMethods));
    for (const TagMethods& methods : std::span(&heap_.at<TagMethods>(root.tagMethods), root.tagCount)) {
        mark(methods);
    }
    mark(root.fixtures.all());
    mark(heap_.globalsValue());
    while (!pending_.empty()) {
        const Value object = pending_.back();
        pending_.pop_back();
        markContents(object);
    }
    buryDeadKeys();
    releaseWatched(host);
    sweepStrings(heap_, marks_);
    heap_.reclaim(marks_);
    heap_.meter.chargeBytes(3 * std::size_t{root.space.used});
}

} // namespace stillwell::lua
