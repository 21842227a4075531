#include "video/decoder.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <numbers>
#include <utility>

namespace stillwell::video {
namespace {

class SoundReader final : public MovieSound {
public:
    explicit SoundReader(Decoder decoder) : decoder_(std::move(decoder)) {}

    Result<> read(std::int64_t first, std::span<float> samples) override {
        constexpr int farAhead = 3 * movieSoundRate;
        if (first < asked_ || first > asked_ + farAhead) {
            seek(first);
        }
        asked_ = first;
        const std::int64_t last = first + std::ssize(samples) / 2;
        while (!ended_ && end_.value_or(first) < last) {
            decodeOne();
        }
        std::ranges::fill(samples, 0.0F);
        for (const Piece& piece : pieces_) {
            for (std::int64_t at = 2 * std::max(first, piece.first); at < 2 * std::min(last, piece.end()); ++at) {
                samples[at - 2 * first] = piece.sample(at - 2 * piece.first);
            }
        }
        std::erase_if(pieces_, [&](const Piece& piece) { return piece.end() <= first; });
        return decoder_.health();
    }

    Result<std::int64_t> countSamples() {
        std::int64_t count = 0;
        for (decodeOne(); !ended_; decodeOne()) {
            for (const Piece& piece : std::exchange(pieces_, {})) {
                count += 2 * piece.frame->nb_samples;
            }
        }
        return decoder_.health().map([&] { return count; });
    }

private:
    struct Piece {
        std::int64_t first = 0;
        Owned<AVFrame> frame;
        float gain = 1;

        [[nodiscard]] std::int64_t end() const { return first + frame->nb_samples; }
        /// A file may hold any float, and one NaN would silence the mixer for good.
        [[nodiscard]] float sample(std::int64_t index) const {
            const float value = gain * reinterpret_cast<const float*>(frame->data[0])[index];
            return std::isnan(value) ? 0 : std::clamp(value, -1.0F, 1.0F);
        }
    };

    void seek(std::int64_t first) {
        constexpr double runUp = 0.5;
        decoder_.seek(static_cast<double>(first) / movieSoundRate - runUp);
        ff().swr_close(resampler_.get());
        pieces_.clear();
        end_.reset();
        ended_ = false;
    }

    void decodeOne() {
        const TimedFrame next = decoder_.next();
        ended_ = !next.frame;
        Owned<AVFrame> stereo = ended_ ? nullptr : resample(*next.frame);
        if (!stereo) {
            return;
        }
        // Times are rounded, so pieces go end to end unless the file really has a gap.
        constexpr int smallestGap = movieSoundRate / 10;
        const std::int64_t stated = std::llround(next.time * movieSoundRate);
        Piece piece{end_ && stated < *end_ + smallestGap ? *end_ : stated, std::move(stereo)};
        // The resampler shares a mono sound's power between the channels, where our mixer gives each all of it.
        piece.gain = next.frame->ch_layout.nb_channels == 1 ? std::numbers::sqrt2_v<float> : 1;
        end_ = piece.end();
        if (piece.end() > asked_) {
            pieces_.push_back(std::move(piece));
        }
    }

    Owned<AVFrame> resample(AVFrame& frame) {
        if (frame.ch_layout.order == AV_CHANNEL_ORDER_UNSPEC) {
            ff().av_channel_layout_default(&frame.ch_layout, frame.ch_layout.nb_channels);
        }
        Owned<AVFrame> stereo = stereoFrame(AV_SAMPLE_FMT_FLT);
        int code = ff().swr_convert_frame(resampler_.get(), stereo.get(), &frame);
        if (code == AVERROR_INPUT_CHANGED) {
            ff().swr_close(resampler_.get());
            code = ff().swr_convert_frame(resampler_.get(), stereo.get(), &frame);
        }
        if (code < 0) {
            decoder_.noteDamage(code);
            return nullptr;
        }
        return stereo;
    }

    Decoder decoder_;
    Owned<SwrContext> resampler_{ff().swr_alloc()};
    std::deque<Piece> pieces_;
    std::int64_t asked_ = 0;
    std::optional<std::int64_t> end_; ///< Of the last piece decoded since a seek.
    bool ended_ = false;
};

} // namespace

Result<std::unique_ptr<MovieSound>> openSound(const Source& source) {
    return Decoder::open(source, AVMEDIA_TYPE_AUDIO).map([](Decoder decoder) -> std::unique_ptr<MovieSound> {
        return std::make_unique<SoundReader>(std::move(decoder));
    });
}

Result<std::int64_t> countSamples(const Source& source) {
    return Decoder::open(source, AVMEDIA_TYPE_AUDIO).and_then([](Decoder decoder) {
        return SoundReader(std::move(decoder)).countSamples();
    });
}

} // namespace stillwell::video
