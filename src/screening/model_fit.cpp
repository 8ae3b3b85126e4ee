#include "screening/model_fit.h"

#include <numeric>

#include "knowledge/discriminant.h"
#include "labs/collective.h"
#include "screening/imputation.h"
#include "stats/additive.h"
#include "stats/prediction.h"
#include "stats/probability.h"

namespace noso::screening {
namespace {

constexpr std::size_t folds = 5;

double centred(double score, double well_mean) {
  return std::clamp(score, -labs::normal_limit, labs::normal_limit) - well_mean;
}

// Cases and others are each dealt out in turn, so that every fold has its share of both.
std::vector<std::size_t> deal(std::span<const stats::Example> examples) {
  std::vector<std::size_t> fold_of;
  std::array<std::size_t, 2> dealt{};
  for (const stats::Example& example : examples) fold_of.push_back(dealt.at(example.is_case ? 1 : 0)++ % folds);
  return fold_of;
}

// Fits one set of examples at several strengths of penalty, each from the last.
class PenaltyPath {
 public:
  explicit PenaltyPath(std::vector<stats::Example> examples)
      : examples_{std::move(examples)},
        model_{stats::fit_additive(examples_, std::vector<double>(examples_.front().scores.size(), pilot_penalty))},
        shares_{stats::adaptive_penalties(model_)} {}

  const stats::AdditiveModel& at(double strength) {
    std::vector<double> penalties = shares_;
    for (double& penalty : penalties) penalty *= strength;
    model_ = stats::fit_additive(examples_, penalties, model_);
    return model_;
  }

 private:
  static constexpr double pilot_penalty = 30;

  std::vector<stats::Example> examples_;
  stats::AdditiveModel model_;
  std::vector<double> shares_;
};

struct CrossValidation {
  double penalty = 0;
  double loss = HUGE_VAL;
  std::vector<stats::Prediction> predictions;
};

// From the strongest penalty down, until a weaker one predicts worse.
CrossValidation cross_validate(std::span<const stats::Example> examples) {
  const std::vector<std::size_t> fold_of = deal(examples);
  std::vector<PenaltyPath> paths;
  std::vector<std::vector<stats::Example>> held_out(folds);
  for (std::size_t fold = 0; fold < folds; ++fold) {
    std::vector<stats::Example> training;
    for (std::size_t i = 0; i < examples.size(); ++i)
      (fold_of[i] == fold ? held_out[fold] : training).push_back(examples[i]);
    paths.emplace_back(std::move(training));
  }
  CrossValidation best;
  for (const double penalty : {300.0, 100.0, 30.0, 10.0, 3.0, 1.0, 0.3}) {
    CrossValidation tried{penalty, 0, {}};
    for (std::size_t fold = 0; fold < folds; ++fold) {
      const stats::AdditiveModel& model = paths[fold].at(penalty);
      for (const stats::Example& example : held_out[fold]) {
        const double risk = stats::logistic(model.log_odds(example.scores, example.plain));
        tried.loss -= std::log(std::max(1e-12, example.is_case ? risk : 1 - risk));
        tried.predictions.push_back({risk, example.is_case});
      }
    }
    if (tried.loss >= best.loss) break;
    best = std::move(tried);
  }
  return best;
}

}  // namespace

ModelFitter::ModelFitter(std::span<const TrainingPerson> people, const knowledge::Population& population)
    : people_{people}, population_{&population} {
  Imputations imputations;
  for (const TrainingPerson& person : people) {
    std::vector<double>& scores = scores_.emplace_back();
    for (std::size_t i = 0; i <= population.analytes.size(); ++i) scores.push_back(person.panel.score(0, i));
    const Imputation& imputation = imputations.of(population, scores);
    const std::vector<double> expected = imputation.expected(scores);
    for (std::size_t i = 0; i < expected.size(); ++i) scores[imputation.unknown()[i]] = expected[i];
  }
}

knowledge::Limits ModelFitter::ages_of(std::size_t label, Sex sex) const {
  constexpr std::size_t fewest = 10;
  std::vector<double> ages;
  std::size_t count = 0;
  for (const TrainingPerson& person : people_) {
    if (!person.labels[label] || !person.panel.may_be(sex)) continue;
    ++count;
    if (person.panel.age) ages.push_back(*person.panel.age);
  }
  if (count < fewest) return {};
  if (ages.size() < fewest) return {0, 125};
  return {std::floor(std::ranges::min(ages)), std::floor(std::ranges::max(ages))};
}

void ModelFitter::fit_risk(std::size_t label, knowledge::RiskModel& model, RiskValidation& validation) const {
  std::vector<stats::Example> examples;
  for (std::size_t i = 0; i < people_.size(); ++i) {
    const labs::Panel& panel = people_[i].panel;
    const double female = panel.sex ? static_cast<double>(panel.sex == Sex::female) : 0.5;
    if (const auto is_case = people_[i].labels[label]) examples.push_back({scores_[i], female, *is_case});
  }
  const CrossValidation best = cross_validate(examples);
  stats::AdditiveModel fitted = PenaltyPath{examples}.at(best.penalty);
  model.intercept = fitted.intercept;
  model.female = fitted.slope;
  model.curves = std::move(fitted.curves);

  validation.people = examples.size();
  validation.cases = static_cast<std::size_t>(std::ranges::count_if(examples, &stats::Example::is_case));
  const stats::Estimate area = stats::auroc(best.predictions);
  std::tie(validation.auroc, validation.auroc_low, validation.auroc_high) = std::tuple{area.value, area.low, area.high};
  for (const auto& [risk, is_case] : best.predictions)
    validation.brier_score += std::pow(is_case ? 1 - risk : risk, 2) / static_cast<double>(examples.size());
  for (const auto& [people, expected, observed] : stats::calibration_bins(best.predictions, 10))
    validation.calibration.push_back({people, expected, observed});
}

std::vector<double> ModelFitter::mean_shifts(std::span<const std::size_t> chosen) const {
  std::vector<double> shifts(population_->analytes.size());
  for (const std::size_t person : chosen) {
    for (std::size_t i = 0; i < shifts.size(); ++i)
      shifts[i] += centred(scores_[person][i], population_->well_means[i]) / static_cast<double>(chosen.size());
  }
  return shifts;
}

void ModelFitter::fit_pattern(std::size_t label, knowledge::RiskModel& model, RiskValidation& validation) const {
  constexpr double telling_share = 0.85;
  constexpr std::size_t fewest_cases = 30;
  constexpr double least_auroc = 0.7;
  std::vector<std::size_t> cases;
  for (std::size_t i = 0; i < people_.size(); ++i) {
    if (people_[i].labels[label] == true) cases.push_back(i);
  }
  model.shifts = mean_shifts(cases);
  const double largest = std::abs(std::ranges::max(model.shifts, {}, [](double shift) { return std::abs(shift); }));
  for (std::size_t i = 0; i < model.shifts.size(); ++i) {
    if (std::abs(model.shifts[i]) >= telling_share * largest) model.telling.push_back(population_->analytes[i]);
  }
  const auto is_overt = [&](std::size_t i) { return labs::is_overt(people_[i].panel, model, *population_); };
  std::erase_if(cases, is_overt);
  if (cases.size() >= fewest_cases) {
    std::vector<std::size_t> all(model.shifts.size());
    std::iota(all.begin(), all.end(), 0);
    std::vector<stats::Prediction> predictions;
    for (std::size_t fold = 0; fold < folds; ++fold) {
      std::vector<std::size_t> training = cases;
      std::erase_if(training, [&](std::size_t i) { return i % folds == fold; });
      const std::vector<double> weights = knowledge::Discriminant{*population_, all}.weights_for(mean_shifts(training));
      for (std::size_t i = fold; i < people_.size(); i += folds) {
        const bool is_case = people_[i].labels[label] == true;
        if ((!is_case && (!people_[i].is_well || !people_[i].labels[label])) || is_overt(i)) continue;
        const std::vector<double> own = mean_shifts({&i, 1});
        predictions.push_back({std::inner_product(own.begin(), own.end(), weights.begin(), 0.0), is_case});
      }
    }
    validation.pattern_auroc = stats::auroc(predictions).value;
  }
  validation.has_pattern = validation.pattern_auroc >= least_auroc;
  model.shifts = validation.has_pattern ? mean_shifts(cases) : std::vector<double>{};
  if (!validation.has_pattern) model.telling.clear();
}

std::pair<knowledge::RiskModel, RiskValidation> ModelFitter::fit(std::size_t label) const {
  knowledge::RiskModel model;
  RiskValidation validation;
  fit_risk(label, model, validation);
  fit_pattern(label, model, validation);
  model.people = static_cast<double>(validation.people);
  model.cases = static_cast<double>(validation.cases);
  model.auroc = validation.auroc;
  model.male_ages = ages_of(label, Sex::male);
  model.female_ages = ages_of(label, Sex::female);
  return {model, validation};
}

}  // namespace noso::screening
