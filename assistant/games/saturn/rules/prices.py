"""S11 to S14: what things cost."""

from assistant.games.saturn.rules.state import Captain, Race
from assistant.games.saturn.stock import Cards, Colour, Device

CREW_PRICE = Cards.each(1)
SABOTAGE_PRICE = 5

# Enough for one captain to buy all 48 generators.
PRIMES = tuple(number for number in range(2, 230) if all(number % factor for factor in range(2, number)))


def nth_price(device: Device, held: int, *, primes: bool = False) -> int:
    if device is Device.SHIELD:
        return held + 1
    return PRIMES[held] if primes else max(2, 2 * held + 1)


def device_price(race: Race, captain: Captain, device: Device, colour: Colour) -> Cards:
    owned = captain.stock.devices(device)
    held = owned.total if race.variants.price_by_total else owned[colour]
    return Cards.of(colour, nth_price(device, held, primes=race.variants.prime_prices))
