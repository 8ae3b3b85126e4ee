#include <boost/json/parse.hpp>
#include <map>

#include "report/briefing_report.h"
#include "report/coding_report.h"
#include "report/consultation_report.h"
#include "report/inspection_report.h"
#include "report/knowledge_report.h"
#include "report/run_report.h"
#include "report/screening_report.h"
#include "report/workup_report.h"
#include "serial/from_json.h"
#include "session.h"

namespace noso::local {
namespace {

using Reporter = std::function<report::Document(const boost::json::value&)>;

template <class Result, class... Flags>
Reporter reporter(report::Document (*describe)(const Result&, Flags...)) {
  return [describe](const boost::json::value& json) {
    Result result;
    serial::from_json(json, result);
    return describe(result, Flags{}...);
  };
}

}  // namespace

std::optional<std::string> render(const std::string& type, const std::string& json, const std::string& format) {
  static const std::map<std::string, Reporter> reporters{
      {"Briefing", reporter(report::briefing_report)},
      {"CheckedClaims", reporter(report::verification_report)},
      {"CodeDescription", reporter<CodeDescription>(report::icd_report)},
      {"CodeRun", reporter(report::code_run_report)},
      {"CodeValidation", reporter<CodeValidation>(report::icd_report)},
      {"Coding", reporter(report::coding_report)},
      {"Consultation", reporter(report::consultation_report)},
      {"DiseaseEntry", reporter<DiseaseEntry>(report::knowledge_report)},
      {"Evolution", reporter(report::evolution_report)},
      {"FittedRisks", reporter(report::fit_report)},
      {"Improvement", reporter(report::improvement_report)},
      {"Inspection", reporter(report::inspection_report)},
      {"KnowledgeReport", reporter<evaluation::KnowledgeReport>(report::knowledge_report)},
      {"Run", reporter(report::run_report)},
      {"Screening", reporter(report::screening_report)},
      {"Traversal", reporter(report::coding_report)},
      {"Workup", reporter(report::workup_report)},
      {"WorkupRun", reporter(report::workup_run_report)}};
  const auto found = reporters.find(type);
  if (found == reporters.end()) return std::nullopt;
  const report::Document document = found->second(boost::json::parse(json));
  if (format == "html") return report::to_html(document);
  return format == "markdown" ? report::to_markdown(document) : report::to_terminal(document, {});
}

}  // namespace noso::local
