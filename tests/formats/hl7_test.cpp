#include <fmt/format.h>

#include <sstream>

#include "clinical/strings.h"
#include "support/support.h"

namespace noso::test {
namespace {

std::string message(const std::string& results, const std::string& sent = "20240301120000",
                    const std::string& patient = "P1^^^LAB||||19800229|F") {
  return fmt::format("MSH|^~\\&|LIS|LAB|||{}||ORU^R01|1|P|2.5.1\rPID|1||{}\rOBR|1||F7|CHEM|||202403010800\r{}\r", sent,
                     patient, results);
}

std::string potassium(const std::string& value, char status) {
  return fmt::format("OBX|1|NM|2823-3^Potassium^LN||{}|mmol/L|3.5-5.1||||{}", value, status);
}

TEST(Hl7, ACorrectionWithADamagedNameIsNeverPassedOver) {
  for (const std::string name : {"obx", "> OBX", "0BX", "OB"}) {
    const std::string file = message(potassium("4.0", 'P') + "\r" + name + potassium("7.0", 'C').substr(3));
    EXPECT_THAT(error_of([&] { return parse_all(file); }), HasSubstr("after segment 4")) << name;
  }
}

TEST(Hl7, ReadsThePatientAndAResultWithItsRangeAndTime) {
  const Briefing briefing = diagnose(message(potassium("05.4", 'F')));
  EXPECT_EQ(briefing.id, "P1");
  EXPECT_EQ(briefing.patient.age, 44);
  EXPECT_EQ(briefing.patient.sex, Sex::female);
  const LabValue result = lab(briefing, "potassium");
  EXPECT_EQ(result.value, 5.4);
  EXPECT_EQ(result.reference_high, 5.1);
  EXPECT_EQ(result.collected_at, "2024-03-01T08:00");
}

TEST(Hl7, AnyLineEndDelimiterOrFrameReadsAlike) {
  const std::string plain = message(potassium("5.4", 'F'));
  for (const std::string& saved :
       {replace_all(plain, "\r", "\n"), replace_all(plain, "\r", "\r\n"), "\x0b" + plain + "\x1c\r",
        "\xef\xbb\xbf\n" + plain, replace_all(replace_all(plain, "|", "#"), "^", "$"),
        "FHS|^~\\&\rBHS|^~\\&\r" + plain + "BTS|1\rFTS|1\r"})
    EXPECT_EQ(lab(diagnose(saved), "potassium").value, 5.4) << saved;
}

TEST(Hl7, StructuredNumbersCodesAndEscapes) {
  const Briefing briefing = diagnose(
      message("OBX|1|SN|^Troponin I||<^0.01|ng/mL|||||F\rOBX|2|SN|^ANA titer||^1^:^320||<1:40||||F\r"
              "OBX|3|NM|W^Count^L^6690-2^^LN||6.1|10^3/uL|||||F\rOBX|4|NM|^Platelets||210|10\\S\\9/L|||||F\r"
              "OBX|5|CWE|^HBsAg||10828004^Positive^SCT||||||F\rOBX|6|ST|^Remark||a\\F\\b\\X41\\\\.br\\c\nd||||||F"));
  EXPECT_EQ(lab(briefing, "troponin_i").comparator, "<");
  EXPECT_EQ(lab(briefing, "antinuclear_antibody_titer").value, 320);
  EXPECT_EQ(lab(briefing, "white_blood_cells").value, 6.1);
  EXPECT_EQ(lab(briefing, "platelets").value, 210);
  EXPECT_EQ(lab(briefing, "hepatitis_b_surface_antigen").flag, Flag::high);
  EXPECT_EQ(briefing.unread_labs.at(0).value_as_given, "a|bA\nc\nd");
}

TEST(Hl7, ACorrectionReplacesWhicheverWayTheFileIsOrdered) {
  const std::string first = message(potassium("7.9", 'F'));
  const std::string second = message(potassium("3.9", 'C'), "20240301150000");
  for (const std::string& file : {first + second, second + first}) {
    const Briefing briefing = diagnose(file);
    EXPECT_EQ(lab(briefing, "potassium").value, 3.9);
    EXPECT_THAT(briefing.critical_labs, IsEmpty());
    EXPECT_EQ(briefing.unread_labs.at(0).value_as_given, "7.9");
  }
}

TEST(Hl7, AWithdrawnResultIsListedAndNotUsed) {
  for (const char status : {'W', 'D', 'X'}) {
    const Briefing briefing = diagnose(message(potassium("7.9", 'F')) + message(potassium("\"\"", status), "20240302"));
    EXPECT_THAT(briefing.analyzed_labs, IsEmpty());
    EXPECT_THAT(briefing.unread_labs.at(0).reason, HasSubstr("withdrawn"));
  }
}

TEST(Hl7, APreliminaryResultIsMarkedUntilItIsFinal) {
  const std::string first = message(potassium("4.4", 'P'));
  EXPECT_EQ(lab(diagnose(first), "potassium").note, "preliminary");
  EXPECT_EQ(lab(diagnose(first + message(potassium("", 'U'), "20240302")), "potassium").note, std::nullopt);
  EXPECT_EQ(diagnose(first + message(potassium("4.4", 'F'), "20240302")).analyzed_labs.size(), 1);
}

TEST(Hl7, OneIdWithAnotherIssuerOrBirthDateIsAnotherPatient) {
  const std::string result = potassium("4.4", 'F');
  EXPECT_EQ(parse_all(message(result) + message(result)).size(), 1);
  EXPECT_EQ(parse_all(message(result) + message(result, "2024", "P1^^^OTHER||||19800229|F")).size(), 2);
  EXPECT_EQ(parse_all(message(result) + message(result, "2024", "P1^^^LAB||||19550101|F")).size(), 2);
  EXPECT_EQ(parse_all(message(result, "2024", "") + message(result, "2024", "")).size(), 2);
}

TEST(Hl7, TheSpecimenKeepsUrineFromPassingForBlood) {
  EXPECT_EQ(diagnose(message("OBX|1|NM|1^Sodium^L||140|mmol/L|||||F\rSPM|1|||UR")).analyzed_labs.at(0).test_name,
            "urine_sodium");
  EXPECT_THAT(diagnose(message(potassium("6", 'F') + "\rSPM|1|||122575003^Urine specimen")).analyzed_labs, IsEmpty());
}

TEST(Hl7, AFileThatEndsWithinAValueIsNotReadAsAShorterNumber) {
  EXPECT_THAT(diagnose(message("OBX|1|NM|777-3^Platelets^LN||22")).analyzed_labs, IsEmpty());
}

TEST(Hl7, ACorrectionWithNoCodeReplacesOnlyItsOwnTest) {
  const Briefing briefing =
      diagnose(message("OBX|1|NM|^Potassium||7.1|mmol/L|||||F\rOBX|2|NM|^Sodium||140|mmol/L|||||C"));
  EXPECT_EQ(lab(briefing, "potassium").value, 7.1);
}

TEST(Hl7, AnOrderForTwoSpecimensGivesNeitherToABareName) {
  const std::string order = "OBR|2||F8|^Serum and urine osmolality\rOBX|1|NM|^Sodium||125|mmol/L|||||F";
  EXPECT_THAT(diagnose(message(order)).analyzed_labs, IsEmpty());
}

TEST(Hl7, AMapThatIsNotUsedIsWarnedOf) {
  std::istringstream input{message(potassium("4.0", 'F'))};
  const Engine engine;
  const InputOptions options{.map = {{"Kal9", "potassium"}}};
  EXPECT_THAT(engine.open(input, "cases", options)->take_warnings(), ElementsAre(HasSubstr("--map was not used")));
}

TEST(Hl7, ADiagnosisWithOnlyACodeIsWarnedOf) {
  const Case given = parse_all(message("DG1|1||N18.4^^I10\rDG1|2||I10^Hypertension^I10")).at(0).given;
  EXPECT_THAT(given.patient.medical_history, ElementsAre("Hypertension"));
  EXPECT_THAT(given.warnings, ElementsAre(HasSubstr("N18.4")));
}

}  // namespace
}  // namespace noso::test
