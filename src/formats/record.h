#pragma once

#include <memory>

#include "clinical/timestamp.h"
#include "formats/parsed_case.h"

namespace noso::formats {

// One case as its file has it, so that threads can share the work of parsing.
struct Record {
  std::string text;
  bool is_json = true;
  std::string file;
  std::size_t line = 1;    // 0 for a case that was gathered from all over its file
  std::size_t number = 1;  // Its position among the file's cases
  std::string error;       // Why its bytes could not be decoded
  std::shared_ptr<const ParsedCase> gathered;
  DateOrder date_order = DateOrder::unknown;
};

}  // namespace noso::formats
