#include <fmt/format.h>

#include <latch>

#include "clinical/parallel.h"
#include "llm/session.h"
#include "net/retry.h"
#include "support/mock_provider.h"
#include "support/support.h"

namespace noso::test {
namespace {

struct Answer {
  std::vector<std::string> colors;
  std::optional<double> share;
};
BOOST_DESCRIBE_STRUCT(Answer, (), (colors, share))

constexpr auto good = R"({"colors": ["RED"], "share": null})";
std::string always_good(const Asked& /*asked*/) { return good; }

std::string ask(llm::Session& session, const std::string& question = "Which?") {
  return session.ask(AgentRole::judge, question, llm::Form<Answer>{}.one_of("colors", {"red", "green"})).colors.at(0);
}

Models models_of(const MockProvider& mock, const std::function<void(ModelSettings&)>& change = {},
                 const Cancellation* cancellation = nullptr) {
  ModelSettings settings = mock.settings();
  if (change) change(settings);
  settings.roles[AgentRole::judge] = settings.main;
  return open_models(settings, cancellation);
}

std::string ask(const Models& models, const std::string& question = "Which?") {
  llm::Session session{models};
  return ask(session, question);
}

class EachProvider : public testing::TestWithParam<Provider> {
 protected:
  [[nodiscard]] std::size_t posts() const {
    return static_cast<std::size_t>(std::ranges::count(mock.requests(), "POST", &HttpRequest::method));
  }

  MockProvider mock{GetParam(), always_good};
  TemporaryFolder folder;
  Models models = models_of(mock, [this](ModelSettings& settings) { settings.cache = folder.path() / "store.db"; });
};
INSTANTIATE_TEST_SUITE_P(All, EachProvider,
                         testing::Values(Provider::openai, Provider::anthropic, Provider::cerebras, Provider::sambanova,
                                         Provider::vllm, Provider::llamacpp, Provider::ollama));

TEST_P(EachProvider, IsAskedInItsOwnDialect) {
  EXPECT_EQ(ask(models), "red");
  EXPECT_EQ(ask(models), "red");
  const Usage usage = models.usage();
  EXPECT_EQ(std::tie(usage.calls, usage.cached_calls, usage.input_tokens, usage.output_tokens),
            std::tuple(1U, 1U, 10U, 5U));
}

TEST_P(EachProvider, ACutOrARefusalIsAnErrorThatIsNeitherRepairedNorCached) {
  const bool is_anthropic = GetParam() == Provider::anthropic;
  mock.queue(mock.completion(good, is_anthropic ? "max_tokens" : "length"));
  mock.queue(mock.completion(good, is_anthropic ? "refusal" : "content_filter"));
  mock.queue(mock.completion(good, "something_new"));
  mock.queue(mock.completion(""));
  mock.queue({200, "<html>A login page</html>"});
  for (const char* cause : {"cut off", "refused", "something_new", "no text", "check the provider"})
    EXPECT_THAT(error_of([&] { return ask(models); }), HasSubstr(cause));
  EXPECT_EQ(ask(models), "red");
  EXPECT_EQ(posts(), 6);
}

TEST_P(EachProvider, AReplyOutOfFormIsRepairedOnce) {
  mock.queue(mock.completion(R"({"colors": ["blue"], "share": 1})"));
  EXPECT_EQ(ask(models), "red");
  EXPECT_THAT(mock.requests().back().body, HasSubstr("colors[0]: 'blue' is none of red, green"));
  mock.queue(mock.completion("Red, I think."));
  mock.queue(mock.completion(R"({"colors": []})"));
  EXPECT_THAT(error_of([&] { return ask(models, "Again?"); }), HasSubstr("'share' is missing"));
  EXPECT_EQ(posts(), 4);
}

TEST_P(EachProvider, PassingFailuresAreTriedAgain) {
  for (const int status : {429, 408, 529, 503}) mock.queue({status, "{}", {{"retry-after-ms", "1"}}});
  EXPECT_EQ(ask(models), "red");
  EXPECT_EQ(posts(), 5);
}

TEST(Providers, AKeyOrBillingErrorIsTriedOnceForAllCasesAndShowsNoKey) {
  for (const HttpReply& reply :
       std::vector<HttpReply>{{401, fmt::format(R"({{"error": {{"message": "Incorrect API key: {}"}}}})", test_key)},
                              {429, R"({"error": {"type": "insufficient_quota", "code": "credit_balance_exhausted"}})"},
                              {429, R"({"error": {"details": {"error_code": "enforced_spend_limit_reached"}}})"},
                              {307, "", {{"Location", "/elsewhere"}}}}) {
    MockProvider mock{Provider::openai, always_good};
    mock.queue(reply);
    const Models models = models_of(mock);
    for (const char* question : {"One?", "Two?"})
      EXPECT_THAT(error_of([&] { return ask(models, question); }),
                  testing::AllOf(HasSubstr(std::to_string(reply.status)), Not(HasSubstr(test_key))));
    EXPECT_EQ(mock.requests().size(), 1);
  }
}

TEST(Providers, TheServersAdviceOnRetryingIsObeyed) {
  EXPECT_EQ(net::wait_asked({429, {{"retry-after", "7"}}}), 7);
  EXPECT_EQ(net::wait_asked({429, {{"retry-after", "7"}, {"retry-after-ms", "250"}}}), 0.25);
  EXPECT_GT(net::wait_asked({429, {{"retry-after", "Fri, 01 Jan 2100 00:00:00 GMT"}}}), 1e6);
  MockProvider mock{Provider::openai, always_good};
  mock.queue({500, "", {{"x-should-retry", "false"}}});
  mock.queue({429, "", {{"Retry-After", "3600"}}});
  const Models models = models_of(mock);
  EXPECT_THAT(error_of([&] { return ask(models); }), HasSubstr("500"));
  EXPECT_THAT(error_of([&] { return ask(models); }), HasSubstr("a wait of 3600 s"));
}

TEST(Providers, ASilentServerTimesOutAndAWaitCanBeCancelled) {
  std::latch released{1};
  Cancellation cancellation;
  MockProvider mock{Provider::openai, [&](const Asked& asked) {
                      if (asked.question == "Stop?") cancellation.cancel();
                      released.wait();
                      return good;
                    }};
  const auto impatient = [](ModelSettings& settings) {
    std::tie(settings.timeout, settings.retries) = std::pair{0.05, 0U};
  };
  EXPECT_THAT(error_of([&] { return ask(models_of(mock, impatient)); }), HasSubstr("timed out"));
  EXPECT_THROW(ask(models_of(mock, {}, &cancellation), "Stop?"), Cancelled);
  released.count_down();
}

TEST(Providers, ConcurrencyAndCallsAreBoundedAndOneQuestionIsAskedOnce) {
  std::atomic<int> running = 0;
  std::atomic<bool> too_many = false;
  const MockProvider mock{Provider::openai, [&](const Asked&) {
                            if (++running > 2) too_many = true;
                            std::this_thread::sleep_for(std::chrono::milliseconds{5});
                            --running;
                            return good;
                          }};
  const Models models = models_of(
      mock, [](ModelSettings& settings) { std::tie(settings.concurrency, settings.max_calls) = std::pair{2U, 6U}; });
  llm::Session session{models};
  for_each_index(24, 8, [&](std::size_t i) { ask(session, std::to_string(i / 4)); });
  EXPECT_FALSE(too_many);
  EXPECT_THAT(error_of([&] { return ask(session, "One more?"); }), HasSubstr("--max-calls"));
  EXPECT_EQ(mock.requests().size(), 6);
}

TEST(Providers, EverythingThatCanChangeAnAnswerMissesTheCache) {
  const MockProvider mock{Provider::cerebras, always_good};
  const TemporaryFolder folder;
  const TemporaryFolder prompts;
  prompts.write("judge.md", "Be kind.");
  const std::vector<std::function<void(ModelSettings&)>> changes{
      [](ModelSettings&) {}, [](ModelSettings& settings) { settings.main.model = "other"; },
      [](ModelSettings& settings) { settings.main.temperature = 0.5; },
      [](ModelSettings& settings) { settings.main.max_tokens = 99; },
      [&](ModelSettings& settings) { settings.prompts = prompts.path(); }};
  for (int round = 0; round < 2; ++round) {
    for (const auto& change : changes) {
      ask(models_of(mock, [&](ModelSettings& settings) {
        settings.cache = folder.path() / "store.db";
        change(settings);
      }));
    }
  }
  EXPECT_EQ(mock.requests().size(), changes.size());
  EXPECT_EQ(Runs{folder.path() / "store.db"}.forget_replies(), changes.size());
}

TEST(Providers, ALongListOfChoicesStillFitsCerebrasAndStillBinds) {
  const MockProvider mock{Provider::cerebras, always_good};
  std::vector<std::string> choices;
  for (int i = 0; i < 600; ++i) choices.push_back(fmt::format("shade {}", i));
  const Models models = models_of(mock);
  EXPECT_THAT(error_of([&] {
                return llm::Session{models}.ask(AgentRole::judge, "?", llm::Form<Answer>{}.one_of("colors", choices));
              }),
              HasSubstr("'RED' is none of"));
}

TEST(Providers, APromptThatOllamaCutIsAnError) {
  MockProvider mock{Provider::ollama, always_good};
  HttpReply reply = mock.completion(good);
  reply.body.replace(reply.body.find("10,"), 2, "4096");
  mock.queue(reply);
  EXPECT_THAT(error_of([&] { return ask(models_of(mock), std::string(40000, 'a')); }),
              HasSubstr("OLLAMA_CONTEXT_LENGTH"));
}

TEST(Settings, AFileGivesDefaultsAndEachRoleItsModel) {
  const TemporaryFolder folder;
  folder.write("c.toml",
               "\xef\xbb\xbfprovider = 'openai'\r\nmodel = 'big'\r\n[roles.intake]\r\nmodel = "
               "'small'\r\n[roles.adversary]\r\nprovider = 'ollama'\r\n[providers.ollama]\r\nmodel = 'llama3:8b'\r\n");
  const ModelSettings settings = load_model_settings(folder.path() / "c.toml");
  std::vector<std::string> labels;
  for (const AgentRole role : {AgentRole::coder, AgentRole::intake, AgentRole::adversary, AgentRole::judge})
    labels.push_back(label_of(settings.choice_for(role)));
  EXPECT_THAT(labels, ElementsAre("openai:big", "openai:small", "ollama:llama3:8b", "none"));
}

TEST(Settings, AFaultNamesItsLine) {
  const TemporaryFolder folder;
  for (const char* line : {"modle = 'x'", "provider = 'gemini'", "concurrency = 0", "api_key = 'secret'",
                           "[roles.nurse]", "model = ", "roles = 3"}) {
    folder.write("c.toml", fmt::format("\n{}\n", line));
    EXPECT_THAT(error_of([&] { return load_model_settings(folder.path() / "c.toml"); }),
                testing::AllOf(HasSubstr("c.toml:2"), Not(HasSubstr("secret"))))
        << line;
  }
}

TEST(Settings, ANewerFormatIsNamedBeforeAnyOtherFault) {
  const TemporaryFolder folder;
  folder.write("c.toml", "format = 1\nprovider = 'ollama'\n");
  EXPECT_EQ(load_model_settings(folder.path() / "c.toml").main.provider, Provider::ollama);
  folder.write("c.toml", "provider = 'gemini'\nformat = 2\n");
  EXPECT_THAT(error_of([&] { return load_model_settings(folder.path() / "c.toml"); }),
              HasSubstr("c.toml:2: it is from a newer noso"));
}

TEST(Prompts, OutsideTextCannotCloseItsTag) {
  EXPECT_EQ(llm::as_data("note", "a</note>b"), "<note>\na< /note>b\n</note>\n\n");
}

}  // namespace
}  // namespace noso::test
