"""When a diagnostic loop may stop, by the consultation's own rules.

A hypothesis has `posterior_probability`, and `disease` or `name`. An iteration has `hypotheses`, and the latest
comes last. Where a function takes both, `hypotheses` count as one more iteration unless the last one has them.
"""

from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

from noso.engine import default_engine
from noso.results import Convergence, ConvergenceMetrics

Hypotheses: TypeAlias = Iterable[Mapping[str, Any]]
Iterations: TypeAlias = Iterable[Mapping[str, Any]]


def _ranked(hypotheses: Hypotheses) -> list[dict[str, Any]]:
    ordered = sorted(hypotheses, key=lambda one: -one["posterior_probability"])
    return [
        {"name": one.get("disease") or one["name"], "rank": rank, "posterior_probability": one["posterior_probability"]}
        for rank, one in enumerate(ordered, start=1)
    ]


def _judge(hypotheses: Hypotheses | None, iterations: Iterations = ()) -> Convergence:
    differentials = [_ranked(iteration["hypotheses"]) for iteration in iterations]
    if hypotheses is not None and differentials[-1:] != [present := _ranked(hypotheses)]:
        differentials.append(present)
    return default_engine._call(Convergence, "convergence", {"differentials": differentials or [[]]})


def current_entropy(hypotheses: Hypotheses) -> float:
    """In bits, over the hypotheses and what they leave for anything else."""
    return _judge(hypotheses).metrics.entropy


def check_hypothesis_stability(iterations: Iterations, required_stable: int = 2) -> bool:
    """Whether the same hypothesis has led in that many of the last iterations."""
    return _judge(None, iterations).metrics.stable_count >= required_stable


def check_probability_concentration(hypotheses: Hypotheses, threshold: float = 0.85) -> bool:
    """Whether the leader's probability is above the threshold."""
    return _judge(hypotheses).metrics.top_prob > threshold


def check_diminishing_returns(iterations: Iterations, min_delta: float = 0.01) -> bool:
    """Whether the last iteration moved the entropy by less than `min_delta` bits."""
    delta = _judge(None, iterations).metrics.entropy_delta
    return delta is not None and abs(delta) < min_delta


def compute_convergence_metrics(hypotheses: Hypotheses, iterations: Iterations) -> ConvergenceMetrics:
    """`entropy`, `gini`, `hhi`, `top_prob`, `stable_count` and `entropy_delta`."""
    return _judge(hypotheses, iterations).metrics


def should_converge(hypotheses: Hypotheses, iterations: Iterations) -> tuple[bool, str]:
    """Whether the leader is above 85% and has stood for two iterations or left the entropy unmoved, and why."""
    reason = _judge(hypotheses, iterations).reason
    return reason is not None, reason or "the leader is not both above 85% and settled"


def should_widen_search(hypotheses: Hypotheses, iterations: Iterations) -> bool:
    """From the second iteration on: the entropy has risen, the leader has fallen, or nothing is above 30%."""
    return _judge(hypotheses, iterations).should_widen_search
