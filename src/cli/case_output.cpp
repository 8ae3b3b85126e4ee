#include "cli/case_output.h"

#include <fmt/format.h>

#include "cli/model_use.h"
#include "clinical/strings.h"
#include "formats/case_parser.h"
#include "formats/cdm.h"
#include "service/batch.h"
#include "service/one_case.h"

namespace noso::cli {
namespace {

bool is_cdm_folder(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::exists(path / formats::cdm_histories, ignored);
}

// The records of a file, or of a folder in the layout of MIMIC-IV-Ext-CDM.
class CaseSource {
 public:
  CaseSource(const Engine& engine, const std::string& path, const InputOptions& options) : path_{path} {
    if (is_cdm_folder(path)) {
      admissions_ = formats::read_cdm_folder(path);
      return;
    }
    input_.emplace(path);
    reader_ = engine.open(input_->stream(), input_->name(), options);
    complain(reader_->take_warnings());
  }

  [[nodiscard]] bool is_batch() const { return !reader_ || reader_->is_batch(); }
  [[nodiscard]] bool names_cases() const {
    return is_batch() || path_.ends_with("jsonl") || reader_->kind() == formats::FileKind::fhir ||
           reader_->kind() == formats::FileKind::hl7;
  }
  std::vector<std::string> take_warnings() { return reader_ ? reader_->take_warnings() : std::vector<std::string>{}; }

  std::optional<formats::Record> next() {
    if (reader_) return reader_->next();
    if (taken_ == admissions_.size()) return std::nullopt;
    auto admission = std::make_shared<const formats::ParsedCase>(std::move(admissions_[taken_++]));
    return formats::Record{.file = path_, .line = 0, .number = taken_, .gathered = std::move(admission)};
  }

 private:
  std::string path_;
  std::optional<Input> input_;
  std::unique_ptr<formats::RecordReader> reader_;
  std::vector<formats::ParsedCase> admissions_;
  std::size_t taken_ = 0;
};

class Output {
 public:
  Output(Format format, bool is_list) : format_{format}, is_list_{is_list} {}

  void add(Printed printed, bool is_malformed) {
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
      held_ = std::move(printed.text);
    } else {
      print(format_ == Format::jsonl ? std::move(printed.text) + "\n" : (cases_ > 1 ? "\n" : "") + printed.text);
    }
    if (cases_ >= progress_step) show_progress(fmt::format("{} cases", cases_));
  }

  [[nodiscard]] bool is_empty() const { return cases_ == 0; }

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
  CaseSource source{engine, arguments.files.front(), arguments.input};
  const bool show_id = source.names_cases();
  Output output{arguments.format, source.is_batch()};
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
    return [&output, done = std::move(printed), is_malformed = parsed.is_malformed]() mutable {
      output.add(std::move(done), is_malformed);
    };
  };
  const auto next_job = [&]() -> service::Job {
    auto next = interruption().is_cancelled() ? std::nullopt : source.next();
    if (!next) return nullptr;
    return [&run, record = std::move(*next)](std::size_t) { return run(record); };
  };
  try {
    service::run_in_order(next_job, arguments.threads);
  } catch (const InputError&) {
    // The last case that was done may still be held back.
    if (!output.is_empty()) output.finish();
    throw;
  }
  complain(source.take_warnings());
  const int status = output.finish();
  interruption().check();
  return status;
}

std::vector<formats::ParsedCase> read_cases(const Engine& engine, const Arguments& arguments) {
  std::vector<formats::ParsedCase> cases;
  for (const std::string& path : arguments.files) {
    CaseSource source{engine, path, arguments.input};
    while (const auto record = source.next()) cases.push_back(formats::parse_case(*record));
    complain(source.take_warnings());
  }
  return cases;
}

formats::ParsedCase only_case(const Engine& engine, const Arguments& arguments) {
  CaseSource source{engine, arguments.files.front(), arguments.input};
  const auto next = [&] {
    auto record = source.next();
    if (!record) complain(source.take_warnings());
    return record;
  };
  return service::pick_case(next, arguments.files.front(), arguments.case_id, "--case");
}

Printed failure(const std::string& id, const std::string& error, Format format) {
  return {is_for_people(format) ? "" : serial::to_json(FailedCase{id, error}, format == Format::json), {}, error};
}

int print_alone(const Printed& printed, Format format) {
  print(is_for_people(format) ? printed.text : printed.text + "\n");
  complain(printed.warnings);
  if (printed.error.empty()) return exit_ok;
  interruption().check();
  complain(printed.error);
  return exit_some_failed;
}

}  // namespace noso::cli
