#include "app/disc/disc_subcommands.h"

#include "app/disc/script_check.h"
#include "app/progress_bar.h"
#include "base/files.h"
#include "base/text.h"
#include "content/disc/archive/identity.h"
#include "content/disc/tools/entry_names.h"
#include "content/disc/tools/extraction.h"
#include "content/disc/verify/report.h"
#include "content/disc/verify/survey.h"
#include "content/disc/world/disc_level.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>

namespace stillwell::app {
namespace {

namespace disc = content::disc;
using OpenDisc = std::shared_ptr<const disc::Disc>;

/// Opens the disc for a tool that gives the text to print, or fails.
int runDiscTool(const std::filesystem::path& path, const std::function<Result<std::string>(const OpenDisc&)>& tool) {
    bool damaged = false;
    const auto complain = [&damaged](const Error& error) {
        fmt::print(stderr, "{}\n", error.message);
        damaged = true;
    };
    const auto text = disc::Disc::open(path, complain).and_then(tool);
    if (!text) {
        complain(text.error());
    } else if (std::fputs(text->c_str(), stdout) < 0 || std::fflush(stdout) != 0) {
        complain({"cannot write to standard output"});
    }
    return damaged ? 1 : 0;
}

std::string mediumOf(const disc::Volume& volume) {
    const auto& label = volume.label();
    return !label ? "a folder" : label->rawSectors ? "an image of raw sectors" : "an ISO image";
}

std::string releaseOf(const disc::Volume& volume) {
    const disc::BootFile boot = disc::readBootFile(volume);
    if (boot.program.empty()) {
        return "not known, for want of SYSTEM.CNF";
    }
    return fmt::format(
        "{}, version {}, {}{}", boot.program, boot.version, boot.videoMode,
        boot.program == disc::knownProgram ? "" : fmt::format(" (only {} is documented)", disc::knownProgram));
}

std::string levelsOn(const disc::Disc& opened) {
    const std::vector<std::string> levels = disc::levelNames(opened);
    return levels.empty() ? "none" : fmt::format("{}: {}", levels.size(), fmt::join(levels, " "));
}

std::string describeDisc(const OpenDisc& opened) {
    const disc::Volume& volume = *opened->volume();
    const std::vector<std::string> languages = disc::languagesOn(*opened);
    std::string text;
    const auto row = [&text](std::string_view name, const auto& value) {
        text += fmt::format("{:<12}{}\n", name, value);
    };
    row("Medium", mediumOf(volume));
    if (const auto& label = volume.label()) {
        row("Volume", fmt::format("{}, {} sectors", label->volumeId, label->sectors));
    }
    row("Release", releaseOf(volume));
    row("Entries", opened->archive().entries().size());
    row("Levels", levelsOn(*opened));
    row("Languages", languages.empty() ? "none" : fmt::to_string(fmt::join(languages, " ")));
    row("Characters", opened->lists().characters.size());
    row("Objects", opened->lists().objects.size());
    row("Sheets", opened->lists().sheets.size());
    row("Files", volume.files().size());
    for (const disc::VolumeFile& file : volume.files()) {
        text += fmt::format("{:>12} {}\n", file.size, upperCase(file.name));
    }
    const std::uint64_t dataBytes = volume.find("warriors.wad")->size;
    const auto isCut = [&](const disc::Entry& entry) { return std::uint64_t{entry.offset} + entry.size > dataBytes; };
    if (const auto cut = std::ranges::count_if(opened->archive().entries(), isCut); cut > 0) {
        opened->complain({fmt::format("WARRIORS.WAD is cut short: {} entries pass its end; copy it again", cut)});
    }
    return text;
}

std::string listEntries(const OpenDisc& opened) {
    const std::vector<disc::EntryName> names = disc::probeEntryNames(*opened);
    std::string text = fmt::format("{:>6} {:>10} {:>8} {:<8} {}\n", "entry", "offset", "bytes", "hash", "name");
    for (const disc::Entry& entry : opened->archive().entries()) {
        const auto& [name, resource] = names[entry.index];
        text += fmt::format("{:>6} {:>10} {:>8} {:08X} {}{}\n", entry.index, entry.offset, entry.size, entry.hash,
                            name.empty() ? "-" : name, resource.empty() ? "" : " (" + resource + ")");
    }
    return text;
}

/// Whether writing `out` would replace the image, its data or a file of the disc's folder.
bool isPartOfDisc(const std::filesystem::path& out, const std::filesystem::path& path, const disc::Volume& volume) {
    std::error_code absent;
    const auto isSame = [&](const std::filesystem::path& source) {
        return std::filesystem::equivalent(out, source, absent);
    };
    return isSame(path) || std::ranges::any_of(volume.sources(), isSame);
}

} // namespace

int showDiscInfo(const std::filesystem::path& path) {
    return runDiscTool(path, describeDisc);
}

int listDisc(const std::filesystem::path& path) {
    return runDiscTool(path, listEntries);
}

int extractFromDisc(const std::filesystem::path& path, const std::string& name, const std::filesystem::path& out) {
    return runDiscTool(path, [&](const OpenDisc& opened) -> Result<std::string> {
        if (isPartOfDisc(out, path, *opened->volume())) {
            return fail("{}: this is part of the disc, which is never written to; choose another name", out.string());
        }
        const std::string ending = lowerCase(out.extension().string());
        const auto bytes = ending == ".png"   ? disc::extractPng(*opened, name)
                           : ending == ".wav" ? disc::extractWav(opened, name)
                                              : disc::extractRaw(opened, name);
        return bytes.and_then([&](const std::string& all) { return writeFile(out, all); }).map([] {
            return std::string();
        });
    });
}

int verifyDisc(const std::filesystem::path& path) {
    bool allAgree = false;
    const int status = runDiscTool(path, [&](const OpenDisc& opened) {
        const disc::FormatChecks checks = makeAllChecks();
        ProgressBar bar("Verifying");
        const auto unread = disc::surveyDisc(*opened, checks, [&bar](double share) { bar.show(share); });
        const disc::Report report = disc::makeReport(checks, unread);
        allAgree = report.allAgree;
        return fmt::format("stillwell {} disc verify\nMedium: {}\nRelease: {}\n\n{}", STILLWELL_VERSION,
                           mediumOf(*opened->volume()), releaseOf(*opened->volume()), report.text);
    });
    return allAgree ? status : 1;
}

Result<std::string> readDiscScript(const std::filesystem::path& path, const std::string& name) {
    const std::string entry = lowerCase(name).ends_with(".lua") || name.starts_with('#') ? name : name + ".lua";
    return disc::Disc::open(path).and_then([&](const OpenDisc& opened) { return disc::extractRaw(opened, entry); });
}

} // namespace stillwell::app
