#pragma once

#include "content/disc/disc.h"

namespace stillwell::content::disc {

/// `name` is an entry's ("level99.lua"), a resource's ("big_font"), an entry's number ("#12"), or a path on the disc
/// ("PSS/LOGO.BIK"). A sound's name gives a WAV file.
Result<std::string> extractRaw(const std::shared_ptr<const Disc>& disc, std::string_view name);

/// The first texture of the entry that `name` names, or else the first on the disc that is called so.
Result<std::string> extractPng(const Disc& disc, std::string_view name);

/// 16-bit PCM, at the sound's own rate.
Result<std::string> extractWav(const std::shared_ptr<const Disc>& disc, std::string_view name);

} // namespace stillwell::content::disc
