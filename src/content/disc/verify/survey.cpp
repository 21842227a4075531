#include "content/disc/verify/survey.h"

namespace stillwell::content::disc {
namespace {

void surveyEntry(const Disc& disc, const Entry& entry, const FormatChecks& checks) {
    const ByteReader bytes = disc.archive().read(entry);
    const EntryKind kind = kindOf(bytes);
    for (const auto& check : checks) {
        check->tolerate([&] { check->seeEntry(disc, entry, kind, bytes); });
    }
    bytes.require(kind != EntryKind::Unknown, "it has the shape of no kind of entry that we know");
    if (kind != EntryKind::Pack && kind != EntryKind::Resource) {
        return;
    }
    for (const Resource& resource : readContainer(bytes)) {
        for (const auto& check : checks) {
            check->tolerate([&] { check->seeResource(disc, entry, resource); });
        }
    }
}

} // namespace

std::vector<std::string> surveyDisc(const Disc& disc, const FormatChecks& checks, const Progress& progress) {
    // What is looked up by name afterwards takes about this much of the time.
    constexpr double finishingShare = 0.1;
    double allBytes = 1;
    for (const Entry& entry : disc.archive().entries()) {
        allBytes += entry.size;
    }
    double done = 0;
    const auto advance = [&](double share) {
        done += share;
        if (progress) {
            progress(done);
        }
    };
    std::vector<std::string> faults;
    for (const Entry& entry : disc.archive().entries()) {
        if (const auto seen = attempt([&] { surveyEntry(disc, entry, checks); }); !seen) {
            faults.push_back(seen.error().message);
        }
        advance((1 - finishingShare) * entry.size / allBytes);
    }
    for (const auto& check : checks) {
        check->tolerate([&] { check->finish(disc); });
        advance(finishingShare / static_cast<double>(checks.size()));
    }
    return faults;
}

} // namespace stillwell::content::disc
