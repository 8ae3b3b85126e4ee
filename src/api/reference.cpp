#include <fmt/format.h>

#include "api/define.h"
#include "api/digest.h"

namespace noso::api {

struct Person {
  std::optional<double> age;  // years
  std::optional<Sex> sex;
  std::optional<bool> pregnant;

  [[nodiscard]] PatientProfile profile() const {
    if (age && (*age < 0 || *age > 125)) throw InputError{"age: expected years from 0 to 125"};
    return {age, sex, pregnant};
  }
};
BOOST_DESCRIBE_STRUCT(Person, (), (age, sex, pregnant))

struct RangeRequest : Person {
  std::string test_name;
};
BOOST_DESCRIBE_STRUCT(RangeRequest, (Person), (test_name))

struct ValueRequest : RangeRequest {
  double value = 0;
  std::string unit;
};
BOOST_DESCRIBE_STRUCT(ValueRequest, (RangeRequest), (value, unit))

struct TestName {
  std::string name_or_code;
};
BOOST_DESCRIBE_STRUCT(TestName, (), (name_or_code))

struct DiseaseName {
  std::string disease;
};
BOOST_DESCRIBE_STRUCT(DiseaseName, (), (disease))

struct RatioRequest : DiseaseName {
  std::string finding;
};
BOOST_DESCRIBE_STRUCT(RatioRequest, (DiseaseName), (finding))

struct FindingsRequest : Person {
  std::vector<std::string> findings;
};
BOOST_DESCRIBE_STRUCT(FindingsRequest, (Person), (findings))

struct CriteriaRequest : DiseaseName, FindingsRequest {};
BOOST_DESCRIBE_STRUCT(CriteriaRequest, (DiseaseName, FindingsRequest), ())

struct KnowledgeQuery {
  std::string query;
};
BOOST_DESCRIBE_STRUCT(KnowledgeQuery, (), (query))

namespace {

Reference reference_of(const Call& call) { return call.host.engine().reference(); }

LabRange lookup_range(const RangeRequest& request, Call& call) {
  return reference_of(call).lookup_reference_range(request.test_name, request.profile());
}

LabIdentity identify_test(const TestName& request, Call& call) {
  return reference_of(call).identify_lab_test(request.name_or_code);
}

DiseaseLabPattern lab_pattern(const DiseaseName& request, Call& call) {
  return reference_of(call).disease_lab_pattern(request.disease);
}

ExplainedLab explain_value(const ValueRequest& request, Call& call) {
  return reference_of(call).explain_lab_value({.test_name = request.test_name,
                                               .value = fmt::format("{}", request.value),
                                               .value_is_number = true,
                                               .unit = request.unit},
                                              request.profile());
}

IllnessScript illness_script(const DiseaseName& request, Call& call) {
  return reference_of(call).illness_script(request.disease);
}

DifferentialDigest match_findings(const FindingsRequest& request, Call& call) {
  return digest_of(call.host.engine().diagnose(reference_of(call).case_with(request.findings, request.profile()),
                                               {.until = Step::differential}));
}

LikelihoodRatio likelihood_ratio(const RatioRequest& request, Call& call) {
  return reference_of(call).likelihood_ratio(request.finding, request.disease);
}

CriteriaCheck check_criteria(const CriteriaRequest& request, Call& call) {
  const Reference reference = reference_of(call);
  return reference.check_criteria(request.disease, reference.case_with(request.findings, request.profile()));
}

std::vector<DiseaseSummary> list_diseases(const NoFields& /*request*/, Call& call) {
  return call.host.engine().diseases();
}
DiseaseEntry describe_disease(const DiseaseName& request, Call& call) {
  return call.host.engine().disease(request.disease);
}
std::vector<SearchHit> search_knowledge(const KnowledgeQuery& request, Call& call) {
  return call.host.engine().search(request.query);
}

}  // namespace

std::vector<Operation> reference_operations() {
  return {
      define({"lookup_reference_range",
              "GET",
              "/api/labs/range",
              "A lab test's reference range for an age and sex, with its unit and critical limits.",
              {"test_name"}},
             lookup_range),
      define({"identify_lab_test",
              "GET",
              "/api/labs/identify",
              "The lab test that a name, abbreviation or LOINC code means. Unless 'exact', the tests are only "
              "suggestions.",
              {"name_or_code"}},
             identify_test),
      define({"get_disease_lab_pattern",
              "GET",
              "/api/kb/diseases/{disease}/labs",
              "The lab results that are expected in a disease.",
              {"disease"}},
             lab_pattern),
      define({"explain_lab_value",
              "GET",
              "/api/labs/explain",
              "A lab value's z-score, severity and meaning. Give its unit where that is known.",
              {"test_name", "value"}},
             explain_value),
      define({"get_illness_script",
              "GET",
              "/api/kb/diseases/{disease}/script",
              "A disease's epidemiology, presentation, labs, criteria, mimics and management.",
              {"disease"}},
             illness_script),
      define({"search_by_findings",
              "POST",
              "/api/kb/match",
              "The ten diseases that best fit some findings, such as 'fever', 'no cough' or 'ferritin 8 ng/mL'.",
              {"findings"}},
             match_findings),
      define({"get_likelihood_ratio",
              "GET",
              "/api/kb/diseases/{disease}/ratio",
              "A finding's likelihood ratios for a disease, with their source.",
              {"finding", "disease"}},
             likelihood_ratio),
      define({"check_diagnostic_criteria",
              "POST",
              "/api/kb/diseases/{disease}/criteria",
              "Which of a disease's criteria and typical findings are met, unmet or unknown, given some findings.",
              {"disease", "findings"}},
             check_criteria),
      define({"list_diseases", "GET", "/api/kb/diseases", "Every disease of the knowledge base."}, list_diseases),
      define({"get_disease", "GET", "/api/kb/diseases/{disease}", "All that is known of a disease.", {"disease"}},
             describe_disease),
      define({"search_knowledge", "GET", "/api/kb/search", "Finds diseases, findings and analytes by name.", {"query"}},
             search_knowledge),
  };
}

}  // namespace noso::api
