#include <fmt/format.h>

#include "api/define.h"
#include "clinical/strings.h"
#include "formats/case_parser.h"

namespace noso::api {

struct DiagnoseRequest : CaseRequest {
  std::size_t top = DiagnoseOptions{}.top;
  std::string explain;
  Step until = Step::tests;
};
BOOST_DESCRIBE_STRUCT(DiagnoseRequest, (CaseRequest), (top, explain, until))

struct ConsultRequest : CaseRequest, ModelRequest {
  bool literature = false;
  std::optional<bool> save;  // By default, only with a model
};
BOOST_DESCRIBE_STRUCT(ConsultRequest, (CaseRequest, ModelRequest), (literature, save))

struct ResumeRequest : CaseRequest, ModelRequest {
  std::string run;
};
BOOST_DESCRIBE_STRUCT(ResumeRequest, (CaseRequest, ModelRequest), (run))

struct VerifyRequest : CaseRequest {
  Claims claims;
  bool literature = false;
};
BOOST_DESCRIBE_STRUCT(VerifyRequest, (CaseRequest), (claims, literature))

struct WorkupRequest : CaseRequest, ModelRequest {
  std::size_t max_turns = WorkupOptions{}.max_turns;
  double max_cost = WorkupOptions{}.max_cost;
  bool tracker = true;
  bool challenger = true;
  bool grade = false;
  std::optional<bool> save;
};
BOOST_DESCRIBE_STRUCT(WorkupRequest, (CaseRequest, ModelRequest),
                      (max_turns, max_cost, tracker, challenger, grade, save))

struct ScreenRequest : CaseRequest {
  bool recentre = false;
};
BOOST_DESCRIBE_STRUCT(ScreenRequest, (CaseRequest), (recentre))

struct ScreenedCohort {
  std::vector<Screening> people;
  std::vector<FailedCase> failed;
  std::vector<std::string> warnings;
  std::string notice{screening_notice};
};
BOOST_DESCRIBE_STRUCT(ScreenedCohort, (), (people, failed, warnings, notice))

struct ReadCase {
  std::string id;
  std::vector<Passage> passages;  // A finding's `field` names one
  std::size_t results = 0;
  bool has_diagnosis = false;  // So its work-up can be graded
  std::optional<std::string> error;
};
BOOST_DESCRIBE_STRUCT(ReadCase, (), (id, passages, results, has_diagnosis, error))

struct ReadFile {
  formats::FileKind kind = formats::FileKind::note;
  std::vector<ReadCase> cases;
  std::vector<std::string> warnings;
};
BOOST_DESCRIBE_STRUCT(ReadFile, (), (kind, cases, warnings))

namespace {

template <class Roles>
bool is_saved(std::optional<bool> wish, const Models& models, const Roles& roles) {
  return wish.value_or(std::ranges::any_of(roles, [&](AgentRole role) { return models.uses(role); }));
}

Consultant::Progress reporter(Call& call, bool saves) {
  return [&call, saves](ConsultationRun& run) {
    if (saves) call.host.runs().save(run);
    call.on_state(serial::to_json(run.consultation));
  };
}

Briefing diagnose(const DiagnoseRequest& request, Call& call) {
  if (request.top < 1 || request.top > 10'000) throw InputError{"top: expected 1 to 10000"};
  const Engine& engine = call.host.engine();
  return engine.diagnose(request.only_case(engine).given, {request.until, request.top, request.units, request.explain});
}

Consultation hold_consultation(const ConsultRequest& request, Call& call) {
  const Models models = request.open_for(call);
  return call.host.consultant()
      .consult(request.only_case(call.host.engine()).given, {.units = request.units, .literature = request.literature},
               models, reporter(call, is_saved(request.save, models, consult::team_roles)))
      .consultation;
}

Consultation resume(const ResumeRequest& request, Call& call) {
  ConsultationRun earlier = call.host.runs().load_consultation(request.run);
  if (request.units != UnitSystem::unknown) earlier.options.units = request.units;
  const Case news =
      request.is_empty() ? Case{.corrections = request.corrections} : request.only_case(call.host.engine()).given;
  return call.host.consultant()
      .resume(earlier, news, request.open_for(call, earlier.models), reporter(call, true))
      .consultation;
}

CheckedClaims verify(const VerifyRequest& request, Call& call) {
  require_claims(request.claims, "claims");
  return call.host.consultant().verify(request.only_case(call.host.engine()).given, request.claims,
                                       {.units = request.units, .literature = request.literature});
}

Workup work_up(const WorkupRequest& request, Call& call) {
  if (request.max_turns < 1 || request.max_turns > 200) throw InputError{"max_turns: expected 1 to 200"};
  if (request.max_cost < 0 || request.max_cost > 1e6) throw InputError{"max_cost: expected 0 to 1000000"};
  const formats::ParsedCase chart = request.only_case(call.host.engine());
  if (request.grade && chart.labels.diagnoses.empty()) throw InputError{"to be graded, the case needs its 'diagnosis'"};
  const Models models = request.open_for(call);
  const bool saves = is_saved(request.save, models, workup_roles);
  const WorkupHooks hooks{.on_progress = [&](Workup& so_far) {
    if (saves) call.host.runs().save(so_far);
    call.on_state(serial::to_json(so_far));
  }};
  const Clinic& clinic = call.host.clinic();
  Workup done = clinic.work_up(
      chart.given, {request.max_turns, request.max_cost, request.tracker, request.challenger, request.units}, models,
      hooks);
  if (!request.grade) return done;
  done = clinic.grade(std::move(done), chart.labels).workup;
  if (saves) call.host.runs().save(done);
  return done;
}

ScreenedCohort screen(const ScreenRequest& request, Call& call) {
  // The whole answer is held in memory.
  constexpr std::size_t most_people = 20'000;
  const Engine& engine = call.host.engine();
  // One thread keeps the order, and leaves the other cores to other requests.
  ScreenOptions options{request.units, 1};
  if (request.recentre) {
    request.open(engine, [&](formats::RecordReader& reader) {
      options.recentring = engine.survey_drift(reader, options).recentring();
    });
  }
  ScreenedCohort cohort;
  const ScreenOutput output{
      [&](const Screening& person, std::string&) { cohort.people.push_back(person); },
      [&](const FailedCase& failed, std::string&) { cohort.failed.push_back(failed); },
      [&](const std::string&, auto, const CohortSummary& so_far, std::size_t) {
        if (so_far.people + so_far.failed > most_people)
          throw InputError{fmt::format("it has over {} people; 'noso screen' takes any number", most_people)};
      }};
  request.open(engine, [&](formats::RecordReader& reader) {
    static_cast<void>(engine.screen(reader, options, output));
    cohort.warnings = reader.take_warnings();
  });
  return cohort;
}

ReadFile read_file(const CaseRequest& request, Call& call) {
  ReadFile file;
  request.open(call.host.engine(), [&](formats::RecordReader& reader) {
    while (const auto record = reader.next()) {
      const formats::ParsedCase parsed = formats::parse_case(*record);
      if (!request.case_id.empty() && parsed.given.id != request.case_id) continue;
      file.cases.push_back(
          {parsed.given.id, passages_of(parsed.given), parsed.given.results.size(), !parsed.labels.diagnoses.empty()});
      if (!parsed.error.empty()) file.cases.back().error = parsed.error;
    }
    file.kind = reader.kind();
    file.warnings = reader.take_warnings();
  });
  return file;
}

Inspection inspect(const CaseRequest& request, Call& call) {
  Inspection inspection;
  const Engine& engine = call.host.engine();
  request.open(engine, [&](formats::RecordReader& reader) { inspection = engine.inspect(reader, request.units); });
  return inspection;
}

}  // namespace

std::vector<Operation> diagnosis_operations() {
  return {
      define({"diagnose", "POST", "/api/diagnose",
              "The engine's differential of a case, with its evidence and the next tests."},
             diagnose),
      define({"consult",
              "POST",
              "/api/consult",
              "The consultation: a team's differential, checked by the engine.",
              {},
              true},
             hold_consultation),
      define({"resume",
              "POST",
              "/api/consult/resume",
              "Goes on with a saved consultation, given any new results.",
              {"run"},
              true},
             resume),
      define({"verify_claims",
              "POST",
              "/api/verify",
              "Checks claims about a case: lab interpretations against z-scores, findings against the case, likelihood "
              "ratios against their sources, and cited PMIDs.",
              {"claims"}},
             verify),
      define({"workup",
              "POST",
              "/api/workup",
              "Diagnoses a chart step by step. With 'grade', it is graded against the chart's 'diagnosis'.",
              {},
              true},
             work_up),
      define({"screen", "POST", "/api/screen", "Each person's risks from routine labs."}, screen),
      define({"read", "POST", "/api/read", "The cases of a file, each with its texts."}, read_file),
      define({"inspect", "POST", "/api/inspect", "How each column and test name of a file will be read."}, inspect),
  };
}

}  // namespace noso::api
