"""noso, an open clinical reasoning engine. It is not a medical device.

Each method of `Engine` is also a function here, on an engine with the built-in knowledge and the user's own settings.
"""

from noso import _native, results
from noso._record import Record
from noso.analysis import (
    Severity,
    analyze_panel,
    analyze_single_lab,
    analyze_trends,
    classify_severity,
    compute_rate_of_change,
    compute_ratios,
    compute_z_score,
    detect_change_points,
    detect_collectively_abnormal,
    detect_trend,
    is_critical,
    lookup_lr,
    lookup_reference_range,
    map_labs_to_findings,
    match_known_patterns,
    normalize_test_name,
    preprocess_patient_labs,
    run_full_pattern_analysis,
    run_phase1_pipeline,
    suggest_tests,
)
from noso.cancellation import Cancellation, run_async
from noso.convergence import (
    check_diminishing_returns,
    check_hypothesis_stability,
    check_probability_concentration,
    compute_convergence_metrics,
    current_entropy,
    should_converge,
    should_widen_search,
)
from noso.engine import Engine, default_engine
from noso.errors import Cancelled, InputError, ModelError, NosoError, NosoWarning, NotFound
from noso.models import Models
from noso.traversal import retry_node, run_traversal, run_zero_shot
from noso.verification import run_verification, verify_lab_claims, verify_lr_sources

__version__ = _native.version()

diagnose = default_engine.diagnose
diagnose_many = default_engine.diagnose_many
consult = default_engine.consult
resume = default_engine.resume
verify_claims = default_engine.verify_claims
workup = default_engine.workup
get_filing = default_engine.get_filing
read = default_engine.read
inspect = default_engine.inspect
list_risks = default_engine.list_risks
screen = default_engine.screen
screen_to_file = default_engine.screen_to_file
survey_drift = default_engine.survey_drift
fit_risks = default_engine.fit_risks
code = default_engine.code
code_many = default_engine.code_many
rewind = default_engine.rewind
score_traversal = default_engine.score_traversal
lookup_icd_code = default_engine.lookup_icd_code
search_icd_codes = default_engine.search_icd_codes
validate_icd_codes = default_engine.validate_icd_codes
get_icd_tree = default_engine.get_icd_tree
list_icd_releases = default_engine.list_icd_releases
import_icd_release = default_engine.import_icd_release
update_icd_release = default_engine.update_icd_release
identify_lab_test = default_engine.identify_lab_test
get_reference_range = default_engine.get_reference_range
explain_lab_value = default_engine.explain_lab_value
get_disease_lab_pattern = default_engine.get_disease_lab_pattern
get_illness_script = default_engine.get_illness_script
get_likelihood_ratio = default_engine.get_likelihood_ratio
search_by_findings = default_engine.search_by_findings
check_diagnostic_criteria = default_engine.check_diagnostic_criteria
list_diseases = default_engine.list_diseases
get_disease = default_engine.get_disease
search_knowledge = default_engine.search_knowledge
check_knowledge = default_engine.check_knowledge
evaluate_diagnose = default_engine.evaluate_diagnose
evaluate_code = default_engine.evaluate_code
evaluate_workup = default_engine.evaluate_workup
evolve = default_engine.evolve
export_skills = default_engine.export_skills
improve = default_engine.improve
fit_weights = default_engine.fit_weights
generate_cases = default_engine.generate_cases
list_runs = default_engine.list_runs
get_run = default_engine.get_run
delete_run = default_engine.delete_run
clear_cache = default_engine.clear_cache

__all__ = [
    "Cancellation",
    "Cancelled",
    "Engine",
    "InputError",
    "ModelError",
    "Models",
    "NosoError",
    "NosoWarning",
    "NotFound",
    "Record",
    "Severity",
    "analyze_panel",
    "analyze_single_lab",
    "analyze_trends",
    "check_diagnostic_criteria",
    "check_diminishing_returns",
    "check_hypothesis_stability",
    "check_knowledge",
    "check_probability_concentration",
    "classify_severity",
    "clear_cache",
    "code",
    "code_many",
    "compute_convergence_metrics",
    "compute_rate_of_change",
    "compute_ratios",
    "compute_z_score",
    "consult",
    "current_entropy",
    "delete_run",
    "detect_change_points",
    "detect_collectively_abnormal",
    "detect_trend",
    "diagnose",
    "diagnose_many",
    "evaluate_code",
    "evaluate_diagnose",
    "evaluate_workup",
    "evolve",
    "explain_lab_value",
    "export_skills",
    "fit_risks",
    "fit_weights",
    "generate_cases",
    "get_disease",
    "get_disease_lab_pattern",
    "get_filing",
    "get_icd_tree",
    "get_illness_script",
    "get_likelihood_ratio",
    "get_reference_range",
    "get_run",
    "identify_lab_test",
    "import_icd_release",
    "improve",
    "inspect",
    "is_critical",
    "list_diseases",
    "list_icd_releases",
    "list_risks",
    "list_runs",
    "lookup_icd_code",
    "lookup_lr",
    "lookup_reference_range",
    "map_labs_to_findings",
    "match_known_patterns",
    "normalize_test_name",
    "preprocess_patient_labs",
    "read",
    "results",
    "resume",
    "retry_node",
    "rewind",
    "run_async",
    "run_full_pattern_analysis",
    "run_phase1_pipeline",
    "run_traversal",
    "run_verification",
    "run_zero_shot",
    "score_traversal",
    "screen",
    "screen_to_file",
    "search_by_findings",
    "search_icd_codes",
    "search_knowledge",
    "should_converge",
    "should_widen_search",
    "suggest_tests",
    "survey_drift",
    "update_icd_release",
    "validate_icd_codes",
    "verify_claims",
    "verify_lab_claims",
    "verify_lr_sources",
    "workup",
]
