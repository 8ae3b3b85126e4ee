#include <fmt/format.h>

#include "cli/console.h"
#include "clinical/error.h"
#include "clinical/strings.h"
#include "files/whole_file.h"
#include "report/inspection_report.h"
#include "report/screening_report.h"

namespace noso::cli {
namespace {

class Printer {
 public:
  Printer(Format format, bool is_batch, std::vector<std::string> risks, std::size_t file_size)
      : format_{format}, is_batch_{is_batch}, risks_{std::move(risks)}, file_size_{file_size} {}

  void add(const Screening& screening, std::string& text) const {
    if (format_ == Format::csv) {
      report::add_screening_csv(screening, text);
    } else if (format_ == Format::json || format_ == Format::jsonl) {
      add_json(screening, text);
    } else {
      text += is_batch_ && format_ == Format::text ? report::screening_line(screening) + "\n"
                                                   : render(report::screening_report(screening), format_);
    }
  }

  void add(const FailedCase& failed, std::string& text) const {
    if (format_ == Format::csv) text += report::failure_csv(failed.id, failed.error, risks_.size());
    if (format_ == Format::json || format_ == Format::jsonl) add_json(failed, text);
  }

  void write(std::string_view text, std::span<const std::string> errors, const CohortSummary& so_far,
             std::size_t bytes) {
    for (const std::string& error : errors) complain(error);
    if (!std::exchange(started_, true)) {
      if (format_ == Format::csv) print(report::screening_csv_header(risks_));
      if (format_ == Format::json) text.remove_prefix(2);
      if (format_ == Format::json && is_batch_) print("[\n");
    }
    if (is_batch_ && output_is_terminal()) show_progress("");
    print(text);
    if (is_batch_) show_progress(progress_bar(bytes, file_size_, fmt::format("{} people", so_far.people)));
  }

  void finish(const CohortSummary& cohort) const {
    show_progress("");
    if (format_ == Format::json) print(is_batch_ ? "\n]\n" : "\n");
    if (is_batch_ && (format_ == Format::text || format_ == Format::markdown))
      print("\n" + render(report::cohort_report(cohort), format_));
  }

 private:
  template <class T>
  void add_json(const T& value, std::string& text) const {
    text += format_ == Format::json ? ",\n" + serial::to_json(value, true) : serial::to_json(value) + "\n";
  }

  Format format_;
  bool is_batch_;
  std::vector<std::string> risks_;
  std::size_t file_size_;
  bool started_ = false;
};

void report_shifts(std::span<const Drift> drifts) {
  std::vector<std::string> shifts;
  for (const Drift& drift : drifts) {
    if (drift.people < screening::DriftSurvey::fewest_to_recentre) continue;
    shifts.push_back(fmt::format("{} {:+.1f}%", drift.test_name, 100 * ((1 / drift.ratio) - 1)));
    if (std::abs(drift.standard_deviations) > 1) {
      complain(fmt::format(
          "{} lies {:.1f} SD from the reference; if that is disease and not the analyser, --recentre hides it",
          drift.test_name, std::abs(drift.standard_deviations)));
    }
  }
  complain("recentred by: " + join(shifts));
}

}  // namespace

int screen(const Arguments& arguments) {
  const Engine engine{arguments.overlays};
  Input input{arguments.files.front()};
  ScreenOptions options{arguments.input.units, arguments.threads, {}};
  std::vector<Drift> drifts;
  if (arguments.recentre || !arguments.html.empty()) {
    input.keep();
    show_progress("measuring drift");
    const auto survey = engine.survey_drift(*engine.open(input.stream(), input.name(), arguments.input), options);
    input.rewind();
    drifts = survey.drifts();
    if (arguments.recentre) {
      options.recentring = survey.recentring();
      report_shifts(drifts);
    }
  }
  const auto reader = engine.open(input.stream(), input.name(), arguments.input);
  complain(reader->take_warnings());
  Printer printer{arguments.format, reader->is_batch(), engine.risks(), input.size()};
  const auto add = [&](const auto& result, std::string& text) { printer.add(result, text); };
  CohortSummary cohort =
      engine.screen(*reader, options, {add, add, [&](const auto&... written) { printer.write(written...); }});
  cohort.drifts = std::move(drifts);
  printer.finish(cohort);
  complain(reader->take_warnings());
  if (!arguments.html.empty()) files::replace_file(arguments.html, report::to_html(report::cohort_report(cohort)));
  return cohort.failed > 0 ? exit_some_failed : exit_ok;
}

int fit(const Arguments& arguments) {
  const Engine engine{arguments.overlays};
  RiskFitOptions options = arguments.fit;
  options.units = arguments.input.units;
  options.threads = arguments.threads;
  Input input{arguments.files.front()};
  show_progress("fitting");
  const RiskFit fitted =
      engine.fit_risks(*engine.open(input.stream(), input.name(), options.marking(arguments.input)), options);
  complain(fitted.warnings);
  const std::string path = arguments.output.empty() ? options.name + ".yaml" : arguments.output;
  files::replace_file(path, fitted.yaml);
  show_progress("");
  print_result(fitted, arguments.format, [&] { return report::fit_report(fitted); });
  complain(fmt::format("wrote {0}; use it with --knowledge {0}", path));
  return exit_ok;
}

int inspect(const Arguments& arguments) {
  const Engine engine{arguments.overlays};
  Input input{arguments.files.front()};
  const Inspection found =
      engine.inspect(*engine.open(input.stream(), input.name(), arguments.input), arguments.input.units);
  print_result(found, arguments.format, [&] { return report::inspection_report(found); });
  return exit_ok;
}

}  // namespace noso::cli
