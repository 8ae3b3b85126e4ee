#include "http/cds_hooks.h"

#include <fmt/format.h>

#include <boost/json/serialize.hpp>
#include <sstream>

#include "api/digest.h"
#include "clinical/strings.h"
#include "formats/case_parser.h"
#include "http/fields.h"
#include "report/figures.h"
#include "serial/access.h"

namespace noso::http {
namespace {

using serial::member;

struct Prefetch {
  std::string_view key;
  std::string_view query;
  bool is_needed = false;
};

constexpr auto prefetches = std::to_array<Prefetch>({
    {"patient", "Patient/{{context.patientId}}", true},
    {"labs", "Observation?patient={{context.patientId}}&category=laboratory&_sort=-date&_count=500", true},
    {"vitals", "Observation?patient={{context.patientId}}&category=vital-signs&_sort=-date&_count=50"},
    {"conditions", "Condition?patient={{context.patientId}}"},
    {"medications", "MedicationRequest?patient={{context.patientId}}&status=active"},
});

// `gaps` is told of what the client could not give whole.
std::string prefetched_resources(const boost::json::value& prefetch, std::vector<std::string>& gaps) {
  std::string lines;
  for (const Prefetch& wanted : prefetches) {
    const boost::json::value& given = member(prefetch, wanted.key);
    if (!prefetch.is_object() || !prefetch.get_object().contains(wanted.key) ||
        member(given, "resourceType") == "OperationOutcome") {
      if (wanted.is_needed) return "";
      gaps.push_back(fmt::format("{} were not sent", wanted.key));
    } else if (!given.is_null()) {
      lines += boost::json::serialize(given) + "\n";
    }
    for (const boost::json::value& link : serial::as_list(member(given, "link"))) {
      if (member(link, "relation") == "next")
        gaps.push_back(fmt::format("only the first page of {} was sent", wanted.key));
    }
  }
  return lines;
}

Case case_of_patient(const std::string& resources, std::string_view patient, const Engine& engine) {
  std::istringstream input{resources};
  const auto reader = engine.open(input, "prefetch");
  while (const auto record = reader->next()) {
    formats::ParsedCase parsed = formats::parse_case(*record);
    if (!parsed.error.empty()) throw InputError{parsed.error};
    if (parsed.given.id == patient && reader->kind() == formats::FileKind::fhir) return std::move(parsed.given);
  }
  throw InputError{"prefetch: it holds nothing of the patient in 'context.patientId'"};
}

class Cards {
 public:
  void add(std::string_view indicator, const std::string& summary, const std::vector<std::string>& lines) {
    if (lines.empty()) return;
    report::Document detail{"", {}, std::string{not_a_device}};
    detail.add("", report::text_rows(lines));
    cards_.emplace_back(boost::json::object{{"summary", start_of(report::printable(summary), 130)},
                                            {"indicator", indicator},
                                            {"detail", report::to_markdown(detail)},
                                            {"source", boost::json::object{{"label", "noso"}}}});
  }
  [[nodiscard]] Response response() const { return {200, serial::text_of(boost::json::object{{"cards", cards_}})}; }

 private:
  boost::json::array cards_;
};

std::string with_evidence(const api::HypothesisDigest& one) {
  return fmt::format("{}, {}: {}", one.name, report::percent(one.posterior_probability), join(one.evidence_for));
}

void add_differential(Cards& cards, const Briefing& briefing, const std::vector<std::string>& gaps) {
  // A card interrupts a clinician, so a weak guess gets none.
  constexpr double worth_a_card = 0.3;
  constexpr double worth_a_warning = 0.1;
  for (const Hypothesis& one : briefing.cant_miss) {
    if (one.posterior_probability >= worth_a_warning)
      cards.add("warning", "Do not miss: " + one.name,
                {fmt::format("Estimated at {}", report::percent(one.posterior_probability))});
  }
  api::DifferentialDigest digest = api::digest_of(briefing);
  if (digest.engine_hypotheses.empty() || digest.engine_hypotheses.front().posterior_probability < worth_a_card) return;
  keep_first(digest.engine_hypotheses, 3);
  std::vector<std::string> lines;
  for (const api::HypothesisDigest& one : digest.engine_hypotheses) lines.push_back(with_evidence(one));
  if (!briefing.engine_recommended_tests.empty())
    lines.push_back("Next test: " + briefing.engine_recommended_tests.front().name);
  if (!briefing.unread_labs.empty())
    lines.push_back(fmt::format("Results that were not read: {}", briefing.unread_labs.size()));
  if (!gaps.empty()) lines.push_back("Incomplete: " + join(gaps, "; "));
  cards.add("info", "Consider " + digest.engine_hypotheses.front().name, lines);
}

}  // namespace

Response cds_discovery() {
  boost::json::object templates;
  for (const Prefetch& prefetch : prefetches) templates[prefetch.key] = prefetch.query;
  const boost::json::object service{
      {"hook", "patient-view"},
      {"id", cds_service_path.substr(cds_service_path.rfind('/') + 1)},
      {"title", "noso"},
      {"description", "Critical values, labs that are abnormal only together, and a differential with the next test."},
      {"prefetch", std::move(templates)}};
  return {200, serial::text_of(boost::json::object{{"services", boost::json::array{service}}})};
}

Response cds_cards(const Request& request, const Engine& engine) {
  const boost::json::value call = json_body(request);
  if (member(call, "hook") != "patient-view") throw InputError{"hook: this service takes 'patient-view'"};
  const std::string_view patient = serial::string_in(member(member(call, "context"), "patientId"));
  if (patient.empty()) throw InputError{"'context.patientId' is missing"};
  std::vector<std::string> gaps;
  const std::string resources = prefetched_resources(member(call, "prefetch"), gaps);
  if (resources.empty()) return error_response(412, "'patient' and 'labs' must be prefetched");
  const Briefing briefing = engine.diagnose(case_of_patient(resources, patient, engine));
  Cards cards;
  for (const LabValue& lab : briefing.critical_labs) cards.add("critical", api::line_of(lab), {api::line_of(lab)});
  for (const UnreadLab& lab : briefing.unread_labs) {
    if (lab.may_be_critical)
      cards.add("warning", fmt::format("Not read, and may be critical: {} {}", lab.name_as_given, lab.value_as_given),
                {lab.reason});
  }
  add_differential(cards, briefing, gaps);
  for (const LabPatternMatch& match : briefing.collectively_abnormal)
    cards.add("info", "Labs in range that together suggest " + match.name,
              {replace_all(join(match.matched_analytes), "_", " ")});
  return cards.response();
}

}  // namespace noso::http
