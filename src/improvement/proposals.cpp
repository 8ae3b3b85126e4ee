#include "improvement/proposals.h"

#include <fmt/format.h>

#include <cmath>

#include "clinical/strings.h"
#include "inference/case_facts.h"
#include "knowledge/label_matcher.h"
#include "llm/session.h"

namespace noso::improvement {
namespace {

using knowledge::frequency_bands;
using knowledge::Knowledge;

constexpr std::size_t most_findings = 8;

struct Count {
  double present = 0;
  double absent = 0;
};

// What the cases of one disease, or those wrongly taken for it, have.
struct Tally {
  double cases = 0;
  double misses = 0;
  std::map<Id, Count> findings;

  void add(const inference::Picture& picture, bool is_missed, const Knowledge& knowledge) {
    ++cases;
    misses += is_missed ? 1 : 0;
    for (const inference::Observation& one : picture.observations) {
      const knowledge::FindingEntry& finding = knowledge.findings[one.finding];
      if (finding.is_condition || one.past || one.in_family) continue;
      findings[one.finding].present += one.is_sure() ? 1 : 0;
      findings[one.finding].absent += one.status == Status::absent ? 1 : 0;
    }
  }
};

struct Tallies {
  std::map<Id, Tally> own;
  std::map<Id, Tally> mistaken;
};

Tallies tally(const Evidence& evidence) {
  const Knowledge& knowledge = evidence.knowledge;
  const knowledge::LabelMatcher names{knowledge};
  Tallies tallies;
  for (std::size_t i = 0; i < evidence.cases.size(); ++i) {
    const evaluation::CaseOutcome& outcome = evidence.run.cases[i];
    const inference::CaseFacts facts{evidence.cases[i].given, evidence.units, knowledge};
    const Id condition = outcome.expected.size() == 1 ? names.condition_named(outcome.expected.front()) : no_id;
    if (condition != no_id && knowledge.findings[condition].disease != no_id)
      tallies.own[knowledge.findings[condition].disease].add(facts.picture, outcome.miss_cause.has_value(), knowledge);
    if (outcome.miss_cause && !outcome.first_three.empty())
      tallies.mistaken[knowledge.disease_named(outcome.first_three.front())].add(facts.picture, true, knowledge);
  }
  return tallies;
}

double listed_frequency(Id disease, Id finding, const Knowledge& knowledge) {
  for (const Id id : knowledge.diseases[disease].links) {
    if (knowledge.links[id].finding == finding && knowledge.links[id].is_frequency()) return knowledge.links[id].value;
  }
  return 0;
}

// One that is listed as a risk factor cannot have a frequency too.
bool is_risk_factor(Id disease, Id finding, const Knowledge& knowledge) {
  return std::ranges::any_of(knowledge.diseases[disease].links, [&](Id id) {
    return knowledge.links[id].finding == finding && knowledge.links[id].kind == knowledge::LinkKind::risk_factor;
  });
}

Band band_for(double frequency) {
  return static_cast<Band>(
      std::ranges::min_element(frequency_bands, {},
                               [&](const auto& band) { return std::abs(band.second - frequency); }) -
      frequency_bands.begin());
}

// Those that the disease's own cases have far more often than is listed, the most telling first.
std::vector<FindingChange> understated(Id disease, const Tally& own, bool unlisted, double least,
                                       const Knowledge& knowledge) {
  constexpr double largest_ratio = 50;
  std::vector<std::pair<double, FindingChange>> found;
  for (const auto& [finding, count] : own.findings) {
    const double listed = listed_frequency(disease, finding, knowledge);
    const double rate = knowledge.findings[finding].rate;
    // One case without it is assumed, so that a few cases make nothing certain.
    const double frequency = count.present / (own.cases + 1);
    if (count.present < least || (listed == 0) != unlisted || frequency < 2 * std::max(listed, rate) ||
        is_risk_factor(disease, finding, knowledge))
      continue;
    found.emplace_back(-frequency * std::log(std::min(largest_ratio, frequency / std::max(listed, rate))),
                       FindingChange{knowledge.findings[finding].name, band_for(frequency),
                                     fmt::format("in {} of its {} cases", count.present, own.cases)});
  }
  std::ranges::stable_sort(found, {}, [](const auto& one) { return one.first; });
  std::vector<FindingChange> changes;
  for (auto& one : found) changes.push_back(std::move(one.second));
  keep_first(changes, most_findings);
  return changes;
}

// Those listed as common that its own cases lack, or that only the cases mistaken for it have.
std::vector<FindingChange> overstated(Id disease, const Tally& own, const Tally& mistaken, double least,
                                      const Knowledge& knowledge) {
  std::vector<FindingChange> changes;
  for (const Id id : knowledge.diseases[disease].links) {
    const knowledge::Link& link = knowledge.links[id];
    if (link.kind != knowledge::LinkKind::listed || link.value < 0.3) continue;
    const auto count_in = [&](const Tally& tally) {
      return tally.findings.contains(link.finding) ? tally.findings.at(link.finding) : Count{};
    };
    const std::string& name = knowledge.findings[link.finding].name;
    if (count_in(own).present > 0) continue;
    if (count_in(own).absent >= least) {
      changes.push_back(
          {name, Band::rarely,
           fmt::format("absent in {} of its {} cases, and present in none", count_in(own).absent, own.cases)});
    } else if (own.cases >= least && count_in(mistaken).present >= least) {
      changes.push_back({name, Band::rarely,
                         fmt::format("in none of its {} cases, and in {} that were taken for it", own.cases,
                                     count_in(mistaken).present)});
    }
  }
  keep_first(changes, most_findings);
  return changes;
}

struct Correction {
  std::string finding;
  Band band = Band::often;
};
BOOST_DESCRIBE_STRUCT(Correction, (), (finding, band))

struct Corrections {
  std::string explanation;
  std::vector<Correction> changes;
};
BOOST_DESCRIBE_STRUCT(Corrections, (), (explanation, changes))

KnowledgeChange ask_model(Id disease, const Tally& own, const Knowledge& knowledge, const Models& models) {
  std::vector<std::string> offered;
  std::vector<std::string> lines;
  for (const auto& [finding, count] : own.findings) {
    if (count.present == 0 || is_risk_factor(disease, finding, knowledge)) continue;
    const double listed = listed_frequency(disease, finding, knowledge);
    lines.push_back(fmt::format("{}: in {} of {} cases; listed as {}",
                                offered.emplace_back(knowledge.findings[finding].name), count.present, own.cases,
                                listed == 0 ? "nothing" : name_of(band_for(listed))));
  }
  KnowledgeChange change{knowledge.diseases[disease].key, "a model's"};
  if (offered.empty()) return change;
  const Corrections answer = llm::Session{models}.ask(
      AgentRole::improver,
      fmt::format("Disease: {}\n\n", knowledge.diseases[disease].name) + llm::as_data("findings", join(lines, "\n")),
      llm::Form<Corrections>{}.one_of("changes.finding", offered).at_most("changes", 5).at_most("explanation", 250));
  change.explanation = answer.explanation;
  for (const Correction& one : answer.changes) {
    if (std::ranges::count(change.findings, one.finding, &FindingChange::finding) == 0)
      change.findings.push_back({one.finding, one.band, "model-written"});
  }
  return change;
}

}  // namespace

std::optional<KnowledgeChange> propose(const Evidence& evidence, std::span<const KnowledgeChange> tried,
                                       const Models& models) {
  const Knowledge& knowledge = evidence.knowledge;
  const auto least = static_cast<double>(evidence.least_cases);
  Tallies tallies = tally(evidence);
  std::vector<Id> diseases;
  for (const auto& [disease, own] : tallies.own) {
    if (own.misses > 0 || tallies.mistaken[disease].cases > 0) diseases.push_back(disease);
  }
  std::ranges::stable_sort(diseases, std::greater{}, [&](Id id) { return tallies.own[id].misses; });
  const auto is_new = [&](Id disease, std::string_view kind) {
    return std::ranges::none_of(tried, [&](const KnowledgeChange& one) {
      return one.disease == knowledge.diseases[disease].key && one.kind == kind;
    });
  };
  for (const Id disease : models.uses(AgentRole::improver) ? diseases : std::vector<Id>{}) {
    if (tallies.own[disease].misses > 0 && is_new(disease, "a model's"))
      return ask_model(disease, tallies.own[disease], knowledge, models);
  }
  for (const std::string kind : {"missing", "weak", "overstated"}) {
    for (const Id disease : diseases) {
      const Tally& own = tallies.own[disease];
      if (!is_new(disease, kind) || (kind != "overstated" && own.misses == 0)) continue;
      KnowledgeChange change{knowledge.diseases[disease].key, kind,
                             kind == "overstated"
                                 ? overstated(disease, own, tallies.mistaken[disease], least, knowledge)
                                 : understated(disease, own, kind == "missing", least, knowledge)};
      if (!change.findings.empty()) return change;
    }
  }
  return std::nullopt;
}

}  // namespace noso::improvement
