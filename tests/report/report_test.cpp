#include "clinical/strings.h"
#include "report/briefing_report.h"
#include "report/figures.h"
#include "support/support.h"

namespace noso::test {
namespace {

report::Document example(const DiagnoseOptions& options = {}) {
  return report::briefing_report(diagnose(read_file(NOSO_ROOT "/examples/kidney_injury.json"), options), false);
}

TEST(Report, PutsCriticalValuesFirstAndWhatWasNotReadLast) {
  const report::Document document = example();
  EXPECT_EQ(document.blocks.front().heading, "CRITICAL");
  EXPECT_EQ(document.blocks.at(1).heading, "Differential");
  EXPECT_EQ(document.blocks.back().heading, "Not read");
  EXPECT_THAT(document.footer, HasSubstr("not a medical device"));
}

TEST(Report, FitsANarrowTerminal) {
  for (const std::size_t width : {30U, 44U, 80U}) {
    for (const auto* explain : {"", "prerenal_azotemia"}) {
      const std::string text =
          report::to_terminal(example({Step::tests, 10, UnitSystem::unknown, explain}), {width, false, false});
      for (const std::string_view line : split(text, '\n')) EXPECT_LE(line.size(), width) << line;
    }
  }
}

TEST(Report, HasColourOnlyWhenAsked) {
  EXPECT_THAT(report::to_terminal(example(), {100, true, true}), HasSubstr("\x1b["));
  EXPECT_THAT(report::to_terminal(example(), {100, false, true}), Not(HasSubstr("\x1b")));
}

TEST(Report, AUsersTextStaysText) {
  report::Document document;
  document.title = "<script>\x1b[2J[a](b)";
  document.add("Rows", {{{"a|b <img>"}}}, report::Tone::strong, {"Column"});
  EXPECT_THAT(report::to_terminal(document, {}), Not(HasSubstr("\x1b")));
  EXPECT_THAT(report::to_markdown(document), HasSubstr(R"(| a\|b \<img\> |)"));
  EXPECT_THAT(report::to_html(document), testing::AllOf(Not(HasSubstr("<script")), Not(HasSubstr("<img"))));
}

TEST(Report, RunsSideBySideKeepTheirColumnsInANarrowTerminal) {
  const report::Document document =
      report::side_by_side({{.name = "none"}, {.name = "none, no tracker, no challenger", .failures = 7}});
  EXPECT_THAT(report::to_terminal(document, {100, false, false}), HasSubstr("offline  offline, no tracker"));
  EXPECT_THAT(report::to_terminal(document, {55, false, false}),
              HasSubstr("\n\n  Metric         offline, no tracker, no challenger\n  failed_cases   7\n"));
}

TEST(Report, NeverRoundsAProbabilityUpToCertainty) {
  EXPECT_EQ(report::percent(0.994), "99%");
  EXPECT_EQ(report::percent(0.996), ">99%");
}

}  // namespace
}  // namespace noso::test
