#include "video/decoder.h"

#include <algorithm>
#include <chrono>
#include <deque>

namespace stillwell::video {
namespace {

/// Keeps the frames just before the one on show, so that stepping back need not decode from a key frame each time.
class PictureReader final : public MoviePictures {
public:
    explicit PictureReader(Decoder decoder) : decoder_(std::move(decoder)) {}

    Result<> draw(int step, const Rect& frame, DrawList& list, Wait wait) override {
        // Matroska rounds its times to a millisecond.
        constexpr double rounding = 0.001;
        const double time = static_cast<double>(step) / stepsPerSecond + rounding;
        if (needsSeek(time)) {
            seek(time);
        }
        asked_ = time;
        if (decodePast(time, wait) && !recent_.empty()) {
            const auto later = std::ranges::upper_bound(recent_, time, {}, &TimedFrame::time);
            show(later == recent_.begin() ? *later : *std::prev(later));
        }
        if (shown_) {
            list.addRect(frame, white, &texture_);
        }
        return decoder_.health();
    }

private:
    [[nodiscard]] bool needsSeek(double time) const {
        constexpr double farAhead = 2;
        const bool behind = !recent_.empty() && time < recent_.front().time && !holdsFirst_;
        const double known = recent_.empty() ? asked_ : std::max(asked_, recent_.back().time);
        return behind || (time > known + farAhead && decoder_.canSkipAhead());
    }

    /// A container without an index may land after the time, and is then asked for ever earlier ones.
    void seek(double time) {
        for (double margin = 0; margin == 0 || (!holdsFirst_ && (ended_ || recent_.front().time > time));
             margin = 2 * margin + 1) {
            holdsFirst_ = time <= margin;
            decoder_.seek(time - margin);
            recent_.clear();
            decodeOne();
        }
    }

    void decodeOne() {
        // 7 s of the disc's movies, at 1.5 bytes a pixel: 96 MB.
        constexpr std::size_t pixelsKept = std::size_t{64} << 20;
        constexpr std::size_t mostKept = 300;
        TimedFrame next = decoder_.next();
        ended_ = !next.frame;
        if (ended_) {
            return;
        }
        const std::size_t pixels = std::max(next.frame->width * next.frame->height, 1);
        next.time = recent_.empty() ? next.time : std::max(next.time, recent_.back().time);
        recent_.push_back(std::move(next));
        while (recent_.size() > std::clamp<std::size_t>(pixelsKept / pixels, 2, mostKept)) {
            recent_.pop_front();
            holdsFirst_ = false;
        }
    }

    /// Whether it got there.
    bool decodePast(double time, Wait wait) {
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(50);
        while (!ended_ && (recent_.empty() || recent_.back().time <= time)) {
            if (wait == Wait::Briefly && std::chrono::steady_clock::now() > deadline) {
                // A decoder that is only a little slower than the movie should still show what it has.
                return !recent_.empty() && recent_.back().time + 1 > time;
            }
            decodeOne();
        }
        return true;
    }

    void show(const TimedFrame& timed) {
        if (shown_ == timed.time) {
            return;
        }
        const AVFrame& frame = *timed.frame;
        constexpr int longestSide = 2560;
        const int divisor = (std::max({frame.width, frame.height, 1}) + longestSide - 1) / longestSide;
        const glm::ivec2 size = glm::max(glm::ivec2(frame.width, frame.height) / divisor, 1);
        scaler_.reset(ff().sws_getCachedContext(scaler_.release(), frame.width, frame.height,
                                                static_cast<AVPixelFormat>(frame.format), size.x, size.y,
                                                AV_PIX_FMT_RGBA, SWS_BILINEAR, nullptr, nullptr, nullptr));
        if (!scaler_) {
            decoder_.noteDamage(AVERROR_INVALIDDATA);
            return;
        }
        // An untagged video, as Bink is, gets BT.601.
        constexpr int unchanged = 1 << 16;
        const int* matrix = ff().sws_getCoefficients(frame.colorspace);
        ff().sws_setColorspaceDetails(scaler_.get(), matrix, frame.color_range == AVCOL_RANGE_JPEG ? 1 : 0, matrix, 1,
                                      0, unchanged, unchanged);
        convert(frame, size);
        shown_ = timed.time;
    }

    void convert(const AVFrame& frame, glm::ivec2 size) {
        // The scaler works in whole vectors, so it needs rows that FFmpeg has padded.
        if (!rgba_ || rgba_->width != size.x || rgba_->height != size.y) {
            rgba_ = pictureFrame(size.x, size.y, AV_PIX_FMT_RGBA);
            texture_.image = Image(size.x, size.y);
        }
        ff().sws_scale(scaler_.get(), frame.data, frame.linesize, 0, frame.height, rgba_->data, rgba_->linesize);
        for (int y = 0; y < size.y; ++y) {
            const auto* row = reinterpret_cast<const Color*>(rgba_->data[0] + std::ptrdiff_t{y} * rgba_->linesize[0]);
            std::copy_n(row, size.x, &texture_.image.at(0, y));
        }
        ++texture_.revision;
    }

    Decoder decoder_;
    std::deque<TimedFrame> recent_; ///< In order, up to the last one decoded.
    bool holdsFirst_ = true;        ///< Nothing comes before `recent_`.
    bool ended_ = false;
    double asked_ = 0;
    std::optional<double> shown_;
    Owned<SwsContext> scaler_;
    Owned<AVFrame> rgba_;
    DrawTexture texture_;
};

} // namespace

Result<std::unique_ptr<MoviePictures>> openPictures(const Source& source) {
    return Decoder::open(source, AVMEDIA_TYPE_VIDEO).map([](Decoder decoder) -> std::unique_ptr<MoviePictures> {
        return std::make_unique<PictureReader>(std::move(decoder));
    });
}

} // namespace stillwell::video
