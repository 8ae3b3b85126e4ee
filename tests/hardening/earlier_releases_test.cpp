#include <boost/json/parse.hpp>

#include "support/command.h"
#include "support/support.h"

namespace noso::test {
namespace {

class FirstRelease : public testing::Test {
 protected:
  // A copy, since opening a store may bring it up to date.
  FirstRelease() { folder.write("store.db", read_file(files + "store.db")); }

  [[nodiscard]] std::string output_of(const std::string& arguments, const std::string& input = "") const {
    const Outcome outcome = run(arguments + " --store " + store.string(), input);
    EXPECT_EQ(outcome.status, 0) << arguments << ": " << outcome.err;
    return outcome.out;
  }

  std::string files = NOSO_ROOT "/tests/fixtures/0.1.0/";
  TemporaryFolder folder;
  std::filesystem::path store = folder.path() / "store.db";
};

TEST_F(FirstRelease, ItsRunsAreShownAndGoneOnWith) {
  const std::vector<RunSummary> runs = Runs{store}.list();
  ASSERT_EQ(runs.size(), 5);
  const std::string& evolution = runs[0].run;
  const std::string& consultation = runs[2].run;
  const std::string& coding = runs[4].run;
  EXPECT_THAT(output_of("runs show " + coding), HasSubstr("N18.30"));
  EXPECT_THAT(output_of("runs show " + runs[3].run), HasSubstr("N18.32"));
  EXPECT_EQ(runs[3].forked_from, coding);
  EXPECT_THAT(output_of("runs show " + consultation), HasSubstr("Hashimoto thyroiditis"));
  EXPECT_THAT(output_of("runs show " + runs[1].run), HasSubstr("Acute appendicitis"));
  EXPECT_EQ(boost::json::parse(output_of("runs show --format json " + evolution)).at("nodes").as_array().size(), 2);
  EXPECT_THAT(output_of("rewind " + coding + " 'N18.3|children' --select N18.31"), HasSubstr("N18.31"));
  EXPECT_THAT(output_of("resume " + consultation + " -", "Free T4 0.5 ng/dL"), HasSubstr("a fork of " + consultation));
}

TEST_F(FirstRelease, ItsImportedReleaseAndCachedReplyAreRead) {
  EXPECT_THAT(output_of("icd show S06.1XXA --date 2030-11-01"), HasSubstr("Wobbly bump"));
  const store::Store opened{store};
  const store::Database database{store.string()};
  store::Statement key = database.prepare("SELECT key FROM cache WHERE key LIKE 'reply %'");
  ASSERT_TRUE(key.step());
  EXPECT_THAT(opened.cached(key.text(0), "1").value_or(""), HasSubstr("M10.9"));
}

TEST_F(FirstRelease, ItsOverlayModelAndSkillsAreUsed) {
  EXPECT_THAT(run("diagnose - --until findings --knowledge " + files + "overlay.yaml", "Knackered.").out,
              HasSubstr("fatigue"));
  const Outcome screened = run("screen - --format jsonl --knowledge " + files + "fitted.yaml",
                               "age,sex,Hemoglobin (g/dL),MCV (fL),RDW (%)\n40,F,10.5,76,16\n");
  EXPECT_GT(boost::json::parse(screened.out).at_pointer("/risks/made_up_risk").as_double(), 0.9);
  EXPECT_THAT(output_of("workup examples/chart.json --skills " + files + "skills"), HasSubstr("appendicitis"));
}

}  // namespace
}  // namespace noso::test
