TITLES = {level99 = "Ciudad de papel"}
