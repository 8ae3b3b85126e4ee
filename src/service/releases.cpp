#include "service/releases.h"

#include <fmt/format.h>

#include "builtin/builtin.h"
#include "clinical/error.h"
#include "clinical/snapshot.h"
#include "clinical/timestamp.h"
#include "coding/compile.h"
#include "store/store.h"

namespace noso::service {
namespace {

using coding::Codebook;

std::string digest_of(const icd::ReleaseFiles& files) {
  return fmt::format("{:016x}", coding::hash_of(snapshot::of(files)));
}

// A compiled release is in this build's own layout, and rests on its knowledge.
std::string cache_version(const std::string& digest) {
  return fmt::format("{} {}", digest, knowledge::builtin_fingerprint());
}

icd::CodeSet stored_codes(const store::Store& store, const std::string& effective) {
  auto parts = store.release_files(effective);
  icd::ReleaseFiles files;
  for_each_member(files, [&](std::string_view part, std::string& xml) { xml = std::move(parts[std::string{part}]); });
  return icd::compile_release(files, effective);
}

std::shared_ptr<const Codebook> compiled(icd::CodeSet codes, const knowledge::Source& source) {
  return std::make_shared<const Codebook>(coding::compile_codebook(std::move(codes), source).codebook);
}

}  // namespace

std::string day_of(const std::string& date) {
  const auto hours = date.empty() ? hours_now() : parse_timestamp(date);
  if (!hours) throw InputError{fmt::format("'{}' is not a date that reads one way; write it as 2026-05-01", date)};
  return format_timestamp(*hours).substr(0, 10);
}

std::vector<Release> list_releases(const std::filesystem::path& store) {
  std::vector<Release> all;
  std::error_code ignored;
  if (std::filesystem::exists(store, ignored)) {
    for (const store::StoredRelease& stored : store::Store{store}.releases())
      all.push_back({stored.name, stored.effective, false});
  }
  const icd::CodeSet& own = knowledge::builtin_codebook().codes;
  // An import of the same release may add the Alphabetic Index.
  if (std::ranges::count(all, own.effective, &Release::effective) == 0)
    all.push_back({own.release, own.effective, true});
  std::ranges::sort(all, {}, &Release::effective);
  return all;
}

ImportedRelease import_release(const icd::ReleaseFiles& files, const std::string& effective,
                               const std::filesystem::path& store) {
  const auto book = compiled(icd::compile_release(files, effective), knowledge::builtin_source());
  const icd::CodeSet& codes = book->codes;
  std::map<std::string, std::string> parts;
  for_each_member(files, [&](std::string_view part, const std::string& xml) { parts.emplace(part, xml); });
  store::Store opened{store};
  opened.put_release({codes.effective, codes.release, digest_of(files)}, parts);
  opened.cache("codebook " + codes.effective, cache_version(digest_of(files)), snapshot::of(*book));
  return {codes.release, codes.effective, codes.billable_codes(0).size(), codes.index.size()};
}

std::shared_ptr<const Codebook> load_codebook(const Release& release, const std::filesystem::path& store,
                                              const knowledge::Source* overlaid) {
  if (release.built_in) {
    const Codebook& own = knowledge::builtin_codebook();
    if (overlaid == nullptr) return {std::shared_ptr<void>{}, &own};
    auto [book, faults] = coding::compile_codebook(own.codes, *overlaid);
    knowledge::refuse_faults(faults);
    return std::make_shared<const Codebook>(std::move(book));
  }
  store::Store opened{store};
  if (overlaid != nullptr) return compiled(stored_codes(opened, release.effective), *overlaid);
  const std::vector<store::StoredRelease> all = opened.releases();
  const std::string key = "codebook " + release.effective;
  const std::string version =
      cache_version(std::ranges::find(all, release.effective, &store::StoredRelease::effective)->digest);
  if (const auto bytes = opened.cached(key, version))
    return std::make_shared<const Codebook>(snapshot::restore<Codebook>(*bytes));
  auto book = compiled(stored_codes(opened, release.effective), knowledge::builtin_source());
  try {
    opened.cache(key, version, snapshot::of(*book));
  } catch (const InputError&) {
    // A store that is read-only or full costs only the time to compile again.
    return book;
  }
  return book;
}

}  // namespace noso::service
