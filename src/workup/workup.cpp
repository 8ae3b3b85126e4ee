#include "workup/workup.h"

#include <fmt/format.h>

#include "clinical/strings.h"
#include "consult/briefs.h"
#include "consult/lab_checks.h"
#include "llm/session.h"
#include "workup/gatekeeper.h"
#include "workup/guidance.h"

namespace noso::workup {
namespace {

constexpr std::string_view no_result = "The chart has no such result.";

class Ward {
 public:
  Ward(const Case& chart, const WorkupOptions& options, const Resources& resources, const WorkupHooks& hooks)
      : options_{options},
        resources_{resources},
        hooks_{hooks},
        gatekeeper_{chart, resources.catalog, resources.knowledge},
        revealed_{gatekeeper_.history()},
        desk_{result_, options.skills, resources.catalog, resources.knowledge, resources.session} {
    result_.id = chart.id;
    result_.history = consult::case_text(revealed_);
    result_.warnings = chart.warnings;
    for (const AgentRole role : workup_roles) {
      const bool is_off =
          (role == AgentRole::tracker && !options.tracker) || (role == AgentRole::challenger && !options.challenger);
      const std::string agent = is_off ? "off" : resources.session.label(role);
      result_.agents.emplace_back(name_of(role), role == AgentRole::orchestrator && hooks.decide ? "user" : agent);
    }
    desk_.cost_left = options.max_cost;
  }

  Workup run() {
    assess();
    result_.opening_probabilities = probabilities();
    try {
      result_.opening = update_differential();
      report();
      while (!result_.finished && result_.stop_reason.empty()) take_turn();
    } catch (const ModelError& error) {
      result_.stop_reason = error.what();
    } catch (const Cancelled& error) {
      result_.stop_reason = error.what();
    }
    report();
    return std::move(result_);
  }

 private:
  void assess() {
    all_ = std::make_shared<const Assessment>(revealed_, options_.units, 0, resources_.knowledge);
    result_.engine_hypotheses = all_->briefing.engine_hypotheses;
    result_.cant_miss = all_->briefing.cant_miss;
    result_.unread_labs = all_->facts.measurements.unread();
    result_.critical_labs.clear();
    for (const labs::Result& one : all_->facts.measurements.results()) {
      if (one.shown.latest && one.shown.is_critical) result_.critical_labs.push_back(one.shown);
    }
    for (const std::string& warning : all_->facts.measurements.warnings()) add_once(result_.warnings, warning);
  }

  [[nodiscard]] Keyed<double> probabilities() const {
    Keyed<double> shares;
    for (const Hypothesis& one : result_.engine_hypotheses) shares.emplace_back(one.name, one.posterior_probability);
    return shares;
  }

  void report() {
    result_.usage = resources_.session.usage();
    if (hooks_.on_progress) hooks_.on_progress(result_);
  }

  void record(Action action) {
    action.turn = result_.turns;
    action.engine_probabilities = probabilities();
    result_.actions.push_back(std::move(action));
  }

  DifferentialUpdate update_differential() {
    const double least_degree = desk_.threshold(AgentRole::lab_interpreter, "least_degree");
    desk_.tracked = least_degree > 0 ? std::make_shared<const Assessment>(revealed_, options_.units, least_degree,
                                                                          resources_.knowledge)
                                     : all_;
    DifferentialUpdate update = track(desk_);
    result_.state.differential = update.updated_differential;
    result_.state.confidence =
        update.updated_differential.empty() ? 0 : update.updated_differential.front().probability;
    desk_.next_test = options_.tracker ? update.most_discriminating_next_test : "";
    return update;
  }

  [[nodiscard]] std::string leader() const {
    return result_.state.differential.empty() ? "" : result_.state.differential.front().diagnosis;
  }

  [[nodiscard]] Id disease_named(const std::string& name) const {
    const Id condition = resources_.names.condition_named(name);
    if (condition == no_id) return no_id;
    const knowledge::Knowledge& knowledge = resources_.knowledge;
    if (knowledge.findings[condition].disease != no_id) return knowledge.findings[condition].disease;
    // A family stands for its commonest member.
    Id commonest = no_id;
    for (Id id = 0; id < knowledge.diseases.size(); ++id) {
      if (knowledge.is_a(knowledge.diseases[id].finding, condition) &&
          (commonest == no_id || knowledge.diseases[id].prevalence > knowledge.diseases[commonest].prevalence))
        commonest = id;
    }
    return commonest;
  }

  void refuse(const std::string& name, const std::string& reason, bool is_invalid) {
    result_.refused_orders.push_back({result_.turns, name, reason, is_invalid});
    result_.state.evidence_log.push_back(fmt::format("'{}' was refused: {}", name, reason));
  }

  void take_turn() {
    resources_.session.models().cancellation().check();
    if (result_.turns == options_.max_turns) {
      answer({.reason = fmt::format("it reached the limit of {} turns", options_.max_turns)}, false);
      return;
    }
    desk_.turns_left = options_.max_turns - result_.turns;
    const std::size_t repairs = resources_.session.usage().repairs;
    const auto decision = hooks_.decide ? hooks_.decide(result_) : orchestrate(desk_);
    result_.needed_repair |= resources_.session.usage().repairs > repairs;
    if (!decision) {
      result_.stop_reason = "it was left before the answer";
      return;
    }
    ++result_.turns;
    if (decision->move == Move::answer) {
      answer(*decision, result_.turns < options_.max_turns);
    } else if (decision->move == Move::criteria) {
      look_up(*decision);
    } else {
      place(*decision);
    }
    if (!result_.finished) report();
  }

  void look_up(const Decision& decision) {
    const Id disease = disease_named(decision.name);
    const std::string key = disease == no_id ? "" : resources_.knowledge.diseases[disease].key;
    const bool is_repeat = std::ranges::any_of(
        result_.actions, [&](const Action& one) { return one.kind == ActionKind::criteria && one.key == key; });
    if (disease == no_id || is_repeat) {
      // An offline orchestrator that follows a model's tracker must not ask again.
      if (!is_repeat)
        record({.kind = ActionKind::criteria,
                .name = decision.name,
                .reason = decision.reason,
                .available = false,
                .result = "noso has no criteria for it."});
      is_repeat ? refuse(decision.name, "its criteria were given already", false)
                : result_.state.evidence_log.push_back("No criteria for " + decision.name);
      return;
    }
    record({.kind = ActionKind::criteria,
            .name = resources_.knowledge.diseases[disease].name,
            .key = key,
            .reason = decision.reason,
            .result = guidance_on(disease, *all_, resources_.knowledge)});
    result_.state.evidence_log.push_back(
        fmt::format("Criteria for {}: {}", result_.actions.back().name, result_.actions.back().result));
  }

  std::optional<Case> fetch(const Order& order, const Action& action) {
    std::optional<Case> found = gatekeeper_.release(order);
    if (found || !hooks_.supply) return found;
    const auto typed = hooks_.supply(action);
    if (!typed) return std::nullopt;
    // "Normal" and "12" mean something only after the test's name.
    return Case{.passages = {{order.key, fmt::format("{}: {}", order.name, *typed)}}};
  }

  // The results that an order brought, as the engine reads them.
  std::vector<LabValue> take_in(const Case& found) {
    std::vector<std::string> before;
    for (const labs::Result& one : all_->facts.measurements.results())
      before.push_back(consult::describe_lab(one.shown));
    append_all(revealed_.passages, found.passages);
    append_all(revealed_.results, found.results);
    assess();
    std::vector<LabValue> news;
    for (const labs::Result& one : all_->facts.measurements.results()) {
      if (one.shown.latest && !contains(before, consult::describe_lab(one.shown))) news.push_back(one.shown);
    }
    return news;
  }

  static std::string text_of(const Case& found, std::span<const LabValue> news) {
    std::vector<std::string> lines;
    for (const Passage& passage : found.passages) lines.push_back(passage.text);
    for (const LabEntry& entry : found.results)
      lines.emplace_back(trim(fmt::format("{}: {} {}", entry.test_name, entry.value, entry.unit)));
    for (const LabValue& lab : news) {
      if (lab.flag != Flag::normal) lines.push_back(fmt::format("[{}]", consult::describe_lab(lab)));
    }
    return lines.empty() ? "It came with an earlier order." : join(lines, "\n");
  }

  void place(const Decision& decision) {
    constexpr std::array kinds{TestKind::exam, TestKind::lab, TestKind::imaging, TestKind::procedure};
    const Order order =
        decision.move == Move::exam
            ? Catalog::physical()
            : resources_.catalog.resolve(decision.name, kinds.at(static_cast<std::size_t>(decision.move)));
    if (!desk_.is_open(order)) {
      const std::string_view otherwise =
          desk_.is_placed(order) ? "it has been ordered already" : "it would pass the limit on cost";
      refuse(order.name, order.refusal.empty() ? std::string{otherwise} : order.refusal, !order.refusal.empty());
      return;
    }
    const auto kind = static_cast<ActionKind>(std::ranges::find(kinds, order.kind) - kinds.begin());
    Action action{result_.turns, kind, order.name, order.key, decision.agent, decision.reason, true, "", order.cost};
    const std::optional<Case> found = fetch(order, action);
    desk_.placed.push_back(order);
    if (decision.agent == AgentRole::challenger) desk_.demanded_test.clear();
    desk_.cost_left -= order.cost;
    result_.cost += order.cost;
    result_.orders += action.is_order() ? 1U : 0U;
    result_.state.tests_done.push_back(order.name);
    if (!found && order.test != no_id && order.analyte == no_id) desk_.unavailable.push_back(order.test);
    const std::vector<LabValue> news = found ? take_in(*found) : std::vector<LabValue>{};
    action.available = found.has_value();
    action.result = found ? text_of(*found, news) : no_result;
    result_.state.evidence_log.push_back(fmt::format("{}: {}", order.name, action.result));
    record(std::move(action));
    reflect(news);
  }

  // The other agents' turn, after a result.
  void reflect(std::span<const LabValue> news) {
    Action& last = result_.actions.back();
    if (!news.empty() && last.is_order()) {
      last.interpretation = interpret_labs(desk_, news, *all_);
      result_.state.evidence_log.push_back("Lab interpreter: " + last.interpretation->interpretation);
    }
    if (!options_.tracker) return;
    last.update = update_differential();
    const bool is_narrowed = result_.state.confidence > desk_.threshold(AgentRole::challenger, "confidence");
    if (is_narrowed && !hooks_.decide && !contains(challenged_, leader()))
      is_sent_back(challenged_.emplace_back(leader()), "confidence has passed its threshold", true);
  }

  bool is_sent_back(const std::string& diagnosis, const std::string& occasion, bool may_send_back) {
    if (!options_.challenger) return false;
    WorkupChallenge verdict = challenge(desk_, diagnosis, *all_);
    const bool has_room = desk_.session.uses(AgentRole::orchestrator) || hooks_.decide ||
                          !desk_.is_placed(Catalog::physical()) ||
                          static_cast<double>(result_.orders) < desk_.threshold(AgentRole::orchestrator, "most_orders");
    verdict.send_back &=
        may_send_back && has_room && send_backs_ < desk_.threshold(AgentRole::challenger, "most_send_backs");
    send_backs_ += verdict.send_back ? 1 : 0;
    if (verdict.send_back) desk_.demanded_test = verdict.suggested_test;
    std::string said = verdict.objections.empty() ? "No objection." : join(verdict.objections, "; ") + ".";
    if (verdict.send_back)
      said += " Sent back" + (verdict.suggested_test.empty() ? "." : fmt::format(", for: {}.", verdict.suggested_test));
    result_.state.evidence_log.push_back(fmt::format("Challenger, on {}: {}", diagnosis, said));
    record({.kind = ActionKind::challenge,
            .name = diagnosis,
            .agent = AgentRole::challenger,
            .reason = occasion,
            .result = said,
            .challenge = verdict});
    return verdict.send_back;
  }

  void answer(const Decision& decision, bool may_send_back) {
    if (!options_.tracker) update_differential();
    const std::string diagnosis{trim(decision.name).empty() ? leader() : trim(decision.name)};
    if (is_sent_back(diagnosis.empty() ? "no diagnosis" : diagnosis, "it is about to be the answer", may_send_back))
      return;
    const Id disease = disease_named(diagnosis);
    if (!diagnosis.empty()) result_.diagnosis = diagnosis;
    // The plan for one kind of diabetes or anemia can harm a patient with another.
    const bool is_one_disease =
        disease != no_id && resources_.knowledge.findings[resources_.names.condition_named(diagnosis)].disease != no_id;
    const bool is_own_plan = !trim(decision.management).empty() || !is_one_disease || hooks_.decide;
    result_.management =
        without_doses(is_own_plan ? decision.management : resources_.knowledge.diseases[disease].script.management);
    if (disease == no_id && !diagnosis.empty())
      result_.warnings.push_back(fmt::format("the knowledge base lacks '{}'", diagnosis));
    result_.stop_reason = decision.reason;
    result_.finished = true;
  }

  const WorkupOptions& options_;
  const Resources& resources_;
  const WorkupHooks& hooks_;
  Gatekeeper gatekeeper_;
  Case revealed_;
  Workup result_;
  Desk desk_;
  std::shared_ptr<const Assessment> all_;
  std::vector<std::string> challenged_;
  double send_backs_ = 0;
};

}  // namespace

Workup work_up(const Case& chart, const WorkupOptions& options, const Resources& resources, const WorkupHooks& hooks) {
  return Ward{chart, options, resources, hooks}.run();
}

}  // namespace noso::workup
