#include <fmt/format.h>

#include <csignal>
#include <latch>

#include "support/command.h"
#include "support/mock_provider.h"
#include "support/support.h"

namespace noso::test {
namespace {

std::string gout(const Asked& /*asked*/) {
  return R"({"explanation": "", "selected": [{"code": "M10.9", "quote": "gout"}]})";
}
constexpr auto notes = "{\"text\": \"Gout.\"}\n{\"text\": \"Gout again.\"}\n{\"text\": \"More gout.\"}\n";

class CliModel : public testing::Test {
 protected:
  [[nodiscard]] Outcome with_model(const std::string& arguments, const std::string& input = notes) const {
    return run(fmt::format("{} --provider openai --model m --base-url {} --store {}/s.db", arguments, mock.url(),
                           folder.path().string()),
               input, fmt::format("OPENAI_API_KEY={}", test_key));
  }

  TemporaryFolder folder;
  MockProvider mock{Provider::openai, gout};
};

TEST_F(CliModel, ARunThatMetItsLimitResumesFromTheCache) {
  EXPECT_EQ(with_model("code - --zero-shot --max-calls 2").status, 1);
  EXPECT_EQ(with_model("code - --zero-shot --max-calls 1").status, 0);
  EXPECT_EQ(mock.requests().size(), 3);
  EXPECT_THAT(read_file(folder.path() / "s.db"), Not(HasSubstr(test_key)));
}

TEST_F(CliModel, EvalSetsModelsBesideTheRules) {
  EXPECT_THAT(with_model("eval code - --zero-shot --compare none --compare openai:other --format markdown",
                         R"({"text": "Gout.", "codes": ["M10.9"]})")
                  .out,
              testing::AllOf(HasSubstr("openai:m zero-shot | offline | openai:other zero-shot"), HasSubstr("tokens")));
}

TEST_F(CliModel, AFailedConsultationStillShowsWhatIsCritical) {
  const Outcome outcome = with_model("diagnose - --format jsonl", "Potassium 7.1 mmol/L");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out,
              testing::AllOf(HasSubstr(R"("is_critical":true)"), HasSubstr(R"("error":"case 1: openai:m)")));
}

TEST_F(CliModel, WrongSettingsAreRefusedBeforeAnyCall) {
  for (const char* arguments : {"code - --model m", "code - --zero-shot", "code - --role nurse=none",
                                "code - --config missing.toml", "code - --prompts examples"})
    EXPECT_EQ(run(arguments, "Gout.").status, 2) << arguments;
  EXPECT_THAT(run("code - --provider openai --model m --base-url " + mock.url(), "Gout.").err,
              HasSubstr("OPENAI_API_KEY"));
  EXPECT_THAT(mock.requests(), IsEmpty());
}

TEST_F(CliModel, CtrlCPrintsWhatIsDoneAndExits130) {
  std::latch released{1};
  const MockProvider slow{Provider::llamacpp, [&](const Asked& asked) {
                            if (asked.question.find("again") == std::string::npos) return gout(asked);
                            kill(std::stoi(read_file(folder.path() / "pid")), SIGINT);
                            released.wait();
                            return gout(asked);
                          }};
  const Outcome outcome =
      run(fmt::format("code - --zero-shot --threads 1 --format json --provider llamacpp --base-url {}", slow.url()),
          notes, fmt::format(R"(/bin/sh -c 'echo $$ > {}/pid; exec "$0" "$@"')", folder.path().string()));
  released.count_down();
  EXPECT_EQ(outcome.status, 130);
  EXPECT_THAT(outcome.out, testing::AllOf(HasSubstr("M10.9"), testing::EndsWith("]\n")));
}

TEST(CliConsult, TheExamplesRunOffline) {
  const TemporaryFolder folder;
  const std::string store = " --store " + (folder.path() / "s.db").string();
  const std::string first = run("diagnose examples/anemia.txt --save" + store).out;
  const std::string id = first.substr(first.find("as run ") + 7, 12);
  EXPECT_THAT(run("runs show " + id + " --format json" + store).out, HasSubstr("structured_briefing"));
  EXPECT_THAT(run("resume " + id + " examples/follow_up.txt" + store).out, HasSubstr("a fork of " + id));
  EXPECT_EQ(run("verify examples/anemia.txt --claims examples/claims.json").status, 1);
}

}  // namespace
}  // namespace noso::test
