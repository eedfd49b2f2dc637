"""ShipRace: a family card race to a treasure island."""
