#include "api/define.h"
#include "api/traversal.h"
#include "clinical/strings.h"

namespace noso::api {

struct OnDate {
  std::string date;  // Of service; today if empty
};
BOOST_DESCRIBE_STRUCT(OnDate, (), (date))

struct CodeRequest : CaseRequest, ModelRequest, CodingOptions, OnDate {
  std::optional<bool> save;  // By default, only with a model
};
BOOST_DESCRIBE_STRUCT(CodeRequest, (CaseRequest, ModelRequest, CodingOptions, OnDate), (save))

struct TraverseRequest : ModelRequest, CodingOptions, OnDate {
  std::string clinical_note;
  bool scaffolded = true;  // The specification's opposite of `zero_shot`
};
BOOST_DESCRIBE_STRUCT(TraverseRequest, (ModelRequest, CodingOptions, OnDate), (clinical_note, scaffolded))

struct TraversalId {
  std::string id;
};
BOOST_DESCRIBE_STRUCT(TraversalId, (), (id))

struct RewindRequest : TraversalId, ModelRequest {
  std::string batch_id;
  std::optional<std::vector<std::string>> selected;
  std::string feedback;
  Keyed<std::string> feedback_map;
};
BOOST_DESCRIBE_STRUCT(RewindRequest, (TraversalId, ModelRequest), (batch_id, selected, feedback, feedback_map))

struct ScoreRequest : TraversalId {
  std::vector<std::string> expected_codes;
};
BOOST_DESCRIBE_STRUCT(ScoreRequest, (TraversalId), (expected_codes))

struct OneCode : OnDate {
  std::string code;
};
BOOST_DESCRIBE_STRUCT(OneCode, (OnDate), (code))

struct SomeCodes : OnDate {
  std::vector<std::string> codes;
};
BOOST_DESCRIBE_STRUCT(SomeCodes, (OnDate), (codes))

struct CodeQuery : OnDate {
  std::string query;
  std::size_t limit = 20;
};
BOOST_DESCRIBE_STRUCT(CodeQuery, (OnDate), (query, limit))

namespace {

BatchProgress batch_reporter(Call& call) {
  call.on_state(R"({"batch_data":{}})");
  return [&call](const std::string& id, const CodingBatch& batch) {
    call.on_step(id, "/batch_data/" + id, serial::to_json(batch));
  };
}

// Each is compared with every other.
std::vector<std::string> bounded_codes(const std::vector<std::string>& lists) {
  std::vector<std::string> codes = codes_in(lists);
  if (codes.size() > 500) throw InputError{"there are over 500 codes"};
  return codes;
}

Coding assign_codes(const CodeRequest& request, Call& call) {
  const Models models = request.open_for(call);
  CodingRun run = call.host.coder(request.date)
                      .code(request.only_case(call.host.engine()).given, request, models, batch_reporter(call));
  if (request.save.value_or(models.uses(AgentRole::coder))) call.host.runs().save(run);
  return std::move(run.coding);
}

Traversal traverse(const TraverseRequest& request, Call& call) {
  CodingOptions options = static_cast<const CodingOptions&>(request);
  options.zero_shot |= !request.scaffolded;
  CodingRun run = call.host.coder(request.date)
                      .code({.id = "1", .passages = {{"text", request.clinical_note}}}, options, request.open_for(call),
                            batch_reporter(call));
  call.host.runs().save(run);
  return traversal_of(run);
}

Traversal rewind(const RewindRequest& request, Call& call) {
  const CodingRun original = call.host.runs().load_coding(request.id);
  if (request.batch_id.empty() && (request.selected || !request.feedback.empty()))
    throw InputError{"'batch_id' is missing"};
  Revision revision{.feedback_map = request.feedback_map};
  if (request.selected) {
    revision.selections.emplace_back(request.batch_id, *request.selected);
  } else if (!request.feedback.empty()) {
    revision.feedback_map.emplace_back(request.batch_id, request.feedback);
  }
  ModelRequest choice = static_cast<const ModelRequest&>(request);
  if (!choice.provider) {
    choice.provider = original.model.provider;
    if (choice.model.empty()) choice.model = original.model.model;
    if (!choice.temperature) choice.temperature = original.model.temperature;
  }
  CodingRun fork = call.host.coder_of(original).rewind(original, revision, choice.open_for(call), batch_reporter(call));
  call.host.runs().save(fork);
  return traversal_of(fork);
}

Traversal load_traversal(const TraversalId& request, Call& call) {
  return traversal_of(call.host.runs().load_coding(request.id));
}

evaluation::CodeRun score(const ScoreRequest& request, Call& call) {
  const CodingRun run = call.host.runs().load_coding(request.id);
  return call.host.coder_of(run).score(run, bounded_codes(request.expected_codes));
}

CodeDescription describe_code(const OneCode& request, Call& call) {
  return call.host.coder(request.date).describe(request.code);
}

std::vector<CodeHit> search_codes(const CodeQuery& request, Call& call) {
  return call.host.coder(request.date).search(request.query, request.limit);
}

CodeValidation validate_codes(const SomeCodes& request, Call& call) {
  return call.host.coder(request.date).validate(bounded_codes(request.codes));
}

CodeTree code_tree(const SomeCodes& request, Call& call) {
  return call.host.coder(request.date).tree(bounded_codes(request.codes));
}

std::vector<Release> list_releases(const NoFields& /*request*/, Call& call) {
  return Engine::releases(call.host.store());
}

}  // namespace

std::vector<Operation> coding_operations() {
  return {
      define({"code", "POST", "/api/code", "The ICD-10-CM codes of a case, in sequence and with evidence.", {}, true},
             assign_codes),
      define({"traverse",
              "POST",
              "/api/traverse",
              "Codes a note, and saves the traversal so that it can be rewound.",
              {"clinical_note"},
              true},
             traverse),
      define({"rewind",
              "POST",
              "/api/traverse/rewind",
              "Forks a traversal, with a batch's choice replaced by 'selected', or decided again with feedback.",
              {"id"},
              true},
             rewind),
      define({"get_traversal", "GET", "/api/traverse/{id}", "A saved traversal.", {"id"}}, load_traversal),
      define({"score_traversal",
              "POST",
              "/api/traverse/{id}/score",
              "Scores a saved traversal against expected codes.",
              {"id", "expected_codes"}},
             score),
      define({"lookup_icd_code",
              "GET",
              "/api/icd/codes/{code}",
              "An ICD-10-CM code with its title, ancestors, children and inherited notes.",
              {"code"}},
             describe_code),
      define({"search_icd_codes",
              "GET",
              "/api/icd/search",
              "Finds ICD-10-CM codes by the words of a title or synonym.",
              {"query"}},
             search_codes),
      define({"validate_icd_codes",
              "POST",
              "/api/icd/validate",
              "Checks ICD-10-CM codes, in their sequence, for billability, Excludes1 and missing companions.",
              {"codes"}},
             validate_codes),
      define({"get_icd_tree",
              "POST",
              "/api/icd/tree",
              "The paths to some codes, and the notes that join them.",
              {"codes"}},
             code_tree),
      define({"list_icd_releases", "GET", "/api/icd/releases", "The releases of ICD-10-CM at hand."}, list_releases),
  };
}

}  // namespace noso::api
