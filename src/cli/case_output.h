#pragma once

#include "cli/console.h"

namespace noso::cli {

// One case's share of the output, made on a worker thread.
struct Printed {
  std::string text;
  std::vector<std::string> warnings;
  std::string error;
};

// Runs `work` on each case of the input, prints the results in order, and gives the exit status.
int print_cases(const Engine& engine, const Arguments& arguments,
                const std::function<Printed(const formats::ParsedCase&, bool show_id)>& work);

}  // namespace noso::cli
