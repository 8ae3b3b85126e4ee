"""Checks what a language model, or anyone, says of some labs."""

from collections.abc import Iterable, Mapping
from typing import Any

from noso.analysis import Labs, _case_of
from noso.engine import default_engine
from noso.results import LabClaimCheck, LRSourceCheck, VerificationResult


def _lab_claim(claim: Mapping[str, Any]) -> dict[str, Any]:
    return {("interpretation" if name == "llm_interpretation" else name): value for name, value in claim.items()}


def _differential(evidence: Iterable[Mapping[str, Any]]) -> list[dict[str, Any]]:
    by_disease: dict[str, list[dict[str, Any]]] = {}
    for one in evidence:
        given = {name: one.get(name) for name in ("finding", "supports", "likelihood_ratio", "source")}
        diseases = one.get("relevant_diseases") or one.get("disease") or "an unnamed disease"
        for disease in [diseases] if isinstance(diseases, str) else diseases:
            by_disease.setdefault(disease, []).append({name: x for name, x in given.items() if x is not None})
    return [{"disease": disease, "evidence": own} for disease, own in by_disease.items()]


def run_verification(
    claims: Iterable[Mapping[str, Any]], evidence: Iterable[Mapping[str, Any]], lab_analyses: Labs
) -> VerificationResult:
    """Both checks, with a count of inconsistencies. `verify_claims` also checks against a whole case."""
    said = {"lab_claims": [_lab_claim(claim) for claim in claims], "differential": _differential(evidence)}
    return default_engine.verify_claims(_case_of(lab_analyses), said).verification_result


def verify_lab_claims(claims: Iterable[Mapping[str, Any]], lab_analyses: Labs) -> list[LabClaimCheck]:
    """Checks each claim against the result. A claim has `test_name` and `interpretation`, or words as `claim`."""
    given = list(claims)
    return run_verification(given, [], lab_analyses).lab_claim_checks if given else []


def verify_lr_sources(evidence: Iterable[Mapping[str, Any]]) -> list[LRSourceCheck]:
    """Caps at 3 each likelihood ratio that no published figure vouches for.

    A piece of evidence has `finding`, `likelihood_ratio`, `source` and `relevant_diseases`.
    """
    given = list(evidence)
    return run_verification([], given, []).lr_source_checks if _differential(given) else []
