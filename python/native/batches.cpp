#include <fmt/format.h>

#include "clinical/strings.h"
#include "formats/case_parser.h"
#include "job.h"
#include "report/screening_report.h"
#include "service/batch.h"

namespace noso::local {

struct DiagnoseManyRequest : Reading {
  std::size_t top = DiagnoseOptions{}.top;
  std::string explain;
  Step until = Step::tests;
};
BOOST_DESCRIBE_STRUCT(DiagnoseManyRequest, (Reading), (top, explain, until))

struct CodeManyRequest : Reading, CodingOptions {
  std::string date;
  std::optional<bool> save;
};
BOOST_DESCRIBE_STRUCT(CodeManyRequest, (Reading, CodingOptions), (date, save))

// The histograms of a drift survey, without their empty bins.
struct DriftCounts {
  std::vector<std::size_t> places;
  std::vector<std::size_t> people;
};
BOOST_DESCRIBE_STRUCT(DriftCounts, (), (places, people))

struct RecentringRequest : Reading, DriftCounts {};
BOOST_DESCRIBE_STRUCT(RecentringRequest, (Reading, DriftCounts), ())

// A `labs::Recentring` with each factor as text, since JSON's numbers are rounded.
using Factors = std::vector<std::vector<std::string>>;

struct ScreenManyRequest : Reading {
  bool recentre = false;
  Factors recentring;  // Of a larger cohort
  bool csv = false;
  bool report = false;
};
BOOST_DESCRIBE_STRUCT(ScreenManyRequest, (Reading), (recentre, recentring, csv, report))

struct CohortCounts {
  std::size_t people = 0;
  std::size_t failed = 0;
  std::size_t flagged = 0;
  std::size_t with_critical = 0;
  std::size_t with_unread = 0;
};
BOOST_DESCRIBE_STRUCT(CohortCounts, (), (people, failed, flagged, with_critical, with_unread))

struct TableShape {
  bool is_long = false;
  std::optional<std::string> id_column;
};
BOOST_DESCRIBE_STRUCT(TableShape, (), (is_long, id_column))

namespace {

// Hands lines to the caller some megabytes at a time, so that it seldom has to take the GIL.
class Lines {
 public:
  explicit Lines(const Job& job) : job_{&job} {}

  void add(std::string_view text) {
    constexpr std::size_t portion = std::size_t{8} << 20U;
    held_ += text;
    if (held_.size() >= portion) flush();
  }
  void flush() {
    if (!held_.empty()) job_->tell("lines", std::exchange(held_, {}));
  }

 private:
  const Job* job_;
  std::string held_;
};

std::size_t answer_each(formats::RecordReader& reader, std::size_t threads, const Job& job,
                        const std::function<std::string(const formats::ParsedCase&)>& answer) {
  Lines lines{job};
  std::size_t count = 0;
  service::run_in_order(
      [&]() -> service::Job {
        job.call.cancellation->check();
        auto next = reader.next();
        if (!next) return nullptr;
        ++count;
        return [&, record = std::move(*next)](std::size_t) -> service::Delivery {
          return [&lines, line = answer(formats::parse_case(record)) + "\n"] { lines.add(line); };
        };
      },
      threads);
  lines.flush();
  return count;
}

std::size_t diagnose_many(const DiagnoseManyRequest& request, Job& job) {
  const DiagnoseOptions options{request.until, request.top, request.units, request.explain};
  std::size_t count = 0;
  job.read(request, [&](formats::RecordReader& reader) {
    count = answer_each(reader, request.threads, job, [&](const formats::ParsedCase& parsed) {
      return std::visit([](const auto& result) { return serial::to_json(result); },
                        job.engine().diagnose(parsed, options));
    });
  });
  return count;
}

std::size_t code_many(const CodeManyRequest& request, Job& job) {
  const Models models = job.models();
  const bool has_model = models.choice_for(AgentRole::coder).provider != Provider::none;
  const Coder coder = job.call.host.coder(request.date);
  const auto answer = [&](const formats::ParsedCase& parsed) {
    if (!parsed.error.empty()) return serial::to_json(FailedCase{parsed.given.id, parsed.error});
    for (const std::string& warning : parsed.given.warnings)
      job.tell("warning", fmt::format("case {}: {}", parsed.given.id, warning));
    try {
      CodingRun run = coder.code(parsed.given, request, models);
      if (request.save.value_or(has_model)) job.call.host.runs().save(run);
      return serial::to_json(run.coding);
    } catch (const ModelError& error) {
      return serial::to_json(FailedCase{parsed.given.id, fmt::format("case {}: {}", parsed.given.id, error.what())});
    }
  };
  std::size_t count = 0;
  job.read(request, [&](formats::RecordReader& reader) {
    count = answer_each(reader, threads_for(request, models, has_model), job, answer);
  });
  return count;
}

screening::DriftSurvey survey_of(const Reading& request, const Job& job) {
  std::optional<screening::DriftSurvey> survey;
  job.read(request, [&](formats::RecordReader& reader) {
    survey = job.engine().survey_drift(reader, {request.units, request.threads});
  });
  return std::move(survey).value();
}

void warn_of_large_shifts(const screening::DriftSurvey& survey, const Job& job) {
  for (const Drift& drift : survey.drifts()) {
    if (drift.people < screening::DriftSurvey::fewest_to_recentre || std::abs(drift.standard_deviations) <= 1) continue;
    job.tell("warning", fmt::format("{} lies {:.1f} SD from the reference; if that is disease and not the analyser, "
                                    "recentring hides it",
                                    drift.test_name, std::abs(drift.standard_deviations)));
  }
}

std::vector<Drift> survey_drift(const Reading& request, Job& job) { return survey_of(request, job).drifts(); }

DriftCounts count_drift(const Reading& request, Job& job) {
  screening::DriftSurvey survey = survey_of(request, job);
  DriftCounts found;
  for (std::size_t place = 0; place < survey.counts().size(); ++place) {
    if (survey.counts()[place] == 0) continue;
    found.places.push_back(place);
    found.people.push_back(survey.counts()[place]);
  }
  return found;
}

// The source only gives the survey its shape.
Factors recentring_from(const RecentringRequest& request, Job& job) {
  screening::DriftSurvey survey = survey_of(request, job);
  std::ranges::fill(survey.counts(), 0);
  for (std::size_t i = 0; i < request.places.size(); ++i) {
    if (request.places[i] >= survey.counts().size())
      throw InputError{"the workers have other knowledge than the driver"};
    survey.counts()[request.places[i]] = request.people.at(i);
  }
  warn_of_large_shifts(survey, job);
  Factors written;
  for (const std::vector<double>& population : survey.recentring()) {
    written.emplace_back();
    for (const double factor : population) written.back().push_back(fmt::format("{}", factor));
  }
  return written;
}

CohortCounts screen_many(const ScreenManyRequest& request, Job& job) {
  ScreenOptions options{request.units, request.threads};
  for (const std::vector<std::string>& population : request.recentring) {
    options.recentring.emplace_back();
    for (const std::string& factor : population) options.recentring.back().push_back(to_number(factor).value_or(1));
  }
  std::vector<Drift> drifts;
  if (request.recentre || request.report) {
    const screening::DriftSurvey survey = survey_of(request, job);
    drifts = survey.drifts();
    if (request.recentre) {
      options.recentring = survey.recentring();
      warn_of_large_shifts(survey, job);
    }
  }
  const std::vector<std::string> risks = job.engine().risks();
  Lines lines{job};
  if (request.csv) lines.add(report::screening_csv_header(risks));
  const ScreenOutput output{[&](const Screening& person, std::string& text) {
                              if (request.csv) {
                                report::add_screening_csv(person, text);
                              } else {
                                text += serial::to_json(person) + "\n";
                              }
                            },
                            [&](const FailedCase& failed, std::string& text) {
                              text += request.csv ? report::failure_csv(failed.id, failed.error, risks.size())
                                                  : serial::to_json(failed) + "\n";
                            },
                            [&](const std::string& text, auto, const CohortSummary&, std::size_t) {
                              job.call.cancellation->check();
                              lines.add(text);
                            }};
  CohortSummary cohort;
  job.read(request, [&](formats::RecordReader& reader) { cohort = job.engine().screen(reader, options, output); });
  lines.flush();
  cohort.drifts = std::move(drifts);
  if (request.report) job.tell("report", report::to_html(report::cohort_report(cohort)));
  return {cohort.people, cohort.failed, cohort.flagged, cohort.with_critical, cohort.with_unread};
}

std::vector<std::string> list_risks(const api::NoFields& /*request*/, Job& job) { return job.engine().risks(); }

TableShape table_shape(const Reading& request, Job& job) {
  TableShape shape;
  job.read(request, [&](formats::RecordReader& reader) {
    if (reader.table() == nullptr) throw InputError{reader.file() + ": it is not a table"};
    const formats::Layout& layout = reader.table()->layout();
    shape.is_long = layout.is_long;
    if (const std::size_t id = layout.column_of(formats::Role::id); id != formats::no_column)
      shape.id_column = layout.columns[id].header;
  });
  return shape;
}

Inspection inspect_file(const Reading& request, Job& job) {
  Inspection found;
  job.read(request, [&](formats::RecordReader& reader) { found = job.engine().inspect(reader, request.units); });
  return found;
}

}  // namespace

std::vector<Operation> batch_operations() {
  return {define("diagnose_many", diagnose_many), define("code_many", code_many),
          define("screen_many", screen_many),     define("survey_drift", survey_drift),
          define("count_drift", count_drift),     define("recentring_from", recentring_from),
          define("list_risks", list_risks),       define("table_shape", table_shape),
          define("inspect_file", inspect_file)};
}

}  // namespace noso::local
