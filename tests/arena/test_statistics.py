"""The intervals against SciPy's own, and the comparison by simulation."""

import random
from collections import Counter

import pytest
from scipy import stats

from twofold import Size
from twofold.arena.comparison import Comparison, Verdict
from twofold.arena.intervals import mean_of, median_of, share_of
from twofold.arena.match import Match
from twofold.arena.standings import Standings, score_ceiling

CEILING = 10**9
MATCHES = 400


def skewed(chance):
    """Like scores: positive, with a long tail."""
    return 4 * int(250 * chance.lognormvariate(0, 0.8))


def matches(games, advantage=1.0, count=MATCHES):
    chance = random.Random(1)
    scores = [skewed(chance) for _ in range(20_000)]
    for _ in range(count):
        ours, theirs = chance.choices(scores, k=games), chance.choices(scores, k=games)
        yield [round(advantage * one) - other for one, other in zip(ours, theirs, strict=True)]


def first_verdict(differences):
    comparison = Comparison()
    for difference in differences:
        comparison.add(difference)
        if comparison.verdict is not Verdict.UNKNOWN:
            break
    return comparison.verdict


def a_fixed_test_ever_rejects(differences):
    total = squares = 0
    for games, difference in enumerate(differences, 1):
        total, squares = total + difference, squares + difference**2
        if games >= 10 and total**2 > 1.96**2 * squares:
            return True
    return False


@pytest.mark.parametrize("games", [6, 7, 50, 301])
def test_the_mean_and_the_median(games):
    chance = random.Random(games)
    scores = [5000 + skewed(chance) // 64 * 64 for _ in range(games)]
    mean = stats.ttest_1samp(scores, 0).confidence_interval()
    median = stats.quantile_test(scores).confidence_interval()
    assert mean_of(Counter(scores), CEILING) == pytest.approx((stats.tmean(scores), *mean))
    assert median_of(Counter(scores), CEILING) == (stats.scoreatpercentile(scores, 50), *median)


@pytest.mark.parametrize(("hits", "games"), [(0, 1), (0, 20), (7, 20), (20, 20), (995, 1000)])
def test_a_share(hits, games):
    exact = stats.binomtest(hits, games).proportion_ci()
    assert share_of(hits, games) == pytest.approx((hits / games, *exact))


def test_too_few_games_claim_nothing():
    assert mean_of(Counter([40]), CEILING) == (40, 0, CEILING)
    assert median_of(Counter([4, 8, 12, 16, 20]), CEILING) == (12, 0, CEILING)
    assert 3_932_100 <= score_ceiling(Size(4, 4)) < 3_933_000


def test_equal_bots_are_called_different_no_more_often_than_claimed():
    equal = list(matches(500))
    assert sum(first_verdict(match) is not Verdict.UNKNOWN for match in equal) <= 0.05 * MATCHES
    # The simulation can tell: an ordinary test, looked at as often, errs far more.
    assert sum(map(a_fixed_test_ever_rejects, equal)) > 0.2 * MATCHES


@pytest.mark.parametrize(("advantage", "verdict"), [(1.3, Verdict.BETTER), (0.7, Verdict.WORSE)])
def test_a_real_difference_is_found(advantage, verdict):
    assert set(map(first_verdict, matches(1500, advantage, count=30))) == {verdict}


def test_the_interval_agrees_with_the_verdict():
    seen = Counter()
    for match in matches(150, advantage=1.5, count=10):
        comparison = Comparison()
        for difference in match:
            comparison.add(difference)
            mean, low, high = comparison.difference(CEILING)
            assert low < mean < high
            assert (comparison.verdict is Verdict.UNKNOWN) == (low <= 0 <= high)
            seen[comparison.verdict] += 1
    assert min(seen[Verdict.UNKNOWN], seen[Verdict.BETTER]) > 100


def test_bots_that_always_tie_get_no_verdict():
    assert first_verdict([0] * 1000) is Verdict.UNKNOWN


def test_pairs_share_the_error_rate():
    comparisons = Standings(Match(("a", "b", "c", "d"))).comparisons.values()
    assert [it.error_rate for it in comparisons] == pytest.approx([0.05 / 6] * 6)
