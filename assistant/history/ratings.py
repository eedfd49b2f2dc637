"""Ratings, by Weng and Lin's Bradley-Terry model with full pairing (2011, algorithm 1).

The openskill library gives the same figures, and the tests check that. It takes ten times as long, because it
copies each player and gives them a random id, and an edit can mean rating 10,000 plays again.
"""

from collections.abc import Mapping
from itertools import combinations
from math import exp, sqrt
from typing import NamedTuple

from assistant.history.results import Result

START = 1000
POINTS_PER_MU = 20
# Sigmas subtracted from mu. Above 2, the loser of a two-player game could gain, as their sigma shrinks.
CAUTION = 2
PROVISIONAL_UNDER = 10  # Rated plays.
# The model treats each opponent as a separate game, so a play with 17 sides would all but freeze a rating.
MAX_OPPONENTS = 7

# The model's usual constants.
MU, SIGMA = 25, 25 / 3
LUCK = 2 * (25 / 6) ** 2  # The variance of the difference between two performances: 2β².
DRIFT = (25 / 300) ** 2  # The variance that a skill gains between plays: τ².
LEAST_KEPT = 0.0001  # The smallest share of its variance that a skill keeps: κ.


class Skill(NamedTuple):
    mu: float = MU
    sigma: float = SIGMA

    @property
    def rating(self) -> int:
        """A conservative estimate, which rises as the uncertainty falls."""
        return round(START + POINTS_PER_MU * (self.mu - MU - CAUTION * (self.sigma - SIGMA)))


NEWCOMER = Skill()


def rate(contest: Result, skills: Mapping[str, Skill]) -> dict[str, Skill]:
    """Each player's skill after the contest. A guest is rated as a newcomer."""
    before = [skills.get(entrant.player or "", NEWCOMER) for entrant in contest.entrants]
    gains, certainties = _updates(*_sides(contest, before))
    weight, rated = min(1, MAX_OPPONENTS / (contest.sides - 1)), {}
    for entrant, (mu, sigma) in zip(contest.entrants, before, strict=True):
        if entrant.player:
            variance = sigma * sigma + DRIFT
            new_sigma = sqrt(variance * max(1 - variance * certainties[entrant.side], LEAST_KEPT))
            rated[entrant.player] = Skill(
                mu + weight * variance * gains[entrant.side], sigma + weight * min(new_sigma - sigma, 0)
            )
    return rated


def _sides(contest: Result, skills: list[Skill]) -> tuple[list[float], list[float], list[int]]:
    """Each side's summed mu, summed variance and rank."""
    mus, variances = [0.0] * contest.sides, [0.0] * contest.sides
    ranks, sizes = [0] * contest.sides, [0] * contest.sides
    for entrant, (mu, sigma) in zip(contest.entrants, skills, strict=True):
        side = entrant.side
        mus[side] += mu
        variances[side] += sigma * sigma + DRIFT
        ranks[side] = entrant.rank
        sizes[side] += 1
    if (largest := max(sizes)) > 1:  # One against three is meant to be fair, so small teams are scaled up.
        mus, variances = (
            [it * largest / size for it, size in zip(sums, sizes, strict=True)] for sums in (mus, variances)
        )
    return mus, variances, ranks


def _updates(mus: list[float], variances: list[float], ranks: list[int]) -> tuple[list[float], list[float]]:
    """The paper's Ω and Δ for each side, divided by that side's variance."""
    gains, certainties = [0.0] * len(mus), [0.0] * len(mus)
    for one, other in combinations(range(len(mus)), 2):
        spread = sqrt(variances[one] + variances[other] + LUCK)
        expected = 1 / (1 + exp((mus[other] - mus[one]) / spread))
        outcome = 0.5 if ranks[one] == ranks[other] else ranks[one] < ranks[other]
        gain, certainty = (outcome - expected) / spread, expected * (1 - expected) / spread**3
        gains[one] += gain
        gains[other] -= gain
        certainties[one] += certainty * sqrt(variances[one])
        certainties[other] += certainty * sqrt(variances[other])
    return gains, certainties
