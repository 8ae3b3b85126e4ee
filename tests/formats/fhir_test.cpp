#include <fmt/format.h>

#include "formats/risk_assessment.h"
#include "support/support.h"

namespace noso::test {
namespace {

std::string glucose(const std::string& id, const std::string& fields, const std::string& subject = "Patient/a") {
  return fmt::format(
      R"({{"resourceType":"Observation","id":"{}","subject":{{"reference":"{}"}},"effectiveDateTime":"2024-03-01",)"
      R"("code":{{"coding":[{{"system":"local","code":"9"}},{{"system":"http://loinc.org","code":"2345-7"}}]}},{}}})"
      "\n",
      id, subject, fields);
}

std::string amount(int value, const std::string& status = "final") {
  return fmt::format(R"("status":"{}","valueQuantity":{{"value":{},"unit":"mg/dL"}})", status, value);
}

TEST(Fhir, TheExampleBundleGivesItsPatientHistoryDrugsAndResults) {
  const Briefing briefing = diagnose(read_file(NOSO_ROOT "/examples/potassium.fhir.json"));
  EXPECT_EQ(briefing.patient.age, 74);
  EXPECT_THAT(briefing.patient.medical_history, ElementsAre("Chronic kidney disease"));
  EXPECT_THAT(briefing.patient.medications, ElementsAre("spironolactone"));
  EXPECT_NEAR(*lab(briefing, "creatinine").value, 2.376, 0.001);
  EXPECT_THAT(formats::to_risk_assessment(briefing, "Patient/b200"),
              testing::AllOf(HasSubstr(R"("subject":{"reference":"Patient/b200"})"), HasSubstr(R"("code":"E87.5")"),
                             HasSubstr("Critical: Potassium")));
}

TEST(Fhir, BulkLinesAreGroupedByPatientAndABadLineSpoilsNoOther) {
  const auto cases = parse_all(glucose("1", amount(90)) + glucose("2", amount(300), "Patient/b") + "{oops\n" +
                               glucose("3", amount(95)));
  ASSERT_EQ(cases.size(), 3);
  EXPECT_EQ(cases[0].given.results.size(), 2);
  EXPECT_EQ(cases[1].given.id, "b");
  EXPECT_THAT(cases[2].error, HasSubstr("cases:3"));
}

TEST(Fhir, StatusDecidesWhichResultHolds) {
  EXPECT_THAT(diagnose(glucose("1", amount(900, "entered-in-error"))).analyzed_labs, IsEmpty());
  for (const std::string& file : {glucose("1", amount(900)) + glucose("2", amount(90, "corrected")),
                                  glucose("2", amount(90, "amended")) + glucose("1", amount(900)),
                                  glucose("1", amount(900)) + glucose("1", amount(90)),
                                  glucose("2", amount(90)) + glucose("1", amount(900, "entered-in-error"))}) {
    const Briefing briefing = diagnose(file);
    EXPECT_EQ(lab(briefing, "glucose").value, 90) << file;
    EXPECT_EQ(briefing.unread_labs.size(), 1);
  }
  EXPECT_EQ(diagnose(glucose("1", amount(90)) + glucose("1", amount(90))).analyzed_labs.size(), 1);
}

TEST(Fhir, ComparatorsStringsAndAbsentValues) {
  EXPECT_EQ(lab(diagnose(glucose("1", R"("valueQuantity":{"value":600,"comparator":">","code":"mg/dL"})")), "glucose")
                .comparator,
            ">");
  EXPECT_EQ(lab(diagnose(glucose("1", R"("valueString":"<20 mg/dL")")), "glucose").flag, Flag::low);
  EXPECT_THAT(diagnose(glucose("1", R"("dataAbsentReason":{"text":"clotted"})")).unread_labs.at(0).reason,
              HasSubstr("clotted"));
}

TEST(Fhir, OnlyTheNormalRangeIsUsedAndInItsOwnUnit) {
  const LabValue result = lab(
      diagnose(glucose(
          "1", amount(120) +
                   R"(,"referenceRange":[)"
                   R"({"type":{"text":"treatment"},"high":{"value":180}},{"high":{"value":5.5,"unit":"mmol/L"}}])")),
      "glucose");
  EXPECT_NEAR(*result.reference_high, 99.1, 0.1);
}

TEST(Fhir, ContainedResultsTakeTheirReportsSubjectTimeSpecimenAndStatus) {
  const auto report = [](const std::string& status) {
    return R"({"resourceType":"DiagnosticReport","status":")" + status +
           R"(","code":{"text":"Urine electrolytes"},"subject":{"reference":"Patient/z"},"effectiveDateTime":"2024-03-01",)"
           R"("result":[{"reference":"#n"}],"contained":[{"resourceType":"Observation","id":"n","code":{"text":"Sodium"},)"
           R"("valueQuantity":{"value":130,"unit":"mmol/L"}}]})";
  };
  const Briefing briefing = diagnose(report("final"));
  EXPECT_EQ(briefing.id, "z");
  EXPECT_EQ(lab(briefing, "urine_sodium").collected_at, "2024-03-01");
  EXPECT_THAT(diagnose(report("cancelled")).analyzed_labs, IsEmpty());
}

TEST(Fhir, ComponentsAreResults) {
  const Briefing briefing =
      diagnose(R"({"resourceType":"Observation","code":{"text":"BP"},"component":[)"
               R"({"code":{"text":"Systolic blood pressure"},"valueQuantity":{"value":150,"unit":"mmHg"}},)"
               R"({"code":{"text":"Diastolic blood pressure"},"valueQuantity":{"value":95,"unit":"mmHg"}}]})");
  EXPECT_EQ(lab(briefing, "blood_pressure_diastolic").value, 95);
  EXPECT_THAT(briefing.unread_labs, IsEmpty());
}

TEST(Fhir, OneIdOnTwoServersIsTwoPatients) {
  EXPECT_EQ(
      parse_all(glucose("1", amount(90), "http://one/Patient/a") + glucose("2", amount(95), "http://two/Patient/a"))
          .size(),
      2);
}

TEST(Fhir, TwoPeopleWithOneIdAreNeverMixed) {
  const auto bundle = [](const std::string& url, const std::string& gender, int value) {
    std::string result = glucose(std::to_string(value), amount(value));
    result.pop_back();
    return R"({"resourceType":"Bundle","entry":[{"fullUrl":")" + url +
           R"(","resource":{"resourceType":"Patient","id":"a","gender":")" + gender + R"("}},{"resource":)" + result +
           "}]}\n";
  };
  const auto cases = parse_all(bundle("urn:uuid:1", "female", 90) + bundle("urn:uuid:2", "male", 300));
  ASSERT_EQ(cases.size(), 2);
  EXPECT_EQ(cases[0].given.results.at(0).value, "90");
  EXPECT_EQ(cases[1].given.results.at(0).value, "300");
  EXPECT_THAT(parse_all(bundle("", "female", 90) + bundle("", "male", 300)).at(0).error, HasSubstr("two people"));
  EXPECT_EQ(parse_all(bundle("", "male", 90) + bundle("", "male", 300)).at(0).given.results.size(), 2);
}

TEST(Fhir, ResourcesWithNoIdOnOneLineAreNotVersionsOfEachOther) {
  std::string list = "[" + glucose("", amount(90)) + "," + glucose("", amount(95)) + "]";
  std::erase(list, '\n');
  EXPECT_THAT(diagnose(list).unread_labs, IsEmpty());
}

TEST(Fhir, AnOrderNotToGiveADrugIsNoMedication) {
  const auto cases =
      parse_all(R"({"resourceType":"MedicationRequest","status":"active","doNotPerform":true,)"
                R"("subject":{"reference":"Patient/a"},"medicationCodeableConcept":{"text":"warfarin"}})");
  EXPECT_THAT(cases.at(0).given.patient.medications, IsEmpty());
}

TEST(Fhir, WhatStandsBesideAValueMayBoundItOrRuleItOut) {
  const std::string off_scale = R"(,"interpretation":[{"coding":[{"code":">"}]}])";
  EXPECT_EQ(lab(diagnose(glucose("1", amount(600) + off_scale)), "glucose").comparator, ">");
  EXPECT_THAT(diagnose(glucose("1", amount(99) + R"(,"dataAbsentReason":{"text":"error"})")).analyzed_labs, IsEmpty());
  const std::string two_units =
      R"("valueQuantity":{"value":5.5,"unit":"mmol/L","system":"http://unitsofmeasure.org","code":"mg/dL"})";
  EXPECT_THAT(diagnose(glucose("1", two_units)).unread_labs.at(0).reason, HasSubstr("given as both"));
}

TEST(Fhir, WhatIsOfAnotherOrModifiedIsNotThePatients) {
  const std::string modifier = R"("modifierExtension":[{"url":"urn:x","valueBoolean":true}])";
  for (const std::string& field : {modifier, std::string{R"("focus":[{"display":"fetus"}])"}}) {
    const Briefing briefing = diagnose(glucose("1", amount(90)) + glucose("2", amount(20, "corrected") + "," + field));
    EXPECT_EQ(lab(briefing, "glucose").value, 90) << field;
    EXPECT_EQ(briefing.unread_labs.size(), 1) << field;
  }
  EXPECT_THAT(diagnose(glucose("1", amount(90) + R"(,"focus":[{"reference":"Patient/a"}])")).unread_labs, IsEmpty());
  const auto cases = parse_all(R"({"resourceType":"Condition","id":"c","code":{"text":"Gout"},)" + modifier + "}");
  EXPECT_THAT(cases.at(0).given.patient.medical_history, IsEmpty());
  EXPECT_THAT(cases.at(0).given.warnings, Contains(HasSubstr("Condition/c was not read")));
}

}  // namespace
}  // namespace noso::test
