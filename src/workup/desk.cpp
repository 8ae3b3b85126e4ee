#include <fmt/format.h>

#include <cmath>

#include "clinical/strings.h"
#include "inference/differential.h"
#include "inference/next_tests.h"
#include "llm/prompts.h"
#include "workup/agents.h"

namespace noso::workup {
namespace {

const inference::Picture& without_mild_results(inference::Picture& picture, double least_degree) {
  std::erase_if(picture.observations, [&](const inference::Observation& one) {
    return one.origin == inference::Origin::measured && one.status == Status::present && one.degree < least_degree;
  });
  return picture;
}

// In a group that is no panel, the analyte that the test is wanted for.
Id analyte_sought(const RecommendedTest& wanted, Id test, const knowledge::Knowledge& knowledge) {
  for (const Id id : knowledge.tests[test].reveals) {
    const knowledge::FindingEntry& finding = knowledge.findings[id];
    if (finding.label == wanted.looks_for.front() && !finding.analytes.empty()) return finding.analytes.front();
  }
  return no_id;
}

}  // namespace

Assessment::Assessment(const Case& revealed, UnitSystem units, double least_degree,
                       const knowledge::Knowledge& knowledge)
    : facts{revealed, units, knowledge},
      scores{without_mild_results(facts.picture, least_degree), knowledge, knowledge.weights} {
  inference::fill_differential(briefing, 10, scores, facts.picture, knowledge);
}

bool Desk::is_placed(const Order& order) const {
  return std::ranges::any_of(placed, [&](const Order& earlier) {
    return earlier.key == order.key ||
           (earlier.covers(order.test) && catalog.is_panel(order.test) &&
            std::ranges::all_of(order.more_panels, [&](Id more) { return earlier.covers(more); }));
  });
}

std::string Desk::notebook() const {
  std::vector<std::string> lines;
  for (const TrackedDiagnosis& one : so_far.state.differential)
    lines.push_back(fmt::format("{}, {:.2f}", one.diagnosis, one.probability));
  keep_first(lines, 5);
  return llm::as_data("history", so_far.history) + llm::as_data("log", join(so_far.state.evidence_log, "\n")) +
         (lines.empty() ? "" : llm::as_data("differential", join(lines, "\n"))) +
         fmt::format("Already ordered: {}.\n",
                     so_far.state.tests_done.empty() ? "nothing" : join(so_far.state.tests_done));
}

std::vector<Prospect> prospects(const Desk& desk) {
  const auto width = static_cast<std::size_t>(desk.threshold(AgentRole::tracker, "width"));
  std::vector<Prospect> all;
  for (RecommendedTest& test : inference::rank_tests(desk.tracked->scores, desk.tracked->facts.picture, desk.knowledge,
                                                     {width, desk.unavailable})) {
    if (test.kind <= TestKind::exam) continue;
    const auto id = static_cast<Id>(std::ranges::find(desk.knowledge.tests, test.test_name, &knowledge::Test::key) -
                                    desk.knowledge.tests.begin());
    Order order =
        desk.catalog.order_for(id, desk.catalog.is_panel(id) ? no_id : analyte_sought(test, id, desk.knowledge));
    test.score = test.expected_information_gain / std::pow(std::sqrt(test.invasiveness * order.cost),
                                                           desk.threshold(AgentRole::tracker, "cost_aversion"));
    if (desk.is_open(order)) all.push_back({std::move(order), std::move(test)});
  }
  std::ranges::stable_sort(all, std::greater{}, [](const Prospect& one) { return one.test.score; });
  return all;
}

}  // namespace noso::workup
