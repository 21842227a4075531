TITLES = {level99 = "Paese di carta"}
