TITLES = {level99 = "Papierstadt"}
