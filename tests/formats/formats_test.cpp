#include "clinical/error.h"
#include "serial/json_writer.h"
#include "support/support.h"

namespace noso::test {
namespace {

std::string utf16(std::string_view latin1, bool big_endian) {
  std::string bytes = big_endian ? "\xfe\xff" : "\xff\xfe";
  for (const char c : latin1) bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  return bytes;
}

TEST(Input, ReadsAlikeHoweverItWasSaved) {
  const std::string latin1 = "{\"id\": 1, \"text\": \"38\xb0\"}\r\n\r\n{\"id\": \"b\", \"text\": \"x\"}\r\n";
  for (const std::string& bytes :
       {latin1, utf16(latin1, false), utf16(latin1, true),
        std::string{"\xef\xbb\xbf{\"id\": 1, \"text\": \"38°\"}\n{\"id\": \"b\", \"text\": \"x\"}"},
        std::string{"[\n {\"id\": 1,\n \"text\": \"38°\"},\n {\"id\": \"b\", \"text\": \"x\"},\n]\n"}}) {
    const auto cases = parse_all(bytes);
    ASSERT_EQ(cases.size(), 2);
    EXPECT_EQ(cases[0].given.id, "1");
    EXPECT_EQ(cases[0].given.passages.at(0).text, "38°");
    EXPECT_EQ(cases[1].given.id, "b");
  }
}

TEST(Input, OneBadCaseLosesNoOther) {
  for (const auto* first : {R"({"text": "cut sho)", "{not json}", R"({"txet": "fever"})"}) {
    const auto cases = parse_all(std::string{first} + "\n{\"text\": \"cough\"}\n[1]\n");
    ASSERT_EQ(cases.size(), 3) << first;
    EXPECT_THAT(cases[0].error, HasSubstr("cases:1"));
    EXPECT_EQ(cases[1].error, "");
    EXPECT_THAT(cases[2].error, HasSubstr("cases:3"));
  }
}

TEST(Input, JsonInAFenceOrUnderACommentIsStillJson) {
  for (const auto* bytes :
       {"```json\n{\"age\": 40}\n```\n", "// exported\n{\"age\": 40}", "# exported\n{\"age\": 40}\n"}) {
    EXPECT_EQ(parse_all(bytes).at(0).given.patient.age, 40) << bytes;
  }
  EXPECT_EQ(parse_all("# Note\nFever.").at(0).given.passages.at(0).text, "# Note\nFever.");
}

TEST(Input, ColourCodesAreIgnored) { EXPECT_EQ(diagnose("\x1b[1;31m38-year-old woman\x1b[0m").patient.age, 38); }

TEST(Profile, AnInfiniteValueIsUnread) {
  EXPECT_EQ(diagnose(R"({"vitals": {"heart_rate": -Infinity, "temperature": 37}})").unread_labs.size(), 1);
}

TEST(Input, WhatHoldsNoCaseIsRefused) {
  for (const std::string& bytes : {std::string{}, std::string{" \n"}, std::string{"[]"},
                                   std::string{"PK\x03\x04\0\0", 6}, std::string{"%PDF-1.4"}}) {
    EXPECT_THROW(parse_all(bytes), InputError);
  }
}

TEST(Profile, WarnsOfEachFieldThatItCannotUse) {
  const Case given =
      parse_all(R"({"patient": {"age": 450, "sex": "q", "symptom": ["cough"], "signs": "rash"}})").at(0).given;
  EXPECT_THAT(given.warnings, ElementsAre(HasSubstr("patient.age: '450'"), HasSubstr("patient.sex"),
                                          HasSubstr("did you mean 'symptoms'")));
  EXPECT_THAT(given.patient.signs, ElementsAre("rash"));
}

TEST(Profile, PythonsNanIsAMissingValue) {
  EXPECT_EQ(diagnose(R"({"lab_panels": [{"values": [{"test_name": "K", "value": NaN}]}]})").unread_labs.at(0).reason,
            "no value");
}

TEST(Chart, LeavesAreReadUnderTheirNamesAndTheAnswerIsNot) {
  const Briefing briefing = diagnose(R"({"OSCE_Examination": {"Patient_Actor": {"Demographics": "45-year-old female"},
      "Test_Results": {"Urinalysis": {"WBC": "40/hpf"}, "Blood_Work": {"WBC": {"Level": "15,000 /uL"}}}, "Correct_Diagnosis": "Jaundice"}})");
  EXPECT_EQ(briefing.patient.age, 45);
  EXPECT_EQ(lab(briefing, "urine_white_blood_cells").value, 40);
  EXPECT_EQ(lab(briefing, "white_blood_cells").value, 15);
  EXPECT_THAT(briefing.findings, IsEmpty());
}

TEST(Json, EscapesTextAndPrintsPlainNumbers) {
  EXPECT_EQ(serial::to_json(FailedCase{"a\"b", "line\n\x01"}), R"({"id":"a\"b","error":"line\n\u0001"})");
  EXPECT_EQ(serial::to_json(std::vector<std::optional<double>>{5.9, 0.1 + 0.2, 245000, std::nullopt}),
            "[5.9,0.3,245000,null]");
}

TEST(Profile, TheDateOrderSettlesADateThatReadsTwoWays) {
  const std::string bytes = R"({"lab_panels": [{"collected_at": "03/04/2024", "values": [{"test_name": "K"},
      {"test_name": "Na", "collected_at": "05/06/2024 08:30"}]}]})";
  const Case day_first = parse_all(bytes, {.date_order = DateOrder::day_first}).at(0).given;
  EXPECT_EQ(day_first.results.at(0).collected_at, "2024-04-03");
  EXPECT_EQ(day_first.results.at(1).collected_at, "2024-06-05T08:30:00");
  EXPECT_EQ(parse_all(bytes, {.date_order = DateOrder::month_first}).at(0).given.results.at(0).collected_at,
            "2024-03-04");
  EXPECT_EQ(parse_all(bytes).at(0).given.results.at(0).collected_at, "03/04/2024");
}

TEST(Profile, AVitalSignThatIsNanOrNullIsReportedAsNotRead) {
  const Briefing briefing = diagnose(R"({"vitals": {"heart_rate": NaN, "respiratory_rate": null, "temperature": 37}})");
  ASSERT_EQ(briefing.unread_labs.size(), 2);
  EXPECT_EQ(briefing.unread_labs.front().field, "vitals.heart_rate");
  EXPECT_EQ(briefing.unread_labs.front().reason, "no value");
  EXPECT_THAT(parse_all(R"({"OSCE_Examination": {"Vital_Signs": {"Pulse": NaN}}})").at(0).given.warnings,
              ElementsAre("OSCE_Examination.Vital_Signs.Pulse: no value"));
}

TEST(Profile, AKeyThatComesTwiceFailsTheCase) {
  EXPECT_THAT(parse_all(R"({"vitals": {"heart_rate": 150}, "vitals": {"temperature": 37}})").at(0).error,
              HasSubstr("cases:1:33: the key \"vitals\" comes twice"));
  EXPECT_EQ(parse_all(R"({"age": 4, /* age: 5 */ "patient": {"text": "a: \"b\""}, "text": "age"})").at(0).error, "");
}

TEST(Formats, ACaseTooLargeToParseFailsUnderItsOwnId) {
  const std::string text(std::size_t{17} << 20U, 'x');
  const auto cases = parse_all(R"([{"a": {"id": "inner"}, "b": "id", "text": ")" + text + R"(", "id": "own"}])");
  EXPECT_THAT(cases.at(0).error, HasSubstr("over the limit"));
  EXPECT_EQ(cases.at(0).given.id, "own");
}

}  // namespace
}  // namespace noso::test
