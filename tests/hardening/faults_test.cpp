#include <fmt/format.h>
#include <sys/wait.h>
#include <unistd.h>

#include <boost/json/parse.hpp>
#include <csignal>
#include <thread>

#include "clinical/strings.h"
#include "files/whole_file.h"
#include "support/command.h"
#include "support/packing.h"
#include "support/support.h"

namespace noso::test {
namespace {

namespace fs = std::filesystem;

class Faults : public testing::Test {
 protected:
  // In the script, "$@" is the program with its arguments.
  [[nodiscard]] static Outcome in_shell(const std::string& script, const std::string& arguments,
                                        const std::string& input = "") {
    return run(arguments, input, fmt::format("/bin/sh -c '{}' sh", script));
  }
  // No file may grow past about 64 kB.
  [[nodiscard]] static Outcome on_small_disk(const std::string& arguments, const std::string& input = "") {
    return in_shell(R"(ulimit -f 128; "$@")", arguments, input);
  }
  [[nodiscard]] std::string with_store(const std::string& arguments) const {
    return arguments + " --store " + store.string();
  }
  [[nodiscard]] std::string save_a_run() const {
    const Outcome saved = run(with_store("code - --save --format json"), "Essential hypertension.");
    return std::string{boost::json::parse(saved.out).at("run").as_string()};
  }

  TemporaryFolder folder;
  fs::path store = folder.path() / "store.db";
};

TEST_F(Faults, AFullDiskUnderStandardOutputIsNamed) {
  if (!fs::exists("/dev/full")) GTEST_SKIP() << "this system has no /dev/full";
  for (const std::string command :
       {"diagnose examples/anemia.txt", "diagnose examples/cases.jsonl --format json", "screen examples/cohort.csv",
        "code examples/discharge.txt", "icd show E11", "eval generate hypothyroidism"}) {
    const Outcome outcome = in_shell(R"("$@" >/dev/full)", command);
    EXPECT_EQ(outcome.status, 2) << command;
    EXPECT_THAT(outcome.err, HasSubstr("standard output: No space left on device")) << command;
  }
  EXPECT_THAT(run("screen examples/cohort.csv --html /dev/full").err,
              HasSubstr("/dev/full: cannot be written: No space"));
}

TEST_F(Faults, AReportThatCannotBeWrittenLeavesTheOldOne) {
  folder.write("report.html", "last week's");
  fs::create_symlink("report.html", folder.path() / "latest.html");
  for (const char* name : {"report.html", "latest.html"}) {
    const Outcome outcome = in_shell(R"(ulimit -f 2; "$@" >/dev/null)",
                                     "screen examples/cohort.csv --html " + (folder.path() / name).string());
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr(std::string{name} + ": cannot be written: File too large"));
    EXPECT_EQ(read_file(folder.path() / "report.html"), "last week's");
    EXPECT_EQ(std::distance(fs::directory_iterator{folder.path()}, {}), 2);
  }
}

TEST_F(Faults, AFileThatIsReplacedStaysPrivateAndALinkStaysALink) {
  folder.write("report.html", "old");
  fs::permissions(folder.path() / "report.html", fs::perms::owner_read | fs::perms::owner_write);
  fs::create_symlink("report.html", folder.path() / "latest.html");
  files::replace_file(folder.path() / "latest.html", "new");
  EXPECT_TRUE(fs::is_symlink(folder.path() / "latest.html"));
  EXPECT_EQ(read_file(folder.path() / "report.html"), "new");
  EXPECT_EQ(fs::status(folder.path() / "report.html").permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST_F(Faults, AKillInMidWriteLeavesTheOldFileOrTheNew) {
  const std::string old_bytes(1'000'000, 'a');
  const std::string new_bytes(2'000'000, 'b');
  folder.write("model.yaml", old_bytes);
  for (int wait = 0; wait < 30; wait += 3) {
    const pid_t writer = fork();
    if (writer == 0) {
      for (;;) files::replace_file(folder.path() / "model.yaml", new_bytes);
    }
    ASSERT_GT(writer, 0);
    std::this_thread::sleep_for(std::chrono::milliseconds{wait});
    kill(writer, SIGKILL);
    waitpid(writer, nullptr, 0);
    const std::string found = read_file(folder.path() / "model.yaml");
    EXPECT_TRUE(found == old_bytes || found == new_bytes);
  }
}

TEST_F(Faults, AStoreThatCannotGrowKeepsItsRuns) {
  const std::string id = save_a_run();
  const Outcome outcome = on_small_disk(with_store("code - --save"), "Asthma." + std::string(300'000, '\n'));
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("store.db: disk I/O error"));
  EXPECT_THAT(outcome.err, HasSubstr("is the disk full?"));
  EXPECT_THAT(run(with_store("runs show " + id)).out, HasSubstr("I10"));
  EXPECT_EQ(store::Store{store}.runs().size(), 1);
}

TEST_F(Faults, ATemporaryFileThatCannotGrowIsNamed) {
  std::string table = "id,Hgb,K\n";
  for (int i = 0; i < 5000; ++i) table += fmt::format("{},12,{:>1000}\n", i, 4);
  EXPECT_THAT(on_small_disk("diagnose -", table).err, HasSubstr("a temporary file: disk I/O error (File too large)"));
  EXPECT_THAT(on_small_disk("screen - --recentre", table).err,
              HasSubstr("no temporary copy could be made: File too large"));
}

TEST_F(Faults, AWorkupThatCannotBeSavedIsStillShown) {
  const Outcome outcome =
      run("workup examples/chart.json --format json --html " + (folder.path() / "no/such.html").string());
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.out, HasSubstr(R"("diagnosis")"));
}

TEST_F(Faults, AClosedPipeEndsAnEndlessBatch) {
  const Outcome outcome =
      in_shell(R"(yes "{\"text\": \"fever\"}" 2>/dev/null | { "$@"; echo "status $?" >&2; } | head -n 1)",
               "diagnose - --format jsonl");
  EXPECT_THAT(outcome.out, HasSubstr("fever"));
  EXPECT_EQ(outcome.err, "noso: standard output: the pipe was closed before all was written\nstatus 2\n");
}

TEST_F(Faults, TheCasesBeforeDamageInAFileAreAllPrinted) {
  const Outcome outcome =
      run("diagnose - --format json", gzipped("{\"text\": \"fever\"}\n{\"text\": \"cough\"}\n") + "\x1f\x8b\x08");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("its gzip data is cut short"));
  EXPECT_EQ(boost::json::parse(outcome.out).as_array().size(), 2);
}

TEST_F(Faults, AFileThatCannotBeReadIsNotTakenToBeEmpty) {
  const Outcome outcome = in_shell(R"("$@" <examples)", "code -");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("standard input: it cannot be read: Is a directory"));
}

TEST_F(Faults, ACorruptStoreIsNamedAndLeftAlone) {
  const std::string id = save_a_run();
  const std::string whole = read_file(store);
  for (const std::string& damaged :
       {whole.substr(0, 5000), whole.substr(0, 4096) + std::string(whole.size() - 4096, 'x'),
        std::string(100, 'x') + whole.substr(100)}) {
    folder.write("store.db", damaged);
    for (const std::string& command : {"runs show " + id, std::string{"code examples/discharge.txt --save"}}) {
      const Outcome outcome = run(with_store(command));
      EXPECT_EQ(outcome.status, 2);
      EXPECT_THAT(outcome.err, HasSubstr("store.db: it is damaged"));
    }
    EXPECT_TRUE(read_file(store) == damaged);
  }
}

TEST_F(Faults, AChangedByteInTheStoreIsNeverShownAsAResult) {
  const std::string id = save_a_run();
  store::Store{store}.cache("key", "1", "I10");
  store::Store{store}.put_release({"2030-10-01", "October 2030", ""}, {{"tabular", "I10"}});
  folder.write("store.db", replace_all(read_file(store), "I10", "I11"));
  EXPECT_THAT(run(with_store("runs show " + id)).err, HasSubstr("run " + id + " is damaged"));
  EXPECT_THAT(run(with_store("icd show I10 --date 2030-11-01")).err, HasSubstr("the release of 2030-10-01 is damaged"));
  EXPECT_EQ(store::Store{store}.cached("key", "1"), std::nullopt);
  EXPECT_EQ(run(with_store("runs delete " + id)).status, 0);
}

TEST_F(Faults, AStoreFromANewerVersionIsLeftAlone) {
  static_cast<void>(save_a_run());
  store::Database{store.string()}.execute("PRAGMA user_version = 99");
  const std::string before = read_file(store);
  const Outcome outcome = run(with_store("code examples/discharge.txt --save"));
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("store.db: it is of version 99, from a newer noso"));
  EXPECT_TRUE(read_file(store) == before);
}

}  // namespace
}  // namespace noso::test
