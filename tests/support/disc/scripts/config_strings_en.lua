TITLES = {level99 = "Paper Town"}
