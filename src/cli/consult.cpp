#include "cli/case_output.h"
#include "cli/model_use.h"
#include "report/consultation_report.h"

namespace noso::cli {
namespace {

Printed printed_for(const Consultation& result, bool show_id, const Arguments& arguments) {
  Printed printed;
  if (!result.finished) printed.error = "case " + result.id + ": " + result.errors.back();
  if (is_for_people(arguments.format)) {
    printed.text = render(report::consultation_report(result, show_id, arguments.tree), arguments.format);
    return printed;
  }
  const bool indented = arguments.format == Format::json;
  printed.text = result.finished ? serial::to_json(result, indented)
                                 : serial::to_json(FailedConsultation{result, printed.error}, indented);
  printed.warnings = result.preprocessing_warnings;
  if (result.finished) printed.warnings.insert(printed.warnings.end(), result.errors.begin(), result.errors.end());
  return printed;
}

Consultant::Progress saver(Runs& runs, bool is_wanted) {
  return [&runs, is_wanted](ConsultationRun& run) {
    if (is_wanted) runs.save(run);
  };
}

}  // namespace

int consult_cases(const Engine& engine, const Models& models, const Arguments& arguments) {
  if (arguments.diagnose.until != Step::tests || !arguments.diagnose.explain.empty() ||
      arguments.format == Format::fhir)
    throw InputError{"--until, --explain and --format fhir show the engine alone; use them with --provider none"};
  const Consultant consultant = engine.consultant(models.settings().literature);
  const bool has_model = uses_any(models, consult::team_roles);
  const ConsultOptions options{arguments.input.units, arguments.diagnose.top, arguments.literature};
  Runs runs{arguments.store};
  Arguments reading = arguments;
  reading.threads = threads_for(arguments, models, has_model);
  return print_cases(engine, reading, [&](const formats::ParsedCase& parsed, bool show_id) {
    if (!parsed.error.empty()) return failure(parsed.given.id, parsed.error, arguments.format);
    return printed_for(
        consultant.consult(parsed.given, options, models, saver(runs, saves(arguments, has_model))).consultation,
        show_id, arguments);
  });
}

int resume(const Arguments& arguments) {
  const Engine engine{arguments.overlays};
  Runs runs{arguments.store};
  ConsultationRun earlier = runs.load_consultation(arguments.run);
  earlier.options.literature |= arguments.literature;
  if (arguments.input.units != UnitSystem::unknown) earlier.options.units = arguments.input.units;
  const Case news = arguments.files.empty() ? Case{} : only_case(engine, arguments).given;
  const Models models = models_for(arguments, consult::team_roles, earlier.models);
  const ConsultationRun run = engine.consultant(models.settings().literature)
                                  .resume(earlier, news, models, saver(runs, saves(arguments, true)));
  return print_alone(printed_for(run.consultation, true, arguments), arguments.format);
}

int verify(const Arguments& arguments) {
  if (arguments.claims == "-" && arguments.files.front() == "-")
    throw InputError{"the case and the claims cannot both be standard input"};
  const Engine engine{arguments.overlays};
  Input input{arguments.claims};
  const Claims claims = parse_claims(input.read_text(), input.name());
  const CheckedClaims checked = engine.consultant(load_model_settings(arguments.model.config).literature)
                                    .verify(only_case(engine, arguments).given, claims,
                                            {.units = arguments.input.units, .literature = arguments.literature});
  print_result(checked, arguments.format, [&] { return report::verification_report(checked); });
  return checked.verification_result.overall_consistent ? exit_ok : exit_some_failed;
}

}  // namespace noso::cli
