#pragma once

#include "cli/console.h"

namespace noso::cli {

// One case's share of the output, made on a worker thread.
struct Printed {
  std::string text;
  std::vector<std::string> warnings;
  std::string error;
};

// Runs `work` on each case of the input, prints the results in order, and gives the exit status. A ModelError
// fails its case alone. Throws Cancelled after Ctrl-C, once what was finished is printed.
int print_cases(const Engine& engine, const Arguments& arguments,
                const std::function<Printed(const formats::ParsedCase&, bool show_id)>& work);

Printed failure(const std::string& id, const std::string& error, Format format);
// Gives the exit status.
int print_alone(const Printed& printed, Format format);

std::vector<formats::ParsedCase> read_cases(const Engine& engine, const Arguments& arguments);
// Throws InputError unless the input is one sound case, or has the one that --case names.
formats::ParsedCase only_case(const Engine& engine, const Arguments& arguments);

}  // namespace noso::cli
