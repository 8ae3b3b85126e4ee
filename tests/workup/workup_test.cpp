#include <fmt/format.h>

#include "clinical/strings.h"
#include "formats/cdm.h"
#include "serial/json_writer.h"
#include "support/mock_provider.h"
#include "support/support.h"

namespace noso::test {
namespace {

constexpr auto appendix = R"({"OSCE_Examination": {
  "Patient_Actor": {"Demographics": "22-year-old man", "History": "Abdominal pain since yesterday, with nausea."},
  "Physical_Examination_Findings": {"Abdomen": "Right lower quadrant tenderness with rebound."},
  "Test_Results": {"Blood_Work": {"WBC": "15,000 /uL", "Hemoglobin": "14 g/dL", "K": "4.0 mmol/L", "ANA": "negative", "Zq_7": "SECRET"},
                   "Urinalysis": {"WBC": "2 /hpf"},
                   "Imaging": {"Ultrasound_Abdomen": {"Findings": "Enlarged noncompressible appendix."}, "CT_Head": "HIDDEN"}},
  "Correct_Diagnosis": "Acute appendicitis"}})";

const Clinic& clinic() {
  static const Engine engine;
  static const Clinic made = engine.clinic();
  return made;
}

formats::ParsedCase chart(const std::string& json = appendix) { return parse_all(json).at(0); }

Workup played(const std::vector<std::string>& lines, const Case& given = chart().given, WorkupOptions options = {}) {
  options.challenger = false;
  return clinic().work_up(given, options, no_models(), {[&](const Workup& so_far) {
                            return so_far.turns < lines.size() ? std::optional{Clinic::decision_in(lines[so_far.turns])}
                                                               : std::nullopt;
                          }});
}

std::string result_of(const std::string& order, const Case& given = chart().given) {
  const Workup workup = played({order}, given);
  return workup.actions.empty() ? "refused: " + workup.refused_orders.at(0).reason : workup.actions[0].result;
}

double score(const evaluation::WorkupOutcome& outcome, const char* name) {
  return *value_at(outcome.pathology.scores, name);
}

TEST(Gatekeeper, GivesWhatWasOrderedUnderAnyUsualSpellingAndNoMore) {
  for (const char* order : {"CBC", "full blood count", "Complete_Blood_Count"})
    EXPECT_THAT(result_of(order),
                testing::AllOf(HasSubstr("15,000"), HasSubstr("14 g/dL"), Not(HasSubstr("hpf")), Not(HasSubstr("4.0"))))
        << order;
  EXPECT_THAT(result_of("leukocyte count"), testing::AllOf(HasSubstr(": high"), Not(HasSubstr("14 g/dL"))));
  for (const char* order : {"abdominal sonography", "ultrasound of the abdomen"})
    EXPECT_THAT(result_of(order), HasSubstr("appendix"));
  EXPECT_THAT(result_of("abdominal exam"), HasSubstr("rebound"));
  EXPECT_THAT(result_of("zq 7"), HasSubstr("SECRET"));
  for (const char* order : {"lipase", "chest x-ray", "CT", "Specific autoantibody tests"})
    EXPECT_THAT(result_of(order), HasSubstr("no such result")) << order;
  for (const char* order :
       {"imaging", "all blood work", "CBC and urinalysis", "CBC and lipase", "amylase, lipase", "test results"})
    EXPECT_THAT(result_of(order), testing::StartsWith("refused")) << order;
}

TEST(Gatekeeper, APanelOfPanelsGivesBothAndAGroupLendsNoWord) {
  const Case given =
      chart(
          R"({"OSCE_Examination": {"Test_Results": {"CMP": {"Sodium": "140 mmol/L", "ALT": "300 U/L"}, "Blood_Tests": {"Urine_Culture": "E. coli"}}}})")
          .given;
  EXPECT_THAT(result_of("comprehensive metabolic panel", given), testing::AllOf(HasSubstr("140"), HasSubstr("300")));
  EXPECT_THAT(result_of("LFTs", given), Not(HasSubstr("140")));
  EXPECT_THAT(result_of("blood culture", given), HasSubstr("no such result"));
}

TEST(Gatekeeper, SplitsAProfile) {
  const Case given =
      chart(
          R"({"symptoms": ["cough"], "signs": ["crackles"], "vitals": {"temperature": 39}, "imaging": ["Chest X-ray: lobar consolidation"],
                               "lab_panels": [{"values": [{"test_name": "CRP", "value": 120, "unit": "mg/L"}]}]})")
          .given;
  EXPECT_EQ(trim(played({}, given).history), "cough");
  EXPECT_THAT(result_of("exam", given), testing::AllOf(HasSubstr("crackles"), HasSubstr("39")));
  EXPECT_THAT(result_of("CXR", given), HasSubstr("consolidation"));
  EXPECT_THAT(result_of("C-reactive protein", given), HasSubstr("120"));
}

TEST(Workup, RepeatsAndOrdersBeyondTheBudgetAreRefused) {
  const Workup workup =
      played({"CBC", "FBC", "hemoglobin", "CT abdomen", "diagnose appendicitis; ceftriaxone 1-2 g, then surgery"},
             chart().given, {.max_cost = 3});
  EXPECT_EQ(workup.orders, 1);
  EXPECT_EQ(workup.refused_orders.size(), 3);
  EXPECT_EQ(workup.management, "ceftriaxone [dose], then surgery");
}

TEST(Workup, OfflineItExaminesOrdersIsChallengedAndAnswers) {
  const Workup workup = clinic().work_up(chart().given);
  EXPECT_EQ(workup.diagnosis, "Acute appendicitis");
  EXPECT_EQ(workup.actions.front().kind, ActionKind::exam);
  EXPECT_EQ(workup.actions.back().kind, ActionKind::challenge);
  EXPECT_THAT(lower(workup.management), HasSubstr("appendectomy"));
  EXPECT_THAT(serial::to_json(workup), testing::AllOf(Not(HasSubstr("SECRET")), Not(HasSubstr("HIDDEN"))));
  const Workup bare = clinic().work_up(chart().given, {.tracker = false, .challenger = false});
  EXPECT_TRUE(
      std::ranges::none_of(bare.actions, [](const Action& action) { return action.update || action.challenge; }));
}

TEST(Workup, NoExampleRepeatsAnOrderOrPassesItsLimits) {
  for (const formats::ParsedCase& one : parse_all(read_file(NOSO_ROOT "/examples/charts.jsonl"))) {
    const Workup workup = clinic().work_up(one.given, {.max_turns = 4, .max_cost = 6});
    EXPECT_TRUE(workup.finished && workup.turns <= 4 && workup.cost <= 6 && workup.refused_orders.empty())
        << one.given.id;
  }
}

TEST(Workup, PregnancyIsExcludedBeforeRadiation) {
  const auto done =
      clinic()
          .work_up(chart("30-year-old woman with left lower quadrant pain, fever and known diverticulosis").given)
          .state.tests_done;
  EXPECT_LT(std::ranges::find(done, played({"hCG"}).actions.at(0).name),
            std::ranges::find(done, "CT of the abdomen and pelvis"));
}

TEST(Workup, ATypedResultMovesTheDifferential) {
  WorkupHooks hooks;
  hooks.supply = [](const Action& action) {
    return action.kind == ActionKind::exam ? std::optional<std::string>{"Positive Murphy sign, fever"} : std::nullopt;
  };
  EXPECT_EQ(clinic()
                .work_up(chart("45-year-old woman with abdominal pain and nausea").given, {}, no_models(), hooks)
                .diagnosis,
            "Acute cholecystitis");
}

TEST(Grading, FollowsPathologyEvaluatorAndBlamesEachAction) {
  const auto outcome = clinic().grade(played({"lipase", "exam", "CBC", "labs", "CT abdomen", "abdominal ultrasound",
                                              "kidney biopsy", "diagnose appendicitis; fluids, no antibiotics"}),
                                      chart().labels);
  std::vector<double> scores;
  for (const char* name : {"Physical Examination", "Late Physical Examination", "Laboratory Tests", "Imaging",
                           "Diagnosis", "Invalid Tools", "Rounds"})
    scores.push_back(score(outcome, name));
  EXPECT_THAT(scores, ElementsAre(0, 1, 1, 1, 1, 1, 7));
  EXPECT_THAT(outcome.pathology.unnecessary_tests, testing::UnorderedElementsAre("Lipase", "Abdominal ultrasound"));
  EXPECT_THAT(outcome.pathology.treatment_requested,
              ElementsAre(testing::Pair("Antibiotics", false), testing::Pair("Support", true),
                          testing::Pair("Appendectomy", false)));
  EXPECT_DOUBLE_EQ(outcome.score, 3 + 0.5 + 1 + 0.5 - 0.5 - (outcome.workup.cost / 50));
  const auto grade_of = [&](const std::string& action) {
    return std::ranges::find(outcome.workup.grades, action, &ActionGrade::action)->grade;
  };
  EXPECT_EQ(grade_of("Lipase"), Grade::LOW_YIELD);
  EXPECT_EQ(grade_of("Physical examination"), Grade::HIGH_YIELD);
  EXPECT_EQ(grade_of("Kidney biopsy"), Grade::CRITICAL_ERROR);
  EXPECT_EQ(clinic().grade(played({"diagnose gout"}), chart().labels).workup.grades.back().grade,
            Grade::CRITICAL_ERROR);
}

TEST(Cdm, AFolderOfInventedAdmissionsIsWorkedUpAndScored) {
  const TemporaryFolder folder;
  folder.write(
      "history_of_present_illness.csv",
      "hadm_id,hpi\r\n7,\"___ year old woman with epigastric pain,\r\nradiating to the back.\"\r\n8,Cough\r\n");
  folder.write("physical_examination.csv", "hadm_id,pe\n7,Epigastric tenderness\n");
  folder.write("lab_test_mapping.csv",
               "itemid,label,fluid\n50956.0,Lipase,Blood\n51301,White Blood Cells,Blood\n51516,WBC,Urine\n");
  folder.write("laboratory_tests.csv",
               "hadm_id,itemid,valuestr,ref_range_lower,ref_range_upper\n7,50956,1200.0 IU/L,0,60\n7,51301,14.2 "
               "K/uL,4,10\n7,51516,1.0 #/hpf,0,5\n");
  folder.write("radiology_reports.csv",
               "hadm_id,note_id,modality,region,exam_name,text\n7,a,Ultrasound,Abdomen,US,Gallstones\n7,b,Ultrasound,"
               "Abdomen,US,LATER\n7,c,EUS,Abdomen,EUS,Sludge\n");
  folder.write("discharge_diagnosis.csv", "hadm_id,discharge_diagnosis\n7,Biliary pancreatitis\n");
  folder.write("discharge_procedures.csv", "hadm_id,discharge_procedure\n7,ERCP\n");
  folder.write("pathology_ids.json", R"({"pancreatitis": [7]})");
  const formats::ParsedCase one = formats::read_cdm_folder(folder.path()).at(0);
  EXPECT_THAT(result_of("lipase", one.given), HasSubstr("Lipase 1200 U/L: high"));
  EXPECT_THAT(result_of("abdominal ultrasound", one.given), Not(HasSubstr("LATER")));
  const auto outcome = clinic().grade(
      played({"exam", "CBC", "lipase", "abdominal ultrasound", "endoscopic ultrasound", "diagnose acute pancreatitis"},
             one.given),
      one.labels);
  EXPECT_EQ(score(outcome, "Laboratory Tests"), 3);
  EXPECT_EQ(score(outcome, "Imaging"), 3);
  EXPECT_THAT(outcome.pathology.treatment_required,
              ElementsAre(testing::Pair("Support", true), testing::Pair("Cholecystectomy", true),
                          testing::Pair("Drainage", false), testing::Pair("ERCP", true)));
  folder.write("laboratory_tests.csv",
               "hadm_id;itemid;valuestr;ref_range_lower;ref_range_upper\n7;50,956;1200 IU/L;0;\n");
  EXPECT_THAT(result_of("lipase", formats::read_cdm_folder(folder.path()).at(0).given),
              HasSubstr("Lipase 1200 U/L: high"));
  folder.write("physical_examination.csv", "hadm_id,pe\n7,Soft\n8,\"Tender\n");
  EXPECT_THAT(error_of([&] { return formats::read_cdm_folder(folder.path()); }),
              HasSubstr("physical_examination.csv:3"));
}

std::string as_team(const Asked& asked, const std::string& step) {
  if (asked.role == "orchestrator") return step;
  if (asked.role == "lab_interpreter")
    return R"({"lab_claims": [{"test_name": "WBC", "interpretation": "low"}], "interpretation": "Leukopenia."})";
  if (asked.role == "challenger")
    return R"({"objections": ["No"], "alternatives": [], "suggested_test": "", "send_back": true})";
  return R"({"updated_differential": [{"diagnosis": "Gout", "probability": 90, "evidence_for": [], "evidence_against": []}], "reasoning": "", "most_discriminating_next_test": "uric acid"})";
}

TEST(ModelWorkup, OneThatLoopsEndsWithinItsLimitsAndSeesNothingUnordered) {
  const MockProvider mock{Provider::openai, [](const Asked& asked) {
                            return as_team(asked,
                                           R"({"explanation": "", "action": "lab", "name": "CBC", "management": ""})");
                          }};
  const auto outcome = clinic().grade(clinic().work_up(chart().given, {.max_turns = 5}, mock.models()), chart().labels);
  EXPECT_TRUE(outcome.workup.finished);
  EXPECT_EQ(std::tie(outcome.workup.turns, outcome.workup.orders), std::tuple(5U, 1U));
  EXPECT_THAT(outcome.workup.grades,
              Contains(testing::AllOf(testing::Field(&ActionGrade::agent, AgentRole::lab_interpreter),
                                      testing::Field(&ActionGrade::grade, Grade::CRITICAL_ERROR))));
  for (const HttpRequest& request : mock.requests()) {
    for (const char* hidden : {"SECRET", "HIDDEN", "appendi", "rebound"})
      EXPECT_THAT(request.body, Not(HasSubstr(hidden)));
  }
}

TEST(ModelWorkup, OnePercentIsNoCertainty) {
  static constexpr auto update = R"({"reasoning": "", "most_discriminating_next_test": "", "updated_differential": [
    {"diagnosis": "Acute appendicitis", "probability": 90, "evidence_for": [], "evidence_against": []},
    {"diagnosis": "Migraine", "probability": 1, "evidence_for": [], "evidence_against": []}]})";
  const MockProvider mock{Provider::openai, [](const Asked& asked) {
                            return asked.role == "tracker" ? std::string{update} : as_team(asked, "");
                          }};
  ModelSettings settings = mock.settings();
  settings.roles[AgentRole::orchestrator] = {};
  const Workup workup = clinic().work_up(chart().given, {.challenger = false}, open_models(settings));
  EXPECT_EQ(workup.diagnosis, "Acute appendicitis");
  EXPECT_NEAR(workup.state.confidence, 0.9, 1e-6);
}

TEST(ModelWorkup, FormsMixAndTheChallengerCannotHoldItForever) {
  const MockProvider mock{Provider::openai, [](const Asked& asked) { return as_team(asked, ""); }};
  ModelSettings settings = mock.settings();
  settings.roles[AgentRole::orchestrator] = settings.roles[AgentRole::tracker] = {};
  const Workup workup = clinic().work_up(chart().given, {}, open_models(settings));
  EXPECT_EQ(workup.diagnosis, "Acute appendicitis");
  EXPECT_EQ(std::ranges::count_if(workup.actions,
                                  [](const Action& action) { return action.challenge && action.challenge->send_back; }),
            2);
}

TEST(ModelWorkup, AFamilyIsNotGivenThePlanOfOneMember) {
  const auto plan_for = [](const std::string& name) {
    const std::string step = R"({"explanation": "", "action": "answer", "management": "", "name": ")" + name + "\"}";
    const MockProvider mock{Provider::openai, [&](const Asked& asked) { return as_team(asked, step); }};
    return clinic().work_up(chart().given, {.challenger = false}, mock.models()).management;
  };
  EXPECT_THAT(plan_for("acute appendicitis"), HasSubstr("appendectomy"));
  EXPECT_EQ(plan_for("anemia"), "");
}

TEST(ModelWorkup, NonsenseEndsItWithItsTrajectorySaved) {
  const MockProvider mock{Provider::openai, [](const Asked& asked) {
                            return as_team(
                                asked, asked.question.find("ordered: nothing") == std::string::npos
                                           ? "la la"
                                           : R"({"explanation": "", "action": "exam", "name": "", "management": ""})");
                          }};
  const TemporaryFolder folder;
  Runs runs{folder.path() / "store.db"};
  EXPECT_FALSE(
      clinic()
          .work_up(chart().given, {}, mock.models(), {.on_progress = [&](Workup& so_far) { runs.save(so_far); }})
          .finished);
  const auto saved = std::get<Workup>(runs.load(runs.list().at(0).run));
  EXPECT_EQ(saved.actions.at(0).kind, ActionKind::exam);
  EXPECT_THAT(saved.stop_reason, HasSubstr("broke the schema"));
}

TEST(Skills, AreWrittenAndReadAgainAndAFaultNamesItsLine) {
  const TemporaryFolder folder;
  SkillBundle bundle = workup::load_skills(no_models().prompts());
  bundle[0].second.instructions = "Be quick.\n---\nAnd right.";
  workup::write_skills(bundle, folder.path());
  EXPECT_EQ(workup::load_skills(no_models().prompts(), folder.path()), bundle);
  const auto fault_in = [&](const std::string& text) {
    folder.write("tracker/SKILL.md", text);
    return error_of([&] { return workup::load_skills(no_models().prompts(), folder.path()); });
  };
  for (const std::string end : {"\r\n", "\r", "  \n"})
    EXPECT_THAT(fault_in(replace_all("---\nthresholds:\n  width: 99\n---\n", "\n", end)),
                HasSubstr("SKILL.md:3: 'width' must be"));
  EXPECT_THAT(fault_in("---\ntools: all\nformat: 2\n---\n"), HasSubstr("SKILL.md:3: it is from a newer noso"));
  EXPECT_THAT(fault_in("---\ntools: all\n---\n"), HasSubstr("SKILL.md:2: 'tools' is none of"));
  EXPECT_THAT(fault_in(""), HasSubstr("SKILL.md: it is empty"));
  EXPECT_THAT(fault_in({"Be quick\0\0\0 and right", 21}), HasSubstr("SKILL.md: it is not text"));
}

}  // namespace
}  // namespace noso::test
