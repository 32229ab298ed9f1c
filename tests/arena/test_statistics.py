"""The intervals against SciPy's own, and the comparison by simulation."""

import random
from collections import Counter
from math import log, prod
from operator import mul

import pytest
from scipy import stats

from twofold.arena.match import Match, Result
from twofold.arena.statistics import comparison
from twofold.arena.statistics.comparison import Verdict
from twofold.arena.statistics.intervals import binomial_tail, mean_of, median_of, share_of
from twofold.arena.statistics.standings import Standings

CEILING = 10**9
MATCHES = 200


def skewed(chance):
    """Like scores: positive, with a long tail."""
    return 4 * int(1000 * chance.lognormvariate(0, 0.8))


def matches(games, *advantages, count=MATCHES):
    """Each is a list of rounds, with a score for each bot."""
    chance = random.Random(1)
    for _ in range(count):
        yield [[round(it * skewed(chance)) for it in advantages] for _ in range(games)]


def standings_after_each(rounds):
    standings = Standings(Match(tuple(map(str, range(len(rounds[0]))))))
    for scores in rounds:
        tiles = [1 << (score // 8 + 2).bit_length() for score in scores]
        games = zip(scores, tiles, strict=True)
        standings.add([Result(0, 0, *game, 1, 0, True, "2", None, "0") for game in games])
        yield standings


def first_verdict(rounds, tile=None):
    for standings in standings_after_each(rounds):
        if (verdict := standings.comparisons(tile)[0, 1].verdict) is not Verdict.UNKNOWN:
            return verdict
    return Verdict.UNKNOWN


def a_fixed_test_ever_rejects(differences):
    total = squares = 0
    for games, difference in enumerate(differences, 1):
        total, squares = total + difference, squares + difference**2
        if games >= 10 and total**2 > 1.96**2 * squares:
            return True
    return False


@pytest.mark.parametrize("games", [6, 7, 50, 301, 20_000])
def test_the_mean_and_the_median(games):
    chance = random.Random(games)
    scores = [5000 + skewed(chance) // 64 * 64 for _ in range(games)]
    mean = stats.ttest_1samp(scores, 0).confidence_interval()
    median = stats.quantile_test(scores).confidence_interval()
    assert mean_of(Counter(scores), CEILING) == pytest.approx((stats.tmean(scores), *mean))
    assert median_of(Counter(scores), CEILING) == (stats.scoreatpercentile(scores, 50), *median)


@pytest.mark.parametrize(
    ("hits", "games"), [(0, 1), (0, 20), (7, 20), (20, 20), (995, 1000), (3, 10**6)]
)
def test_a_share(hits, games):
    exact = stats.binomtest(hits, games).proportion_ci()
    assert share_of(hits, games) == pytest.approx((hits / games, *exact))


def test_too_few_games_claim_nothing():
    assert mean_of(Counter([40]), CEILING) == (40, 0, CEILING)
    assert median_of(Counter([4, 8, 12, 16, 20]), CEILING) == (12, 0, CEILING)


@pytest.mark.parametrize("trials", [1, 2, 10, 999, 10**6])
def test_the_binomial_tail(trials):
    for chance in (0.1, 0.5):
        for hits in {-1, 0, 1, trials // 10, trials // 2, trials // 2 - 900, trials - 1, trials}:
            exact = stats.binom.cdf(hits, trials, chance)
            assert binomial_tail(hits, trials, chance) == pytest.approx(exact, rel=1e-7, abs=1e-300)


@pytest.mark.parametrize("tile", [None, 1024])
def test_equal_bots_are_called_different_no_more_often_than_claimed(tile):
    equal = list(matches(200, 1, 1))
    assert sum(first_verdict(it, tile) is not Verdict.UNKNOWN for it in equal) <= 0.05 * MATCHES
    # The simulation can tell: an ordinary test, looked at as often, errs far more.
    differences = ([ours - theirs for ours, theirs in match] for match in equal)
    assert sum(map(a_fixed_test_ever_rejects, differences)) > 0.2 * MATCHES


@pytest.mark.parametrize(
    ("usual", "rare", "odds"),
    [
        ((10_200, 10_000), (0, 10_000), 20),  # It gains 200, and loses 10,000 in one game of 20.
        ((200, 0), (200, 10_200), 20),
        ((500, 0), (500, 10_000), 20),  # From here on the means are equal.
        ((100_000, 98_000), (0, 98_000), 50),
        ((60_000, 57_000), (60_000, 117_000), 20),
    ],
)
def test_small_gains_do_not_hide_a_rare_large_loss(usual, rare, odds):
    chance = random.Random(odds)
    verdicts = Counter(
        first_verdict([usual if chance.randrange(odds) else rare for _ in range(150)])
        for _ in range(MATCHES)
    )
    assert verdicts[Verdict.BETTER] <= 0.05 * MATCHES


@pytest.mark.parametrize("tile", [None, 1024])
@pytest.mark.parametrize(("advantage", "verdict"), [(1.6, Verdict.BETTER), (0.6, Verdict.WORSE)])
def test_a_real_difference_is_found(advantage, verdict, tile):
    assert {first_verdict(it, tile) for it in matches(1500, advantage, 1, count=10)} == {verdict}


def test_the_interval_agrees_with_the_verdict():
    seen = Counter()
    for match in matches(150, 3, 1, count=2):
        for standings in standings_after_each(match):
            pair = standings.comparisons()[0, 1]
            mean, low, high = pair.difference(CEILING)
            assert low < mean < high
            assert (pair.verdict is Verdict.UNKNOWN) == (low <= 0 <= high)
            seen[pair.verdict] += 1
    assert min(seen[Verdict.UNKNOWN], seen[Verdict.BETTER]) > 50


def test_the_evidence_is_a_little_below_the_growth_of_the_bets_themselves():
    for match in matches(300, 1.3, 1, count=10):
        *_, standings = standings_after_each(match)
        differences = standings.comparisons()[0, 1].differences
        scaled = [(ours - theirs) / differences.possible_loss for ours, theirs in match]
        stakes = [prod(1 + share * it for it in scaled) for share in comparison._SHARES]
        exact = log(sum(map(mul, comparison._WEIGHTS, stakes)))
        assert exact - 2 < differences.evidence() <= exact
    assert sum(comparison._WEIGHTS) < 1


def test_a_lopsided_count_of_tiles_is_a_verdict_at_once():
    assert first_verdict([(0, 9000)] + [(9000, 0)] * 15, 1024) is Verdict.BETTER
    assert first_verdict([(0, 9000)] + [(9000, 0)] * 8, 1024) is Verdict.UNKNOWN


def test_bots_that_always_tie_get_no_verdict():
    assert first_verdict([(8, 8)] * 1000) is Verdict.UNKNOWN


def test_pairs_share_the_error_rate():
    for standings in standings_after_each([(8, 8, 8, 8)]):
        assert [it.needed for it in standings.comparisons().values()] == [log(12 / 0.05)] * 6


def test_every_bot_has_a_place_and_equal_ones_are_too_close_to_call():
    (match,) = matches(300, 1, 9, 3, 3, 3, count=1)
    *_, standings = standings_after_each(match)
    ranks = standings.ranking()
    assert [rank.place for rank in ranks] == [1, 2, 3, 4, 5]
    assert [rank.is_close for rank in ranks] == [False, False, True, True, False]
    assert [(rank.best, rank.worst) for rank in ranks] == [(1, 1), (2, 4), (2, 4), (2, 4), (5, 5)]
    assert (ranks[0].entrant, ranks[-1].entrant) == (1, 0)
