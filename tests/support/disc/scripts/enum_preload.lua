LANGUAGE_CODES = {"es", "fr", "it", "de"}
LANGUAGE_CODES[0] = "en"
