#include <fmt/format.h>

#include "clinical/strings.h"
#include "support/command.h"
#include "support/support.h"

namespace noso::test {
namespace {

TEST(Cli, ScreenKeepsTheOrderOnAnyNumberOfThreadsAndWritesItsReport) {
  std::string table = "id,age,sex,glucose (mg/dL)\n";
  for (int i = 0; i < 2000; ++i) table += fmt::format("=p{},50,F,{}\n", i, 70 + (i % 50));
  const TemporaryFolder folder;
  const Outcome outcome =
      run("screen - --format csv --threads 4 --recentre --html " + (folder.path() / "r.html").string(), table);
  EXPECT_EQ(outcome.out, run("screen - --format csv --threads 1 --recentre", table).out);
  EXPECT_THAT(outcome.out, HasSubstr("\n'=p1999,0."));
  EXPECT_THAT(outcome.err, HasSubstr("recentred by: glucose"));
  EXPECT_THAT(read_file(folder.path() / "r.html"), testing::AllOf(HasSubstr("<svg"), HasSubstr("Drift")));
}

TEST(Cli, SeveralPatientsAsFhirAreABundle) {
  EXPECT_THAT(run("diagnose examples/cohort.csv --format fhir").out,
              testing::AllOf(testing::StartsWith(R"({"resourceType":"Bundle")"), testing::EndsWith("}\n]}\n")));
}

TEST(Cli, TheReadmesFirstCommandPrintsAReport) {
  const Outcome outcome = run("diagnose examples/anemia.txt");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out,
              testing::AllOf(HasSubstr("Iron deficiency anemia"), HasSubstr("Next tests"), Not(HasSubstr("\x1b"))));
  EXPECT_EQ(outcome.err, "");
}

TEST(Cli, ABatchKeepsItsOrderAndSurvivesABadCase) {
  std::string input;
  for (int i = 0; i < 200; ++i)
    input += i == 50
                 ? "{oops\n"
                 : fmt::format(R"({{"id": "c{}", "text": "{}"}})", i, i % 3 == 0 ? "fever, cough and rash" : "") + "\n";
  const Outcome outcome = run("diagnose - --format jsonl --threads 4", input);
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("standard input:51:"));
  const auto lines = split(trim(outcome.out), '\n');
  ASSERT_EQ(lines.size(), 200);
  for (std::size_t i = 0; i < lines.size(); ++i)
    EXPECT_TRUE(lines[i].starts_with(i == 50 ? R"({"id":"51","error")" : fmt::format(R"({{"id":"c{}")", i)));
  EXPECT_EQ(outcome.out, run("diagnose - --format jsonl --threads 1", input).out);
}

TEST(Cli, JsonIsAnObjectForOneCaseAndAListForSeveral) {
  EXPECT_TRUE(run("diagnose - --format json", "fever").out.starts_with("{"));
  EXPECT_EQ(parse_all(run("diagnose - --format json", "{\"text\": \"a\"}\n{\"text\": \"b\"}").out).size(), 2);
}

TEST(Cli, WrongUsageAndUnreadableInputExitWith2) {
  for (const auto* arguments :
       {"", "kb", "diagnose", "diagnose missing.txt", "diagnose examples", "diagnose -",
        "diagnose examples/anemia.txt --format xml", "diagnose examples/anemia.txt --explain nonsense",
        "kb show nonsense", "diagnose examples/anemia.txt --knowledge missing"}) {
    const Outcome outcome = run(arguments);
    EXPECT_EQ(outcome.status, 2) << arguments;
    EXPECT_NE(outcome.err, "") << arguments;
  }
  EXPECT_EQ(run("diagnose -", R"({"text": "cut)").status, 2);
}

TEST(Cli, EveryCommandHasHelpWithAnExample) {
  for (const auto* command : {"", "diagnose", "kb", "kb check", "kb diseases", "kb show", "kb search", "eval",
                              "eval diagnose", "eval generate", "eval fit"}) {
    const Outcome outcome = run(std::string{command} + " --help");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, HasSubstr("Example:\n  noso " + std::string{command}));
  }
}

TEST(Cli, EvalWritesASelfContainedPage) {
  const TemporaryFolder folder;
  EXPECT_EQ(
      run(fmt::format("eval diagnose examples/cases.jsonl --html '{}/report.html'", folder.path().string())).status, 0);
  EXPECT_THAT(read_file(folder.path() / "report.html"),
              testing::AllOf(HasSubstr("Calibration plot"), HasSubstr("top_1"), Not(HasSubstr("http"))));
}

TEST(Cli, TheExampleOverlayLoads) {
  EXPECT_THAT(run("diagnose - --knowledge examples/site --until findings", "Knackered. HGB-LAB 9 g/dL").out,
              testing::AllOf(HasSubstr("fatigue"), HasSubstr("hemoglobin low")));
}

TEST(Cli, EveryCommandThatReadsLabelledCasesTakesTheInputOptions) {
  for (const auto* command : {"eval diagnose", "eval code", "eval workup", "eval fit", "evolve", "improve"}) {
    const std::string help = run(std::string{command} + " --help").out;
    for (const auto* flag : {"--map", "--units", "--sheet", "--date-order", "--decimal"})
      EXPECT_THAT(help, HasSubstr(flag)) << command;
  }
}

TEST(Cli, EvalReadsValuesInTheUnitsThatAreGiven) {
  const std::string labelled = R"({"text": "50-year-old man. Glucose 30", "diagnosis": "hypoglycemia"})";
  EXPECT_THAT(run("eval diagnose - --format jsonl --units us", labelled).out, HasSubstr(R"("rank":1,)"));
  EXPECT_THAT(run("eval diagnose - --format jsonl --units si", labelled).out, HasSubstr(R"("rank":null)"));
}

TEST(Cli, ClaimsAreReadHoweverTheyWereSaved) {
  const std::string command = "verify examples/anemia.txt --claims -";
  const std::string claims = R"({"lab_claims": [{"test_name": "hemoglobin", "interpretation": "low"}]})";
  const std::string expected = run(command, claims).out;
  ASSERT_THAT(expected, Not(IsEmpty()));
  std::string wide = "\xff\xfe";
  for (const char c : claims) wide += std::string{c, '\0'};
  for (const std::string& bytes :
       {"```json\n" + claims + "\n```\n", "\xef\xbb\xbf# mine\n" + claims, "/* mine */ " + claims, wide})
    EXPECT_EQ(run(command, bytes).out, expected) << bytes;
}

}  // namespace
}  // namespace noso::test
