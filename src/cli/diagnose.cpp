#include "cli/case_output.h"
#include "cli/model_use.h"
#include "clinical/error.h"
#include "formats/risk_assessment.h"
#include "report/briefing_report.h"

namespace noso::cli {
namespace {

Printed prepare(const Diagnosis& diagnosis, const formats::ParsedCase& parsed, bool show_id, Format format) {
  const auto* briefing = std::get_if<Briefing>(&diagnosis);
  Printed printed;
  if (briefing == nullptr) printed.error = std::get<FailedCase>(diagnosis).error;
  if (is_for_people(format)) {
    if (briefing != nullptr) printed.text = render(report::briefing_report(*briefing, show_id), format);
    return printed;
  }
  if (format == Format::fhir) {
    printed.text = briefing == nullptr ? formats::to_operation_outcome(std::get<FailedCase>(diagnosis))
                                       : formats::to_risk_assessment(*briefing, parsed.fhir_subject);
  } else {
    printed.text =
        std::visit([&](const auto& result) { return serial::to_json(result, format == Format::json); }, diagnosis);
  }
  if (briefing != nullptr) printed.warnings = briefing->preprocessing_warnings;
  return printed;
}

}  // namespace

int diagnose(const Arguments& arguments) {
  const Engine engine{arguments.overlays};
  const Models models = models_for(arguments, consult::team_roles);
  if (arguments.consult || arguments.literature || saves(arguments, false) || uses_any(models, consult::team_roles))
    return consult_cases(engine, models, arguments);
  DiagnoseOptions options = arguments.diagnose;
  options.units = arguments.input.units;
  if (options.until < Step::differential && (!options.explain.empty() || arguments.format == Format::fhir))
    throw InputError{"--explain and --format fhir need the differential, which --until stops short of"};
  if (!options.explain.empty()) static_cast<void>(engine.disease(options.explain));
  return print_cases(engine, arguments, [&](const formats::ParsedCase& parsed, bool show_id) {
    return prepare(engine.diagnose(parsed, options), parsed, show_id, arguments.format);
  });
}

}  // namespace noso::cli
