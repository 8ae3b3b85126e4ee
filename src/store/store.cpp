#include "store/store.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>
#include <zlib.h>

#include <array>
#include <random>
#include <thread>

#include "clinical/error.h"
#include "clinical/strings.h"
#include "clinical/timestamp.h"

namespace noso::store {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t application_id = 0x6e6f736f;

// Each takes a store one version further. One that was released never changes.
constexpr std::array migrations{
    "CREATE TABLE runs (id TEXT PRIMARY KEY, kind TEXT NOT NULL, created_at TEXT NOT NULL, forked_from TEXT NOT NULL,"
    "  summary TEXT NOT NULL, json TEXT NOT NULL, checksum INTEGER NOT NULL);"
    "CREATE TABLE releases (effective TEXT PRIMARY KEY, name TEXT NOT NULL, digest TEXT NOT NULL);"
    "CREATE TABLE release_files (effective TEXT, part TEXT, xml BLOB NOT NULL, checksum INTEGER NOT NULL,"
    "  PRIMARY KEY (effective, part));"
    "CREATE TABLE cache (key TEXT PRIMARY KEY, version TEXT NOT NULL, bytes BLOB NOT NULL, checksum INTEGER NOT "
    "NULL);"};

// SQLite would make the file readable by everyone.
std::string made(const fs::path& path) {
  std::error_code error;
  if (path.has_parent_path()) fs::create_directories(path.parent_path(), error);
  const int file = open(path.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (file < 0 && errno != EEXIST)
    throw InputError{fmt::format("{}: {}", path.string(), std::error_code{errno, std::generic_category()}.message())};
  if (file >= 0) close(file);
  // A name such as ":memory:" must stay a file's.
  return fs::absolute(path).string();
}

// SQLite checks the structure of its file, but not the content.
std::int64_t checksum_of(std::string_view bytes) {
  return static_cast<std::int64_t>(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

// The bytes in a column, unless the checksum in the next shows them to have changed.
std::optional<std::string> intact(const Statement& row, int column) {
  std::string bytes = row.text(column);
  return checksum_of(bytes) == row.integer(column + 1) ? std::optional{std::move(bytes)} : std::nullopt;
}

RunSummary summary_in(const Statement& row) {
  return {row.text(0), row.text(1), row.text(2), row.text(3).empty() ? std::nullopt : std::optional{row.text(3)},
          row.text(4)};
}

}  // namespace

fs::path Store::default_path() {
  if (const std::string data = environment("XDG_DATA_HOME"); !data.empty()) return fs::path{data} / "noso/store.db";
  return fs::path{environment("HOME")} / ".local/share/noso/store.db";
}

Store::Store(const fs::path& path) : name_{path.string()}, database_{made(path)} {
  database_.execute("PRAGMA secure_delete = ON");
  if (pragma("user_version") != std::ssize(migrations) || pragma("application_id") != application_id) migrate();
}

std::int64_t Store::pragma(std::string_view name) const {
  Statement query = database_.prepare(fmt::format("PRAGMA {}", name));
  query.step();
  return query.integer(0);
}

void Store::migrate() {
  database_.in_transaction([&] {
    const std::int64_t version = pragma("user_version");
    if (pragma("application_id") != application_id && database_.prepare("SELECT 1 FROM sqlite_master").step())
      throw InputError{name_ + ": it is a database of some other program"};
    if (version > std::ssize(migrations) || version < 0)
      throw InputError{
          fmt::format("{}: it is of version {}, from a newer noso; this one reads up to {}, and has left it as it is",
                      name_, version, migrations.size())};
    for (auto step = static_cast<std::size_t>(version); step < migrations.size(); ++step)
      database_.execute(migrations.at(step));
    database_.execute(
        fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, migrations.size()));
  });
  // SQLite does not wait for the lock that this needs. The store is as safe without it, only slower to share.
  for (int attempt = 0; attempt < 50; ++attempt) {
    try {
      database_.execute("PRAGMA journal_mode = WAL");
      return;
    } catch (const InputError&) {
      std::this_thread::sleep_for(std::chrono::milliseconds{20});
    }
  }
}

std::string Store::new_run_id() {
  std::random_device random;
  return fmt::format("{:08x}{:04x}", random(), random() & 0xffffU);
}

void Store::put_run(const RunSummary& run, std::string_view json) {
  const std::string now = format_timestamp(hours_now());
  database_
      .prepare(
          "INSERT INTO runs VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) "
          "ON CONFLICT DO UPDATE SET summary = ?5, json = ?6, checksum = ?7")
      .with(run.run, run.kind, now + (now.size() > 10 ? "Z" : "T00:00:00Z"), run.forked_from.value_or(""), run.summary,
            json, checksum_of(json))
      .step();
}

std::vector<RunSummary> Store::runs() const {
  std::vector<RunSummary> all;
  Statement query =
      database_.prepare("SELECT id, kind, created_at, forked_from, summary FROM runs ORDER BY rowid DESC");
  while (query.step()) all.push_back(summary_in(query));
  return all;
}

std::string Store::whole_id(const std::string& id) const {
  Statement query = database_.prepare("SELECT id FROM runs WHERE id >= ?1 AND id < ?1 || '~'");
  if (id.empty() || !query.with(id).step())
    throw NotFound{fmt::format("{} has no run '{}'; 'noso runs list' shows them", name_, id)};
  std::string found = query.text(0);
  if (query.step())
    throw InputError{fmt::format("'{}' starts both {} and {}; give more of it", id, found, query.text(0))};
  return found;
}

std::pair<RunSummary, std::string> Store::run(const std::string& id) const {
  const std::string whole = whole_id(id);
  Statement query =
      database_.prepare("SELECT id, kind, created_at, forked_from, summary, json, checksum FROM runs WHERE id = ?");
  if (!query.with(whole).step()) throw NotFound{fmt::format("{}: run {} has just been deleted", name_, whole)};
  auto json = intact(query, 5);
  if (!json) throw InputError{fmt::format("{0}: run {1} is damaged; 'noso runs delete {1}' removes it", name_, whole)};
  return {summary_in(query), std::move(*json)};
}

std::string Store::delete_run(const std::string& id) {
  std::string whole = whole_id(id);
  database_.prepare("DELETE FROM runs WHERE id = ?").with(whole).step();
  return whole;
}

void Store::put_release(const StoredRelease& release, const std::map<std::string, std::string>& files) {
  database_.in_transaction([&] {
    database_.prepare("REPLACE INTO releases VALUES (?, ?, ?)")
        .with(release.effective, release.name, release.digest)
        .step();
    for (const auto& [part, xml] : files)
      database_.prepare("REPLACE INTO release_files VALUES (?, ?, CAST(? AS BLOB), ?)")
          .with(release.effective, part, xml, checksum_of(xml))
          .step();
  });
}

std::vector<StoredRelease> Store::releases() const {
  std::vector<StoredRelease> all;
  Statement query = database_.prepare("SELECT effective, name, digest FROM releases");
  while (query.step()) all.push_back({query.text(0), query.text(1), query.text(2)});
  return all;
}

std::map<std::string, std::string> Store::release_files(const std::string& effective) const {
  std::map<std::string, std::string> files;
  Statement query = database_.prepare("SELECT part, xml, checksum FROM release_files WHERE effective = ?");
  for (query.with(effective); query.step();) {
    auto xml = intact(query, 1);
    if (!xml) throw InputError{fmt::format("{}: the release of {} is damaged; import it again", name_, effective)};
    files[query.text(0)] = std::move(*xml);
  }
  return files;
}

void Store::cache(const std::string& key, const std::string& version, std::string_view bytes) {
  database_.prepare("REPLACE INTO cache VALUES (?, ?, CAST(? AS BLOB), ?)")
      .with(key, version, bytes, checksum_of(bytes))
      .step();
}

std::optional<std::string> Store::cached(const std::string& key, const std::string& version) const {
  Statement query = database_.prepare("SELECT bytes, checksum FROM cache WHERE key = ? AND version = ?");
  return query.with(key, version).step() ? intact(query, 0) : std::nullopt;
}

std::size_t Store::forget_replies() {
  std::size_t count = 0;
  Statement removal = database_.prepare("DELETE FROM cache WHERE key LIKE ? || '%' RETURNING 1");
  for (removal.with(reply_prefix); removal.step();) ++count;
  return count;
}

}  // namespace noso::store
