#include <fmt/format.h>

#include "cli/console.h"
#include "cli/model_use.h"
#include "icd/download.h"
#include "job.h"

namespace noso::local {

struct ResumeRunRequest : api::CaseRequest {
  std::string run;
  bool literature = false;
};
BOOST_DESCRIBE_STRUCT(ResumeRunRequest, (api::CaseRequest), (run, literature))

struct RewindRunRequest {
  std::string run;
  Keyed<std::vector<std::string>> selections;
  Keyed<std::string> feedback_map;
};
BOOST_DESCRIBE_STRUCT(RewindRunRequest, (), (run, selections, feedback_map))

struct ChartRequest : api::CaseRequest, WorkupLimits {
  bool decides = false;   // The caller takes the orchestrator's part
  bool supplies = false;  // And the chart's
  bool grade = false;
  std::optional<bool> save;
};
BOOST_DESCRIBE_STRUCT(ChartRequest, (api::CaseRequest, WorkupLimits), (decides, supplies, grade, save))

struct ReleaseRequest {
  std::vector<std::string> files;
  std::string url;
  std::string date;
  std::string effective;
};
BOOST_DESCRIBE_STRUCT(ReleaseRequest, (), (files, url, date, effective))

namespace {

Consultation resume_run(const ResumeRunRequest& request, Job& job) {
  Runs& runs = job.call.host.runs();
  ConsultationRun earlier = runs.load_consultation(request.run);
  earlier.options.literature |= request.literature;
  if (request.units != UnitSystem::unknown) earlier.options.units = request.units;
  const Case news = request.is_empty() ? Case{} : request.only_case(job.engine()).given;
  const auto on_progress = [&](ConsultationRun& run) {
    runs.save(run);
    job.call.on_state(serial::to_json(run.consultation));
  };
  return job.call.host.consultant().resume(earlier, news, job.models(earlier.models), on_progress).consultation;
}

Coding rewind_run(const RewindRunRequest& request, Job& job) {
  api::Host& host = job.call.host;
  const CodingRun original = host.runs().load_coding(request.run);
  CodingRun fork = host.coder_of(original).rewind(original, {request.selections, request.feedback_map},
                                                  job.models({{"coder", original.model}}));
  host.runs().save(fork);
  return std::move(fork.coding);
}

Workup work_up_chart(const ChartRequest& request, Job& job) {
  const formats::ParsedCase chart = request.only_case(job.engine());
  if (request.grade && chart.labels.diagnoses.empty()) throw InputError{"to be graded, the case needs its 'diagnosis'"};
  const Models models = job.models();
  const bool saves = request.save.value_or(cli::uses_any(models, workup_roles));
  WorkupHooks hooks{.on_progress = [&](Workup& so_far) {
    if (saves) job.call.host.runs().save(so_far);
    job.call.on_state(serial::to_json(so_far));
  }};
  if (request.supplies)
    hooks.supply = [&](const Action& action) { return job.tell("supply", serial::to_json(action)); };
  if (request.decides) {
    hooks.decide = [&](const Workup& so_far) -> std::optional<Decision> {
      const auto line = job.tell("decide", serial::to_json(so_far));
      if (!line) return std::nullopt;
      return Clinic::decision_in(*line);
    };
  }
  const Clinic& clinic = job.call.host.clinic();
  Workup done = clinic.work_up(chart.given, request.options(request.units, models), models, hooks);
  if (!request.grade) return done;
  done = clinic.grade(std::move(done), chart.labels).workup;
  if (saves) job.call.host.runs().save(done);
  return done;
}

std::vector<Filing> get_filing(const api::CaseRequest& request, Job& job) {
  return job.call.host.clinic().filing(request.only_case(job.engine()).given);
}

ImportedRelease import_icd_release(const ReleaseRequest& request, Job& job) {
  icd::ReleaseFiles files;
  for (const std::string& path : request.files) {
    std::string bytes = cli::Input{path}.read_all();
    try {
      files.add(std::move(bytes), std::filesystem::path{path}.filename().string());
    } catch (const InputError& error) {
      throw InputError{fmt::format("{}: {}", path, error.what())};
    }
  }
  return Engine::import_release(files, request.effective, job.call.host.store());
}

ImportedRelease update_icd_release(const ReleaseRequest& request, Job& job) {
  const std::string url = request.url.empty() ? std::string{icd::cdc_releases} : request.url;
  return Engine::import_release(icd::download_release(url, service::day_of(request.date)), "", job.call.host.store());
}

bool codes_with_model(const api::NoFields& /*request*/, Job& job) {
  return job.model_settings().uses(AgentRole::coder);
}

std::size_t clear_cache(const api::NoFields& /*request*/, Job& job) { return job.call.host.runs().forget_replies(); }

}  // namespace

std::vector<Operation> case_operations() {
  return {define("resume_run", resume_run),
          define("rewind_run", rewind_run),
          define("work_up_chart", work_up_chart),
          define("get_filing", get_filing),
          define("import_icd_release", import_icd_release),
          define("update_icd_release", update_icd_release),
          define("codes_with_model", codes_with_model),
          define("clear_cache", clear_cache)};
}

}  // namespace noso::local
