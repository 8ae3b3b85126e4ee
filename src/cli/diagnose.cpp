#include <fmt/format.h>

#include "cli/console.h"
#include "clinical/error.h"
#include "clinical/strings.h"
#include "report/briefing_report.h"
#include "service/batch.h"

namespace noso::cli {
namespace {

// One case's share of the output, made on a worker thread.
struct Printed {
  std::string text;
  std::vector<std::string> warnings;
  std::string error;
  bool is_malformed = false;
};

Printed prepare(const formats::Record& record, bool show_id, const Engine& engine, const Arguments& arguments) {
  const formats::ParsedCase parsed = formats::parse_case(record);
  const Diagnosis diagnosis = engine.diagnose(parsed, arguments.diagnose);
  const auto* briefing = std::get_if<Briefing>(&diagnosis);
  Printed printed;
  printed.is_malformed = parsed.is_malformed;
  if (briefing == nullptr) printed.error = std::get<FailedCase>(diagnosis).error;
  if (arguments.format == Format::text || arguments.format == Format::markdown) {
    if (briefing != nullptr)
      printed.text = render(report::briefing_report(*briefing, show_id || record.number > 1), arguments.format);
    return printed;
  }
  printed.text = std::visit(
      [&](const auto& result) { return formats::to_json(result, arguments.format == Format::json); }, diagnosis);
  if (briefing == nullptr) return printed;
  for (const std::string& warning : briefing->preprocessing_warnings)
    printed.warnings.push_back(fmt::format("{}:{}: {}", record.file, record.line, warning));
  return printed;
}

class Output {
 public:
  Output(Format format, bool is_list) : format_{format}, is_list_{is_list} {}

  void add(const Printed& printed) {
    ++cases_;
    if (!printed.error.empty()) {
      ++failed_;
      malformed_ += printed.is_malformed ? 1 : 0;
      complain(printed.error);
    }
    for (const std::string& warning : printed.warnings) complain(warning);
    if (cases_ > progress_step) show_progress("");
    if (format_ == Format::json) {
      // Held back until it is known whether a list needs its bracket.
      if (cases_ > 1) print((cases_ == 2 ? "[\n" : "") + held_ + ",\n");
      held_ = printed.text;
    } else {
      print(format_ == Format::jsonl ? printed.text + "\n" : (cases_ > 1 ? "\n" : "") + printed.text);
    }
    if (cases_ >= progress_step) show_progress(fmt::format("{} cases", cases_));
  }

  int finish() {
    show_progress("");
    if (format_ == Format::json)
      print(fmt::format("{}{}\n{}", is_list_ && cases_ == 1 ? "[\n" : "", held_, is_list_ || cases_ > 1 ? "]\n" : ""));
    if (failed_ > 0 && cases_ > 1) complain(fmt::format("{} of {} cases failed", failed_, cases_));
    if (malformed_ == cases_) return exit_unusable;
    return failed_ > 0 ? exit_some_failed : exit_ok;
  }

 private:
  static constexpr std::size_t progress_step = 20;

  Format format_;
  bool is_list_;
  std::string held_;
  std::size_t cases_ = 0;
  std::size_t failed_ = 0;
  std::size_t malformed_ = 0;
};

}  // namespace

int diagnose(const Arguments& arguments) {
  const Engine engine{arguments.overlays};
  if (!arguments.diagnose.explain.empty()) {
    if (arguments.diagnose.until < Step::differential)
      throw InputError{"--explain needs the differential, which --until stops short of"};
    static_cast<void>(engine.disease(arguments.diagnose.explain));
  }
  Input input{arguments.files.front()};
  formats::RecordReader reader{input.stream(), input.name()};
  const bool is_list = reader.is_batch();
  const bool show_id = is_list || input.name().ends_with("jsonl");
  Output output{arguments.format, is_list};
  service::run_in_order(reader, arguments.threads, [&](const formats::Record& record) {
    return [&output, printed = prepare(record, show_id, engine, arguments)] { output.add(printed); };
  });
  return output.finish();
}

}  // namespace noso::cli
