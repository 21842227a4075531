-- The disc's texts are Latin-1.
TITLES = {level99 = "Cit\233 de papier"}
