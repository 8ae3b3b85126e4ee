#include <random>

#include "builtin/builtin.h"
#include "clinical/strings.h"
#include "serial/json_writer.h"
#include "support/support.h"

namespace noso::test {
namespace {

// Seeded patients: the findings of one disease drawn at random, with some of another's.
std::vector<Case> random_cases() {
  const auto keys = knowledge::builtin_knowledge().disease_keys.names();
  std::mt19937_64 random{7};
  evaluation::GenerateOptions options{{}, 1, 0, 7};
  for (int i = 0; i < 120; ++i) options.diseases.push_back(keys[random() % keys.size()]);
  std::vector<Case> cases;
  std::vector<std::string> others;
  for (const auto& made : Engine{}.generate(options)) {
    Case& given = cases.emplace_back(parse_all(serial::to_json(made)).at(0).given);
    keep_first(others, 2);
    given.patient.symptoms.insert(given.patient.symptoms.end(), others.begin(), others.end());
    others = made.patient.symptoms;
  }
  return cases;
}

void expect_no_change(const std::function<void(Case&)>& change) {
  for (const Case& given : random_cases()) {
    Case changed = given;
    change(changed);
    const auto before = Engine{}.diagnose(given).engine_hypotheses;
    const auto after = Engine{}.diagnose(changed).engine_hypotheses;
    ASSERT_EQ(keys_of(before), keys_of(after)) << given.id;
    for (std::size_t i = 0; i < before.size(); ++i)
      EXPECT_NEAR(before[i].posterior_probability, after[i].posterior_probability, 1e-4) << given.id;
  }
}

TEST(Properties, TheOrderOfFindingsChangesNothing) {
  std::mt19937_64 random{1};
  expect_no_change([&](Case& given) {
    for (auto* list : {&given.patient.symptoms, &given.patient.signs, &given.patient.imaging})
      std::ranges::shuffle(*list, random);
    std::ranges::shuffle(given.results, random);
  });
}

TEST(Properties, ARepeatedFindingCountsOnce) {
  const auto twice = [](auto& items) {
    const auto copy = items;
    items.insert(items.end(), copy.begin(), copy.end());
  };
  expect_no_change([&](Case& given) {
    twice(given.patient.symptoms);
    twice(given.patient.signs);
    twice(given.results);
  });
}

TEST(Properties, TheUnitOfALabChangesNothing) {
  const knowledge::Knowledge& knowledge = knowledge::builtin_knowledge();
  expect_no_change([&](Case& given) {
    for (LabEntry& entry : given.results) {
      const knowledge::Analyte& analyte = knowledge.analytes.at(knowledge.analyte_keys.find(entry.test_name));
      const auto value = to_number(entry.value);
      if (!value) continue;
      const knowledge::Conversion conversion = analyte.conversion_from(analyte.si_unit).value();
      entry.value = format_number((*value - conversion.offset) / conversion.factor, 12);
      entry.value_is_number = true;
      entry.unit = analyte.si_unit;
    }
  });
}

TEST(Properties, ProbabilitiesSumToOneWithPOther) {
  for (const Case& given : random_cases()) {
    const Briefing briefing = Engine{}.diagnose(given);
    double sum = briefing.p_other;
    for (const Hypothesis& one : briefing.engine_hypotheses) sum += one.posterior_probability;
    EXPECT_NEAR(sum, 1, 1e-9);
    EXPECT_GE(briefing.p_other, 0.05);
    EXPECT_TRUE(std::ranges::is_sorted(briefing.engine_hypotheses, std::greater{}, &Hypothesis::posterior_probability));
  }
}

TEST(Properties, AnyTextIsReadAndEveryQuoteIsInIt) {
  const auto pieces = split(
      "no,fever,pain,(,),-,/,:,.,\n,<,1,2.5,45,%,+,mg/dL,Na,BP,urine,WBC,year,old,mother,history "
      "of,from,to,and,or,normal,low,?,|,é,x2d,2024-05-01,hpf,weeks,pregnant",
      ',');
  std::mt19937_64 random{3};
  for (int round = 0; round < 3000; ++round) {
    std::string note;
    for (auto length = random() % 14; length > 0; --length)
      note.append(pieces[random() % pieces.size()]).append(std::array{"", " ", " ", ", "}.at(random() % 4));
    Case given;
    given.passages.push_back({"text", note, Section::present});
    for (const Finding& finding : Engine{}.diagnose(given, {Step::findings}).findings)
      ASSERT_THAT(note, HasSubstr(finding.text));
  }
}

}  // namespace
}  // namespace noso::test
