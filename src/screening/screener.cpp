#include "screening/screener.h"

#include <fmt/format.h>

#include "clinical/strings.h"
#include "stats/probability.h"

namespace noso::screening {
namespace {

using knowledge::Population;
using knowledge::RiskModel;

std::optional<std::string> outside_population(const labs::Panel& panel, const RiskModel& model,
                                              const Population& population) {
  if (panel.pregnant && !population.includes_pregnant) return "not fitted on pregnant women";
  for (const Sex sex : {Sex::male, Sex::female}) {
    if (!panel.may_be(sex)) continue;
    const knowledge::Limits& ages = sex == Sex::male ? model.male_ages : model.female_ages;
    const std::string_view group = sex == Sex::male ? "men" : "women";
    if (!ages.low || !ages.high) return fmt::format("not fitted on {}", group);
    // Surveys give all of the very old one age.
    const bool too_old = panel.age >= *ages.high + 1 && *ages.high < 80;
    if (panel.age && (*panel.age < *ages.low || too_old))
      return fmt::format("fitted on {} aged {} to {}", group, *ages.low, *ages.high);
  }
  return std::nullopt;
}

}  // namespace

Screener::Screener(const knowledge::Knowledge& knowledge, labs::Recentring recentring)
    : knowledge_{&knowledge}, recentring_{std::move(recentring)}, collective_{knowledge} {
  for (const RiskModel& model : knowledge.risk_models) {
    result_.risks.emplace_back(model.key, std::nullopt);
    result_.risk_details.emplace_back(model.key, RiskDetail{model.cases / model.people});
  }
}

const Screening& Screener::screen(Person& person) {
  person.panel.standardize(knowledge_->populations, recentring_);
  result_.id = person.id;
  result_.critical_analytes = person.critical_analytes;
  result_.unread_labs = person.unread_labs;
  result_.warnings = person.warnings;
  result_.missing_analytes.clear();
  for (std::size_t population = 0; population < knowledge_->populations.size(); ++population)
    score(person.panel, population);
  result_.collectively_abnormal = collective_.run(person.panel);
  return result_;
}

void Screener::place(const Population& population, std::span<const double> scores, bool is_female) {
  Placed& placed = placed_.at(sexes_++);
  placed.is_female = is_female;
  placed.known.clear();
  placed.unknown.clear();
  placed.draws.clear();
  for (std::size_t i = 0; i < scores.size(); ++i) {
    if (!std::isnan(scores[i])) placed.known.emplace_back(i, scores[i]);
  }
  if (placed.known.size() == scores.size()) return;
  const Imputation& imputation = imputations_.of(population, scores);
  placed.unknown = imputation.unknown();
  const std::vector<double> expected = imputation.expected(scores);
  for (std::size_t draw = 0; draw < Imputation::draw_count; ++draw) {
    for (std::size_t i = 0; i < expected.size(); ++i)
      placed.draws.emplace_back(expected[i] + imputation.departure(draw, i));
  }
}

void Screener::score(const labs::Panel& panel, std::size_t population) {
  const Population& people = knowledge_->populations[population];
  if (std::ranges::count(knowledge_->risk_models, population, &RiskModel::population) == 0) return;
  bool has_any = false;
  for (const Id id : people.analytes) {
    has_any |= panel.has(id);
    if (!panel.has(id)) add_once(result_.missing_analytes, knowledge_->analytes[id].key);
  }
  sexes_ = 0;
  if (has_any && panel.may_be(Sex::male)) place(people, panel.scores[population][0], false);
  if (has_any && panel.may_be(Sex::female)) place(people, panel.scores[population][1], true);
  for (std::size_t model = 0; model < knowledge_->risk_models.size(); ++model) {
    if (knowledge_->risk_models[model].population == population) score_model(panel, model);
  }
}

// The risk is the mean over what the missing analytes, and an unknown sex, may be.
void Screener::score_model(const labs::Panel& panel, std::size_t model) {
  const RiskModel& fitted = knowledge_->risk_models[model];
  const Population& population = knowledge_->populations[fitted.population];
  terms_.assign(fitted.curves.size(), 0);
  risks_.clear();
  for (const Placed& placed : std::span{placed_}.first(sexes_)) {
    double known = fitted.intercept + (placed.is_female ? fitted.female : 0);
    for (const auto& [variable, position] : placed.known) {
      const double term = position.on(fitted.curves[variable]);
      known += term;
      terms_[variable] += term;
    }
    if (placed.draws.empty()) risks_.push_back(stats::logistic(known));
    for (auto draw = placed.draws.begin(); draw != placed.draws.end();) {
      double log_odds = known;
      for (const std::size_t variable : placed.unknown) log_odds += (draw++)->on(fitted.curves[variable]);
      risks_.push_back(stats::logistic(log_odds));
    }
  }
  RiskDetail& detail = result_.risk_details[model].second;
  detail.outside_population = outside_population(panel, fitted, population);
  result_.risks[model].second = risks_.empty() ? std::nullopt : std::optional{stats::mean(risks_)};
  std::ranges::sort(risks_);
  detail.low = risks_.empty() ? 0 : risks_[risks_.size() / 20];
  detail.high = risks_.empty() ? 1 : risks_[risks_.size() - 1 - (risks_.size() / 20)];
  name_drivers(panel, population, detail.drivers);
}

void Screener::name_drivers(const labs::Panel& panel, const Population& population, std::vector<RiskDriver>& drivers) {
  constexpr std::size_t most = 3;
  constexpr double least_push = 0.1;
  const auto sexes = static_cast<double>(std::max<std::size_t>(sexes_, 1));
  // Gathered without a branch, since none could be predicted.
  pushing_.resize(population.analytes.size() + 1);
  std::size_t count = 0;
  for (std::size_t variable = 0; variable < population.analytes.size(); ++variable) {
    pushing_[count] = variable;
    count += static_cast<std::size_t>(terms_[variable] >= least_push * sexes);
  }
  drivers.resize(std::min(most, count));
  for (RiskDriver& driver : drivers) {
    const std::size_t strongest =
        std::ranges::max(std::span{pushing_}.first(count), {}, [&](std::size_t variable) { return terms_[variable]; });
    const Id analyte = population.analytes[strongest];
    driver.test_name = knowledge_->analytes[analyte].key;
    driver.value = panel.values[analyte];
    driver.log_odds = std::exchange(terms_[strongest], 0) / sexes;
  }
}

}  // namespace noso::screening
