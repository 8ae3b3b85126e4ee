#include "consult/consultation.h"

#include <fmt/format.h>

#include "clinical/strings.h"
#include "consult/convergence.h"
#include "consult/verifier.h"
#include "inference/diagnose.h"
#include "llm/session.h"

namespace noso::consult {
namespace {

constexpr std::size_t most_blocks = 3;
constexpr std::size_t widest = 15;
constexpr std::size_t diseases_researched = 3;

class Team {
 public:
  Team(ConsultationRun& run, const Resources& resources, const Consultation* earlier)
      : run_{run},
        result_{run.consultation},
        resources_{resources},
        table_{run.given, result_, resources.knowledge, resources.session},
        earlier_{earlier} {
    if (earlier == nullptr) return;
    result_.iterations = earlier->iterations;
    result_.reasoning_trace = earlier->reasoning_trace;
    result_.forked_from = earlier->run;
    first_ = earlier->iterations.size();
  }

  void consult() {
    static_cast<Briefing&>(result_) = briefing_of(run_.given);
    try {
      take_in();
      while (!result_.finished) {
        iterate();
        if (!result_.finished) report();
      }
    } catch (const ModelError& error) {
      result_.errors.emplace_back(error.what());
    } catch (const Cancelled& error) {
      result_.errors.emplace_back(error.what());
    }
    result_.p_other += shorten(result_.engine_hypotheses);
    report();
  }

 private:
  [[nodiscard]] Briefing briefing_of(const Case& given) const {
    return inference::diagnose(given, {.top = std::max(widest, run_.options.top), .units = run_.options.units},
                               resources_.knowledge);
  }

  // To the length that was asked for. Gives the probability that went.
  double shorten(std::vector<Hypothesis>& hypotheses) const {
    double dropped = 0;
    for (; hypotheses.size() > run_.options.top; hypotheses.pop_back())
      dropped += hypotheses.back().posterior_probability;
    return dropped;
  }

  void report() {
    result_.usage = resources_.session.usage();
    if (resources_.on_progress) resources_.on_progress(run_);
  }

  void trace(const std::string& step) { result_.reasoning_trace.push_back(step); }

  // A model's findings may add to the engine's warnings, and never take one away.
  void add_findings(const std::vector<IntakeFinding>& findings) {
    Case fuller = run_.given;
    for (const IntakeFinding& one : findings) {
      if (!one.rejection)
        fuller.passages.push_back(
            {"intake", one.finding, one.status == Status::absent ? Section::denied : Section::present});
    }
    if (fuller.passages.size() == run_.given.passages.size()) return;
    Briefing after = briefing_of(fuller_.emplace(std::move(fuller)));
    std::vector<Hypothesis> warned = result_.cant_miss;
    if (!result_.engine_hypotheses.empty() && result_.engine_hypotheses.front().importance >= 4)
      warned.push_back(result_.engine_hypotheses.front());
    for (const Hypothesis& danger : warned) {
      const bool leads = !after.engine_hypotheses.empty() && after.engine_hypotheses.front().disease == danger.disease;
      if (!leads && std::ranges::count(after.cant_miss, danger.disease, &Hypothesis::disease) == 0)
        after.cant_miss.push_back(danger);
    }
    after.critical_labs = result_.critical_labs;
    for (const std::string& reason : result_.complexity_reasons) add_once(after.complexity_reasons, reason);
    static_cast<Briefing&>(result_) = std::move(after);
  }

  void take_in() {
    if (earlier_ != nullptr) trace("resumed");
    const Intake intake = take_history(table_);
    result_.intake_findings = intake.findings;
    add_findings(intake.findings);
    verifier_.emplace(run_.given, run_.options.units, resources_.knowledge, resources_.names,
                      fuller_ ? &*fuller_ : nullptr);
    if (intake.complexity == Complexity::complex)
      result_.complexity_reasons.emplace_back("the intake's model finds it so");
    if (!result_.complexity_reasons.empty()) result_.complexity = Complexity::complex;
    trace(fmt::format("intake: {} findings added; triage: {}",
                      std::ranges::count_if(intake.findings, [](const IntakeFinding& one) { return !one.rejection; }),
                      name_of(result_.complexity)));
  }

  // False if there was no new disease to look into.
  bool research(const CheckedClaims& checked, bool widens) {
    std::vector<Id> diseases;
    const auto consider = [&](const std::string& key) {
      const Id id = resources_.knowledge.disease_keys.find(key);
      if (id != no_id && diseases.size() < diseases_researched && !contains(researched_, id))
        diseases.push_back(researched_.emplace_back(id));
    };
    for (const CheckedHypothesis& one : checked.hypotheses) {
      if (one.disease && (one.rank <= diseases_researched || widens)) consider(*one.disease);
    }
    if (researched_.empty() && !result_.engine_hypotheses.empty()) consider(result_.engine_hypotheses.front().disease);
    if (diseases.empty()) return false;
    const Review review = review_literature(table_, diseases, run_.options.literature ? &resources_.pubmed : nullptr);
    append_all(result_.literature_findings, review.findings);
    append_all(result_.articles, review.articles);
    append_all(result_.literature_queries, review.queries);
    if (review.outage) add_once(result_.errors, *review.outage);
    trace(fmt::format("literature: {} findings{}{}", review.findings.size(), review.remarks.empty() ? "" : "; ",
                      join(review.remarks, "; ")));
    return !review.findings.empty();
  }

  void pass(LoopIteration& now, const DiagnosticTask& task) {
    const Claims& claims = now.passes.emplace_back(propose_differential(table_, task));
    static_cast<CheckedClaims&>(now) = verifier_->check(claims, result_, result_.articles);
    trace(fmt::format("iteration {}, pass {}: {} leads; {} inconsistencies", now.iteration, now.passes.size(),
                      now.hypotheses.empty() ? "nothing" : now.hypotheses.front().name,
                      now.verification_result.inconsistencies_found));
  }

  void iterate() {
    const LoopIteration* last = result_.iterations.empty() ? nullptr : &result_.iterations.back();
    const bool is_first = result_.iterations.size() == first_;
    LoopIteration now;
    now.iteration = result_.iterations.size() + 1;
    now.widened = result_.should_widen_search;
    DiagnosticTask task{last,
                        last != nullptr && last->challenge ? &*last->challenge : nullptr,
                        !is_first,
                        now.widened,
                        is_first && last != nullptr,
                        now.iteration};
    pass(now, task);
    if (result_.complexity == Complexity::complex) {
      if (research(now, now.widened) || is_first) {
        const CheckedClaims first_pass = now;  // NOLINT(cppcoreguidelines-slicing): only its checks are wanted
        task.earlier = &first_pass;
        task.has_literature = true;
        pass(now, task);
      }
      now.challenge = challenge_differential(table_, now);
      now.blocked = now.challenge->blocks && blocks_ < most_blocks;
      blocks_ += now.blocked ? 1 : 0;
      if (now.challenge->blocks)
        trace(now.blocked ? "the adversary blocks" : "the adversary would block, but has used its three blocks");
    }
    result_.iterations.push_back(std::move(now));
    conclude(std::span{result_.iterations}.subspan(first_));
  }

  // Only this sitting's iterations count, since earlier ones had less of the case.
  void conclude(std::span<LoopIteration> iterations) {
    note_persistence(iterations);
    LoopIteration& now = iterations.back();
    now.metrics = convergence_metrics(iterations);
    static_cast<CheckedClaims&>(result_) = static_cast<const CheckedClaims&>(now);
    result_.summary = now.passes.back().summary;
    result_.recommended_tests = now.passes.back().recommended_tests;
    result_.knowledge_gaps = now.passes.back().knowledge_gaps;
    result_.should_widen_search = should_widen_search(iterations);
    const auto end = [&](bool converged, std::string reason) {
      result_.finished = true;
      result_.converged = converged;
      result_.convergence_reason = std::move(reason);
    };
    const auto reason = convergence_reason(iterations);
    const bool is_stuck = iterations.size() > 1 &&
                          std::abs(now.metrics.top_prob - iterations[iterations.size() - 2].metrics.top_prob) < 0.01 &&
                          std::abs(now.metrics.entropy_delta.value_or(1)) < 0.01 &&
                          (now.metrics.stable_count >= 2 || now.hypotheses.empty()) &&
                          (now.widened || !result_.should_widen_search);
    if (result_.complexity == Complexity::standard) {
      end(now.metrics.top_prob > 0.85, "a standard case takes one pass");
    } else if (reason && !now.blocked) {
      end(true, *reason);
    } else if (is_stuck && !now.blocked) {
      end(false, "no diagnosis is above 85%, and the differential has stopped moving; it needs new results");
    } else if (iterations.size() == most_iterations) {
      end(false, "it reached the limit of five iterations");
    }
  }

  ConsultationRun& run_;
  Consultation& result_;
  const Resources& resources_;
  Table table_;
  std::optional<Case> fuller_;        // With the findings of the intake, if it added any
  std::optional<Verifier> verifier_;  // Made after the intake
  const Consultation* earlier_;
  std::size_t first_ = 0;
  std::size_t blocks_ = 0;
  std::vector<Id> researched_;
};

}  // namespace

ConsultationRun consult(const Case& given, const ConsultOptions& options, const Resources& resources,
                        const Consultation* earlier) {
  ConsultationRun run{given, options};
  for (const AgentRole role : team_roles) {
    run.models.emplace_back(name_of(role), resources.session.models().choice_for(role));
    run.consultation.agents.emplace_back(name_of(role), label_of(run.models.back().second));
  }
  Team{run, resources, earlier}.consult();
  return run;
}

}  // namespace noso::consult
