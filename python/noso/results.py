"""The types of results. python/write_results.py writes this file from the engine's own."""

# ruff: noqa: E501
# fmt: off
from __future__ import annotations

from typing import Literal

from noso._record import Record

__all__ = [
    "Action",
    "ActionGrade",
    "Article",
    "AssignedCode",
    "Briefing",
    "CalibrationBin",
    "CalibrationGroup",
    "CaseOutcome",
    "Challenge",
    "CheckedClaims",
    "CheckedCriteria",
    "CheckedEvidence",
    "CheckedHypothesis",
    "CitationCheck",
    "ClaimedDisease",
    "ClaimedEvidence",
    "Claims",
    "ClinicianQuery",
    "CodeDescription",
    "CodeHit",
    "CodeLink",
    "CodeNode",
    "CodeNote",
    "CodeOutcome",
    "CodeProblem",
    "CodeRun",
    "CodeTitle",
    "CodeTree",
    "CodeValidation",
    "Coding",
    "CodingBatch",
    "CodingOptions",
    "CohortCounts",
    "Consultation",
    "ConvergenceMetrics",
    "CriteriaCheck",
    "CriteriaResult",
    "DifferentialDigest",
    "DifferentialUpdate",
    "DiseaseCode",
    "DiseaseEntry",
    "DiseaseFamily",
    "DiseaseFinding",
    "DiseaseLabPattern",
    "DiseaseSummary",
    "Divergence",
    "Drift",
    "Evidence",
    "Evolution",
    "EvolutionNode",
    "ExpectedCode",
    "ExpectedLab",
    "ExplainedLab",
    "FailedCase",
    "Fault",
    "Filing",
    "Finding",
    "FindingChange",
    "FittedRisks",
    "Hypothesis",
    "HypothesisDigest",
    "IllnessScript",
    "ImportedRelease",
    "Improvement",
    "ImprovementCycle",
    "InspectedColumn",
    "InspectedTest",
    "Inspection",
    "IntakeFinding",
    "KnowledgeChange",
    "KnowledgeReport",
    "LRSourceCheck",
    "LabClaim",
    "LabClaimCheck",
    "LabIdentity",
    "LabInterpretation",
    "LabPatternMatch",
    "LabRange",
    "LabTest",
    "LabTrend",
    "LabValue",
    "LikelihoodRatio",
    "LiteratureFinding",
    "LoopIteration",
    "MappedFinding",
    "Metric",
    "PairedDifference",
    "Passage",
    "PathologyScores",
    "PatientProfile",
    "Published",
    "Quote",
    "RatioResult",
    "ReadCase",
    "ReadFile",
    "RecommendedTest",
    "RefusedOrder",
    "Release",
    "RiskDetail",
    "RiskDriver",
    "RiskValidation",
    "Robustness",
    "Run",
    "RunSummary",
    "Screening",
    "Script",
    "SearchHit",
    "Skill",
    "StoredRun",
    "Support",
    "SyntheticCase",
    "SyntheticPanel",
    "SyntheticValue",
    "TrackedDiagnosis",
    "Traversal",
    "UnreadLab",
    "Usage",
    "VerificationResult",
    "Workup",
    "WorkupChallenge",
    "WorkupOutcome",
    "WorkupRun",
    "WorkupState",
]


class Action(Record):
    turn: int
    kind: Literal["exam", "lab", "imaging", "procedure", "criteria", "challenge"]
    name: str
    key: str
    agent: Literal["intake", "diagnostician", "literature", "adversary", "coder", "judge", "orchestrator", "lab_interpreter", "tracker", "challenger", "evolver", "improver"]
    reason: str
    available: bool
    result: str
    cost: float
    interpretation: LabInterpretation | None
    update: DifferentialUpdate | None  # type: ignore[assignment]
    challenge: WorkupChallenge | None
    engine_probabilities: dict[str, float]


class ActionGrade(Record):
    turn: int
    agent: Literal["intake", "diagnostician", "literature", "adversary", "coder", "judge", "orchestrator", "lab_interpreter", "tracker", "challenger", "evolver", "improver"]
    action: str
    grade: Literal["HIGH_YIELD", "LOW_YIELD", "CRITICAL_ERROR"]
    reason: str


class Article(Record):
    pmid: str
    title: str
    journal: str
    year: str
    abstract: str
    is_retracted: bool
    has_concern: bool


class AssignedCode(Record):
    code: str
    title: str
    evidence: list[Quote]
    reason: str


class Briefing(Record):
    id: str
    last_step: Literal["read", "labs", "patterns", "findings", "differential", "tests"]
    patient: PatientProfile
    findings: list[Finding]
    unread_text: list[str]
    preprocessing_warnings: list[str]
    vitals: list[LabValue]
    analyzed_labs: list[LabValue]
    abnormal_labs: list[LabValue]
    critical_labs: list[LabValue]
    unread_labs: list[UnreadLab]
    trends: list[LabTrend]
    diagnostic_ratios: list[RatioResult]
    known_patterns: list[LabPatternMatch]
    collectively_abnormal: list[LabPatternMatch]
    mapped_findings: list[MappedFinding]
    fallback_findings: list[MappedFinding]
    problem_representation: str
    engine_hypotheses: list[Hypothesis]
    p_other: float
    no_diagnosis_reason: str | None
    families: list[DiseaseFamily]
    also_present: list[Hypothesis]
    cant_miss: list[Hypothesis]
    explained: Hypothesis | None
    unexplained_findings: list[str]
    criteria: list[CriteriaResult]
    engine_entropy: float
    complexity: Literal["standard", "complex"]
    complexity_reasons: list[str]
    engine_recommended_tests: list[RecommendedTest]
    bedside_checks: list[RecommendedTest]
    notice: str


class CalibrationBin(Record):
    mean_probability: float
    hit_rate: Metric


class CalibrationGroup(Record):
    people: int
    expected: float
    observed: int


class CancelResult(Record):
    cancelled: bool


class CaseOutcome(Record):
    id: str
    expected: list[str]
    healthy: bool
    rank: int | None
    p_expected: float
    p_first: float
    first_three: list[str]
    cant_miss_caught: bool | None
    pattern_recall: float | None
    miss_cause: Literal["failed", "unknown_disease", "unread_wording", "weighting", "false_alarm", "team"] | None
    error: str | None


class Challenge(Record):
    objections: list[str]
    biases: list[Literal["anchoring", "premature_closure", "confirmation"]]
    alternatives: list[str]
    reflection: str
    blocks: bool


class CheckedClaims(Record):
    hypotheses: list[CheckedHypothesis]
    verification_result: VerificationResult
    divergence_flags: list[Divergence]


class CheckedCriteria(Record):
    criteria: str
    name: str
    verdict: Literal["met", "unmet", "unknown"]
    points: float
    points_needed: float
    met: list[str]
    unmet: list[str]
    unknown: list[str]
    completeness: float


class CheckedEvidence(Record):
    finding: str
    supports: bool
    grounding: Literal["confirmed", "contradicted", "not_found", "unchecked"]
    likelihood_ratio: float | None
    source: str


class CheckedHypothesis(Record):
    name: str
    disease: str | None
    rank: int
    posterior_probability: float
    engine_rank: int | None
    engine_probability: float | None
    evidence: list[CheckedEvidence]
    iteration_added: int
    iterations_stable: int


class CitationCheck(Record):
    pmid: str
    status: Literal["retrieved", "in_knowledge", "retracted", "not_retrieved"]


class ClaimedDisease(Record):
    disease: str
    probability: float
    evidence: list[ClaimedEvidence]


class ClaimedEvidence(Record):
    finding: str
    supports: bool
    likelihood_ratio: float | None
    source: str


class Claims(Record):
    lab_claims: list[LabClaim]
    differential: list[ClaimedDisease]
    recommended_tests: list[str]
    knowledge_gaps: list[str]
    summary: str
    citations: list[str]


class ClinicianQuery(Record):
    code: str
    question: str
    choices: list[str]


class CodeDescription(Record):
    code: str
    title: str
    billable: bool
    ancestors: list[CodeTitle]
    children: list[CodeTitle]
    notes: list[CodeNote]
    release: str


class CodeHit(Record):
    code: str
    title: str
    billable: bool
    matched: str


class CodeLink(Record):
    to: str
    kind: Literal["includes", "inclusion_term", "excludes1", "excludes2", "code_first", "code_also", "use_additional_code", "note"]
    text: str


class CodeNode(Record):
    code: str
    title: str
    billable: bool
    parent: str
    given: bool


class CodeNote(Record):
    kind: Literal["includes", "inclusion_term", "excludes1", "excludes2", "code_first", "code_also", "use_additional_code", "note"]
    text: str


class CodeOutcome(Record):
    id: str
    expected: list[ExpectedCode]
    given: list[str]
    other: list[str]
    error: str | None


class CodeProblem(Record):
    code: str
    kind: Literal["unknown", "not_billable", "duplicate", "excludes1", "missing_companion", "sequence"]
    is_error: bool
    message: str


class CodeRun(Record):
    format: int
    release: str
    metrics: list[Metric]
    cases: list[CodeOutcome]
    agent: str
    usage: Usage


class CodeTitle(Record):
    code: str
    title: str
    billable: bool


class CodeTree(Record):
    nodes: list[CodeNode]
    links: list[CodeLink]
    validation: CodeValidation


class CodeValidation(Record):
    valid: bool
    codes: list[CodeTitle]
    problems: list[CodeProblem]
    release: str


class Coding(Record):
    id: str
    release: str
    setting: Literal["unknown", "inpatient", "outpatient"]
    codes: list[AssignedCode]
    set_aside: list[AssignedCode]
    queries: list[ClinicianQuery]
    final_nodes: list[str]
    batch_data: dict[str, CodingBatch]
    warnings: list[str]
    run: str | None
    forked_from: str | None
    feedback_map: dict[str, str]
    model: str | None
    usage: Usage | None
    cached: bool
    notice: str


class CodingBatch(Record):
    node_id: str
    kind: Literal["children", "codeFirst", "codeAlso", "useAdditionalCode", "sevenChrDef", "zeroShot"]
    parent_id: str
    depth: int
    candidates: list[CodeTitle]
    selected: list[str]
    reasoning: str
    evidence: list[Support]
    selector: str


class CodingOptions(Record):
    setting: Literal["unknown", "inpatient", "outpatient"]
    all_mentions: bool
    zero_shot: bool
    system_prompt: str


class CohortCounts(Record):
    people: int
    failed: int
    flagged: int
    with_critical: int
    with_unread: int


class Consultation(Record):
    id: str
    last_step: Literal["read", "labs", "patterns", "findings", "differential", "tests"]
    patient: PatientProfile
    findings: list[Finding]
    unread_text: list[str]
    preprocessing_warnings: list[str]
    vitals: list[LabValue]
    analyzed_labs: list[LabValue]
    abnormal_labs: list[LabValue]
    critical_labs: list[LabValue]
    unread_labs: list[UnreadLab]
    trends: list[LabTrend]
    diagnostic_ratios: list[RatioResult]
    known_patterns: list[LabPatternMatch]
    collectively_abnormal: list[LabPatternMatch]
    mapped_findings: list[MappedFinding]
    fallback_findings: list[MappedFinding]
    problem_representation: str
    engine_hypotheses: list[Hypothesis]
    p_other: float
    no_diagnosis_reason: str | None
    families: list[DiseaseFamily]
    also_present: list[Hypothesis]
    cant_miss: list[Hypothesis]
    explained: Hypothesis | None
    unexplained_findings: list[str]
    criteria: list[CriteriaResult]
    engine_entropy: float
    complexity: Literal["standard", "complex"]
    complexity_reasons: list[str]
    engine_recommended_tests: list[RecommendedTest]
    bedside_checks: list[RecommendedTest]
    notice: str
    hypotheses: list[CheckedHypothesis]
    verification_result: VerificationResult
    divergence_flags: list[Divergence]
    agents: dict[str, str]
    intake_findings: list[IntakeFinding]
    literature_findings: list[LiteratureFinding]
    literature_queries: list[str]
    articles: list[Article]
    summary: str
    recommended_tests: list[str]
    knowledge_gaps: list[str]
    iterations: list[LoopIteration]
    converged: bool
    convergence_reason: str
    should_widen_search: bool
    reasoning_trace: list[str]
    errors: list[str]
    finished: bool
    usage: Usage
    run: str | None
    forked_from: str | None


class Convergence(Record):
    metrics: ConvergenceMetrics
    reason: str | None
    should_widen_search: bool


class ConvergenceMetrics(Record):
    entropy: float
    gini: float
    hhi: float
    top_prob: float
    stable_count: int
    entropy_delta: float | None


class CriteriaCheck(Record):
    disease: str
    description: str
    criteria: list[CheckedCriteria]
    typical_present: list[str]
    typical_absent: list[str]
    typical_unknown: list[str]
    not_read: list[str]


class CriteriaResult(Record):
    criteria: str
    name: str
    verdict: Literal["met", "unmet", "unknown"]
    points: float
    points_needed: float
    met: list[str]
    unmet: list[str]
    unknown: list[str]


class DifferentialDigest(Record):
    critical_labs: list[str]
    engine_hypotheses: list[HypothesisDigest]
    no_diagnosis_reason: str | None
    cant_miss: list[str]
    not_read: list[str]
    notice: str


class DifferentialUpdate(Record):
    updated_differential: list[TrackedDiagnosis]
    reasoning: str
    most_discriminating_next_test: str


class DiseaseCode(Record):
    disease: str
    name: str
    icd10: str
    title: str


class DiseaseEntry(Record):
    summary: DiseaseSummary
    prevalence: float
    age: list[float]
    female_share: float
    course: list[Literal["minutes", "hours", "days", "weeks", "months", "years"]]
    needs: list[str]
    findings: list[DiseaseFinding]
    script: Script
    place: str


class DiseaseFamily(Record):
    family: str
    name: str
    posterior_probability: float
    members: list[str]


class DiseaseFinding(Record):
    finding: str
    name: str
    relation: str
    frequency: float | None
    relative_risk: float | None
    published: Published | None


class DiseaseLabPattern(Record):
    disease: str
    name: str
    description: str
    pattern: list[ExpectedLab]
    collectively_abnormal: bool
    key_labs: list[str]


class DiseaseSummary(Record):
    disease: str
    name: str
    synonyms: list[str]
    parents: list[str]
    parent_keys: list[str]
    category: str
    icd10: str
    importance: int


class Divergence(Record):
    kind: Literal["different_leader", "unsupported_leader", "engine_leader_omitted", "cant_miss_omitted", "critical_value_omitted"]
    message: str


class Drift(Record):
    population: str
    test_name: str
    people: int
    ratio: float
    standard_deviations: float


class DriftCounts(Record):
    places: list[int]
    people: list[int]


class Evidence(Record):
    finding: str
    finding_type: Literal["lab", "symptom", "sign", "imaging", "history"]
    kind: Literal["present", "partial", "absent", "against", "risk_factor", "named", "age", "sex", "course", "setting", "unmentioned", "complaint", "generality", "word_overlap", "prevalence"]
    supports: bool
    strength: float
    likelihood_ratio: float
    log_ratio: float
    source: str
    quality: Literal["high", "moderate", "low", "expert_opinion"]
    reasoning: str


class Evolution(Record):
    nodes: list[EvolutionNode]
    best: int
    choosing_cases: int
    held_out_cases: int
    setting: str
    held_out_before: list[Metric]
    held_out_after: list[Metric]
    usage: Usage
    run: str | None


class EvolutionNode(Record):
    id: int
    parent: int | None
    depth: int
    agent: Literal["intake", "diagnostician", "literature", "adversary", "coder", "judge", "orchestrator", "lab_interpreter", "tracker", "challenger", "evolver", "improver"] | None
    change: str
    score: float
    accuracy: float
    blame: dict[str, float]
    feedback: list[str]
    skills: dict[str, Skill]


class ExpectedCode(Record):
    code: str
    match: Literal["exact", "undershoot", "overshoot", "missed"]
    astray_at: str | None
    taken: list[str]


class ExpectedLab(Record):
    test_name: str
    direction: Literal["increased", "decreased"]
    typical_z_score: float
    weight: float


class ExplainedLab(Record):
    test_name: str
    name: str
    value: float | None
    unit: str
    comparator: str | None
    flag: Literal["low", "normal", "high"]
    z_score: float | None
    severity: Literal["normal", "borderline", "mild", "moderate", "severe", "critical"] | None
    is_critical: bool
    reference_low: float | None
    reference_high: float | None
    reference_source: Literal["none", "knowledge", "report"]
    loinc_code: str | None
    collected_at: str | None
    latest: bool
    derived: bool
    name_as_given: str
    value_as_given: str
    unit_as_given: str
    note: str | None
    interpretation: str
    findings: list[str]


class FailedCase(Record):
    id: str
    error: str


class Fault(Record):
    place: str
    message: str


class Filing(Record):
    field: str
    orders: list[str]


class Finding(Record):
    finding: str
    finding_type: Literal["lab", "symptom", "sign", "imaging", "history"]
    text: str
    status: Literal["present", "absent", "uncertain"]
    subject: Literal["patient", "family"]
    timing: Literal["current", "past"]
    field: str
    start: int
    end: int


class FindingChange(Record):
    finding: str
    band: Literal["nearly_always", "usually", "often", "sometimes", "rarely"]
    basis: str


class FittedRisks(Record):
    analytes: list[str]
    risks: list[RiskValidation]
    warnings: list[str]
    yaml: str


class Hypothesis(Record):
    disease: str
    name: str
    icd10: str
    category: Literal["most_likely", "cant_miss", "atypical_common", "rare_but_fits"]
    importance: int
    rank: int
    prior_probability: float
    posterior_probability: float
    safety_probability: float
    log_odds: float
    evidence_for: list[Evidence]
    evidence_against: list[Evidence]
    key_findings: list[str]
    orphan_findings: list[str]
    pattern_matches: list[str]


class HypothesisDigest(Record):
    disease: str
    name: str
    posterior_probability: float
    evidence_for: list[str]
    evidence_against: list[str]


class IllnessScript(Record):
    epidemiology: str
    pathophysiology: str
    presentation: str
    criteria: str
    mimics: list[str]
    cant_miss_features: list[str]
    typical_course: str
    management: str
    disease: str
    name: str
    category: str
    icd10: str
    importance: int
    key_findings: list[str]
    key_labs: list[str]


class ImportedRelease(Record):
    release: str
    effective: str
    billable_codes: int
    index_lines: int


class Improvement(Record):
    cycles: list[ImprovementCycle]
    stop_reason: str
    failed: bool
    choosing_cases: int
    held_out_cases: int
    held_out_before: list[Metric]
    held_out_after: list[Metric]
    overlay: str
    usage: Usage


class ImprovementCycle(Record):
    change: KnowledgeChange
    score_before: float
    score_after: float
    accepted: bool
    verdict: str
    warnings: list[str]


class InspectedColumn(Record):
    header: str
    read_as: str
    unit: str
    remark: str


class InspectedTest(Record):
    name_as_given: str
    specimen: str
    unit_as_given: str
    test_name: str
    read: int
    unread: int
    reason: str
    suggestion: str


class Inspection(Record):
    file: str
    kind: Literal["note", "json", "fhir", "hl7", "long_table", "wide_table"]
    conventions: list[str]
    cases: int
    columns: list[InspectedColumn]
    tests: list[InspectedTest]
    problems: list[str]


class IntakeFinding(Record):
    finding: str
    status: Literal["present", "absent", "uncertain"]
    quote: str
    rejection: str | None


class KnowledgeChange(Record):
    disease: str
    kind: str
    findings: list[FindingChange]
    explanation: str


class KnowledgeReport(Record):
    diseases: int
    findings: int
    wordings: int
    analytes: int
    disease_findings: int
    published_pairs: int
    criteria: int
    coding_terms: int
    guidelines: int
    faults: list[Fault]
    codes: list[DiseaseCode]


class LRSourceCheck(Record):
    finding: str
    disease: str
    lr_value: float
    claimed_value: float
    source: Literal["curated", "literature", "llm_estimated"]
    citation: str
    capped: bool


class LabClaim(Record):
    test_name: str
    interpretation: str
    value: float | None
    claim: str


class LabClaimCheck(Record):
    claim: str
    test_name: str
    llm_interpretation: str
    engine_z_score: float | None
    engine_severity: Literal["normal", "borderline", "mild", "moderate", "severe", "critical"] | None
    consistent: bool
    discrepancy: str | None


class LabIdentity(Record):
    exact: bool
    tests: list[LabTest]


class LabInterpretation(Record):
    interpretation: str
    lab_claim_checks: list[LabClaimCheck]
    abnormal: list[str]
    overlooked: list[str]
    overlooks_critical: bool


class LabPatternMatch(Record):
    pattern_name: str
    disease: str
    name: str
    similarity_score: float
    matched_analytes: list[str]
    missing_analytes: list[str]
    unexpected_findings: list[str]
    is_collectively_abnormal: bool
    p_value: float | None
    basis: Literal["textbook", "fitted"]


class LabRange(Record):
    test_name: str
    name: str
    unit: str
    reference_low: float | None
    reference_high: float | None
    critical_low: float | None
    critical_high: float | None
    qualitative: bool


class LabTest(Record):
    test_name: str
    name: str
    specimen: Literal["blood", "urine", "csf", "stool", "pleural", "ascitic", "synovial", "sweat", "vital", "other"]
    unit: str
    loinc_codes: list[str]


class LabTrend(Record):
    test_name: str
    name: str
    unit: str
    values: list[float]  # type: ignore[assignment]
    timestamps: list[str]
    slope: float
    p_value: float | None
    trend_direction: Literal["stable", "increasing", "decreasing"]
    change_points: list[int]
    delta: float


class LabValue(Record):
    test_name: str
    name: str
    value: float | None
    unit: str
    comparator: str | None
    flag: Literal["low", "normal", "high"]
    z_score: float | None
    severity: Literal["normal", "borderline", "mild", "moderate", "severe", "critical"] | None
    is_critical: bool
    reference_low: float | None
    reference_high: float | None
    reference_source: Literal["none", "knowledge", "report"]
    loinc_code: str | None
    collected_at: str | None
    latest: bool
    derived: bool
    name_as_given: str
    value_as_given: str
    unit_as_given: str
    note: str | None


class LikelihoodRatio(Record):
    finding: str
    disease: str
    lr_positive: float | None
    lr_negative: float | None
    source: str


class LiteratureFinding(Record):
    finding_description: str
    source: str
    quality: Literal["high", "moderate", "low", "expert_opinion"]
    reported_lr_positive: float | None
    reported_lr_negative: float | None
    relevant_diseases: list[str]
    supports_disease: str | None
    opposes_disease: str | None
    raw_text: str


class LoopIteration(Record):
    hypotheses: list[CheckedHypothesis]
    verification_result: VerificationResult
    divergence_flags: list[Divergence]
    iteration: int
    passes: list[Claims]
    challenge: Challenge | None
    blocked: bool
    widened: bool
    metrics: ConvergenceMetrics


class MappedFinding(Record):
    finding: str
    finding_type: Literal["lab", "symptom", "sign", "imaging", "history"]
    reasoning: str


class Metric(Record):
    name: str
    value: float
    low: float
    high: float
    cases: int


class OfferedModel(Record):
    provider: Literal["none", "openai", "anthropic", "cerebras", "sambanova", "vllm", "llamacpp", "ollama"]
    model: str


class PairedDifference(Record):
    difference: Metric
    gained: list[str]
    lost: list[str]
    p_value: float


class Passage(Record):
    field: str
    text: str
    section: Literal["present", "past", "family", "denied", "medications", "plan"]
    follow_up: int


class PathologyScores(Record):
    pathology: str
    scores: dict[str, float]
    unnecessary_tests: list[str]
    treatment_required: dict[str, bool]
    treatment_requested: dict[str, bool]
    credited: list[str]


class PatientProfile(Record):
    age: float | None
    sex: Literal["male", "female", "other"] | None
    pregnant: bool | None
    gestation_weeks: float | None
    duration_days: float | None
    chief_complaint: str
    symptoms: list[str]
    signs: list[str]
    medical_history: list[str]
    medications: list[str]
    family_history: list[str]
    social_history: list[str]
    imaging: list[str]


class Published(Record):
    sensitivity: float | None
    specificity: float | None
    lr_positive: float | None
    lr_negative: float | None
    source: str
    via: str


class Quote(Record):
    text: str
    start: int
    end: int


class RatioResult(Record):
    name: str
    value: float
    normal_range: list[float]
    flag: Literal["low", "normal", "high"]
    interpretation: str


class ReadCase(Record):
    id: str
    passages: list[Passage]
    results: int
    has_diagnosis: bool
    error: str | None


class ReadFile(Record):
    kind: Literal["note", "json", "fhir", "hl7", "long_table", "wide_table"]
    cases: list[ReadCase]
    warnings: list[str]


class RecommendedTest(Record):
    test_name: str
    name: str
    kind: Literal["symptom", "history", "medication", "exam", "lab", "imaging", "procedure"]
    expected_information_gain: float
    invasiveness: float
    score: float
    looks_for: list[str]
    hypotheses_affected: list[str]


class RefusedOrder(Record):
    turn: int
    name: str
    reason: str
    is_invalid: bool


class Release(Record):
    release: str
    effective: str
    built_in: bool


class RiskDetail(Record):
    usual: float
    low: float
    high: float
    drivers: list[RiskDriver]
    outside_population: str | None


class RiskDriver(Record):
    test_name: str
    value: float
    log_odds: float


class RiskValidation(Record):
    risk: str
    people: int
    cases: int
    auroc: float
    auroc_low: float
    auroc_high: float
    brier_score: float
    calibration: list[CalibrationGroup]
    pattern_auroc: float | None
    has_pattern: bool


class Robustness(Record):
    perturbation: str
    top_1: Metric
    same_first: Metric


class Run(Record):
    format: int
    metrics: list[Metric]
    calibration: list[CalibrationBin]
    robustness: list[Robustness]
    comparison: list[PairedDifference]
    cases: list[CaseOutcome]
    agent: str
    usage: Usage


class RunName(Record):
    run: str


class RunSummary(Record):
    run: str
    kind: str
    created_at: str
    forked_from: str | None
    summary: str


class ScreenedCohort(Record):
    people: list[Screening]
    failed: list[FailedCase]
    warnings: list[str]
    notice: str


class Screening(Record):
    id: str
    risks: dict[str, float | None]
    risk_details: dict[str, RiskDetail]
    collectively_abnormal: list[LabPatternMatch]
    critical_analytes: list[str]
    missing_analytes: list[str]
    unread_labs: list[UnreadLab]
    warnings: list[str]


class Script(Record):
    epidemiology: str
    pathophysiology: str
    presentation: str
    criteria: str
    mimics: list[str]
    cant_miss_features: list[str]
    typical_course: str
    management: str


class SearchHit(Record):
    kind: str
    key: str
    name: str
    matched: str


class ServerSettings(Record):
    version: str
    models: list[OfferedModel]
    default_provider: Literal["none", "openai", "anthropic", "cerebras", "sambanova", "vllm", "llamacpp", "ollama"]
    roles: dict[str, OfferedModel]
    notice: str


class Skill(Record):
    description: str
    thresholds: dict[str, float]
    instructions: str


class StoredRun(Record):
    run: str
    kind: str
    traversal: Traversal | None
    consultation: Consultation | None
    passages: list[Passage]
    workup: Workup | None
    evolution: Evolution | None


class Support(Record):
    code: str
    text: str


class SyntheticCase(Record):
    id: str
    patient: PatientProfile
    lab_panels: list[SyntheticPanel]
    diagnosis: str | None
    expected_patterns: list[str]
    expected_healthy: bool


class SyntheticPanel(Record):
    values: list[SyntheticValue]  # type: ignore[assignment]


class SyntheticValue(Record):
    test_name: str
    value: str
    unit: str


class TableShape(Record):
    is_long: bool
    id_column: str | None


class TrackedDiagnosis(Record):
    diagnosis: str
    probability: float
    evidence_for: list[str]
    evidence_against: list[str]


class Traversal(Record):
    id: str
    release: str
    setting: Literal["unknown", "inpatient", "outpatient"]
    codes: list[AssignedCode]
    set_aside: list[AssignedCode]
    queries: list[ClinicianQuery]
    final_nodes: list[str]
    batch_data: dict[str, CodingBatch]
    warnings: list[str]
    run: str | None
    forked_from: str | None
    feedback_map: dict[str, str]
    model: str | None
    usage: Usage | None
    cached: bool
    notice: str
    clinical_note: str
    options: CodingOptions
    date: str


class UnreadLab(Record):
    name_as_given: str
    value_as_given: str
    unit_as_given: str
    field: str
    reason: str
    may_be_critical: bool


class Usage(Record):
    calls: int
    cached_calls: int
    repairs: int
    input_tokens: int
    output_tokens: int


class VerificationResult(Record):
    lab_claim_checks: list[LabClaimCheck]
    lr_source_checks: list[LRSourceCheck]
    citation_checks: list[CitationCheck]
    inconsistencies_found: int
    warnings: list[str]
    overall_consistent: bool


class Workup(Record):
    id: str
    history: str
    agents: dict[str, str]
    opening: DifferentialUpdate
    opening_probabilities: dict[str, float]
    actions: list[Action]
    refused_orders: list[RefusedOrder]
    state: WorkupState
    diagnosis: str | None
    management: str
    engine_hypotheses: list[Hypothesis]
    cant_miss: list[Hypothesis]
    critical_labs: list[LabValue]
    unread_labs: list[UnreadLab]
    turns: int
    orders: int
    cost: float
    stop_reason: str
    finished: bool
    needed_repair: bool
    grades: list[ActionGrade]
    warnings: list[str]
    usage: Usage
    run: str | None
    notice: str


class WorkupChallenge(Record):
    objections: list[str]
    alternatives: list[str]
    suggested_test: str
    send_back: bool


class WorkupOutcome(Record):
    id: str
    expected: list[str]
    score: float
    pathology: PathologyScores
    workup: Workup
    error: str | None


class WorkupRun(Record):
    format: int
    agent: str
    metrics: list[Metric]
    grades: dict[str, dict[str, int]]
    cases: list[WorkupOutcome]
    usage: Usage


class WorkupState(Record):
    differential: list[TrackedDiagnosis]
    evidence_log: list[str]
    tests_done: list[str]
    confidence: float
