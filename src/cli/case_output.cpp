#include "cli/case_output.h"

#include <fmt/format.h>

#include "cli/model_use.h"
#include "formats/case_parser.h"
#include "service/batch.h"

namespace noso::cli {
namespace {

class Output {
 public:
  Output(Format format, bool is_list) : format_{format}, is_list_{is_list} {}

  void add(const Printed& printed, bool is_malformed) {
    ++cases_;
    if (!printed.error.empty()) {
      ++failed_;
      malformed_ += is_malformed ? 1 : 0;
      complain(printed.error);
    }
    complain(printed.warnings);
    if (cases_ > progress_step) show_progress("");
    if (format_ == Format::json || format_ == Format::fhir) {
      // Held back until it is known whether a list needs its bracket.
      if (cases_ > 1) print((cases_ == 2 ? opening() : "") + held_as_item() + ",\n");
      held_ = printed.text;
    } else {
      print(format_ == Format::jsonl ? printed.text + "\n" : (cases_ > 1 ? "\n" : "") + printed.text);
    }
    if (cases_ >= progress_step) show_progress(fmt::format("{} cases", cases_));
  }

  int finish() {
    show_progress("");
    if (format_ == Format::json || format_ == Format::fhir) {
      const std::string_view closing = format_ == Format::fhir ? "]}" : "]";
      print(is_list_ || cases_ > 1 ? fmt::format("{}{}\n{}\n", cases_ == 1 ? opening() : "", held_as_item(), closing)
                                   : held_ + "\n");
    }
    if (failed_ > 0 && cases_ > 1) complain(fmt::format("{} of {} cases failed", failed_, cases_));
    if (malformed_ == cases_) return exit_unusable;
    return failed_ > 0 ? exit_some_failed : exit_ok;
  }

 private:
  static constexpr std::size_t progress_step = 20;

  [[nodiscard]] std::string opening() const {
    return format_ == Format::fhir ? R"({"resourceType":"Bundle","type":"collection","entry":[)"
                                     "\n"
                                   : "[\n";
  }
  [[nodiscard]] std::string held_as_item() const {
    return format_ == Format::fhir ? R"({"resource":)" + held_ + "}" : held_;
  }

  Format format_;
  bool is_list_;
  std::string held_;
  std::size_t cases_ = 0;
  std::size_t failed_ = 0;
  std::size_t malformed_ = 0;
};

}  // namespace

int print_cases(const Engine& engine, const Arguments& arguments,
                const std::function<Printed(const formats::ParsedCase&, bool show_id)>& work) {
  Input input{arguments.files.front()};
  const auto reader = engine.open(input.stream(), input.name(), arguments.input);
  complain(reader->take_warnings());
  const bool show_id = reader->is_batch() || input.name().ends_with("jsonl") ||
                       reader->kind() == formats::FileKind::fhir || reader->kind() == formats::FileKind::hl7;
  Output output{arguments.format, reader->is_batch()};
  const auto run = [&](const formats::Record& record) -> service::Delivery {
    const formats::ParsedCase parsed = formats::parse_case(record);
    Printed printed;
    try {
      printed = work(parsed, show_id || record.number > 1);
    } catch (const ModelError& error) {
      printed = failure(parsed.given.id, fmt::format("case {}: {}", parsed.given.id, error.what()), arguments.format);
    } catch (const Cancelled& error) {
      printed = failure(parsed.given.id, fmt::format("case {}: {}", parsed.given.id, error.what()), arguments.format);
    }
    for (std::string& warning : printed.warnings) {
      warning = record.line == 0 ? fmt::format("{}: case {}: {}", record.file, parsed.given.id, warning)
                                 : fmt::format("{}:{}: {}", record.file, record.line, warning);
    }
    return [&output, done = std::move(printed), is_malformed = parsed.is_malformed] { output.add(done, is_malformed); };
  };
  service::run_in_order(
      [&]() -> service::Job {
        auto next = interruption().is_cancelled() ? std::nullopt : reader->next();
        if (!next) return nullptr;
        return [&run, record = std::move(*next)](std::size_t) { return run(record); };
      },
      arguments.threads);
  complain(reader->take_warnings());
  const int status = output.finish();
  interruption().check();
  return status;
}

std::vector<formats::ParsedCase> read_cases(const Engine& engine, const Arguments& arguments) {
  std::vector<formats::ParsedCase> cases;
  for (const std::string& path : arguments.files) {
    Input input{path};
    const auto reader = engine.open(input.stream(), input.name(), arguments.input);
    while (const auto record = reader->next()) cases.push_back(formats::parse_case(*record));
    complain(reader->take_warnings());
  }
  return cases;
}

formats::ParsedCase only_case(const Engine& engine, const Arguments& arguments) {
  std::vector<formats::ParsedCase> cases = read_cases(engine, arguments);
  if (cases.size() != 1)
    throw InputError{fmt::format("{}: it holds {} cases, where one is wanted", arguments.files.front(), cases.size())};
  if (!cases.front().error.empty()) throw InputError{cases.front().error};
  return std::move(cases.front());
}

Printed failure(const std::string& id, const std::string& error, Format format) {
  return {is_for_people(format) ? "" : serial::to_json(FailedCase{id, error}, format == Format::json), {}, error};
}

}  // namespace noso::cli
