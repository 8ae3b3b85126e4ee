#include <fmt/format.h>

#include "clinical/strings.h"
#include "icd/download.h"
#include "support/loopback_server.h"
#include "support/support.h"

namespace noso::test {
namespace {

// An invented release, with the traps of the real ones.
std::string tabular(int year) {
  return fmt::format(R"(<?xml version="1.0"?><ICD10CM.tabular><version>{}</version>
<chapter><name>1</name><desc>Things (C00-S99)</desc>
<section id="C00-S99"><desc>An umbrella (C00-S99)</desc></section>
<section id="C43-C44"><desc>Skin (C43-C44)</desc>
<diag><name>C43</name><desc>First</desc></diag><diag><name>C4A</name><desc>Second</desc></diag>
<diag><name>C44</name><desc>Third</desc></diag></section>
<section id="S00-S09"><desc>Head (S00-S09)</desc>
<diag><name>S06</name><desc>Bump</desc><excludes1><note>skin (C43-C44)</note></excludes1>
<sevenChrDef><extension char="A">initial encounter</extension><extension char="D">subsequent encounter</extension></sevenChrDef>
<diag><name>S06.1</name><desc>Wobbly bump</desc></diag>
<diag><name>S06.2</name><desc>Hard bump</desc><sevenChrDef><extension char="S">sequela</extension></sevenChrDef></diag>
</diag></section></chapter></ICD10CM.tabular>)",
                     year);
}

constexpr auto alphabetic_index = R"(<ICD10CM.index><title>Index to Diseases</title><letter><title>K</title>
<mainTerm><title>Knockery<nemod>(mild)</nemod></title><code>S06.1-</code></mainTerm></letter></ICD10CM.index>)";

icd::ReleaseFiles files_of(std::initializer_list<std::string> parts) {
  icd::ReleaseFiles files;
  for (const std::string& part : parts) files.add(part, "part.xml");
  return files;
}

std::vector<CodeProblemKind> problems_of(const std::vector<std::string>& codes) {
  std::vector<CodeProblemKind> kinds;
  for (const CodeProblem& problem : Engine{}.coder().validate(codes).problems) kinds.push_back(problem.kind);
  return kinds;
}

TEST(Icd, TheNearestSeventhCharactersWinAndOnlyLeavesArePadded) {
  const icd::CodeSet codes = icd::compile_release(files_of({tabular(2021)}));
  std::vector<std::string> names;
  for (const icd::Code code : codes.billable_codes(0)) names.push_back(codes.name(code));
  EXPECT_THAT(names, ElementsAre("C43", "C4A", "C44", "S06.1XXA", "S06.1XXD", "S06.2XXS"));
  EXPECT_FALSE(codes.parse("S06.XXXA"));
}

TEST(Icd, ARangeGoesByTheListsOrderAndANoteIsInherited) {
  const std::vector<std::string> pair{"s061xxa", "C4A"};
  EXPECT_FALSE(icd::validate(pair, icd::compile_release(files_of({tabular(2021)}))).valid);
}

TEST(Icd, ValidationFindsEachKindOfProblem) {
  using enum CodeProblemKind;
  EXPECT_THAT(problems_of({"J20.9"}), IsEmpty());
  EXPECT_THAT(problems_of({"J20.9", "J209", "J99.99"}), ElementsAre(duplicate, unknown));
  for (const auto* code : {"N18.3", "S72.001"}) EXPECT_THAT(problems_of({code}), Contains(not_billable));
  EXPECT_THAT(problems_of({"E10.9", "E11.9"}), Contains(excludes1));
  EXPECT_THAT(problems_of({"E11.22"}), Contains(missing_companion));
  EXPECT_THAT(problems_of({"N18.31", "E11.22"}), Contains(sequence));
  EXPECT_THAT(problems_of({"S06.1X7D"}), Contains(unknown)) << "one who died has no later encounter";
}

TEST(Icd, ShowAndSearch) {
  const Engine engine;
  EXPECT_THAT(engine.coder().describe("e1122").notes, Contains(testing::Field(&CodeNote::from, "E11")));
  EXPECT_THAT(engine.coder().search("ankle sprain").at(0).code, testing::StartsWith("S93.4"));
  EXPECT_THAT(error_of([&] { return engine.coder().describe("E11.23"); }), HasSubstr("E11.22"));
}

TEST(Icd, TheDayPicksTheReleaseAndABrokenImportLeavesItInPlace) {
  const TemporaryFolder folder;
  const auto store = folder.path() / "store.db";
  EXPECT_EQ(Engine::import_release(files_of({tabular(2021), alphabetic_index}), "", store).billable_codes, 6);
  EXPECT_NE(error_of([&] { return Engine::import_release(files_of({tabular(2021).substr(0, 400)}), "", store); }), "");
  const Engine engine;
  const Coding old = engine.coder(store, "2021-03-01").code({"1", {}, {{"text", "Knockery."}}}).coding;
  EXPECT_EQ(old.release, "October 2020");
  EXPECT_EQ(old.codes.at(0).code, "S06.1XXA");
  EXPECT_THAT(old.warnings, IsEmpty());
  EXPECT_THAT(engine.coder(store, "2023-03-01").warnings(), ElementsAre(HasSubstr("no longer in force")));
  EXPECT_EQ(engine.coder(store, "2026-05-01").describe("I10").release, "April 2026");
}

TEST(Icd, UpdateLooksForTheZipInForce) {
  const LoopbackServer server{[](const HttpRequest& request) -> HttpReply {
    if (request.target == "/") return {200, R"(<A HREF="/2025/">a</A><A HREF="/2025-Update/">b</A>)"};
    if (request.target.ends_with("/")) return {200, R"(<a href="Codes.zip"></a><a href="table and index.zip"></a>)"};
    return request.target.ends_with("/table%20and%20index.zip") ? HttpReply{200, tabular(2025)} : HttpReply{404};
  }};
  const auto effective = [&](const char* day) {
    return icd::compile_release(icd::download_release(server.url(), day)).effective;
  };
  EXPECT_EQ(effective("2024-11-05"), "2024-10-01");
  EXPECT_EQ(effective("2025-06-01"), "2025-04-01");
  EXPECT_THAT(error_of([&] { return effective("2030-01-01"); }), HasSubstr("noso icd import"));
}

}  // namespace
}  // namespace noso::test
