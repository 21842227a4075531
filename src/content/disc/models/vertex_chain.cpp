#include "content/disc/models/vertex_chain.h"

namespace stillwell::content::disc {
namespace {

constexpr std::size_t quadwordBytes = 16;
constexpr std::size_t mostBatchVertices = 256;

enum class DmaTag : std::uint8_t { DataFollows = 1, DataElsewhere = 3, Last = 6 };

enum class VifCommand : std::uint8_t {
    BatchLength = 0x04,
    RunFirstBatch = 0x15,
    RunLaterBatch = 0x17,
    FirstWithOperands = 0x20, ///< The others before it only time the transfer or lay it out.
    FirstUnpack = 0x60,
};

/// The low four bits of an unpack command.
enum class VectorFormat : std::uint8_t { TwoShorts = 0x5, FourWords = 0xC, FourShorts = 0xD, FourBytes = 0xE };

enum class VertexSlot : std::uint8_t { Position, Uv, Prelight, Normal, Weights };

/// What the vector interface receives: the two words of each tag, then its data.
std::vector<ByteReader> transfersOf(const ByteReader& chain) {
    std::vector<ByteReader> transfers;
    std::size_t sent = 0;
    ByteReader tags = chain;
    for (DmaTag kind{}; kind != DmaTag::Last;) {
        const std::size_t size = tags.u16() * quadwordBytes;
        kind = static_cast<DmaTag>(tags.u16() >> 12 & 7);
        const std::size_t address = tags.u32() * quadwordBytes;
        tags.require(kind == DmaTag::DataFollows || kind == DmaTag::DataElsewhere || kind == DmaTag::Last,
                     "this DMA tag is of a kind that no mesh has");
        sent += size;
        // Batches share their end vertices, so a chain may send a little more than it holds.
        tags.require(sent <= 2 * chain.size(), "the DMA tags send far more than their chain holds");
        transfers.push_back(tags.take(8));
        transfers.push_back(kind == DmaTag::DataElsewhere ? chain.at(address).take(size) : tags.take(size));
    }
    return transfers;
}

/// Gathers vertices as the vector unit would.
class ChainPlayer {
public:
    explicit ChainPlayer(const ByteReader& chain) : transfers_(transfersOf(chain)) {}

    Strip play() && {
        while (ByteReader* stream = nextBytes()) {
            const std::uint16_t immediate = stream->u16();
            const std::size_t count = stream->u8();
            obey(static_cast<VifCommand>(stream->u8() & 0x7F), immediate, count, *stream);
        }
        return std::move(strip_);
    }

private:
    /// Null at the end.
    ByteReader* nextBytes() {
        while (next_ < transfers_.size() && transfers_[next_].atEnd()) {
            ++next_;
        }
        return next_ < transfers_.size() ? &transfers_[next_] : nullptr;
    }

    void obey(VifCommand command, std::uint16_t immediate, std::size_t count, const ByteReader& place) {
        constexpr std::uint16_t addressBits = 0x3FF;
        if (command >= VifCommand::FirstUnpack) {
            const auto format = static_cast<VectorFormat>(static_cast<int>(command) & 0xF);
            unpack(place.checkedIndex(immediate & addressBits, 5, "vertex slot"), format,
                   count == 0 ? mostBatchVertices : count, place);
        } else if (command == VifCommand::BatchLength) {
            length_ = immediate & addressBits;
        } else if (command == VifCommand::RunFirstBatch || command == VifCommand::RunLaterBatch) {
            endBatch(place);
        } else if (command >= VifCommand::FirstWithOperands) {
            place.reject(fmt::format("VIF command 0x{:X} is not one that a mesh has", static_cast<int>(command)));
        }
    }

    void unpack(std::size_t slotNumber, VectorFormat format, std::size_t count, const ByteReader& place) {
        const auto slot = static_cast<VertexSlot>(slotNumber);
        constexpr std::array formats{VectorFormat::FourShorts, VectorFormat::FourShorts, VectorFormat::FourBytes,
                                     VectorFormat::FourBytes, VectorFormat::FourWords};
        if (format != formats[slotNumber] && (slot != VertexSlot::Uv || format != VectorFormat::TwoShorts)) {
            place.reject(fmt::format("slot {} is in vector format 0x{:X}", slotNumber, static_cast<int>(format)));
        }
        batch_.resize(std::max(batch_.size(), count));
        for (std::size_t index = 0; index < count; ++index) {
            ByteReader* data = nextBytes();
            place.require(data != nullptr, "the DMA chain ends among its vertices");
            readVector(*data, slot, format, batch_[index]);
        }
        positions_ = slot == VertexSlot::Position ? count : positions_;
    }

    static void readVector(ByteReader& in, VertexSlot slot, VectorFormat format, PackedVertex& vertex) {
        switch (slot) {
        case VertexSlot::Position: vertex.position = glm::ivec4{in.i16(), in.i16(), in.i16(), in.i16()}; break;
        case VertexSlot::Uv:
            vertex.uv = format == VectorFormat::TwoShorts ? glm::ivec4{in.i16(), in.i16(), 0, 0}
                                                          : glm::ivec4{in.i16(), in.i16(), in.i16(), in.i16()};
            break;
        case VertexSlot::Prelight: vertex.prelight = {in.u8(), in.u8(), in.u8(), in.u8()}; break;
        case VertexSlot::Normal: vertex.normal = glm::ivec4{in.i8(), in.i8(), in.i8(), in.i8()}; break;
        case VertexSlot::Weights: vertex.weights = {in.u32(), in.u32(), in.u32(), in.u32()}; break;
        }
    }

    /// A later batch begins with the last two vertices of the one before, and any may end in padding.
    void endBatch(const ByteReader& place) {
        const std::size_t repeated = strip_.batches++ == 0 ? 0 : 2;
        if (length_ < repeated || length_ > positions_) {
            place.reject(fmt::format("a batch of {} vertices has {} positions", length_, positions_));
        }
        strip_.vertices.insert(strip_.vertices.end(), batch_.begin() + static_cast<std::ptrdiff_t>(repeated),
                               batch_.begin() + static_cast<std::ptrdiff_t>(length_));
        batch_.clear();
        positions_ = 0;
    }

    std::vector<ByteReader> transfers_;
    std::size_t next_ = 0;
    std::vector<PackedVertex> batch_;
    std::size_t positions_ = 0;
    std::size_t length_ = 0;
    Strip strip_;
};

} // namespace

Strip readVertexChain(const ByteReader& chain) {
    return ChainPlayer(chain).play();
}

} // namespace stillwell::content::disc
