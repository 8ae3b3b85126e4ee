#include "service/runs.h"

#include <fmt/format.h>

#include <boost/json/parse.hpp>

#include "clinical/strings.h"
#include "serial/from_json.h"
#include "serial/json_writer.h"

namespace noso {
namespace {

template <class Run>
Run read_run(const RunSummary& summary, const std::string& json) {
  Run run;
  try {
    serial::from_json(boost::json::parse(json), run);
  } catch (const std::exception& failure) {
    throw InputError{fmt::format("run {} is damaged ({})", summary.run, failure.what())};
  }
  return run;
}

template <class Run>
Run as_kind(SavedRun run, const std::string& id, std::string_view kind) {
  if (!std::holds_alternative<Run>(run)) throw InputError{fmt::format("run {} is not one of 'noso {}'", id, kind)};
  return std::get<Run>(std::move(run));
}

}  // namespace

bool Runs::exists() const {
  std::error_code ignored;
  return std::filesystem::exists(path_, ignored);
}

store::Store& Runs::existing() {
  if (!exists()) throw NotFound{path_.string() + " does not exist, so no run has been saved"};
  return store_ ? *store_ : store_.emplace(path_);
}

void Runs::put(const RunSummary& summary, const std::string& json) {
  const std::lock_guard lock{mutex_};
  (store_ ? *store_ : store_.emplace(path_)).put_run(summary, json);
}

void Runs::save(CodingRun& run) {
  Coding& coding = run.coding;
  if (!coding.run) coding.run = store::Store::new_run_id();
  std::vector<std::string> codes;
  for (const AssignedCode& assigned : coding.codes) codes.push_back(assigned.code);
  put({*coding.run, "code", "", coding.forked_from,
       fmt::format("case {}: {}", coding.id, codes.empty() ? "no codes" : join(codes))},
      serial::to_json(run));
}

void Runs::save(ConsultationRun& run) {
  Consultation& result = run.consultation;
  if (!result.run) result.run = store::Store::new_run_id();
  const std::string leader = result.hypotheses.empty() ? "no diagnosis" : result.hypotheses.front().name;
  put({*result.run, "diagnose", "", result.forked_from,
       fmt::format("case {}: {}{}", result.id, leader, result.finished ? "" : " (unfinished)")},
      serial::to_json(run));
}

void Runs::save(Workup& run) {
  if (!run.run) run.run = store::Store::new_run_id();
  put({*run.run,
       "workup",
       "",
       {},
       fmt::format("case {}: {}", run.id, run.finished ? run.diagnosis.value_or("no diagnosis") : "unfinished")},
      serial::to_json(run));
}

void Runs::save(Evolution& run) {
  if (!run.run) run.run = store::Store::new_run_id();
  put({*run.run,
       "evolve",
       "",
       {},
       fmt::format("{} nodes; the best scores {:.3f}", run.nodes.size(), run.nodes.at(run.best).score)},
      serial::to_json(run));
}

std::vector<RunSummary> Runs::list() {
  const std::lock_guard lock{mutex_};
  return exists() ? existing().runs() : std::vector<RunSummary>{};
}

SavedRun Runs::load(const std::string& id) {
  const std::lock_guard lock{mutex_};
  const auto [summary, json] = existing().run(id);
  if (summary.kind == "code") return read_run<CodingRun>(summary, json);
  if (summary.kind == "diagnose") return read_run<ConsultationRun>(summary, json);
  if (summary.kind == "workup") return read_run<Workup>(summary, json);
  if (summary.kind == "evolve") return read_run<Evolution>(summary, json);
  throw InputError{fmt::format("run {} is of the kind '{}', from a newer noso", summary.run, summary.kind)};
}

CodingRun Runs::load_coding(const std::string& id) { return as_kind<CodingRun>(load(id), id, "code"); }
ConsultationRun Runs::load_consultation(const std::string& id) {
  return as_kind<ConsultationRun>(load(id), id, "diagnose");
}

Evolution Runs::load_evolution(const std::string& id) { return as_kind<Evolution>(load(id), id, "evolve"); }

std::string Runs::remove(const std::string& id) {
  const std::lock_guard lock{mutex_};
  return existing().delete_run(id);
}

std::size_t Runs::forget_replies() {
  const std::lock_guard lock{mutex_};
  return exists() ? existing().forget_replies() : 0;
}

}  // namespace noso
