#include "content/disc/figures/disc_cast.h"

#include "base/text.h"
#include "content/disc/figures/clip_sets.h"
#include "content/disc/figures/rigged_model.h"

#include <algorithm>

namespace stillwell::content::disc {
namespace {

template <typename Cache, typename Key, typename Make>
typename Cache::mapped_type remembered(Cache& cache, const Key& key, const Make& make) {
    const auto found = cache.find(key);
    return found != cache.end() ? found->second : cache.emplace(key, make()).first->second;
}

/// The character list has only hashes, so every word of the script that declares the types is tried against it.
std::set<std::string> modelsNamedIn(std::string_view script, const GlobalLists& lists) {
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz0123456789_";
    constexpr std::size_t shortestName = 4;
    std::set<std::string> names;
    while (!script.empty()) {
        const std::string_view word = script.substr(0, script.find_first_not_of(letters));
        if (word.size() >= shortestName && lists.character(word) != nullptr) {
            names.emplace(word);
        }
        script.remove_prefix(std::max<std::size_t>(word.size(), 1));
    }
    return names;
}

/// A model's name begins with its gang's.
CharacterType typeOfModel(const std::string& model) {
    const bool warrior = model.starts_with("warr_");
    return {.id = CharacterType::unnumbered,
            .name = model,
            .figure = model,
            .gang = warrior ? "warriors" : model.substr(0, model.find('_')),
            .warrior = warrior};
}

} // namespace

const std::vector<CharacterType>& DiscCast::types() {
    constexpr std::string_view configuration = "config_preload2.lua";
    if (!types_) {
        const auto script = disc_->archive().find(configuration) != nullptr
                                ? disc_->unlessDamaged([&] { return disc_->archive().read(configuration); })
                                : std::nullopt;
        // Rembrandt's is the one name that is known without the script.
        const std::string words = fmt::format("warr_re_cv {}", script ? script->rest() : "");
        std::ranges::transform(modelsNamedIn(words, disc_->lists()), std::back_inserter(types_.emplace()), typeOfModel);
    }
    return *types_;
}

std::shared_ptr<const AnimationSet> DiscCast::clipsOf(std::uint32_t data) {
    return remembered(clips_, data, [&] {
        auto set = disc_->hasResource(data) ? disc_->unlessDamaged([&] { return readClipSet(*disc_, data, *ours_); })
                                            : std::nullopt;
        return std::make_shared<const AnimationSet>(std::move(set).value_or(AnimationSet{}));
    });
}

std::shared_ptr<const AnimationSet> DiscCast::animations() {
    if (!animations_) {
        AnimationSet set = *ours_;
        const auto generic = clipsOf(nameHash(genericCharacterData));
        for (const Clip* clip : generic->all()) {
            if (ours_->find(clip->id) == nullptr) {
                set.borrow(*generic, clip->id);
            }
        }
        animations_ = std::make_shared<const AnimationSet>(std::move(set));
    }
    return animations_;
}

std::shared_ptr<const AnimationSet> DiscCast::ownAnimations(std::string_view model) {
    if (model == "generic") {
        return clipsOf(nameHash(genericCharacterData));
    }
    const CharacterRecord* record = disc_->lists().character(lowerCase(model));
    return record != nullptr ? clipsOf(record->data) : nullptr;
}

std::shared_ptr<const AnimationSet> DiscCast::standInsOf(std::uint32_t data) {
    return remembered(standIns_, data, [&] {
        AnimationSet standIns;
        for (const auto& set : {clipsOf(nameHash(genericCharacterData)), clipsOf(data)}) {
            for (const Clip* clip : set->all()) {
                if (canStandIn(*clip, *animations())) {
                    standIns.borrow(*set, clip->id);
                }
            }
        }
        return std::make_shared<const AnimationSet>(std::move(standIns));
    });
}

std::shared_ptr<const Figure> DiscCast::figure(std::string_view model) {
    return remembered(figures_, model, [&]() -> std::shared_ptr<const Figure> {
        const CharacterRecord* record = disc_->lists().character(lowerCase(model));
        const auto read = [&] {
            return readSkinnedModel(disc_->resource(record->model), disc_->resource(record->textures));
        };
        auto figure = record != nullptr ? disc_->unlessDamaged(read) : std::nullopt;
        if (!figure) {
            return nullptr;
        }
        figure->name = model;
        figure->animations = standInsOf(record->data);
        return std::make_shared<const Figure>(std::move(*figure));
    });
}

std::shared_ptr<const Figure> DiscCast::prop(std::string_view type) {
    return remembered(props_, type, [&] {
        const auto model = readProp(*disc_, lowerCase(type));
        return model ? rigidFigure(*model, std::string(type)) : nullptr;
    });
}

} // namespace stillwell::content::disc
