#include "mcp/tools.h"

#include <fmt/format.h>

#include "api/define.h"
#include "api/digest.h"
#include "clinical/strings.h"

namespace noso::mcp {

struct BriefingDigest : api::DifferentialDigest {
  std::string problem_representation;
  Complexity complexity = Complexity::standard;
  std::vector<std::string> complexity_reasons;
  std::vector<std::string> abnormal_labs;
  std::vector<std::string> normal_labs;
  std::vector<std::string> trends;
  std::vector<std::string> known_patterns;
  std::vector<std::string> collectively_abnormal;
  std::vector<std::string> also_present;
  std::vector<std::string> unexplained_findings;
  std::vector<api::TestDigest> engine_recommended_tests;
};
BOOST_DESCRIBE_STRUCT(BriefingDigest, (api::DifferentialDigest),
                      (problem_representation, complexity, complexity_reasons, abnormal_labs, normal_labs, trends,
                       known_patterns, collectively_abnormal, also_present, unexplained_findings,
                       engine_recommended_tests))

struct NextTests : api::DifferentialDigest {
  std::vector<api::TestDigest> engine_recommended_tests;
  std::vector<api::TestDigest> bedside_checks;
};
BOOST_DESCRIBE_STRUCT(NextTests, (api::DifferentialDigest), (engine_recommended_tests, bedside_checks))

struct NoteRequest {
  std::string text;
  Setting setting = Setting::unknown;
  bool all_mentions = false;
  std::string date;
};
BOOST_DESCRIBE_STRUCT(NoteRequest, (), (text, setting, all_mentions, date))

struct CodeDigest {
  std::string code;
  std::string title;
  std::vector<std::string> evidence;
};
BOOST_DESCRIBE_STRUCT(CodeDigest, (), (code, title, evidence))

struct CodingDigest {
  std::string release;
  Setting setting = Setting::unknown;
  std::vector<CodeDigest> codes;
  std::vector<std::string> set_aside;
  std::vector<std::string> queries;
  std::vector<std::string> warnings;
  std::string notice = Coding{}.notice;
};
BOOST_DESCRIBE_STRUCT(CodingDigest, (), (release, setting, codes, set_aside, queries, warnings, notice))

namespace {

Briefing briefing_for(const api::CaseRequest& request, std::size_t top, const api::Call& call) {
  const Engine& engine = call.host.engine();
  return engine.diagnose(request.only_case(engine).given, {.top = top, .units = request.units});
}

BriefingDigest diagnose(const api::CaseRequest& request, api::Call& call) {
  const Briefing briefing = briefing_for(request, DiagnoseOptions{}.top, call);
  BriefingDigest digest{api::digest_of(briefing), briefing.problem_representation, briefing.complexity,
                        briefing.complexity_reasons};
  for (const auto* results : {&briefing.vitals, &briefing.analyzed_labs}) {
    for (const LabValue& lab : *results) {
      if (!lab.latest || lab.is_critical) continue;
      lab.flag == Flag::normal ? digest.normal_labs.push_back(lab.name)
                               : digest.abnormal_labs.push_back(api::line_of(lab));
    }
  }
  for (const LabTrend& trend : briefing.trends)
    digest.trends.push_back(fmt::format("{} is {}", trend.name, name_of(trend.trend_direction)));
  for (const LabPatternMatch& match : briefing.known_patterns) digest.known_patterns.push_back(match.name);
  for (const LabPatternMatch& match : briefing.collectively_abnormal)
    digest.collectively_abnormal.push_back(fmt::format("{} ({})", match.name, join(match.matched_analytes)));
  for (const Hypothesis& other : briefing.also_present) digest.also_present.push_back(other.name);
  digest.unexplained_findings = briefing.unexplained_findings;
  digest.engine_recommended_tests = api::digest_of(briefing.engine_recommended_tests);
  return digest;
}

NextTests suggest_tests(const api::CaseRequest& request, api::Call& call) {
  const Briefing briefing = briefing_for(request, 3, call);
  return {api::digest_of(briefing), api::digest_of(briefing.engine_recommended_tests),
          api::digest_of(briefing.bedside_checks)};
}

CodingDigest code_note(const NoteRequest& request, api::Call& call) {
  const Coding coding = call.host.coder(request.date)
                            .code({.passages = {{"text", request.text}}}, {request.setting, request.all_mentions})
                            .coding;
  CodingDigest digest{.release = coding.release, .setting = coding.setting, .warnings = coding.warnings};
  for (const AssignedCode& assigned : coding.codes) {
    CodeDigest& code = digest.codes.emplace_back(CodeDigest{assigned.code, assigned.title});
    for (const Quote& quote : assigned.evidence) add_once(code.evidence, quote.text);
    keep_first(code.evidence, 3);
  }
  for (const AssignedCode& aside : coding.set_aside) digest.set_aside.push_back(aside.code + ": " + aside.reason);
  for (const ClinicianQuery& query : coding.queries) digest.queries.push_back(query.code + ": " + query.question);
  return digest;
}

// A field that may be left out need not also be nullable, and some clients take no unions.
void shorten(boost::json::object& schema) {
  if (const auto* choices = schema.if_contains("anyOf");
      choices != nullptr && serial::member(choices->at(1), "type") == "null")
    schema = boost::json::object(choices->at(0).as_object());
  if (const auto* required = schema.if_contains("required"); required != nullptr && required->as_array().empty())
    schema.erase("required");
  if (auto* items = schema.if_contains("items")) shorten(items->as_object());
  if (auto* properties = schema.if_contains("properties")) {
    for (auto& property : properties->as_object()) shorten(property.value().as_object());
  }
}

}  // namespace

const std::vector<api::Operation>& tools() {
  static const std::vector<api::Operation> all = [] {
    std::vector<api::Operation> listed{
        api::define({.name = "diagnose",
                     .summary = "The engine's briefing on a case: abnormal and critical labs, patterns, a differential "
                                "with evidence, what must not be missed, and next tests. Give the note as 'text', word "
                                "for word; other fields are optional. 'file' takes the text of FHIR, HL7 v2 or CSV."},
                    diagnose),
        api::define({.name = "suggest_next_tests",
                     .summary = "The tests and bedside checks that would most narrow a case's differential. It takes a "
                                "case as 'diagnose' does."},
                    suggest_tests),
        api::define(
            {.name = "code_note",
             .summary = "The ICD-10-CM codes of a note, in sequence, each with quotes, and what to ask the clinician.",
             .required = {"text"}},
            code_note)};
    for (const std::string_view name :
         {"verify_claims", "lookup_reference_range", "identify_lab_test", "get_disease_lab_pattern",
          "explain_lab_value", "get_illness_script", "search_by_findings", "get_likelihood_ratio",
          "check_diagnostic_criteria", "lookup_icd_code", "search_icd_codes", "validate_icd_codes"})
      listed.push_back(api::operation_named(name));
    return listed;
  }();
  return all;
}

boost::json::object listing_of(const api::Operation& tool) {
  boost::json::object schema = tool.request_schema();
  for (const std::string_view seldom : {"id", "map", "sheet", "date_order", "decimal"})
    schema.at("properties").as_object().erase(seldom);
  schema["required"] = boost::json::array(tool.required.begin(), tool.required.end());
  shorten(schema);
  // Only the verifier can reach outside, to fetch the articles that a claim cites.
  const bool is_open_world = schema.at("properties").as_object().contains("literature");
  return {{"name", tool.name},
          {"description", tool.summary},
          {"inputSchema", std::move(schema)},
          {"annotations", {{"readOnlyHint", true}, {"openWorldHint", is_open_world}}}};
}

}  // namespace noso::mcp
