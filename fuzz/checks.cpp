#include "checks.h"

#include <fmt/format.h>

#include <boost/json/parse.hpp>
#include <sstream>

#include "clinical/error.h"
#include "formats/case_parser.h"
#include "serial/json_writer.h"
#include "service/engine.h"

namespace noso::fuzz {
namespace {

const Engine& engine() {
  static const Engine built_in;
  return built_in;
}

std::string_view code_points(std::string_view text, std::size_t start, std::size_t end) {
  const auto byte_of = [&](std::size_t point) {
    for (std::size_t at = 0; at < text.size(); ++at) {
      if ((static_cast<unsigned char>(text[at]) & 0xC0U) != 0x80U && point-- == 0) return at;
    }
    return text.size();
  };
  return text.substr(byte_of(start), byte_of(end) - byte_of(start));
}

template <class Work>
void with_reader(const std::string& bytes, const std::string& name, const Work& work) {
  std::istringstream stream{bytes};
  work(*engine().open(stream, name));
}

}  // namespace

void require(bool holds, std::string_view promise, std::string_view detail) {
  if (holds) return;
  fmt::print(stderr, "Broken promise: {}\n{}\n", promise, detail);
  std::abort();
}

void require_json(std::string_view text) {
  boost::json::error_code error;
  boost::json::parse_options options;
  options.max_depth = 200;
  boost::json::parse(text, error, {}, options);
  require(!error, "the output is JSON", text);
}

void check_diagnosis(const Case& given) {
  const Briefing briefing = engine().diagnose(given);
  require_json(serial::to_json(briefing));
  for (const Finding& finding : briefing.findings) {
    if (given.passages.size() == 1 && finding.field == given.passages[0].field)
      require(code_points(given.passages[0].text, finding.start, finding.end) == finding.text,
              "a finding's words stand at its place", finding.text);
  }
}

void check_coding(const Case& given) {
  static const Coder coder = engine().coder({}, "2026-05-01");
  const CodingRun run = coder.code(given);
  require_json(serial::to_json(run.coding));
  for (const AssignedCode& assigned : run.coding.codes) {
    require(coder.describe(assigned.code).billable, "an assigned code is billable", assigned.code);
    for (const Quote& quote : assigned.evidence)
      require(code_points(run.note, quote.start, quote.end) == quote.text, "a quote stands at its place", quote.text);
  }
}

void check_labs(const Case& given) {
  require_json(serial::to_json(engine().diagnose(given, {.until = Step::patterns})));
}

void check_file(const std::string& bytes, const std::string& name) {
  with_reader(bytes, name,
              [](formats::RecordReader& reader) { require_json(serial::to_json(engine().inspect(reader))); });
  with_reader(bytes, name, [](formats::RecordReader& reader) {
    const auto record = reader.next();
    if (!record) return;
    if (const formats::ParsedCase parsed = formats::parse_case(*record); parsed.error.empty()) check_labs(parsed.given);
  });
  with_reader(bytes, name, [](formats::RecordReader& reader) {
    if (reader.table() == nullptr) return;
    const auto add = [](const auto& result, std::string&) { require_json(serial::to_json(result)); };
    static_cast<void>(engine().screen(reader, {.threads = 1}, {add, add, [](const auto&...) {}}));
  });
}

}  // namespace noso::fuzz

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's own name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) try {
  noso::fuzz::try_input({data, size});
  return 0;
} catch (const noso::InputError&) {
  return 0;
}
