#pragma once

#include "content/disc/archive/entry_kind.h"
#include "content/disc/disc.h"

namespace stillwell::content::disc {

/// A figure that was published for the retail disc, beside our own count of it.
struct Tally {
    std::string label;
    std::int64_t expected = 0;
    std::int64_t counted = 0;
    std::string notApplicableBecause; ///< Set where this medium cannot show it, which is no disagreement.

    [[nodiscard]] bool applies() const { return notApplicableBecause.empty(); }
    [[nodiscard]] bool agrees() const { return applies() && counted == expected; }
};

/// One format's part in `stillwell disc verify`, which reads each entry once and shows it to every check.
/// Damage that a check throws goes in the report under its name, and the pass goes on.
///
/// A rule is a count of what breaks it, with 0 expected. A check keeps counts, never entries.
class FormatCheck {
public:
    FormatCheck(std::string name, std::vector<Tally> tallies) : name_(std::move(name)), tallies_(std::move(tallies)) {}
    virtual ~FormatCheck() = default;

    virtual void seeEntry(const Disc& /*disc*/, const Entry& /*entry*/, EntryKind /*kind*/,
                          const ByteReader& /*bytes*/) {}
    /// Every copy, in a pack or on its own, after `seeEntry`.
    virtual void seeResource(const Disc& /*disc*/, const Entry& /*entry*/, const Resource& /*resource*/) {}
    /// After the pass, for what is looked up by name.
    virtual void finish(const Disc& /*disc*/) {}

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const std::vector<Tally>& tallies() const { return tallies_; }
    [[nodiscard]] const std::vector<std::string>& faults() const { return faults_; }

    /// Runs a step whose damage should not keep the steps after it from counting.
    template <typename Step>
    void tolerate(const Step& step) {
        if (const auto done = attempt(step); !done) {
            faults_.push_back(done.error().message);
        }
    }

protected:
    /// Adds to the tally of that label, which must be one of those given at the start.
    template <std::integral Amount = int>
    void count(std::string_view label, Amount amount = 1) {
        tally(label).counted += static_cast<std::int64_t>(amount);
    }
    Tally& tally(std::string_view label);
    void noneApplies(std::string_view because) {
        for (Tally& each : tallies_) {
            each.notApplicableBecause = because;
        }
    }

private:
    std::string name_;
    std::vector<Tally> tallies_;
    std::vector<std::string> faults_;
};

using FormatChecks = std::vector<std::unique_ptr<FormatCheck>>;

/// In the order of the report.
FormatChecks makeFormatChecks();

} // namespace stillwell::content::disc
