-- The end credits, which PreloadCredits runs. A mod's scripts/credits.lua takes its place.
local HEADING, ROLE, TEXT, SUBHEADING = 0, 1, 2, 3

CfgCredits(HEADING, "Stillwell")
CfgCredits(ROLE, "Research", "The Coney project")
CfgCredits(ROLE, "Typefaces", "Inter")
CfgCredits(ROLE, "Typefaces", "Bebas Neue")
CfgCredits(ROLE, "Typefaces", "Allerta Stencil")
CfgCredits(SUBHEADING, "And you")
CfgCredits(TEXT, "Thanks for playing")
