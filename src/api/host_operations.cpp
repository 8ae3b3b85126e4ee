#include "api/define.h"
#include "api/traversal.h"

namespace noso::api {

struct OfferedModel {
  Provider provider = Provider::none;
  std::string model;
};
BOOST_DESCRIBE_STRUCT(OfferedModel, (), (provider, model))

struct ServerSettings {
  std::string version;
  std::vector<OfferedModel> models;
  Provider default_provider = Provider::none;
  Keyed<OfferedModel> roles;  // Those with a choice of their own, which holds unless a request names a provider
  std::string notice{not_a_device};
};
BOOST_DESCRIBE_STRUCT(ServerSettings, (), (version, models, default_provider, roles, notice))

struct RunName {
  std::string run;
};
BOOST_DESCRIBE_STRUCT(RunName, (), (run))

// Of the four results, the one of its kind is there.
struct StoredRun {
  std::string run;   // The whole id
  std::string kind;  // As in a RunSummary
  std::optional<Traversal> traversal;
  std::optional<Consultation> consultation;
  std::vector<Passage> passages;  // Of a consultation's case
  std::optional<Workup> workup;
  std::optional<Evolution> evolution;
};
BOOST_DESCRIBE_STRUCT(StoredRun, (), (run, kind, traversal, consultation, passages, workup, evolution))

struct CancelRequest {
  std::string run_id;
};
BOOST_DESCRIBE_STRUCT(CancelRequest, (), (run_id))

struct CancelResult {
  bool cancelled = false;
};
BOOST_DESCRIBE_STRUCT(CancelResult, (), (cancelled))

namespace {

ServerSettings show_settings(const NoFields& /*request*/, Call& call) {
  ServerSettings shown{std::string{version()}, {}, call.host.models().main.provider};
  for (const ModelChoice& choice : offered_models(call.host.models()))
    shown.models.push_back({choice.provider, choice.model});
  for (const auto& [role, unused] : call.host.models().roles) {
    const ModelChoice own = call.host.models().choice_for(role);
    shown.roles.emplace_back(name_of(role), OfferedModel{own.provider, own.model});
  }
  return shown;
}

std::vector<RunSummary> list_runs(const NoFields& /*request*/, Call& call) { return call.host.runs().list(); }

StoredRun load_run(const RunName& request, Call& call) {
  const SavedRun run = call.host.runs().load(request.run);
  if (const auto* coded = std::get_if<CodingRun>(&run))
    return {.run = coded->coding.run.value_or(request.run), .kind = "code", .traversal = traversal_of(*coded)};
  if (const auto* held = std::get_if<ConsultationRun>(&run)) {
    return {.run = held->consultation.run.value_or(request.run),
            .kind = "diagnose",
            .consultation = held->consultation,
            .passages = passages_of(held->given)};
  }
  if (const auto* worked = std::get_if<Workup>(&run))
    return {.run = worked->run.value_or(request.run), .kind = "workup", .workup = *worked};
  const auto& evolved = std::get<Evolution>(run);
  return {.run = evolved.run.value_or(request.run), .kind = "evolve", .evolution = evolved};
}

RunName delete_run(const RunName& request, Call& call) { return {call.host.runs().remove(request.run)}; }
CancelResult cancel_run(const CancelRequest& request, Call& call) { return {call.host.cancel(request.run_id)}; }

}  // namespace

std::vector<Operation> host_operations() {
  return {
      define({"get_settings", "GET", "/api/settings",
              "The version, the models that a request may choose, and those of single roles."},
             show_settings),
      define({"list_runs", "GET", "/api/runs", "The saved runs, newest first."}, list_runs),
      define({"get_run", "GET", "/api/runs/{run}", "A saved run.", {"run"}}, load_run),
      define({"delete_run", "DELETE", "/api/runs/{run}", "Deletes a saved run. Its forks stay.", {"run"}}, delete_run),
      define({"cancel",
              "POST",
              "/api/cancel",
              "Stops the run under way that has this AG-UI runId or X-Run-Id header.",
              {"run_id"}},
             cancel_run),
  };
}

}  // namespace noso::api
