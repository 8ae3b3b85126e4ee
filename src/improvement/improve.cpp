#include "improvement/improve.h"

#include <fmt/format.h>

#include "clinical/strings.h"
#include "evaluation/evaluate.h"
#include "knowledge/compile.h"
#include "serial/json_writer.h"

namespace noso::improvement {
namespace {

using evaluation::CaseOutcome;
using evaluation::Run;

constexpr std::size_t most_rejections = 5;

double value_of(const Run& run, const std::string& name) {
  const auto metric = std::ranges::find(run.metrics, name, &evaluation::Metric::name);
  return metric == run.metrics.end() ? 0 : metric->value;
}

std::string regression_in(const CaseOutcome& before, const CaseOutcome& after) {
  if (before.healthy) return !before.miss_cause && after.miss_cause ? "became a false alarm" : "";
  if (before.within(3) && !after.within(3)) return "left the first three";
  return before.within(3) && before.p_expected - after.p_expected > 0.2 ? "lost over 20 points of probability" : "";
}

// A later change of a finding replaces an earlier.
std::string overlay_of(std::span<const KnowledgeChange> changes) {
  std::map<std::string, std::map<std::string, const FindingChange*>> latest;
  for (const KnowledgeChange& change : changes) {
    for (const FindingChange& one : change.findings) latest[change.disease][one.finding] = &one;
  }
  std::string text =
      fmt::format("format: {}\n# Written by 'noso improve'. Review each line: a few cases can mislead.\ndiseases:\n",
                  knowledge::format_version);
  for (const auto& [disease, findings] : latest) {
    text += fmt::format("  {}:\n    findings:\n", serial::to_json(disease));
    for (const std::string& band : enum_names<Band>()) {
      std::string items;
      for (const auto& [name, one] : findings) {
        if (name_of(one->band) == band) items += fmt::format("        - {}  # {}\n", serial::to_json(name), one->basis);
      }
      if (!items.empty()) text += fmt::format("      {}:\n{}", band, items);
    }
  }
  return text;
}

class Loop {
 public:
  Loop(const Split& split, const ImproveOptions& options, const knowledge::Source& source,
       const knowledge::Knowledge& base)
      : split_{split}, options_{options}, source_{source}, base_{base}, run_{measure(split.choosing, base)} {
    result_.choosing_cases = split.choosing.size();
    result_.held_out_cases = split.held_out.size();
  }

  Improvement run(const Models& models) {
    try {
      while (result_.stop_reason.empty()) cycle(models);
    } catch (const ModelError& error) {
      result_.failed = true;
      result_.stop_reason = error.what();
    } catch (const Cancelled& error) {
      result_.stop_reason = error.what();
    }
    result_.held_out_before = measure(split_.held_out, base_).metrics;
    result_.held_out_after = measure(split_.held_out, current()).metrics;
    result_.usage = models.usage();
    return std::move(result_);
  }

 private:
  [[nodiscard]] const knowledge::Knowledge& current() const { return improved_ ? *improved_ : base_; }

  [[nodiscard]] Run measure(std::span<const formats::ParsedCase> cases, const knowledge::Knowledge& knowledge) const {
    return evaluation::evaluate_diagnoses(cases, {.threads = options_.threads, .units = options_.units}, knowledge);
  }

  // The very text that will be written is what is measured.
  ImprovementCycle try_out(const KnowledgeChange& change) {
    const double score = value_of(run_, "weighted_score");
    if (change.findings.empty()) return {change, score, score, false, "it changes nothing"};
    std::vector<KnowledgeChange> changes = accepted_;
    changes.push_back(change);
    knowledge::Source source = source_;
    knowledge::add_text(source, overlay_of(changes), "the overlay");
    auto [compiled, faults] = knowledge::compile(source);
    if (!faults.empty()) return {change, score, score, false, "it is faulty: " + faults.front().message};
    Run after = measure(split_.choosing, compiled);
    ImprovementCycle cycle = judge_change(run_, after);
    cycle.change = change;
    if (!cycle.accepted) return cycle;
    accepted_ = std::move(changes);
    improved_ = std::move(compiled);
    run_ = std::move(after);
    result_.overlay = overlay_of(accepted_);
    return cycle;
  }

  void cycle(const Models& models) {
    models.cancellation().check();
    const auto change =
        propose({split_.choosing, run_, current(), options_.least_cases, options_.units}, tried_, models);
    if (!change) {
      result_.stop_reason = "no failure suggests a further change";
      return;
    }
    tried_.push_back(*change);
    rejections_ = result_.cycles.emplace_back(try_out(*change)).accepted ? 0 : rejections_ + 1;
    if (result_.cycles.size() >= options_.cycles) result_.stop_reason = "it reached the limit on cycles";
    if (rejections_ == most_rejections) result_.stop_reason = "five changes in a row were rejected";
    if (options_.on_progress) options_.on_progress(result_);
  }

  const Split& split_;
  const ImproveOptions& options_;
  const knowledge::Source& source_;
  const knowledge::Knowledge& base_;
  std::optional<knowledge::Knowledge> improved_;
  Run run_;
  std::vector<KnowledgeChange> tried_;
  std::vector<KnowledgeChange> accepted_;
  std::size_t rejections_ = 0;
  Improvement result_;
};

}  // namespace

ImprovementCycle judge_change(const Run& before, const Run& after) {
  ImprovementCycle cycle{{}, value_of(before, "weighted_score"), value_of(after, "weighted_score")};
  for (std::size_t i = 0; i < before.cases.size(); ++i) {
    const std::string regression = regression_in(before.cases[i], after.cases[i]);
    if (!regression.empty() && cycle.verdict.empty())
      cycle.verdict = fmt::format("case {} {}", before.cases[i].id, regression);
    if (after.cases[i].within(3) && before.cases[i].within(*after.cases[i].rank - 1))
      cycle.warnings.push_back(fmt::format("case {} slipped to rank {}", before.cases[i].id, *after.cases[i].rank));
  }
  if (cycle.verdict.empty() && value_of(after, "false_alarms") > value_of(before, "false_alarms") + 0.01)
    cycle.verdict = "false alarms rose";
  if (cycle.verdict.empty() && cycle.score_after <= cycle.score_before + 0.001) cycle.verdict = "it gains nothing";
  cycle.accepted = cycle.verdict.empty();
  if (cycle.accepted) cycle.verdict = "it gains, with no regression";
  return cycle;
}

Improvement improve(const Split& split, const ImproveOptions& options, const knowledge::Source& source,
                    const knowledge::Knowledge& base, const Models& models) {
  return Loop{split, options, source, base}.run(models);
}

}  // namespace noso::improvement
