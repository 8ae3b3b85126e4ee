#include "inference/picture.h"

#include <boost/unordered/unordered_flat_map.hpp>
#include <map>

#include "clinical/strings.h"

namespace noso::inference {
namespace {

using knowledge::FindingEntry;
using knowledge::Knowledge;

std::string describe(const LabValue& lab) {
  std::string text;
  text.reserve(lab.name.size() + lab.unit.size() + 12);
  (text += lab.name) += ' ';
  if (!lab.value) return text + lab.value_as_given;
  if (lab.comparator) text += *lab.comparator;
  text += format_number(*lab.value);
  if (!lab.unit.empty()) (text += ' ') += lab.unit;
  return text;
}

// Of two observations of one finding, the lesser is kept. What was once present outweighs a normal reading now.
auto precedence(const Observation& one) {
  int rank = 3;
  if (one.origin >= Origin::nested) {
    rank = 4;
  } else if (one.status == Status::present) {
    rank = one.past ? 1 : 0;
  } else if (one.status == Status::uncertain) {
    rank = 2;
  }
  if (one.past && one.status == Status::absent) rank = 5;
  return std::tuple<int, Origin, float, int, const std::string&>{
      rank, one.origin, one.is_conclusion ? -2 : -one.coverage, one.gap, one.reason};
}

class Assembler {
 public:
  Assembler(const text::Reading& reading, const labs::Measurements& measurements, const Knowledge& knowledge)
      : reading_{reading}, measurements_{measurements}, knowledge_{knowledge} {
    picture_.patient = reading.patient;
    constexpr std::size_t usual_observations = 256;
    found_.reserve(usual_observations);
    places_.reserve(usual_observations);
    picture_.statuses.assign(knowledge.findings.size(), std::nullopt);
    picture_.tests_done = reading.tests_done;
  }

  Picture run() {
    for (const text::Mention& mention : reading_.mentions) add_mention(mention);
    for (Id analyte = 0; analyte < knowledge_.analytes.size(); ++analyte) add_measured(analyte);
    settle_statuses();
    for (const knowledge::RuledFinding& ruled : knowledge_.ruled_findings) {
      if (ruled.needed_analyte == no_id || measurements_.current(ruled.needed_analyte) != nullptr)
        add_ruled(ruled.finding);
    }
    settle_statuses();
    // Again, since a rule may ask for a finding that a later rule settles.
    for (const knowledge::RuledFinding& ruled : knowledge_.ruled_findings) {
      if (ruled.asks_for_finding) add_ruled(ruled.finding);
    }
    settle_statuses();
    add_normal_tests();
    if (!reading_.normal_tests.empty()) settle_statuses();
    picture_.observations.reserve(found_.size());
    std::vector<std::pair<Id, std::size_t>> in_order{places_.begin(), places_.end()};
    std::ranges::sort(in_order);
    for (const auto& [finding, place] : in_order) {
      if (is_informative(found_[place])) picture_.observations.push_back(std::move(found_[place]));
    }
    explain_away();
    number_bases();
    collect_words();
    return std::move(picture_);
  }

 private:
  const std::string& description_of(const labs::Result& current) {
    std::string& description = descriptions_[current.analyte];
    if (description.empty()) description = describe(current.shown);
    return description;
  }

  void add(Observation observation) {
    const std::vector<Id>& analytes = knowledge_.findings[observation.finding].analytes;
    if (!analytes.empty()) observation.bases.resize(analytes.size());
    std::ranges::transform(analytes, observation.bases.begin(), [&](Id analyte) {
      return Basis{knowledge_.language.words.size() + knowledge_.analytes[analyte].group,
                   1.0F / static_cast<float>(analytes.size())};
    });
    const auto [place, is_new] = places_.try_emplace(observation.finding, found_.size());
    if (is_new) {
      found_.push_back(std::move(observation));
      return;
    }
    Observation& kept = found_[place->second];
    const bool is_complaint = observation.is_complaint || kept.is_complaint;
    if (precedence(observation) < precedence(kept)) kept = std::move(observation);
    kept.is_complaint = is_complaint;
  }

  [[nodiscard]] Id as_family_history(Id finding) const {
    const FindingEntry& entry = knowledge_.findings[finding];
    const auto listed =
        std::ranges::find_if(entry.ancestors, [&](Id id) { return knowledge_.findings[id].in_family != no_id; });
    return entry.in_family != no_id || listed == entry.ancestors.end() ? entry.in_family
                                                                       : knowledge_.findings[*listed].in_family;
  }

  void add_mention(const text::Mention& mention) {
    Observation observation;
    observation.in_family = mention.subject == Subject::family;
    observation.finding = observation.in_family ? as_family_history(mention.finding) : mention.finding;
    if (observation.finding == no_id) return;
    observation.status = mention.status;
    if (mention.fit != text::Fit::whole)
      observation.origin = mention.fit == text::Fit::nested ? Origin::nested : Origin::partial;
    observation.past = mention.timing == Timing::past && !observation.in_family && mention.status != Status::absent;
    observation.is_complaint = mention.is_complaint && mention.fit == text::Fit::whole;
    observation.is_conclusion = mention.is_conclusion;
    observation.gap = mention.gap;
    observation.coverage = mention.coverage;
    observation.reason = mention.text;
    float rarity = 0;
    for (const Id word : mention.words) rarity += knowledge_.language.words[word].rarity;
    for (const Id word : mention.words)
      observation.bases.push_back({word, knowledge_.language.words[word].rarity / rarity});
    const Id opposite = knowledge_.findings[observation.finding].opposite;
    if (opposite != no_id && observation.is_sure() && !observation.past) {
      Observation other = observation;
      other.finding = opposite;
      other.status = Status::absent;
      other.contradicted = true;
      add(std::move(other));
    }
    add(std::move(observation));
  }

  void add_measured(Id analyte_id) {
    const labs::Result* result = measurements_.current(analyte_id);
    if (result == nullptr) return;
    const knowledge::Analyte& analyte = knowledge_.analytes[analyte_id];
    if (analyte.low_finding == no_id) return;
    if (!result->stale) picture_.groups_measured.push_back(analyte.group);
    if (!result->stale && !result->shown.derived && ++results_by_test_[analyte.test] == 4)
      picture_.panels_measured.push_back(analyte.test);
    for (const auto& [finding, side] : {std::pair{analyte.low_finding, knowledge::Operation::low},
                                        {analyte.high_finding, knowledge::Operation::high}}) {
      const knowledge::Interval flagged = measurements_.answer({side, analyte_id});
      if (!flagged.is_exact()) continue;
      Observation observation;
      observation.finding = finding;
      observation.origin = Origin::measured;
      observation.status = flagged.is_true() ? Status::present : Status::absent;
      observation.contradicted = flagged.is_false() && result->shown.flag != Flag::normal;
      observation.past = result->stale;
      observation.degree =
          static_cast<float>(std::clamp((std::abs(result->shown.z_score.value_or(4)) - 2) / 2, 0.0, 1.0));
      observation.reason = description_of(*result);
      add(std::move(observation));
    }
  }

  void add_ruled(Id id) {
    const FindingEntry& finding = knowledge_.findings[id];
    const knowledge::Interval value = evaluate(finding.rule, picture_, measurements_, knowledge_);
    if (!value.is_true() && !value.is_false()) return;
    Observation observation;
    observation.finding = id;
    observation.status = value.is_true() ? Status::present : Status::absent;
    observation.origin = Origin::vital;
    for (const Id analyte : finding.rule.analytes()) {
      const labs::Result* result = measurements_.current(analyte);
      if (result == nullptr) continue;
      if (!observation.reason.empty()) observation.reason += ", ";
      observation.reason += description_of(*result);
      observation.past |= result->stale;
      if (knowledge_.analytes[analyte].specimen != knowledge::Specimen::vital) observation.origin = Origin::measured;
    }
    if (observation.reason.empty()) observation.reason = finding.rule.text;
    add(std::move(observation));
  }

  void add_normal_tests() {
    for (const Id test : reading_.normal_tests) {
      for (const Id finding : knowledge_.tests[test].reveals) {
        if (picture_.statuses[finding] || places_.contains(finding)) continue;
        Observation observation;
        observation.finding = finding;
        observation.status = Status::absent;
        observation.origin = Origin::normal_test;
        observation.reason = knowledge_.tests[test].name + " normal";
        add(std::move(observation));
      }
    }
  }

  void settle_statuses() {
    for (const Observation& observation : found_) {
      const Id finding = observation.finding;
      if (observation.origin < Origin::nested && picture_.statuses[finding] != Status::present)
        picture_.statuses[finding] = observation.status;
      if (!observation.is_sure()) continue;
      for (const Id ancestor : knowledge_.findings[finding].ancestors) picture_.statuses[ancestor] = Status::present;
    }
  }

  // Under an absent parent, an absence says nothing new and a doubtful match is wrong.
  [[nodiscard]] bool is_informative(const Observation& observation) const {
    if (observation.status == Status::absent &&
        (observation.past || picture_.statuses[observation.finding] == Status::present))
      return false;
    if (observation.status != Status::absent && observation.origin < Origin::nested) return true;
    return std::ranges::none_of(knowledge_.findings[observation.finding].ancestors,
                                [&](Id ancestor) { return picture_.statuses[ancestor] == Status::absent; });
  }

  [[nodiscard]] bool accounts_for(const Observation& cause, const Observation& effect) const {
    const FindingEntry& entry = knowledge_.findings[cause.finding];
    if (contains(entry.explains, effect.finding)) return true;
    if (entry.disease == no_id || effect.origin > Origin::vital || !knowledge_.diseases[entry.disease].is_chronic())
      return false;
    return std::ranges::any_of(knowledge_.diseases[entry.disease].links, [&](Id id) {
      const knowledge::Link& link = knowledge_.links[id];
      return link.finding == effect.finding && link.is_frequency() && link.value > 0.6;
    });
  }

  void explain_away() {
    for (const Observation& cause : picture_.observations) {
      if (!cause.is_sure()) continue;
      const FindingEntry& entry = knowledge_.findings[cause.finding];
      if (entry.explains.empty() && entry.disease == no_id) continue;
      for (Observation& effect : picture_.observations) {
        if (effect.status == Status::present && accounts_for(cause, effect)) effect.explained = true;
      }
    }
  }

  void number_bases() {
    boost::unordered_flat_map<std::size_t, std::size_t> numbers;
    numbers.reserve(picture_.observations.size());
    for (Observation& observation : picture_.observations) {
      for (Basis& basis : observation.bases)
        basis.index = numbers.try_emplace(basis.index, numbers.size()).first->second;
    }
  }

  void collect_words() {
    auto& words = picture_.words = reading_.words;
    std::ranges::sort(words, {}, [](const text::NoteWord& one) {
      return std::tuple{one.word, one.past, !one.is_complaint, !one.read, std::string_view{one.text}};
    });
    const auto repeats = std::ranges::unique(words, {}, &text::NoteWord::word);
    words.erase(repeats.begin(), repeats.end());
  }

  const text::Reading& reading_;
  const labs::Measurements& measurements_;
  const Knowledge& knowledge_;
  std::vector<Observation> found_;
  boost::unordered_flat_map<Id, std::size_t> places_;  // By finding, into `found_`
  std::map<Id, int> results_by_test_;
  std::vector<std::string> descriptions_ = std::vector<std::string>(knowledge_.analytes.size());
  Picture picture_;
};

}  // namespace

Picture assemble_picture(const text::Reading& reading, const labs::Measurements& measurements,
                         const Knowledge& knowledge) {
  return Assembler{reading, measurements, knowledge}.run();
}

knowledge::Interval evaluate(const knowledge::Expression& expression, const Picture& picture,
                             const labs::Measurements& measurements, const Knowledge& knowledge) {
  const auto answer = [&](const knowledge::Instruction& question) {
    if (question.operation != knowledge::Operation::has) return measurements.answer(question);
    const bool parent_absent = std::ranges::any_of(knowledge.findings[question.subject].ancestors,
                                                   [&](Id id) { return picture.statuses[id] == Status::absent; });
    const Status status =
        picture.statuses[question.subject].value_or(parent_absent ? Status::absent : Status::uncertain);
    return knowledge::Interval::truth(status == Status::uncertain ? std::nullopt
                                                                  : std::optional{status == Status::present});
  };
  return expression.evaluate(std::cref(answer));
}

}  // namespace noso::inference
