#include "service/runs.h"

#include <fmt/format.h>

#include <boost/json/parse.hpp>

#include "clinical/error.h"
#include "clinical/strings.h"
#include "formats/from_json.h"
#include "formats/json_writer.h"

namespace noso::service {

void save_run(CodingRun& run, store::Store& store) {
  Coding& coding = run.coding;
  coding.run = store::Store::new_run_id();
  std::vector<std::string> codes;
  for (const AssignedCode& assigned : coding.codes) codes.push_back(assigned.code);
  store.add_run({*coding.run, "code", "", coding.forked_from,
                 fmt::format("case {}: {}", coding.id, codes.empty() ? "no codes" : join(codes))},
                formats::to_json(run));
}

CodingRun load_run(const std::string& id, const store::Store& store) {
  const auto [summary, json] = store.run(id);
  if (summary.kind != "code")
    throw InputError{fmt::format("run {} is of '{}', not of 'code'", summary.run, summary.kind)};
  CodingRun run;
  try {
    formats::from_json(boost::json::parse(json), run);
  } catch (const std::exception& failure) {
    throw InputError{fmt::format("run {} is damaged ({})", summary.run, failure.what())};
  }
  return run;
}

}  // namespace noso::service
