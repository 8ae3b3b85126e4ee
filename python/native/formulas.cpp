#include "consult/convergence.h"
#include "job.h"
#include "labs/interpret.h"
#include "stats/series.h"

namespace noso::local {

struct ZScoreRequest {
  double value = 0;
  std::optional<double> ref_low;
  std::optional<double> ref_high;
};
BOOST_DESCRIBE_STRUCT(ZScoreRequest, (), (value, ref_low, ref_high))

struct SeverityRequest {
  double z_score = 0;
};
BOOST_DESCRIBE_STRUCT(SeverityRequest, (), (z_score))

struct SeriesRequest {
  std::vector<double> hours;
  std::vector<double> values;
};
BOOST_DESCRIBE_STRUCT(SeriesRequest, (), (hours, values))

struct ConvergenceRequest {
  std::vector<std::vector<CheckedHypothesis>> differentials;  // Each with its leader first; the present one last
};
BOOST_DESCRIBE_STRUCT(ConvergenceRequest, (), (differentials))

struct Convergence {
  ConvergenceMetrics metrics;
  std::optional<std::string> reason;
  bool should_widen_search = false;
};
BOOST_DESCRIBE_STRUCT(Convergence, (), (metrics, reason, should_widen_search))

namespace {

double z_score(const ZScoreRequest& request, Job& /*job*/) {
  if (request.ref_low && request.ref_high && *request.ref_low >= *request.ref_high)
    throw InputError{"ref_low must be below ref_high"};
  const auto score = labs::z_score(request.value, {request.ref_low, request.ref_high}, false);
  if (!score) throw InputError{"a range with one side needs a limit above 0"};
  return *score;
}

Severity severity(const SeverityRequest& request, Job& /*job*/) { return labs::severity_of(request.z_score); }

std::vector<double> rate_of_change(const SeriesRequest& request, Job& /*job*/) {
  if (request.values.size() < 2 || request.hours.size() != request.values.size())
    throw InputError{"a rate needs two values or more, each with its time"};
  return {stats::slope(request.hours, request.values), stats::mann_kendall(request.values).p_value};
}

Convergence convergence(const ConvergenceRequest& request, Job& /*job*/) {
  if (request.differentials.empty()) throw InputError{"there is no iteration"};
  std::vector<LoopIteration> iterations;
  for (const std::vector<CheckedHypothesis>& differential : request.differentials) {
    iterations.emplace_back().hypotheses = differential;
    consult::note_persistence(iterations);
    iterations.back().metrics = consult::convergence_metrics(iterations);
  }
  return {iterations.back().metrics, consult::convergence_reason(iterations), consult::should_widen_search(iterations)};
}

}  // namespace

std::vector<Operation> formula_operations() {
  return {define("z_score", z_score), define("severity", severity), define("rate_of_change", rate_of_change),
          define("convergence", convergence)};
}

}  // namespace noso::local
