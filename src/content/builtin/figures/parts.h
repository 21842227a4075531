#pragma once

#include "content/builtin/figures/modeller.h"
#include "content/builtin/figures/outfit.h"

namespace stillwell::content::modelling {

/// The pelvis, the coat and its emblems.
void modelTrunk(Modeller& model, const Outfit& outfit);
/// Arms, hands, legs and shoes.
void modelLimbs(Modeller& model, const Outfit& outfit);
/// The neck, the skull and the face.
void modelHead(Modeller& model, const Outfit& outfit);
void modelHairAndHat(Modeller& model, const Outfit& outfit);

} // namespace stillwell::content::modelling
