#include <fmt/format.h>

#include "clinical/strings.h"
#include "http/served.h"
#include "serial/access.h"
#include "serial/json_writer.h"
#include "support/loopback_server.h"

namespace noso::test {
namespace {

TEST(Routes, ACaseIsDiagnosedAsByTheEngineHoweverItIsSent) {
  const Served server;
  const std::string note = "45F, fatigue, weight gain, TSH 12.5 mIU/L";
  const std::string expected = serial::to_json(diagnose(note));
  EXPECT_EQ(server.send("/api/diagnose", fmt::format(R"({{"text": "{}"}})", note)).body, expected);
  EXPECT_EQ(server.send("/api/diagnose", note, {{"Content-Type", "text/plain"}}).body, expected);
  EXPECT_EQ(server.json("/api/diagnose?top=2", R"({"file": {"base64": "ZmV2ZXIsIGNvdWdoLg=="}})")
                .at("engine_hypotheses")
                .as_array()
                .size(),
            2);
  EXPECT_EQ(server.json("/api/diagnose", read_file(NOSO_ROOT "/examples/potassium.fhir.json"))
                .at_pointer("/critical_labs/0/test_name"),
            "potassium");
}

TEST(Routes, AFileOfSeveralPeopleIsListedScreenedAndNeverMixed) {
  const Served server;
  const std::string file = R"("file": {"text": "id,age,sex,Hb (g/dL)\na,40,F,7.5\nb,50,M,15\n"})";
  EXPECT_EQ(server.json("/api/read", "{" + file + "}").at_pointer("/cases/1/id"), "b");
  EXPECT_EQ(server.json("/api/screen", "{" + file + "}").at_pointer("/people/1/id"), "b");
  EXPECT_THAT(server.send("/api/diagnose", "{" + file + "}").body, HasSubstr("'case_id' picks it"));
  EXPECT_EQ(server.json("/api/diagnose", "{" + file + R"(, "case_id": "b"})").at_pointer("/analyzed_labs/0/value"), 15);
}

TEST(Routes, AFaultIsNamedWithItsStatus) {
  const Served server;
  for (const auto& [path, body, status, words] :
       std::vector<std::tuple<std::string, std::optional<std::string>, int, std::string>>{
           {"/api/diagnose", R"({"text": )", 400, "request:1:10"},
           {"/api/diagnose", "{}", 400, "there is no case"},
           {"/api/diagnose", R"({"text": "x", "top": "3"})", 400, "top: expected JSON of type integer"},
           {"/api/diagnose", R"({"text": "x", "top": -1})", 400, "negative"},
           {"/api/diagnose", R"({"text": "x", "top": 0})", 400, "top: expected 1 to"},
           {"/api/workup", R"({"text": "x", "max_cost": -1})", 400, "max_cost: expected 0 to"},
           {"/api/verify", R"({"text": "x", "claims": {}})", 400, "no lab_claims, differential or PMID"},
           {"/api/diagnose", R"({"file": {"base64": "%%%%"}})", 400, "not base64"},
           {"/api/diagnose", std::nullopt, 405, "takes POST"},
           {"/api/workup", R"({"text": "Fever", "grade": true})", 400, "needs its 'diagnosis'"},
           {"/api/traverse", "{}", 400, "'clinical_note' is missing"},
           {"/api/traverse", R"({"clinical_note": "x", "base_url": "x"})", 400, "'base_url' is unknown"},
           {"/api/traverse", R"({"clinical_note": "x", "provider": "vllm"})", 400, "not set up for vllm"},
           {"/api/traverse/abcd", std::nullopt, 404, "no run"},
           {"/api/icd/codes/E11.0X", std::nullopt, 404, "E11.00"},
           {"/api/kb/diseases/go%E9t", std::nullopt, 404, "goét"},
           {"/nowhere", std::nullopt, 404, "no such route"}}) {
    const net::Response response = server.send(path, body);
    EXPECT_EQ(response.status, status) << path;
    EXPECT_THAT(std::string{serial::string_in(serial::member(serial::parse_or_null(response.body), "error"))},
                HasSubstr(words));
  }
}

TEST(Routes, ATraversalIsSavedRewoundScoredAndDeleted) {
  const Served server;
  const auto first = server.json("/api/traverse", R"({"clinical_note": "Type 2 diabetes with hyperglycemia."})");
  const std::string id{first.at("id").as_string()};
  const auto fork = server.json(
      "/api/traverse/rewind", fmt::format(R"({{"id": "{}", "batch_id": "E11|children", "selected": ["E11.9"]}})", id));
  EXPECT_EQ(fork.at_pointer("/final_nodes/0"), "E11.9");
  EXPECT_EQ(fork.at("forked_from"), first.at("id"));
  EXPECT_EQ(server.json("/api/traverse/" + id), first);
  const auto stored = server.json("/api/runs/" + id.substr(0, id.size() - 1));
  EXPECT_EQ(stored.at("run"), first.at("id"));
  EXPECT_EQ(stored.at("kind"), "code");
  EXPECT_EQ(server.json("/api/traverse/" + id + "/score", R"({"expected_codes": ["E11.9"]})")
                .at_pointer("/cases/0/expected/0/astray_at"),
            "E11|children");
  EXPECT_THAT(server.exchange("DELETE /api/runs/" + id + " HTTP/1.0\r\nHost: localhost\r\n\r\n"), HasSubstr("200 OK"));
  EXPECT_EQ(server.json("/api/runs").as_array().size(), 1);
}

TEST(Routes, TypedCodesGiveTheirTreeWithTheNotesThatJoinThem) {
  const auto tree = Served{}.json("/api/icd/tree", R"({"codes": ["e1122, N18.31", "S72.001A", "ZZZ"]})");
  std::map<std::string, std::string> parents;
  for (const auto& node : tree.at("nodes").as_array())
    parents.emplace(node.at("code").as_string(), node.at("parent").as_string());
  EXPECT_EQ(parents.at("E11.22"), "E11.2");
  EXPECT_EQ(parents.at("S72.001A"), "S72.001");
  EXPECT_EQ(tree.at_pointer("/links/0/to"), "N18.31");
  EXPECT_EQ(tree.at_pointer("/validation/valid"), false);
}

TEST(Routes, AChartIsGradedWhenAskedAndAConsultationResumes) {
  const Served server;
  const std::string chart = read_file(NOSO_ROOT "/examples/chart.json");
  EXPECT_EQ(server.json("/api/read", chart).at_pointer("/cases/0/has_diagnosis"), true);
  EXPECT_EQ(server.json("/api/read", R"({"text": "Fever"})").at_pointer("/cases/0/has_diagnosis"), false);
  EXPECT_THAT(server.json("/api/workup", chart).at("grades").as_array(), IsEmpty());
  EXPECT_THAT(server.json("/api/workup?grade=true", chart).at("grades").as_array(), Not(IsEmpty()));
  const auto held = server.json("/api/consult", R"({"text": "Fatigue and pallor", "save": true})");
  const auto resumed = server.json(
      "/api/consult/resume",
      fmt::format(R"({{"run": {}, "text": "Hb 8 g/dL, ferritin 4 ng/mL"}})", serial::text_of(held.at("run"))));
  EXPECT_EQ(resumed.at_pointer("/hypotheses/0/disease"), "iron_deficiency_anemia");
}

TEST(Routes, AConsultationWithNoModelIsNotResumedWithTheServers) {
  const LoopbackServer model{[](const HttpRequest&) { return HttpReply{400}; }};
  const Served server{{}, {.main = {.provider = Provider::llamacpp, .model = "m", .base_url = model.url()}}};
  const auto held = server.json("/api/consult", R"({"text": "Fatigue", "provider": "none", "save": true})");
  const auto resumed = server.json("/api/consult/resume",
                                   fmt::format(R"({{"run": {}, "text": "Pallor"}})", serial::text_of(held.at("run"))));
  EXPECT_EQ(resumed.at_pointer("/agents/diagnostician"), "none");
  EXPECT_THAT(model.requests(), IsEmpty());
}

TEST(Routes, TheDescriptionNamesEveryTypeThatItRefersTo) {
  const std::string text = Served{}.send("/openapi.json").body;
  const auto description = serial::parse_or_null(text);
  EXPECT_EQ(description.at_pointer("/components/schemas/Briefing/properties/engine_hypotheses/items/$ref"),
            "#/components/schemas/Hypothesis");
  for (const std::string_view part : split(text, '"')) {
    if (part.starts_with("#/")) {
      EXPECT_TRUE(description.at_pointer(part.substr(1)).is_object());
    }
  }
}

std::string hook_call(const std::string& prefetch, const std::string& patient = "b200") {
  return fmt::format(R"({{"hook": "patient-view", "context": {{"patientId": "{}"}}, "prefetch": {{{}}}}})", patient,
                     prefetch);
}

TEST(CdsHooks, CardsComeFromWhatIsPrefetchedForThatPatient) {
  const Served server;
  const std::string path =
      "/cds-services/" + std::string{server.json("/cds-services").at_pointer("/services/0/id").as_string()};
  const std::string patient = R"("patient": {"resourceType": "Patient", "id": "b200", "gender": "male"})";
  const std::string labs = R"(, "labs": )" + read_file(NOSO_ROOT "/examples/potassium.fhir.json");
  const auto card = server.json(path, hook_call(patient + labs)).at_pointer("/cards/0");
  EXPECT_EQ(card.at("indicator"), "critical");
  EXPECT_THAT(std::string{card.at("summary").as_string()}, HasSubstr("Potassium 6.6"));
  EXPECT_EQ(server.send(path, hook_call(patient + R"(, "labs": null)")).body, R"({"cards":[]})");
  EXPECT_EQ(server.send(path, hook_call(patient)).status, 412);
  EXPECT_EQ(server.send(path, hook_call(patient + R"(, "labs": {"resourceType": "OperationOutcome"})")).status, 412);
  EXPECT_EQ(server.send(path, hook_call(patient + labs, "someone-else")).status, 400);
}

TEST(Routes, AnUnknownRunDoesNotShowWhereTheStoreIs) {
  const Served server;
  EXPECT_THAT(server.send("/api/runs/zzzz").body, HasSubstr(R"("the store does not exist)"));
  EXPECT_EQ(server.send("/api/traverse", R"({"clinical_note": "Gout."})").status, 200);
  const net::Response response = server.send("/api/runs/zzzz");
  EXPECT_EQ(response.status, 404);
  EXPECT_THAT(response.body, HasSubstr(R"("the store has no run 'zzzz')"));
}

TEST(Routes, TheSettingsShowAModelThatIsSetOnlyForARole) {
  ModelSettings models{.main = {Provider::openai, "big"}};
  models.providers[Provider::ollama] = ProviderSettings{};
  models.roles[AgentRole::coder] = ModelChoice{Provider::openai, "small"};
  models.roles[AgentRole::tracker] = ModelChoice{Provider::ollama, "local"};
  const Served server{{}, models};
  const auto shown = server.json("/api/settings");
  EXPECT_EQ(shown.at_pointer("/roles/coder/model"), "small");
  EXPECT_EQ(shown.at_pointer("/models/0/model"), "big");
  EXPECT_EQ(shown.at_pointer("/models/1/model"), "local");
}

TEST(Routes, AConsultationResumesWithCorrectionsAlone) {
  const Served server;
  const auto held = server.json("/api/consult", R"({"text": "Cough and fever.", "save": true})");
  const auto resumed = server.json("/api/consult/resume",
                                   fmt::format(R"({{"run": {}, "corrections": [{}]}})", serial::text_of(held.at("run")),
                                               R"({"finding": "fever", "reading": "absent"})"));
  EXPECT_NE(resumed.at("engine_hypotheses"), held.at("engine_hypotheses"));
}

}  // namespace
}  // namespace noso::test
