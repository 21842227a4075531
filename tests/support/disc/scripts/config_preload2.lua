doFile("config_strings_" .. LANGUAGE_CODES[GetLanguage()])

CfgChar(30, 3, 14, 2, 8, 1800, {}, {}, 1, "warr_re", "none", 7, 0, {}, "none", 0, "none")
CfgChar(32, 3, 14, 2, 8, 1800, {}, {}, 1, "warr_re_cv", "none", 7, 0, {}, "none", 0, "none")
CfgChar(66, 2, 12, 1, 5, 600, {}, {}, 1, "riff_lt", "none", 39, 0, {}, "none", 0, "none")
