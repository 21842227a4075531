stillwell_layer(game USES sim ui lua)
