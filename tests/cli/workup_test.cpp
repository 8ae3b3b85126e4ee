#include "support/command.h"
#include "support/support.h"

namespace noso::test {
namespace {

TEST(CliWorkup, PracticeShowsOnlyResultsUntilTheAnswerAndThenGrades) {
  const std::string out = run("workup examples/chart.json --practice", "exam\nlabs\ndiagnose gout\n").out;
  EXPECT_THAT(out.substr(0, out.find("[turn 3")), testing::AllOf(HasSubstr("Refused"), Not(HasSubstr("ppendicitis"))));
  EXPECT_THAT(out, HasSubstr("CRITICAL_ERROR"));
}

TEST(CliWorkup, InteractiveAsksForEachResult) {
  const TemporaryFolder folder;
  folder.write("history.txt", "45-year-old woman with abdominal pain and nausea.");
  EXPECT_THAT(
      run("workup --interactive " + (folder.path() / "history.txt").string(), "Positive Murphy sign, fever\n").out,
      testing::AllOf(HasSubstr("Next: Physical examination"), HasSubstr("Answer: Acute cholecystitis")));
}

TEST(CliWorkup, TheReportDrawsTheCourseAndTheBestSkillsAreExported) {
  const TemporaryFolder folder;
  const std::string place = folder.path().string();
  EXPECT_EQ(run("workup examples/chart.json --html " + place + "/r.html").status, 0);
  EXPECT_THAT(read_file(place + "/r.html"), HasSubstr("<polyline"));
  EXPECT_EQ(run("evolve examples/charts.jsonl --episodes 1 --export " + place + "/skills").status, 0);
  EXPECT_THAT(run("eval workup examples/charts.jsonl --ablate --format markdown --skills " + place + "/skills").out,
              HasSubstr("no tracker, no challenger"));
}

TEST(CliWorkup, TheExampleOfImproveIsTheManuals) {
  const std::string help = run("improve --help").out;
  const std::size_t start = help.rfind("noso improve examples/");
  EXPECT_THAT(read_file(NOSO_ROOT "/docs/workup.md"), HasSubstr(help.substr(start, help.find('\n', start) - start)));
}

}  // namespace
}  // namespace noso::test
