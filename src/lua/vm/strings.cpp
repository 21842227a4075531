#include "lua/vm/strings.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <cstring>
#include <vector>

namespace stillwell::lua {
namespace {

constexpr std::uint32_t smallestStringSet = 512;

/// Of a long text only samples count, so that appending to it costs no more than the copy.
std::uint32_t contentHash(std::string_view text) {
    constexpr std::size_t samples = 16;
    constexpr std::size_t sampleLength = 64;
    if (text.size() <= 2 * samples * sampleLength) [[likely]] {
        return static_cast<std::uint32_t>(XXH3_64bits(text.data(), text.size()));
    }
    std::uint64_t hash = text.size();
    for (std::size_t i = 0; i < samples; ++i) {
        hash = XXH3_64bits_withSeed(&text[(text.size() - sampleLength) * i / (samples - 1)], sampleLength, hash);
    }
    return static_cast<std::uint32_t>(hash);
}

std::span<InternedString> stringSet(Objects heap) {
    return {&heap.at<InternedString>(heap.root().strings), heap.root().stringMask + 1};
}

/// The entry that has this text, or the empty one where it belongs.
InternedString& entryFor(Objects heap, std::string_view text, std::uint32_t hash, Meter& meter) {
    InternedString* const set = stringSet(heap).data();
    const std::uint32_t mask = heap.root().stringMask;
    for (std::uint32_t i = hash;; ++i) {
        InternedString& entry = set[i & mask];
        if (entry.string == 0) {
            return entry;
        }
        if (entry.hash == hash) {
            meter.chargeBytes(text.size());
            if (heap.text(Value::handle(Kind::String, entry.string)) == text) {
                return entry;
            }
        }
    }
}

void refillStringSet(Objects heap, std::span<const InternedString> entries) {
    const std::span<InternedString> set = stringSet(heap);
    std::memset(set.data(), 0, set.size_bytes());
    for (const InternedString& entry : entries) {
        if (entry.string != 0) {
            std::uint32_t i = entry.hash;
            while (set[i & (set.size() - 1)].string != 0) {
                ++i;
            }
            set[i & (set.size() - 1)] = entry;
        }
    }
}

void resizeStringSet(Heap& heap, std::uint32_t size, std::span<const InternedString> entries) {
    heap.root().strings = heap.allocate(size * sizeof(InternedString));
    heap.root().stringMask = size - 1;
    refillStringSet(heap, entries);
}

/// `store` gives the characters of a new string object with this text.
template <typename Store>
Value internWith(Heap& heap, std::string_view text, Store store) {
    Root& root = heap.root();
    if (root.stringCount > root.stringMask / 2) [[unlikely]] {
        resizeStringSet(heap, 2 * (root.stringMask + 1), stringSet(heap));
    }
    const std::uint32_t hash = contentHash(text);
    InternedString& entry = entryFor(heap, text, hash, heap.meter);
    if (entry.string == 0) {
        entry = {.hash = hash, .string = heap.offsetOf(store() - sizeof(StringObject))};
        ++root.stringCount;
    }
    return Value::handle(Kind::String, entry.string);
}

Value internCopy(Heap& heap, std::string_view text) {
    return internWith(heap, text, [&] {
        char* characters = allocateString(heap, text.size());
        text.copy(characters, text.size());
        return characters;
    });
}

} // namespace

void createStringSet(Heap& heap) {
    resizeStringSet(heap, smallestStringSet, {});
}

Value intern(Heap& heap, std::string_view text) {
    if (text.size() != 1) {
        return internCopy(heap, text);
    }
    Value& known = heap.fixtures().characters[static_cast<unsigned char>(text.front())];
    if (known.isNil()) {
        known = internCopy(heap, text);
    }
    return known;
}

Value findString(Objects heap, std::string_view text) {
    Meter unmetered;
    const Offset string = entryFor(heap, text, contentHash(text), unmetered).string;
    return string == 0 ? Value() : Value::handle(Kind::String, string);
}

char* allocateString(Heap& heap, std::size_t length) {
    auto& string = heap.at<StringObject>(heap.allocate(sizeof(StringObject) + length + 1));
    string = {.orderHash = 0, .length = static_cast<std::uint32_t>(length)};
    trailing<char>(&string)[length] = '\0';
    return trailing<char>(&string);
}

Value internWritten(Heap& heap, const char* characters) {
    const Value written = Value::handle(Kind::String, heap.offsetOf(characters - sizeof(StringObject)));
    return internWith(heap, heap.text(written), [&] { return characters; });
}

void sweepStrings(Heap& heap, MarkBits& marks) {
    Root& root = heap.root();
    // Written without a branch, which would be a coin toss. An empty entry's offset is the Root's, which is marked.
    std::vector<InternedString> live(root.stringCount + 1);
    std::uint32_t count = 0;
    for (const InternedString& entry : stringSet(heap)) {
        live[count] = entry;
        count +=
            static_cast<std::uint32_t>(marks.isMarked(entry.string)) & static_cast<std::uint32_t>(entry.string != 0);
    }
    // The size follows the count before the sweep, which the next cycle is likely to reach again.
    while (root.stringMask >= smallestStringSet && root.stringCount < root.stringMask / 16) {
        root.stringMask /= 2;
    }
    root.stringCount = count;
    refillStringSet(heap, std::span(live).first(count));
    marks.mark(root.strings, stringSet(heap).size_bytes());
}

std::uint32_t orderHashOf(std::string_view text) {
    using Long = std::uint32_t;
    auto hash = static_cast<Long>(text.size());
    for (const char c : text.substr(0, text.size() / (text.size() / 32 | 1))) {
        hash ^= (hash << 5) + (hash >> 2) + static_cast<unsigned char>(c);
    }
    return static_cast<std::uint32_t>(hash);
}

} // namespace stillwell::lua
