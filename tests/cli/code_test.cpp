#include "support/command.h"
#include "support/support.h"

namespace noso::test {
namespace {

std::string run_id_in(const Outcome& outcome) { return outcome.out.substr(outcome.out.find("as run ") + 7, 12); }

TEST(CliCode, ARunIsSavedForkedAndDeleted) {
  const TemporaryFolder folder;
  const std::string store = " --store " + (folder.path() / "s.db").string();
  EXPECT_EQ(run("code -" + store, "CKD stage 3.").status, 0);
  EXPECT_FALSE(std::filesystem::exists(folder.path() / "s.db")) << "nothing is stored unasked";
  const std::string first = run_id_in(run("code - --save" + store, "CKD stage 3."));
  const std::string fork = run_id_in(run("rewind " + first + " 'N18.3|children' --select N18.32" + store));
  EXPECT_THAT(run("runs show " + first + " --tree" + store).out, HasSubstr("N18.30 of 3"));
  EXPECT_EQ(run("runs delete " + first + store).status, 0);
  EXPECT_THAT(run("runs list" + store).out,
              testing::AllOf(HasSubstr(fork), HasSubstr("N18.32"), Not(HasSubstr("N18.30"))));
}

TEST(CliCode, TheExamplesRun) {
  EXPECT_THAT(run("code examples/discharge.txt").out, HasSubstr("I13.0"));
  EXPECT_THAT(run("eval code examples/coding.jsonl").out, HasSubstr("micro_f1"));
  EXPECT_THAT(run("code - --format jsonl").out, HasSubstr(R"("codes":[])"));
  EXPECT_EQ(run("icd validate E11.22 N18.3").status, 1);
}

}  // namespace
}  // namespace noso::test
