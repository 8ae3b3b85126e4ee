#include "service/clinic.h"

#include "clinical/strings.h"
#include "llm/session.h"

namespace noso {
namespace {

WorkupOptions with_skills(WorkupOptions options, const Models& models) {
  if (options.skills.empty()) options.skills = workup::load_skills(models.prompts());
  return options;
}

}  // namespace

Workup Clinic::work_up(const Case& chart, const WorkupOptions& options, const Models& models,
                       const WorkupHooks& hooks) const {
  llm::Session session{models};
  return workup::work_up(chart, with_skills(options, models), {*knowledge_, names_, catalog_, session}, hooks);
}

Decision Clinic::decision_in(std::string_view line) {
  line = trim(line);
  const std::size_t space = std::min(line.find_first_of(" :"), line.size());
  const std::string verb = lower(line.substr(0, space));
  const std::string_view rest = trim(line.substr(std::min(space + 1, line.size())));
  if (verb == "criteria") return {Move::criteria, std::string{rest}};
  if (verb != "diagnose" && verb != "diagnosis" && verb != "dx") return {Move::lab, std::string{line}};
  const std::size_t mark = std::min(rest.find(';'), rest.size());
  return {Move::answer, std::string{trim(rest.substr(0, mark))}, "the user answered",
          std::string{trim(rest.substr(std::min(mark + 1, rest.size())))}};
}

evaluation::WorkupRun Clinic::evaluate(std::span<const formats::ParsedCase> cases, const WorkupOptions& options,
                                       std::size_t threads, const Models& models) const {
  return evaluation::evaluate_workups(cases, with_skills(options, models), threads, examiner(), models);
}

Evolution Clinic::evolve(Evolution tree, const improvement::Split& split, EvolveOptions options,
                         const Models& models) const {
  options.workup = with_skills(std::move(options.workup), models);
  return improvement::evolve(std::move(tree), split, options, examiner(), models);
}

}  // namespace noso
