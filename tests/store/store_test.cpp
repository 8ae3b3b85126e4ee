#include "store/store.h"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "support/support.h"

namespace noso::test {
namespace {

using store::Store;

class StoreFile : public testing::Test {
 protected:
  // A process that saves runs until it has `count`.
  [[nodiscard]] pid_t start_writer(int count) const {
    const pid_t child = fork();
    if (child != 0) return child;
    try {
      Store store{path};
      for (int i = 0; i < count; ++i) store.put_run({Store::new_run_id(), "code"}, std::string(20000, 'x'));
    } catch (const std::exception&) {
      _exit(1);
    }
    _exit(0);
  }

  TemporaryFolder folder;
  std::filesystem::path path = folder.path() / "deep/store.db";
};

TEST_F(StoreFile, OnlyItsOwnerMayReadIt) {
  const Store store{path};
  using std::filesystem::perms;
  EXPECT_EQ(std::filesystem::status(path).permissions(), perms::owner_read | perms::owner_write);
}

TEST_F(StoreFile, ARunIsFoundByAStartThatOnlyItHas) {
  Store store{path};
  store.put_run({"abc1", "code"}, "'); DROP TABLE runs; --");
  store.put_run({"abd2", "code", "", "abc1"}, "{}");
  EXPECT_EQ(store.run("abc").second, "'); DROP TABLE runs; --");
  EXPECT_THAT(error_of([&] { return store.run("ab"); }), HasSubstr("give more of it"));
  EXPECT_THAT(error_of([&] { return store.run("%"); }), HasSubstr("has no run"));
  EXPECT_EQ(store.delete_run("abc"), "abc1");
  EXPECT_EQ(store.runs().at(0).forked_from, "abc1");
}

TEST_F(StoreFile, ProcessesMakeAndShareIt) {
  for (const pid_t writer : {start_writer(25), start_writer(25), start_writer(25)}) {
    int status = 1;
    waitpid(writer, &status, 0);
    EXPECT_EQ(status, 0);
  }
  EXPECT_EQ(Store{path}.runs().size(), 75);
}

TEST_F(StoreFile, AKillLeavesItWhole) {
  for (int wait = 0; wait < 40; wait += 3) {
    const pid_t writer = start_writer(100000);
    std::this_thread::sleep_for(std::chrono::milliseconds{wait});
    kill(writer, SIGKILL);
    waitpid(writer, nullptr, 0);
    const Store store{path};
    for (const RunSummary& run : store.runs()) ASSERT_EQ(store.run(run.run).second.size(), 20000);
  }
  const store::Database database{path.string()};
  store::Statement check = database.prepare("PRAGMA integrity_check");
  check.step();
  EXPECT_EQ(check.text(0), "ok");
}

TEST_F(StoreFile, AFileThatIsNotItsOwnIsLeftAlone) {
  folder.write("notes.db", std::string(600, 'x'));
  EXPECT_THAT(error_of([&] { return Store{folder.path() / "notes.db"}.runs(); }), HasSubstr("notes.db"));
  EXPECT_EQ(read_file(folder.path() / "notes.db"), std::string(600, 'x'));
  static_cast<void>(Store{path});
  store::Database{path.string()}.execute("PRAGMA user_version = 99");
  EXPECT_THAT(error_of([&] { return Store{path}.runs(); }), HasSubstr("from a newer noso"));
}

}  // namespace
}  // namespace noso::test
