#pragma once

#include <string>

namespace noso::test {

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;
};

// The program, from the project's root, with `input` on standard input. Its home is an empty folder, so that it meets
// neither the user's store nor their settings. `before` holds assignments, or a command to run it with.
Outcome run(const std::string& arguments, const std::string& input = "", const std::string& before = "");

}  // namespace noso::test
