#pragma once

#include "icd/code_set.h"

namespace noso::icd {

// The XML files of one release. Only the tabular list is needed.
struct ReleaseFiles {
  std::string tabular;
  std::string index;
  std::string external_causes;
  std::string neoplasms;
  std::string drugs;
  bool named_april = false;  // The XML gives only the year

  // Takes CDC's zip or one of its XML files, plain or gzipped. Throws InputError if it is neither.
  void add(std::string bytes, std::string_view name);
};
BOOST_DESCRIBE_STRUCT(ReleaseFiles, (), (tabular, index, external_causes, neoplasms, drugs))

// With no `effective` date, it follows from the release's year and its files' names. Throws InputError.
CodeSet compile_release(const ReleaseFiles& files, const std::string& effective = "");

}  // namespace noso::icd
