doFile("config_strings_" .. LANGUAGE_CODES[GetLanguage()])
