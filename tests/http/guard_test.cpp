#include "http/guard.h"

#include <future>

#include "http/served.h"

namespace noso::test {
namespace {

TEST(Guard, OnlyItsOwnNamesAndListedSitesAreLetIn) {
  const Served server{{.hosts = {"noso.test"}, .origins = {"https://ehr.test"}}};
  const auto status = [&](const Served::Headers& headers) { return server.send("/api/settings", {}, headers).status; };
  for (const auto* host : {"localhost:1", "[::1]:1", "NOSO.test"}) EXPECT_EQ(status({{"Host", host}}), 200) << host;
  for (const auto* host : {"other.test", "127.0.0.1.other.test", "other.test@localhost", "192.0.2.1"})
    EXPECT_EQ(status({{"Host", host}}), 403) << host;
  for (const auto* origin : {"https://other.test", "null", "http://localhost:1"})
    EXPECT_EQ(status({{"Origin", origin}}), 403) << origin;
  EXPECT_EQ(status({{"Host", "localhost:5"}, {"Origin", "http://localhost:5"}}), 200);
  EXPECT_EQ(server.send("/health", {}, {{"Origin", "https://ehr.test"}}).header("access-control-allow-origin"),
            "https://ehr.test");
}

TEST(Guard, ATokenIsNeededBeyondLoopbackAndThenForAllButThePage) {
  EXPECT_THAT(error_of([] { http::check_settings({.address = "0.0.0.0"}); }), HasSubstr("needs a token"));
  EXPECT_THAT(error_of([] { http::check_settings({.token = "short"}); }), HasSubstr("16 characters"));
  const Served server{{.token = "a-token-for-tests"}};
  EXPECT_EQ(server.send("/").status, 200);
  for (const auto* path : {"/api/runs", "/mcp", "/cds-services"}) EXPECT_EQ(server.send(path).status, 401);
  EXPECT_EQ(server.send("/api/runs", {}, {{"Authorization", "Bearer a-token-for-testz"}}).status, 401);
  EXPECT_EQ(server.send("/api/runs", {}, {{"Authorization", "Bearer a-token-for-tests"}}).status, 200);
}

TEST(Guard, SizeAndTimeAreLimited) {
  const Served server{{.max_body_mib = 1, .request_timeout = 0.5}};
  EXPECT_THAT(server.exchange("POST /api/diagnose HTTP/1.1\r\nHost: localhost\r\nContent-Length: 2000000\r\n\r\n"),
              HasSubstr(" 413 "));
  EXPECT_THAT(server.exchange("POST /mcp HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\nffffff\r\n"),
              HasSubstr(" 413 "));
  EXPECT_THAT(server.exchange("GET / HTTP/1.1\r\nX: " + std::string(40'000, 'x')), HasSubstr(" 431 "));
  EXPECT_THAT(server.exchange("GET / HTTP/1.1\r\nHo"), HasSubstr(" 408 "));
  EXPECT_THAT(server.exchange("hello\r\n\r\n"), HasSubstr(" 400 "));
  EXPECT_EQ(server.exchange(""), "");
}

TEST(Guard, AConnectionBeyondTheLimitIsToldSo) {
  std::promise<void> answered;
  Served server{{.max_connections = 1, .log = [&](const std::string&) { answered.set_value(); }}};
  auto kept_open = std::async([&] { return server.exchange("GET /health HTTP/1.1\r\nHost: localhost\r\n\r\n"); });
  answered.get_future().wait();
  EXPECT_THAT(server.exchange(""), HasSubstr(" 503 "));
  server.stop();
  EXPECT_THAT(kept_open.get(), HasSubstr(" 200 "));
}

TEST(Guard, TheLogHoldsNothingThatAClientWrote) {
  std::string log;
  Served server{{.log = [&](const std::string& line) { log += line; }}};
  static_cast<void>(server.send("/api/kb/diseases/secret?secret=1"));
  static_cast<void>(server.send("/secret", "secret"));
  server.stop();
  EXPECT_THAT(log, testing::AllOf(HasSubstr("get_disease 400"), Not(HasSubstr("secret"))));
}

}  // namespace
}  // namespace noso::test
