#pragma once

#include <boost/describe/class.hpp>
#include <filesystem>
#include <map>
#include <optional>
#include <vector>

#include "store/database.h"

namespace noso {

struct RunSummary {
  std::string run;
  std::string kind;
  std::string created_at;
  std::optional<std::string> forked_from;
  std::string summary;
};
BOOST_DESCRIBE_STRUCT(RunSummary, (), (run, kind, created_at, forked_from, summary))

namespace store {

struct StoredRelease {
  std::string effective;
  std::string name;
  std::string digest;  // Of its files
};

// The user's SQLite file. Each change is one transaction, so a kill leaves it whole, and processes can share it.
// Every failure throws InputError. Use one for each thread.
class Store {
 public:
  // In the user's data folder.
  static std::filesystem::path default_path();

  // Makes it if need be, readable by its owner alone, and brings an older one up to date.
  explicit Store(const std::filesystem::path& path);

  static std::string new_run_id();
  // In place of any with its id, whose time it keeps.
  void put_run(const RunSummary& run, std::string_view json);
  // Newest first.
  [[nodiscard]] std::vector<RunSummary> runs() const;
  // By its id, or by a start that only it has.
  [[nodiscard]] std::pair<RunSummary, std::string> run(const std::string& id) const;
  // Its forks stay. Gives its whole id.
  std::string delete_run(const std::string& id);

  // In place of any with the same day.
  void put_release(const StoredRelease& release, const std::map<std::string, std::string>& files);
  [[nodiscard]] std::vector<StoredRelease> releases() const;
  [[nodiscard]] std::map<std::string, std::string> release_files(const std::string& effective) const;

  // What can be made again. An entry counts only while its `version` is the one asked for, and it is undamaged.
  void cache(const std::string& key, const std::string& version, std::string_view bytes);
  [[nodiscard]] std::optional<std::string> cached(const std::string& key, const std::string& version) const;
  static constexpr std::string_view reply_prefix = "reply ";  // Of the keys of models' replies
  // Gives how many there were.
  std::size_t forget_replies();

 private:
  [[nodiscard]] std::int64_t pragma(std::string_view name) const;
  [[nodiscard]] std::string whole_id(const std::string& id) const;
  void migrate();

  std::string name_;
  Database database_;
};

}  // namespace store
}  // namespace noso
