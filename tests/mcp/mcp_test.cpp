#include <fmt/format.h>

#include <sstream>

#include "clinical/strings.h"
#include "mcp/protocol.h"
#include "serial/access.h"
#include "support/support.h"

namespace noso::test {
namespace {

using boost::json::value;

api::Host& host() {
  static api::Host made{Engine{}, {}, {}};
  return made;
}

std::string message(const std::string& method, const std::string& params = "") {
  return fmt::format(R"({{"jsonrpc": "2.0", "id": 0, "method": "{}", "params": {{{}}}}})", method, params);
}

std::string envelope(const std::string& version = "2026-07-28") {
  return fmt::format(
      R"("_meta": {{"io.modelcontextprotocol/protocolVersion": "{}", "io.modelcontextprotocol/clientCapabilities": {{}}}})",
      version);
}

value reply_to(const std::string& text) { return serial::parse_or_null(mcp::answer(text, host()).body); }

// Its structured result, or the text of its error.
value tool(const std::string& name, const std::string& arguments) {
  const value result =
      reply_to(message("tools/call", fmt::format(R"("name": "{}", "arguments": {})", name, arguments))).at("result");
  return result.as_object().contains("isError") ? result.at_pointer("/content/0/text") : result.at("structuredContent");
}

std::string tool_text(const std::string& name, const std::string& arguments) {
  return serial::text_of(tool(name, arguments));
}

TEST(Mcp, TheHandshakeAgreesOnAVersion) {
  EXPECT_EQ(reply_to(message("initialize", R"("protocolVersion": "2024-11-05")")).at_pointer("/result/protocolVersion"),
            "2024-11-05");
  EXPECT_EQ(reply_to(message("initialize", R"("protocolVersion": "1999")")).at_pointer("/result/protocolVersion"),
            "2025-11-25");
  EXPECT_EQ(mcp::answer(message("ping"), host()).body, R"({"jsonrpc":"2.0","id":0,"result":{}})");
  EXPECT_EQ(reply_to("[" + message("ping") + R"(, {"jsonrpc": "2.0", "method": "x"}])").as_array().size(), 1);
}

TEST(Mcp, WithNoHandshakeEachRequestStandsAlone) {
  EXPECT_EQ(reply_to(message("server/discover", envelope())).at_pointer("/result/supportedVersions/0"), "2026-07-28");
  EXPECT_EQ(reply_to(message("tools/list", envelope())).at_pointer("/result/resultType"), "complete");
  EXPECT_EQ(reply_to(message("tools/list", envelope("2099"))).at_pointer("/error/data/requested"), "2099");
  EXPECT_EQ(reply_to(message("server/discover")).at_pointer("/error/code"), -32602);
  const auto over_http = [](const std::string& method, const mcp::Headers& headers) {
    return mcp::answer(message(method, envelope()), host(), &headers);
  };
  EXPECT_EQ(over_http("tools/list", {"2026-07-28", "tools/list"}).status, 200);
  EXPECT_THAT(over_http("tools/list", {"2026-07-28"}).body, HasSubstr("-32020"));
  EXPECT_THAT(over_http("tools/list", {"", "tools/list"}).body, HasSubstr("-32020"));
  EXPECT_EQ(over_http("ping", {"2026-07-28", "ping"}).status, 404);
}

TEST(Mcp, EachLineIsAnsweredButANotificationAndBadOnesEndNothing) {
  std::istringstream input{"nonsense\r\n\n{\"jsonrpc\": \"2.0\", \"method\": \"notifications/x\"}\n7\n" +
                           message("nothing") + "\n" + message("tools/call", R"("name": "nothing")")};
  std::vector<value> codes;
  mcp::serve(
      input, [&](std::string_view line) { codes.push_back(serial::parse_or_null(line).at_pointer("/error/code")); },
      host());
  EXPECT_THAT(codes, ElementsAre(-32700, -32600, -32601, -32602));
}

TEST(McpTools, LabsAreLookedUpAndANearNameIsOnlySuggested) {
  EXPECT_EQ(tool("lookup_reference_range", R"({"test_name": "Hb", "age": 30, "sex": "Female"})").at("reference_low"),
            12);
  EXPECT_EQ(tool("identify_lab_test", R"({"name_or_code": "2823-3"})").at_pointer("/tests/0/test_name"), "potassium");
  EXPECT_EQ(tool("identify_lab_test", R"({"name_or_code": "ferr"})").at("exact"), false);
  EXPECT_THAT(tool_text("lookup_reference_range", R"({"test_name": "feritin"})"), HasSubstr("did you mean ferritin"));
  EXPECT_EQ(tool("explain_lab_value", R"({"test_name": "K", "value": 7.1})").at("interpretation"),
            "Potassium is critically high");
  EXPECT_THAT(tool_text("explain_lab_value", R"({"test_name": "calcium", "value": 3.1})"),
              HasSubstr("mg/dL or mmol/L"));
  EXPECT_THAT(tool_text("explain_lab_value", R"({"test_name": "calcium"})"), HasSubstr("'value' is missing"));
}

TEST(McpTools, DiseasesAreLookedUp) {
  EXPECT_EQ(tool("get_disease_lab_pattern", R"({"disease": "hypothyroidism"})").at_pointer("/pattern/0/direction"),
            "increased");
  EXPECT_THAT(tool_text("get_illness_script", R"({"disease": "Gout"})"), HasSubstr("podagra"));
  EXPECT_EQ(tool("search_by_findings", R"({"findings": ["podagra", "uric acid 11 mg/dL"]})")
                .at_pointer("/engine_hypotheses/0/disease"),
            "gout");
  const value ratio = tool("get_likelihood_ratio", R"({"finding": "tsh_elevated", "disease": "hypothyroidism"})");
  EXPECT_GT(ratio.at("lr_positive").to_number<double>(), 5);
  EXPECT_LT(ratio.at("lr_negative").to_number<double>(), 0.5);
  EXPECT_TRUE(
      tool("get_likelihood_ratio", R"({"finding": "sneezing", "disease": "gout"})").at("lr_positive").is_null());
  const value check = tool("check_diagnostic_criteria", R"({"disease": "systemic lupus erythematosus",
      "findings": ["malar_rash", "ANA 1:640", "arthritis", "no fever", "flux"]})");
  EXPECT_EQ(check.at_pointer("/criteria/0/verdict"), "met");
  EXPECT_EQ(check.at_pointer("/typical_absent/0"), "fever");
  EXPECT_EQ(check.at_pointer("/not_read/0"), "flux");
}

TEST(McpTools, ADigestIsShortYetKeepsWhatIsCriticalOrUnread) {
  const std::string text = tool_text("diagnose", R"({"text": "70M, weakness. Potassium 7.1 mmol/L. Calcium 3.1."})");
  EXPECT_THAT(text, testing::AllOf(HasSubstr("Potassium 7.1 mEq/L, critically high"),
                                   HasSubstr(R"("not_read":["Calcium 3.1: no unit)"), Not(HasSubstr("70M"))));
  EXPECT_LT(text.size(), 5000);
  for (const char* field : {"posterior_probability", "engine_recommended_tests", "expected_information_gain"})
    EXPECT_THAT(text, HasSubstr(field));
  EXPECT_EQ(tool("code_note", R"({"text": "Essential hypertension."})").at_pointer("/codes/0/code"), "I10");
  EXPECT_EQ(tool("search_icd_codes", R"({"query": "essential hypertension"})").at_pointer("/results/0/code"), "I10");
  EXPECT_EQ(
      tool(
          "verify_claims",
          R"({"text": "Potassium 7.1 mmol/L", "claims": {"lab_claims": [{"test_name": "K", "interpretation": "normal"}]}})")
          .at_pointer("/verification_result/overall_consistent"),
      false);
}

TEST(Plugin, NamesOnlyToolsThatExist) {
  const std::string listed = mcp::answer(message("tools/list"), host()).body;
  constexpr std::string_view prefix = "mcp__plugin_noso_noso__";
  std::size_t named = 0;
  for (const auto& entry : std::filesystem::directory_iterator{NOSO_ROOT "/plugin/agents"}) {
    for (const std::string& word : codes_in(std::vector{read_file(entry.path())})) {
      if (!word.starts_with(prefix)) continue;
      EXPECT_THAT(listed, HasSubstr(fmt::format(R"("name":"{}")", word.substr(prefix.size()))));
      ++named;
    }
  }
  EXPECT_GT(named, 10);
}

}  // namespace
}  // namespace noso::test
