#include <future>

#include "clinical/strings.h"
#include "http/served.h"
#include "serial/access.h"
#include "support/mock_provider.h"

namespace noso::test {
namespace {

const Served::Headers wants_events{{"Accept", "text/event-stream"}};

std::vector<std::string> event_types(const std::string& stream) {
  std::vector<std::string> types;
  for (const std::string_view line : split(stream, '\n')) {
    if (line.starts_with("data: ")) types.emplace_back(serial::parse_or_null(line.substr(6)).at("type").as_string());
  }
  return types;
}

TEST(LongRuns, AnAgentsInputStreamsAStepForEachBatch) {
  const std::string stream = Served{}
                                 .send("/api/traverse", R"({"threadId": "t", "runId": "r", "messages": [
      {"role": "user", "content": "Essential hypertension."}], "forwardedProps": {"setting": "inpatient"}})",
                                       wants_events)
                                 .body;
  const std::vector<std::string> types = event_types(stream);
  EXPECT_EQ(types.front(), "RUN_STARTED");
  EXPECT_EQ(types.back(), "RUN_FINISHED");
  EXPECT_GE(std::ranges::count(types, "STATE_DELTA"), 3);
  EXPECT_THAT(stream, testing::AllOf(HasSubstr(R"("runId":"r")"), HasSubstr(R"("final_nodes":["I10"])"),
                                     HasSubstr(R"("setting":"inpatient")")));
}

// Its model does not answer until the test is over.
class StalledRun : public testing::Test {
 protected:
  void TearDown() override { over.cancel(); }

  std::future<net::Response> start(const Served& server, const Served::Headers& headers = {}) {
    auto run = std::async(
        [&, headers] { return server.send("/api/traverse", R"({"clinical_note": "Gout."})", headers, leaving); });
    asked.get_future().wait();
    return run;
  }

  std::promise<void> asked;
  Cancellation over;
  Cancellation leaving;
  MockProvider mock{Provider::openai, [this](const Asked&) {
                      asked.set_value();
                      return error_of([&] { over.sleep(60); });
                    }};
};

TEST_F(StalledRun, HoldsUpNoQuickRequestAndCanBeCancelled) {
  const Served server{{.max_runs = 1}, mock.settings()};
  auto run = start(server, {{"X-Run-Id", "mine"}});
  EXPECT_EQ(server.send("/api/diagnose", R"({"text": "fever"})").status, 200);
  EXPECT_EQ(server.send("/api/traverse", R"({"clinical_note": "Gout."})").status, 503);
  EXPECT_EQ(server.json("/api/cancel", R"({"run_id": "other"})").at("cancelled"), false);
  EXPECT_EQ(server.json("/api/cancel", R"({"run_id": "mine"})").at("cancelled"), true);
  EXPECT_EQ(run.get().status, 409);
}

TEST_F(StalledRun, StopsWhenItsClientLeaves) {
  std::promise<std::string> logged;
  const Served server{{.log = [&](const std::string& line) { logged.set_value(line); }}, mock.settings()};
  auto run = start(server, wants_events);
  leaving.cancel();
  run.wait();
  EXPECT_THAT(logged.get_future().get(), HasSubstr("traverse 409"));
}

TEST_F(StalledRun, EndsWithAnErrorWhenTheServerStops) {
  Served server{{}, mock.settings()};
  auto run = start(server, wants_events);
  server.stop();
  EXPECT_EQ(event_types(run.get().body).back(), "RUN_ERROR");
}

TEST_F(StalledRun, EndsAtItsTimeLimit) {
  const Served server{{.run_timeout = 0.2}, mock.settings()};
  EXPECT_EQ(server.send("/api/traverse", R"({"clinical_note": "Gout."})").status, 504);
}

TEST(LongRuns, ARequestMayChooseTheModelOrNoneButNeverSeesTheAddress) {
  const MockProvider mock{Provider::openai, [](const Asked&) { return R"({"explanation": "", "selected": []})"; }};
  const Served server{{}, mock.settings()};
  EXPECT_EQ(
      server.json("/api/traverse", R"({"clinical_note": "Gout.", "model": "other", "scaffolded": false})").at("model"),
      "openai:other");
  EXPECT_EQ(
      server.json("/api/traverse", R"({"clinical_note": "Gout.", "provider": "none"})").at_pointer("/codes/0/code"),
      "M10.9");
  EXPECT_EQ(mock.requests().size(), 1);
  EXPECT_THAT(server.send("/api/settings").body, testing::AllOf(HasSubstr("openai"), Not(HasSubstr(mock.url()))));
}

}  // namespace
}  // namespace noso::test
