#include "evaluation/code_run.h"

#include <fmt/format.h>

#include <map>

#include "clinical/error.h"
#include "clinical/parallel.h"
#include "clinical/strings.h"
#include "evaluation/metrics.h"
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

  CodeOutcome score(std::span<const std::string> labels) {
    CodeOutcome outcome{run_.coding.id};
    for (const AssignedCode& assigned : run_.coding.codes) outcome.given.push_back(assigned.code);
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
      return support.code == selected && !support.text.empty() && run_.note.find(support.text) != std::string::npos;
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
    if (expected.match == CodeMatch::missed && !expected.astray_at) expected.astray_at = "verifier";
    const bool is_lateral = std::ranges::any_of(expected_, [&](Code other) {
      return std::ranges::any_of(
          std::array{icd::NoteKind::code_first, icd::NoteKind::code_also, icd::NoteKind::use_additional_code},
          [&](icd::NoteKind kind) { return codes_.note_naming(other, kind, *code) != nullptr; });
    });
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

}  // namespace

CodeRun evaluate_codes(std::span<const formats::ParsedCase> cases, const CodeEvaluateOptions& options,
                       const CodeSet& codes, const std::function<CodingRun(const Case&)>& code) {
  if (std::ranges::none_of(cases, [](const formats::ParsedCase& one) { return one.labels.codes.has_value(); }))
    throw InputError{"no case has 'codes' to score against"};
  CodeRun run{run_format, codes.release, {}, std::vector<CodeOutcome>(cases.size())};
  std::vector<Tally> tallies(cases.size());
  for_each_index(cases.size(), options.threads, [&](std::size_t i) {
    const formats::ParsedCase& one = cases[i];
    const std::string error = one.error.empty() && !one.labels.codes ? "it has no 'codes'" : one.error;
    const CodingRun first = error.empty() ? code(one.given) : CodingRun{};
    run.cases[i] = CaseScorer{first, codes, tallies[i]}.score(one.labels.codes.value_or(std::vector<std::string>{"?"}));
    run.cases[i].id = one.given.id;
    if (!error.empty()) run.cases[i].error = error;
    bool is_same = true;
    for (std::size_t repeat = 1; repeat < options.repeats && error.empty(); ++repeat)
      is_same &= std::ranges::equal(code(one.given).coding.codes, first.coding.codes, {}, &AssignedCode::code,
                                    &AssignedCode::code);
    if (options.repeats > 1 && error.empty()) tallies[i].count("consistency", is_same);
  });
  run.metrics = {f1(run.cases, false), f1(run.cases, true)};
  Tally total;
  for (const Tally& tally : tallies) total.add(tally);
  total.report(run.metrics);
  return run;
}

}  // namespace noso::evaluation
