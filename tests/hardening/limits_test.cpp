#include "clinical/limits.h"

#include <fmt/format.h>

#include "support/command.h"
#include "support/loopback_server.h"
#include "support/packing.h"
#include "support/support.h"

namespace noso::test {
namespace {

using limits::megabyte;

std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  for (std::size_t i = 0; i < times; ++i) all += text;
  return all;
}

class Limits : public testing::Test {
 protected:
  // Under caps on memory and processor time. `source` is a shell command that writes standard input.
  [[nodiscard]] Outcome capped(const std::string& arguments, const std::string& source = "true") const {
    // A sanitizer reserves terabytes, and is many times slower.
    const std::string caps =
        NOSO_SANITIZED ? "ulimit -t 200" : fmt::format("ulimit -t 10; ulimit -d {}", memory_mb * 1000);
    folder.write("capped", fmt::format("{{ {}; }} 2>/dev/null | {{ {}; \"$@\"; }}", source, caps));
    return run(arguments, "", "/bin/sh " + path("capped"));
  }

  [[nodiscard]] std::string path(const std::string& name) const { return (folder.path() / name).string(); }
  [[nodiscard]] std::string file(const std::string& name, const std::string& bytes) const {
    folder.write(name, bytes);
    return path(name);
  }
  [[nodiscard]] Outcome diagnosed(const std::string& bytes, const std::string& name = "input") const {
    return capped("diagnose --threads 1 --format jsonl " + file(name, bytes));
  }
  [[nodiscard]] Outcome overlaid(const std::string& yaml) const {
    return capped("diagnose examples/anemia.txt --threads 1 --knowledge " + file("site.yaml", yaml));
  }

  static void expect_refusal(const Outcome& outcome, const std::string& cause, int status = 2) {
    EXPECT_EQ(outcome.status, status) << cause;
    EXPECT_THAT(outcome.err.substr(0, 2000), HasSubstr(cause));
  }

  static std::string workbook_of(const std::string& rows, const std::string& strings = "") {
    return zipped({{"xl/workbook.xml", R"(<w><sheets><sheet name="S" r:id="a"/></sheets></w>)"},
                   {"xl/_rels/workbook.xml.rels", R"(<Rs><R Id="a" Target="s.xml"/></Rs>)"},
                   {"xl/sharedStrings.xml", "<sst><si><t>Hgb</t></si>" + strings + "</sst>"},
                   {"xl/s.xml", R"(<w><row><c t="s"><v>0</v></c></row>)" + rows + "</w>"}});
  }

  TemporaryFolder folder;
  std::size_t memory_mb = 400;
};

TEST_F(Limits, AnEndlessInputIsRefused) {
  expect_refusal(capped("diagnose -", "yes fever and cough"), "the note is over the limit of 2 MB");
  expect_refusal(capped("code -", "yes | tr -d '\\n'"), "the note is over the limit of 2 MB");
  expect_refusal(capped("screen - --threads 1", R"(printf 'id,Hgb,K\n1,12,4\n2,13,"'; yes)"),
                 "the row is over the limit of 16 MB");
  for (const std::string flag : {"--config", "--system-prompt-file"})
    expect_refusal(capped("code examples/discharge.txt " + flag + " /dev/zero"), "/dev/zero: it is over the limit of");
  memory_mb = 1200;
  expect_refusal(capped("diagnose -", R"(echo '['; yes '{"text": "fever"},')"), "256 MB; split it");
  expect_refusal(capped("icd import /dev/zero"), "/dev/zero: it is over the limit of 256 MB");
}

TEST_F(Limits, TablesAndJsonLinesStreamPastTheLimitOnWhatIsHeld) {
  memory_mb = 200;
  const std::string filler(100'000, ' ');
  const auto lines = [&](const std::string& line) {
    return fmt::format("yes \"$(cat {})\" | head -n 2700", file("line", line));
  };
  const Outcome cases = capped("inspect - --format jsonl", lines(R"({"age": 40)" + filler + "}"));
  EXPECT_THAT(cases.out, HasSubstr(R"("cases":2700)")) << cases.err;
  const Outcome rows = capped("screen - --threads 1 --format csv", "echo id,Hgb,K; " + lines("1,12," + filler + "4"));
  EXPECT_EQ(std::ranges::count(rows.out, '\n'), 2701) << rows.err;
}

TEST_F(Limits, WhatUnpacksWithoutEndIsRefused) {
  const std::string bomb = repeated(gzipped(std::string(10 * megabyte, ' ')), 1000);
  expect_refusal(diagnosed(bomb), "400 times its packed size");
  expect_refusal(capped("icd import " + file("release.gz", bomb)), "400 times its packed size");
  expect_refusal(diagnosed(workbook_of(repeated(std::string(100'000, ' ') + "<a/>", 340))),
                 "400 times its packed size");
  const std::string long_text = "<si><t>" + std::string(100'000, 'x') + "</t></si>";
  expect_refusal(diagnosed(workbook_of("<row>" + repeated(R"(<c t="s"><v>1</v></c>)", 10'000) + "</row>", long_text)),
                 "a row of the workbook is over the limit of 16 MB");
  expect_refusal(diagnosed(workbook_of(repeated(R"(<row><c t="s"><v>1</v></c></row>)", 10'000), long_text)),
                 "400 times its packed size");
}

TEST_F(Limits, ATableIsNoLargerThanExcelAllows) {
  expect_refusal(diagnosed(workbook_of(R"(<row r="4000000000"><c><v>1</v></c></row>)")), "1,048,576 rows");
  expect_refusal(diagnosed(workbook_of(R"(<row><c r="AAAA2"><v>1</v></c></row>)")), "16,384 columns");
  expect_refusal(diagnosed("id,Hgb" + repeated(",x", 20'000) + "\n1,12\n", "wide.csv"), "16,384 columns");
  const Outcome outcome = diagnosed("id,Hgb\n1,12\n2,13\n3" + repeated(",1", 7'000'000) + "\n4,14\n", "row.csv");
  expect_refusal(outcome, "line 4: the row is over the limit of 16,384 columns", 1);
  EXPECT_THAT(outcome.out, HasSubstr(R"({"id":"4")"));
}

TEST_F(Limits, XmlIsNeitherDeepNorExpanded) {
  const std::string deep = repeated("<a>", 100'000) + repeated("</a>", 100'000);
  const std::string entities = R"(<!DOCTYPE a [<!ENTITY b "bb"><!ENTITY c "&b;&b;">]>)";
  const auto imported = [&](const std::string& xml) { return capped("icd import " + file("tabular.xml", xml)); };
  expect_refusal(imported("<ICD10CM.tabular>" + deep + "</ICD10CM.tabular>"), "100 levels of XML");
  expect_refusal(imported(entities + "<ICD10CM.tabular>&c;</ICD10CM.tabular>"), "declares entities");
  expect_refusal(imported("<ICD10CM.tabular>" + repeated("<a/>", 5'000'000)), "4,000,000 XML tags");
  expect_refusal(diagnosed(workbook_of("<row>" + deep + "</row>")), "100 levels of XML");
  expect_refusal(diagnosed(workbook_of("", entities)), "declares entities");
}

TEST_F(Limits, ACaseThatIsTooLargeFailsAlone) {
  const std::string long_name(megabyte, 'x');
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"({"text": )" + repeated("[", 100'000) + repeated("]", 100'000) + "}", "100 levels of JSON"},
      {R"({"text": ")" + std::string(17 * megabyte, 'x') + "\"}", "the case is over the limit of 16 MB"},
      {R"({"text": ")" + std::string(5 * megabyte, 'x') + "\"}", "its text is over the limit of 2 MB"},
      {R"({"symptoms": [)" + repeated("NaN,", 500'000) + "1]}", "100,000 results and other entries"},
      {R"({"OSCE_Examination": {")" + long_name + "\": [" + repeated("1,", 90'000) + "1]}}", "limit of 32 MB"},
      {R"({"lab_panels": {"collected_at": ")" + long_name + R"(", "values": [)" + repeated("{},", 90'000) + "{}]}}",
       "limit of 32 MB"}};
  for (const auto& [line, cause] : cases) {
    const Outcome outcome = diagnosed("{\"text\": \"fever\"}\n" + line + "\n{\"id\": \"last\", \"text\": \"cough\"}\n");
    expect_refusal(outcome, cause, 1);
    EXPECT_THAT(outcome.err, HasSubstr("input:2:"));
    EXPECT_THAT(outcome.out, HasSubstr(R"({"id":"last")"));
  }
  const Outcome rows = diagnosed("id,test,value\n" + repeated("a,K,4\n", 100'001) + "b,K,4\n", "long.csv");
  expect_refusal(rows, "case a: it is over the limit of 100,000 rows", 1);
  EXPECT_THAT(rows.out, HasSubstr(R"({"id":"b")"));
}

TEST_F(Limits, Hl7AndFhirAreCounted) {
  const std::string header = "MSH|^~\\&|LAB\rPID|1||7\r";
  expect_refusal(diagnosed(header + "OBX|1|ST|K||" + std::string(20 * megabyte, '^')),
                 "100,000 delimiters in segment 3");
  expect_refusal(diagnosed(header + repeated("OBX|1|NM|K||4|mmol/L|||||F\r", 6000)), "5,000 results of one test");
  expect_refusal(diagnosed(R"({"resourceType": "Bundle", "entry": [)" + repeated("0,", 21'000'000) + "0]}"),
                 "20,000,000 JSON values");
  std::string chain;
  for (int i = 0; i < 20'000; ++i)
    chain +=
        fmt::format(R"({{"resourceType": "Observation", "id": "{}", "hasMember": [{{"reference": "Observation/{}"}}]}})"
                    "\n",
                    i, i + 1);
  expect_refusal(diagnosed(chain), "100 panels within each other");
}

TEST_F(Limits, WhatIsOddButWithinThemIsReadUnderTheSameCaps) {
  EXPECT_EQ(diagnosed("id,test,value\na," + repeated("a (", 100'000) + ",1\n", "name.csv").status, 0);
  std::string cancelled = "MSH|^~\\&|LAB\rPID|1||7\rOBR|1|o||B\r";
  for (int i = 0; i < 30'000; ++i) cancelled += fmt::format("OBX|1|NM|K{}||4|mmol/L|||||F\r", i);
  EXPECT_EQ(diagnosed(cancelled + repeated("OBR|1|o||B" + std::string(21, '|') + "X\r", 30'000)).status, 0);
}

TEST_F(Limits, AnOverlayCannotGrowByItsAliases) {
  std::string laughs = "format: 1\na0: &a0 [x, x, x, x, x, x, x, x, x]\n";
  for (int i = 1; i < 10; ++i)
    laughs += fmt::format("a{0}: &a{0} [{1}x]\n", i, repeated(fmt::format("*a{}, ", i - 1), 9));
  expect_refusal(overlaid(laughs), "site.yaml:8: it is over the limit of 1,000,000 YAML values");
  expect_refusal(overlaid("a: &a " + std::string(megabyte, 'x') + "\nb: [" + repeated("*a, ", 10'000) + "]"),
                 "limit of 16 MB");
  expect_refusal(overlaid("a: &a [*a]"), "within its own anchor");
  expect_refusal(overlaid("a: " + repeated("[", 100'000)), "12 levels of YAML");
  expect_refusal(overlaid(std::string(5 * megabyte, '#')), "limit of 4 MB");
  expect_refusal(overlaid(", format: 1"), "site.yaml:1: a stray comma");
  expect_refusal(overlaid("format: 1\nratios: {AST/ALT: {formula: '" + repeated("(", 1000) + "'}}"), "100 levels");
}

TEST_F(Limits, SettingsSkillsAndClaimsAreSmall) {
  const std::string coded = "code examples/discharge.txt --config ";
  expect_refusal(capped(coded + file("deep.toml", "a" + repeated(".a", 7900) + " = 1")), "'a' is unknown");
  expect_refusal(capped(coded + file("deep.toml", "a = " + repeated("[", 15'000))), "not valid TOML");
  const std::string worked_up = "workup examples/chart.json --skills " + path("");
  std::filesystem::create_directory(path("tracker"));
  folder.write("tracker/SKILL.md", std::string(2 * megabyte, 'x'));
  expect_refusal(capped(worked_up), "SKILL.md: it is over the limit of 1 MB");
  folder.write("tracker/SKILL.md", "---\nthresholds: " + repeated("[", 100'000) + "\n---\n");
  expect_refusal(capped(worked_up), "SKILL.md:2: ");
  expect_refusal(
      capped("verify examples/kidney_injury.json --claims " + file("claims.json", std::string(2 * megabyte, ' '))),
      "claims.json: it is over the limit of 1 MB");
}

TEST_F(Limits, AServersAnswerIsBounded) {
  const auto asking = [&](const HttpReply& reply) {
    const LoopbackServer server{[&](const HttpRequest&) { return reply; }};
    return capped("code examples/discharge.txt --provider vllm --model m --threads 1 --base-url " + server.url());
  };
  expect_refusal(asking({.body = std::string(33 * megabyte, ' ')}), "its answer is over the limit of 32 MB", 1);
  HttpReply many_headers;
  for (int i = 0; i < 2000; ++i) many_headers.headers[fmt::format("x-{}", i)] = "1";
  expect_refusal(asking(many_headers), "1,000 headers", 1);
  const LoopbackServer pubmed{[](const HttpRequest&) {
    return HttpReply{.body = "<PubmedArticleSet>" + repeated("<a>", 100'000) + repeated("</a>", 100'000) +
                             "</PubmedArticleSet>"};
  }};
  const Outcome checked =
      capped(fmt::format("verify examples/kidney_injury.json --claims {} --literature --format json --config {}",
                         file("claims.json", R"({"summary": "See PMID 12345678."})"),
                         file("pubmed.toml", fmt::format("literature.url = '{}'", pubmed.url()))));
  EXPECT_THAT(checked.out, HasSubstr("100 levels of XML")) << checked.err;
}

}  // namespace
}  // namespace noso::test
