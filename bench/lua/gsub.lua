-- Text processing: templates, trimming, splitting and escaping.
if not strfind then -- later versions of Lua
  gsub, strlen, strupper = string.gsub, string.len, string.upper
end

words = {name = "Ash", place = "the pier", gang = "Kestrels"}
function lookup(key) return words[key] end

counts = {}
function tally(word) counts[word] = (counts[word] or 0) + 1 end
function capital(first, rest) return strupper(first) .. rest end

local template = "  $name meets the $gang at $place, <b>after 11:45</b>; bring 3 cans & 20 dollars.  "
local length = 0
for i = 1, 40000 do
  local text = gsub(template .. i, "%$(%w+)", lookup)
  text = gsub(text, "^%s*(.-)%s*$", "%1")
  text = gsub(text, "%b<>", "")
  text = gsub(text, "(%d+):(%d+)", "%2 past %1")
  gsub(text, "(%a+)", tally)
  length = length + strlen((gsub(text, "(%a)(%a*)", capital)))
end
print(length, counts.the)
