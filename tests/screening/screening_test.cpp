#include <fmt/format.h>

#include <random>
#include <sstream>

#include "clinical/error.h"
#include "clinical/strings.h"
#include "serial/json_writer.h"
#include "support/support.h"

namespace noso::test {
namespace {

std::vector<Screening> screen(const std::string& table, const Engine& engine = Engine{},
                              const ScreenOptions& options = {.threads = 1}) {
  std::istringstream input{table};
  std::vector<Screening> results;
  static_cast<void>(engine.screen(
      *engine.open(input, "people"), options,
      {[&](const Screening& result, std::string&) { results.push_back(result); },
       [](const FailedCase& failed, std::string&) { ADD_FAILURE() << failed.error; }, [](const auto&...) {}}));
  return results;
}

template <class T>
const T& named(const Keyed<T>& items, const std::string& key) {
  return items.at(static_cast<std::size_t>(std::ranges::find(items, key, &Keyed<T>::value_type::first) - items.begin()))
      .second;
}

double risk(const Screening& result, const std::string& key) { return named(result.risks, key).value(); }

// One in five is ill, with a higher glucose and a lower albumin. Sodium says nothing.
std::string made_up_cohort(int people, double glucose_bias = 1) {
  std::mt19937 random{7};
  std::normal_distribution<double> noise;
  std::string table = "id,age,sex,glucose (mg/dL),albumin (g/dL),sodium (mmol/L),ill\n";
  for (int i = 0; i < people; ++i) {
    const int ill = i % 5 == 0 ? 1 : 0;
    const double glucose = glucose_bias * (88 + (6 * (noise(random) + ill)));
    const double albumin = 4.3 + (0.25 * (noise(random) - ill));
    table += fmt::format("{},{},{},{:.1f},{:.2f},{:.0f},{}\n", i, 20 + (i % 57), i % 2 == 0 ? 'F' : 'M', glucose,
                         albumin, 139 + (2 * noise(random)), ill);
  }
  return table;
}

RiskFit fit(const std::string& table) {
  const RiskFitOptions options{.labels = {{"ill", "illness"}}};
  std::istringstream input{table};
  const Engine engine;
  return engine.fit_risks(*engine.open(input, "people", options.marking({})), options);
}

TEST(Screening, EachRiskIsRaisedByItsOwnAnalytes) {
  const auto people = screen(read_file(NOSO_ROOT "/examples/cohort.csv"));
  for (const auto& [row, key, driver] : {std::tuple{5U, "diabetes", "glucose"},
                                         {7U, "hepatitis_c", "aspartate_aminotransferase"},
                                         {9U, "kidney_disease", "creatinine"}}) {
    EXPECT_GT(risk(people.at(row), key), 10 * risk(people.at(0), key)) << key;
    EXPECT_EQ(named(people.at(row).risk_details, key).drivers.at(0).test_name, driver);
  }
}

TEST(Screening, ResultsThatAreEachInRangeCanBeAbnormalTogether) {
  const std::string table = read_file(NOSO_ROOT "/examples/cohort.csv");
  const auto people = screen(table);
  EXPECT_THAT(people.at(0).collectively_abnormal, IsEmpty());
  const LabPatternMatch& match = people.at(10).collectively_abnormal.at(0);
  EXPECT_EQ(match.pattern_name, "inflammation");
  EXPECT_EQ(match.basis, PatternBasis::fitted);
  EXPECT_EQ(Engine{}.diagnose(parse_all(table).at(10).given).collectively_abnormal.at(0).p_value, match.p_value);
}

TEST(Screening, AMissingAnalyteIsUnknownAndNotNormal) {
  const auto people =
      screen("id,age,sex,glucose (mg/dL),sodium (mmol/L)\nnormal,65,M,90,139\nmissing,65,M,,139\nnone,65,M,,\n");
  EXPECT_GT(risk(people[1], "diabetes"), 2 * risk(people[0], "diabetes"));
  EXPECT_GT(named(people[1].risk_details, "diabetes").high, 0.5);
  EXPECT_THAT(people[1].missing_analytes, Contains("glucose"));
  EXPECT_EQ(named(people[2].risks, "diabetes"), std::nullopt);
}

TEST(Screening, ARiskSaysWhenThePersonIsOutsideItsPopulation) {
  const auto people = screen("id,age,sex,pregnant,MCV (fL)\na,30,F,,78\nb,30,M,,78\nc,6,F,,78\nd,30,F,yes,78\n");
  const auto caution = [&](std::size_t row) {
    return named(people.at(row).risk_details, "iron_deficiency").outside_population.value_or("");
  };
  EXPECT_EQ(caution(0), "");
  EXPECT_THAT(caution(1), HasSubstr("men"));
  EXPECT_THAT(caution(2), HasSubstr("aged"));
  EXPECT_THAT(caution(3), HasSubstr("pregnant"));
}

TEST(Screening, EveryFormatGivesTheSameRisks) {
  const auto risks = [](const std::string& file) { return serial::to_json(screen(file).at(0).risks); };
  const std::string wide = risks("id,age,sex,glucose (mmol/L),creatinine (mg/dL)\na,60,F,8.2,1.4\n");
  EXPECT_EQ(risks("id,age,sex,test,value,unit\na,60,F,Glucose,8.2,mmol/L\na,60,F,Creatinine,1.4,mg/dL\n"), wide);
  EXPECT_EQ(risks("60-year-old woman. Glucose 8.2 mmol/L, creatinine 1.4 mg/dL."), wide);
}

TEST(Screening, ImpossibleAndCriticalValuesAreReported) {
  const auto people = screen("id,potassium (mmol/L),sodium (mmol/L)\na,47,140\nb,7.1,140\n");
  EXPECT_EQ(people[0].unread_labs.at(0).value_as_given, "47");
  EXPECT_THAT(people[1].critical_analytes, ElementsAre("potassium"));
}

TEST(Screening, RecentringUndoesAnAnalysersBiasAndRefusesASmallCohort) {
  const Engine engine;
  const auto recentred = [&](const std::string& table) {
    std::istringstream input{table};
    return screen(table, engine,
                  {.threads = 1, .recentring = engine.survey_drift(*engine.open(input, "people"), {}).recentring()});
  };
  const double unbiased = risk(recentred(made_up_cohort(300)).at(0), "diabetes");
  EXPECT_NEAR(risk(recentred(made_up_cohort(300, 1.3)).at(0), "diabetes"), unbiased, unbiased / 20);
  EXPECT_GT(risk(screen(made_up_cohort(300, 1.3)).at(0), "diabetes"), 1.5 * unbiased);
  EXPECT_THROW(recentred(made_up_cohort(50)), InputError);
}

TEST(Fitting, FindsTheKnownSeparationAndWritesAModelThatLoads) {
  const std::string table = made_up_cohort(2500);
  const RiskFit fitted = fit(table);
  // Two independent shifts of one standard deviation give an area of 0.841.
  EXPECT_NEAR(fitted.risks.at(0).auroc, 0.841, 0.03);
  const CalibrationGroup& top = fitted.risks.at(0).calibration.back();
  EXPECT_NEAR(static_cast<double>(top.observed) / top.expected, 1, 0.15);

  const TemporaryFolder folder;
  folder.write("site.yaml", fitted.yaml);
  const std::vector<std::filesystem::path> overlays{folder.path() / "site.yaml"};
  const Engine engine{overlays};
  // Leaving an analyte out must keep the risks calibrated.
  for (const std::string& people : {table, replace_all(table, "albumin (g/dL)", "comment")}) {
    double expected = 0;
    for (const Screening& result : screen(people, engine)) expected += risk(result, "illness");
    EXPECT_NEAR(expected, 500, 30);
  }
}

TEST(Fitting, BadLabelsAreRefusedWithTheirPlace) {
  using testing::ThrowsMessage;
  EXPECT_THAT([] { fit(made_up_cohort(40)); }, ThrowsMessage<InputError>(HasSubstr("needs 20 of each")));
  EXPECT_THAT([] { fit(made_up_cohort(40) + "z,50,F,90,4,140,maybe\n"); },
              ThrowsMessage<InputError>(HasSubstr("ill of z is 'maybe'")));
}

}  // namespace
}  // namespace noso::test
