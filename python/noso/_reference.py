"""Single facts of the knowledge base. A name that is not known raises NotFound, with suggestions."""

from collections.abc import Iterable

from noso._inputs import Sex, StrPath, as_list
from noso._session import Session
from noso.results import (
    CriteriaCheck,
    DifferentialDigest,
    DiseaseEntry,
    DiseaseLabPattern,
    DiseaseSummary,
    ExplainedLab,
    IllnessScript,
    KnowledgeReport,
    LabIdentity,
    LabRange,
    LikelihoodRatio,
    SearchHit,
)


class Reference(Session):
    def identify_lab_test(self, name_or_code: str) -> LabIdentity:
        """The test that a name, abbreviation or LOINC code means. Unless `exact`, the tests are only suggestions."""
        return self._call(LabIdentity, "identify_lab_test", {"name_or_code": name_or_code})

    def get_reference_range(
        self, test_name: str, *, age: float | None = None, sex: Sex | None = None, pregnant: bool | None = None
    ) -> LabRange:
        """A test's reference range for a person, with its unit and critical limits."""
        fields = {"test_name": test_name, "age": age, "sex": sex, "pregnant": pregnant}
        return self._call(LabRange, "lookup_reference_range", fields)

    def explain_lab_value(
        self,
        test_name: str,
        value: float,
        age: float | None = None,
        sex: Sex | None = None,
        *,
        unit: str | None = None,
        pregnant: bool | None = None,
    ) -> ExplainedLab:
        """A value's z-score, severity and meaning. Raises InputError if it cannot be read safely."""
        fields = {"test_name": test_name, "value": value, "unit": unit, "age": age, "sex": sex, "pregnant": pregnant}
        return self._call(ExplainedLab, "explain_lab_value", fields)

    def get_disease_lab_pattern(self, disease: str) -> DiseaseLabPattern:
        """The lab results that are expected in a disease."""
        return self._call(DiseaseLabPattern, "get_disease_lab_pattern", {"disease": disease})

    def get_illness_script(self, disease: str) -> IllnessScript:
        """A disease's epidemiology, presentation, labs, criteria, mimics and management."""
        return self._call(IllnessScript, "get_illness_script", {"disease": disease})

    def get_likelihood_ratio(self, finding: str, disease: str) -> LikelihoodRatio:
        """A finding's likelihood ratios for a disease, with their source."""
        return self._call(LikelihoodRatio, "get_likelihood_ratio", {"finding": finding, "disease": disease})

    def search_by_findings(
        self,
        findings: str | Iterable[str],
        *,
        age: float | None = None,
        sex: Sex | None = None,
        pregnant: bool | None = None,
    ) -> DifferentialDigest:
        """The ten diseases that best fit some findings, such as "fever", "no cough" or "ferritin 8 ng/mL"."""
        fields = {"findings": as_list(findings), "age": age, "sex": sex, "pregnant": pregnant}
        return self._call(DifferentialDigest, "search_by_findings", fields)

    def check_diagnostic_criteria(
        self,
        disease: str,
        findings: str | Iterable[str],
        *,
        age: float | None = None,
        sex: Sex | None = None,
        pregnant: bool | None = None,
    ) -> CriteriaCheck:
        """Which of a disease's criteria and typical findings are met, unmet or unknown."""
        fields = {"disease": disease, "findings": as_list(findings), "age": age, "sex": sex, "pregnant": pregnant}
        return self._call(CriteriaCheck, "check_diagnostic_criteria", fields)

    def list_diseases(self) -> list[DiseaseSummary]:
        """Every disease of the knowledge base."""
        return self._call(list[DiseaseSummary], "list_diseases")

    def get_disease(self, disease: str) -> DiseaseEntry:
        """All that is known of a disease, by its key, name or synonym."""
        return self._call(DiseaseEntry, "get_disease", {"disease": disease})

    def search_knowledge(self, query: str) -> list[SearchHit]:
        """Finds diseases, findings and analytes by words, or their starts."""
        return self._call(list[SearchHit], "search_knowledge", {"query": query})

    def check_knowledge(self, knowledge: StrPath | Iterable[StrPath] = (), *, codes: bool = False) -> KnowledgeReport:
        """The faults of the knowledge, with further overlays that may be too faulty to make an engine from.

        `codes` also lists each disease beside its code's title.
        """
        fields = {"knowledge": self._knowledge + as_list(knowledge), "codes": codes}
        return self._call(KnowledgeReport, "check_knowledge", fields, is_slow=True)
