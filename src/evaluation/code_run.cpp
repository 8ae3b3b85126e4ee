#include "evaluation/code_run.h"

#include <fmt/format.h>

#include <map>

#include "clinical/error.h"
#include "clinical/parallel.h"
#include "clinical/strings.h"
#include "evaluation/judge.h"
#include "evaluation/metrics.h"
#include "llm/session.h"
#include "stats/estimates.h"

namespace noso::evaluation {
namespace {

using icd::Code;
using icd::CodeSet;

// Hits and tries, by the name of a metric.
class Tally {
 public:
  void count(const std::string& name, bool hit) {
    auto& [hits, tries] = counts_[name];
    hits += hit ? 1U : 0U;
    ++tries;
  }
  void add(const Tally& other) {
    for (const auto& [name, counts] : other.counts_)
      counts_[name] = {counts_[name].first + counts.first, counts_[name].second + counts.second};
  }
  void report(std::vector<Metric>& metrics) const {
    for (const std::string name :
         {"precision", "recall", "whole_set", "first_code", "path_accuracy", "step_chapter", "step_section",
          "step_category", "step_4th_character", "step_5th_character", "step_6th_character", "step_7th_character",
          "completeness", "lateral_completeness", "grounded_reasoning", "consistency"}) {
      if (const auto found = counts_.find(name); found != counts_.end())
        metrics.push_back(share_metric(name, found->second.first, found->second.second));
    }
  }

 private:
  std::map<std::string, std::pair<std::size_t, std::size_t>> counts_;
};

class CaseScorer {
 public:
  CaseScorer(const CodingRun& run, const CodeSet& codes, Tally& tally) : run_{run}, codes_{codes}, tally_{tally} {}

  CodeOutcome score(std::span<const std::string> labels, std::vector<std::string> given) {
    CodeOutcome outcome{run_.coding.id, {}, std::move(given)};
    std::vector<std::string> wanted;
    for (const std::string& label : labels) {
      const auto code = codes_.parse(label);
      add_once(wanted, code ? codes_.name(*code) : label);
      if (code) expected_.push_back(*code);
    }
    for (const std::string& name : wanted) outcome.expected.push_back(judge(name, outcome.given));
    for (const std::string& name : outcome.given) {
      tally_.count("precision", contains(wanted, name));
      if (!contains(wanted, name)) outcome.other.push_back(name);
    }
    const bool is_complete =
        std::ranges::all_of(wanted, [&](const std::string& name) { return contains(outcome.given, name); });
    tally_.count("completeness", is_complete);
    tally_.count("whole_set", is_complete && outcome.other.empty());
    if (!wanted.empty()) tally_.count("first_code", !outcome.given.empty() && outcome.given.front() == wanted.front());
    for (const auto& [id, batch] : run_.coding.batch_data) {
      for (const std::string& selected : batch.selected)
        tally_.count("grounded_reasoning", is_grounded(batch, selected));
    }
    return outcome;
  }

 private:
  [[nodiscard]] bool is_grounded(const CodingBatch& batch, const std::string& selected) const {
    return std::ranges::any_of(batch.evidence, [&](const Support& support) {
      return support.code == selected && support.text.size() > 1 &&
             lower(run_.note).find(lower(support.text)) != std::string::npos;
    });
  }

  [[nodiscard]] bool is_below(Code code, Code above) const {
    return code != above && above.seventh == 0 && codes_.is_within(code.entry, above.entry);
  }

  [[nodiscard]] std::string step_name(Code step) const {
    constexpr std::array levels{"", "step_chapter", "step_section", "step_category"};
    const icd::Level level = codes_.entries[step.entry].level;
    if (step.seventh == 0 && level < icd::Level::code) return levels.at(static_cast<std::size_t>(level));
    return fmt::format("step_{}th_character", codes_.name(step).size() - 1);
  }

  // Each step counts only if its batch was opened, so that one wrong turn is one error.
  void follow(Code code, ExpectedCode& expected) {
    std::vector<Code> path;
    if (code.seventh != 0) path.push_back(code);
    for (Id entry = code.entry; entry != 0; entry = codes_.entries[entry].parent) path.insert(path.begin(), {entry});
    for (const Code step : path) {
      const Id holder = step.seventh == 0 ? codes_.entries[step.entry].parent : step.entry;
      const auto batch = std::ranges::find_if(run_.coding.batch_data, [&](const auto& one) {
        return one.second.node_id == codes_.name(holder) &&
               one.second.kind == (step.seventh == 0 ? BatchKind::children : BatchKind::sevenChrDef);
      });
      if (batch == run_.coding.batch_data.end()) continue;
      const bool was_taken = contains(batch->second.selected, codes_.name(step));
      tally_.count(step_name(step), was_taken);
      if (!was_taken && expected.match != CodeMatch::exact)
        std::tie(expected.astray_at, expected.taken) = std::pair{batch->first, batch->second.selected};
    }
  }

  ExpectedCode judge(const std::string& name, std::span<const std::string> given) {
    ExpectedCode expected{name, contains(given, name) ? CodeMatch::exact : CodeMatch::missed};
    tally_.count("recall", expected.match == CodeMatch::exact);
    tally_.count("path_accuracy", contains(run_.coding.final_nodes, name));
    const auto code = codes_.parse(name);
    if (!code) return {name, CodeMatch::missed, "release"};
    for (const std::string& end : run_.coding.final_nodes) {
      const Code reached = codes_.parse(end).value_or(*code);
      if (expected.match == CodeMatch::missed && is_below(*code, reached)) expected.match = CodeMatch::undershoot;
      if (expected.match == CodeMatch::missed && is_below(reached, *code)) expected.match = CodeMatch::overshoot;
    }
    follow(*code, expected);
    if (expected.match == CodeMatch::missed && !expected.astray_at)
      expected.astray_at = contains(run_.coding.final_nodes, name) || run_.coding.batch_data.empty()
                               ? "verifier"
                               : run_.coding.batch_data.front().first;
    const bool is_lateral = std::ranges::any_of(
        expected_, [&](Code other) { return other != *code && codes_.are_companions(other, *code); });
    if (is_lateral) tally_.count("lateral_completeness", expected.match == CodeMatch::exact);
    return expected;
  }

  const CodingRun& run_;
  const CodeSet& codes_;
  Tally& tally_;
  std::vector<Code> expected_;
};

// Over all codes, or as the mean over each code that was expected or given.
Metric f1(std::span<const CodeOutcome> cases, bool by_code) {
  const stats::Estimate estimate = stats::bootstrap(cases.size(), [&](std::span<const std::size_t> sample) {
    std::map<std::string_view, std::pair<double, double>> counts;
    for (const std::size_t at : sample) {
      for (const ExpectedCode& expected : cases[at].expected) {
        auto& [hits, all] = counts[by_code ? std::string_view{expected.code} : ""];
        hits += expected.match == CodeMatch::exact ? 2 : 0;
        ++all;
      }
      for (const std::string& given : cases[at].given) ++counts[by_code ? std::string_view{given} : ""].second;
    }
    double sum = 0;
    for (const auto& [code, count] : counts) sum += count.first / count.second;
    return counts.empty() ? 1 : sum / static_cast<double>(counts.size());
  });
  return {by_code ? "macro_f1" : "micro_f1", estimate.value, estimate.low, estimate.high, cases.size()};
}

std::vector<std::string> answer_of(const Coding& coding, bool raw) {
  if (raw) return coding.final_nodes;
  std::vector<std::string> names;
  for (const AssignedCode& assigned : coding.codes) names.push_back(assigned.code);
  return names;
}

std::string reasoning_of(const Coding& coding) {
  std::string text;
  for (const auto& [id, batch] : coding.batch_data) {
    if (!batch.selected.empty())
      text += fmt::format("{}: selected {}. {}\n", id, join(batch.selected), batch.reasoning);
  }
  return text;
}

struct Scored {
  CodeOutcome outcome;
  CodeOutcome other_answer;  // The raw one where the verified is scored, and the other way round
  Tally tally;
  Keyed<double> extras;
  Usage usage;
};

Scored score_case(const formats::ParsedCase& one, const CodeEvaluateOptions& options, const CodeSet& codes,
                  const Models& models, const std::function<CodingRun(const Case&, llm::Session&)>& code) {
  Scored scored;
  std::string error = one.error.empty() && !one.labels.codes ? "it has no 'codes'" : one.error;
  llm::Session session{models};
  CodingRun first;
  try {
    if (error.empty()) first = code(one.given, session);
    bool is_same = true;
    for (std::size_t repeat = 1; repeat < options.repeats && error.empty(); ++repeat) {
      llm::Session fresh{models, llm::Caching::bypassed};
      const Coding again = code(one.given, fresh).coding;
      is_same &=
          again.final_nodes == first.coding.final_nodes && answer_of(again, false) == answer_of(first.coding, false);
    }
    if (options.repeats > 1 && error.empty()) scored.tally.count("consistency", is_same);
    if (models.uses(AgentRole::judge) && error.empty())
      scored.extras.emplace_back("judged_reasoning", judge_reasoning(first.note, reasoning_of(first.coding), models));
  } catch (const ModelError& failure) {
    error = failure.what();
  }
  const std::vector<std::string> labels = one.labels.codes.value_or(std::vector<std::string>{"?"});
  Tally unused;
  scored.outcome = CaseScorer{first, codes, scored.tally}.score(labels, answer_of(first.coding, options.raw));
  scored.other_answer = CaseScorer{first, codes, unused}.score(labels, answer_of(first.coding, !options.raw));
  scored.outcome.id = one.given.id;
  if (!error.empty()) scored.outcome.error = error;
  scored.usage = session.usage();
  return scored;
}

}  // namespace

CodeRun evaluate_codes(std::span<const formats::ParsedCase> cases, const CodeEvaluateOptions& options,
                       const CodeSet& codes, const Models& models,
                       const std::function<CodingRun(const Case&, llm::Session&)>& code) {
  if (std::ranges::none_of(cases, [](const formats::ParsedCase& one) { return one.labels.codes.has_value(); }))
    throw InputError{"no case has 'codes' to score against"};
  CodeRun run{run_format, codes.release};
  run.agent = label_of(models.choice_for(AgentRole::coder)) + (options.coding.zero_shot ? " zero-shot" : "");
  std::vector<Scored> all(cases.size());
  for_each_index(cases.size(), options.threads,
                 [&](std::size_t i) { all[i] = score_case(cases[i], options, codes, models, code); });
  Tally total;
  std::vector<CodeOutcome> others;
  std::vector<Keyed<double>> extras;
  for (Scored& one : all) {
    run.cases.push_back(std::move(one.outcome));
    others.push_back(std::move(one.other_answer));
    extras.push_back(std::move(one.extras));
    total.add(one.tally);
    run.usage += one.usage;
  }
  run.metrics = {f1(run.cases, false), f1(run.cases, true)};
  if (models.uses(AgentRole::coder))
    run.metrics.emplace_back(f1(others, false)).name = options.raw ? "verified_micro_f1" : "raw_micro_f1";
  total.report(run.metrics);
  append_all(run.metrics, mean_metrics(extras));
  return run;
}

}  // namespace noso::evaluation
