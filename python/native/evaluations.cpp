#include "cli/model_use.h"
#include "job.h"

namespace noso::local {

struct DiagnosesRequest : Reading {
  bool perturb = false;
  std::string against;  // The JSON of an earlier run
  std::size_t repeats = 1;
  bool literature = false;
};
BOOST_DESCRIBE_STRUCT(DiagnosesRequest, (Reading), (perturb, against, repeats, literature))

struct CodesRequest : Reading, CodingOptions {
  std::string date;
  std::optional<std::size_t> repeats;
  bool raw = false;
};
BOOST_DESCRIBE_STRUCT(CodesRequest, (Reading, CodingOptions), (date, repeats, raw))

struct WorkupsRequest : Reading, WorkupLimits {};
BOOST_DESCRIBE_STRUCT(WorkupsRequest, (Reading, WorkupLimits), ())

// A second source holds the held-out cases.
struct SplitRequest : Reading {
  double held_out_share = 0.3;
};
BOOST_DESCRIBE_STRUCT(SplitRequest, (Reading), (held_out_share))

struct EvolveRequest : SplitRequest, WorkupLimits {
  std::size_t episodes = EvolveOptions{}.episodes;
  double exploration = EvolveOptions{}.exploration;
  std::string resume;
  bool save = true;
};
BOOST_DESCRIBE_STRUCT(EvolveRequest, (SplitRequest, WorkupLimits), (episodes, exploration, resume, save))

struct ExportRequest {
  SkillBundle skills;
  std::string folder;
};
BOOST_DESCRIBE_STRUCT(ExportRequest, (), (skills, folder))

struct ImproveRequest : SplitRequest {
  std::size_t cycles = ImproveOptions{}.cycles;
  std::size_t least_cases = ImproveOptions{}.least_cases;
};
BOOST_DESCRIBE_STRUCT(ImproveRequest, (SplitRequest), (cycles, least_cases))

struct WeightsRequest : Reading {
  int rounds = evaluation::FitOptions{}.rounds;
};
BOOST_DESCRIBE_STRUCT(WeightsRequest, (Reading), (rounds))

struct RisksRequest : Reading {
  Keyed<std::string> labels;
  std::string name = RiskFitOptions{}.name;
  std::string description;
  std::string well;
  std::string batch;
};
BOOST_DESCRIBE_STRUCT(RisksRequest, (Reading), (labels, name, description, well, batch))

struct FittedRisks : RiskFit {};
BOOST_DESCRIBE_STRUCT(FittedRisks, (RiskFit), (yaml))

struct GenerateRequest : evaluation::GenerateOptions {};
BOOST_DESCRIBE_STRUCT(GenerateRequest, (), (diseases, per_disease, healthy, seed))

struct OverlayRequest {
  std::vector<std::string> knowledge;
  bool codes = false;
};
BOOST_DESCRIBE_STRUCT(OverlayRequest, (), (knowledge, codes))

namespace {

evaluation::Run evaluate_diagnose(const DiagnosesRequest& request, Job& job) {
  const Models models = job.models();
  const bool has_model = cli::uses_any(models, consult::team_roles);
  if (has_model && request.perturb)
    throw InputError{"perturb changes what the engine has read, so it cannot test a model"};
  const evaluation::EvaluateOptions options{request.perturb, threads_for(request, models, has_model), request.against,
                                            request.repeats, request.units};
  if (!has_model && !models.uses(AgentRole::judge)) return job.engine().evaluate(job.cases(request), options);
  return job.call.host.consultant().evaluate(job.cases(request), options,
                                             {.units = request.units, .literature = request.literature}, models);
}

evaluation::CodeRun evaluate_code(const CodesRequest& request, Job& job) {
  const Models models = job.models();
  const bool has_model = models.uses(AgentRole::coder);
  // Repeats cost nothing offline.
  const evaluation::CodeEvaluateOptions options{request, request.repeats.value_or(has_model ? 1 : 2),
                                                threads_for(request, models, has_model), request.raw};
  return job.call.host.coder(request.date).evaluate(job.cases(request), options, models);
}

evaluation::WorkupRun evaluate_workup(const WorkupsRequest& request, Job& job) {
  const Models models = job.models();
  return job.call.host.clinic().evaluate(job.cases(request), request.options(request.units, models),
                                         threads_for(request, models, cli::uses_any(models, workup_roles)), models);
}

improvement::Split split_of(const SplitRequest& request, const Job& job) {
  return job.sources.size() > 1 ? improvement::split_as_given(job.cases(request), job.cases(request, 1))
                                : improvement::split_cases(job.cases(request), request.held_out_share);
}

Evolution evolve(const EvolveRequest& request, Job& job) {
  if (!request.resume.empty() && !request.skills.empty()) throw InputError{"a tree that is resumed has its own skills"};
  const Models models = job.models();
  Runs& runs = job.call.host.runs();
  const auto on_progress = [&](Evolution& tree) {
    if (request.save) runs.save(tree);
    job.call.on_state(serial::to_json(tree));
  };
  const EvolveOptions options{request.options(request.units, models), request.episodes, request.exploration,
                              threads_for(request, models, cli::uses_any(models, workup_roles)), on_progress};
  return job.call.host.clinic().evolve(request.resume.empty() ? Evolution{} : runs.load_evolution(request.resume),
                                       split_of(request, job), options, models);
}

bool export_skills(const ExportRequest& request, Job& /*job*/) {
  workup::write_skills(request.skills, request.folder);
  return true;
}

Improvement improve(const ImproveRequest& request, Job& job) {
  const auto on_progress = [&](const Improvement& so_far) { job.call.on_state(serial::to_json(so_far)); };
  return job.engine().improve(split_of(request, job),
                              {request.cycles, request.least_cases, request.threads, on_progress, request.units},
                              job.models());
}

Keyed<double> fit_weights(const WeightsRequest& request, Job& job) {
  const auto on_round = [&](int, double) { job.call.cancellation->check(); };
  const knowledge::Weights weights =
      job.engine().fit_weights(job.cases(request), {request.rounds, request.threads, on_round, request.units});
  Keyed<double> named;
  for_each_member(weights, [&](std::string_view name, double weight) { named.emplace_back(name, weight); });
  return named;
}

FittedRisks fit_risks(const RisksRequest& request, Job& job) {
  const RiskFitOptions options{request.labels, request.name,  request.description, request.well,
                               request.batch,  request.units, request.threads};
  FittedRisks fitted;
  job.read(0, options.marking(request.input()), 0,
           [&](formats::RecordReader& reader) { fitted = {job.engine().fit_risks(reader, options)}; });
  return fitted;
}

std::vector<evaluation::SyntheticCase> generate(const GenerateRequest& request, Job& job) {
  return job.engine().generate(request);
}

evaluation::KnowledgeReport check_knowledge(const OverlayRequest& request, Job& /*job*/) {
  const std::vector<std::filesystem::path> overlays{request.knowledge.begin(), request.knowledge.end()};
  evaluation::KnowledgeReport check = Engine::check_knowledge(overlays);
  if (!request.codes) check.codes.clear();
  return check;
}

}  // namespace

std::vector<Operation> evaluation_operations() {
  return {define("evaluate_diagnose", evaluate_diagnose),
          define("evaluate_code", evaluate_code),
          define("evaluate_workup", evaluate_workup),
          define("evolve", evolve),
          define("export_skills", export_skills),
          define("improve", improve),
          define("fit_weights", fit_weights),
          define("fit_risks", fit_risks),
          define("generate", generate),
          define("check_knowledge", check_knowledge)};
}

}  // namespace noso::local
