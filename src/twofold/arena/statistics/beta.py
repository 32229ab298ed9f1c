"""The regularised incomplete beta function, which gives the binomial and Student's distribution."""

from collections.abc import Callable
from itertools import count
from math import exp, lgamma, log, log1p

_PRECISION = 1e-14


def beta_cdf(x: float, a: float, b: float) -> float:
    """I_x(a, b), by the continued fraction of DLMF 8.17.22, summed with Lentz's method."""
    if not 0 < x < 1:
        return float(x >= 1)
    if x > (a + 1) / (a + b + 2):  # The fraction converges quickly only below this.
        return 1 - _lower_tail(1 - x, b, a)
    return _lower_tail(x, a, b)


def beta_quantile(chance: float, a: float, b: float) -> float:
    return bisect(lambda x: beta_cdf(x, a, b) < chance, 0, 1)


def bisect(holds: Callable[[float], bool], low: float, high: float) -> float:
    """The point between `low` and `high` at which `holds` turns from true to false."""
    for _ in range(56):
        middle = (low + high) / 2
        low, high = (middle, high) if holds(middle) else (low, middle)
    return low


def _lower_tail(x: float, a: float, b: float) -> float:
    fraction = numerators = 1.0  # The last two are ratios of one convergent's part to the next's.
    denominators = 0.0
    for step in count(1):
        m = step // 2
        factor = -(a + m) * (a + b + m) if step % 2 else m * (b - m)
        term = x * factor / ((a + step - 1) * (a + step))
        numerators = 1 + term / numerators
        denominators = 1 / (1 + term * denominators)
        fraction *= numerators * denominators
        if abs(numerators * denominators - 1) < _PRECISION:
            break
    log_beta = lgamma(a) + lgamma(b) - lgamma(a + b)
    return exp(a * log(x) + b * log1p(-x) - log_beta) / (a * fraction)
