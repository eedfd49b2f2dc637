"""Groups, players, devices, links and tokens: who may do what."""
