#pragma once

#include <memory>

#include "coding/codebook.h"
#include "icd/release.h"
#include "knowledge/source.h"

namespace noso {

struct Release {
  std::string release;
  std::string effective;
  bool built_in = false;
};
BOOST_DESCRIBE_STRUCT(Release, (), (release, effective, built_in))

struct ImportedRelease {
  std::string release;
  std::string effective;
  std::size_t billable_codes = 0;
  std::size_t index_lines = 0;
};
BOOST_DESCRIBE_STRUCT(ImportedRelease, (), (release, effective, billable_codes, index_lines))

namespace service {

// An ISO date from one as people write it; today's if empty. Throws InputError.
std::string day_of(const std::string& date);

// Oldest first. A store that does not exist is not made.
std::vector<Release> list_releases(const std::filesystem::path& store);
// Nothing is stored unless all of it compiles.
ImportedRelease import_release(const icd::ReleaseFiles& files, const std::string& effective,
                               const std::filesystem::path& store);
// `overlaid` is null for the built-in knowledge.
std::shared_ptr<const coding::Codebook> load_codebook(const Release& release, const std::filesystem::path& store,
                                                      const knowledge::Source* overlaid);

}  // namespace service
}  // namespace noso
