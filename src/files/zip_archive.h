#pragma once

#include <memory>
#include <vector>

#include "files/chunks.h"

namespace noso::files {

bool is_zip(std::string_view start);

class ZipArchive {
 public:
  // Throws InputError if it is damaged.
  explicit ZipArchive(std::string bytes);

  [[nodiscard]] std::vector<std::string> names() const;
  [[nodiscard]] bool has(const std::string& name) const;
  [[nodiscard]] std::size_t size() const;
  // The chunks keep the archive alive. All that is read from it counts towards one limit on unpacking.
  [[nodiscard]] Chunks open(const std::string& name) const;

 private:
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace noso::files
