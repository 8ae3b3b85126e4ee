#include <map>
#include <sstream>

#include "clinical/error.h"
#include "clinical/strings.h"
#include "files/csv.h"
#include "serial/json_writer.h"
#include "support/packing.h"
#include "support/support.h"

namespace noso::test {
namespace {

using testing::ThrowsMessage;

constexpr auto clean =
    "id,age,sex,date,Potassium (mmol/L),Creatinine (µmol/L)\n"
    "a,61,F,2024-03-04,5.9,210\nb,45,M,2024-03-25,4.1,80\na,61,F,2024-03-06,6.4,260\n";

std::vector<std::string> summary(const std::string& bytes, const InputOptions& options = {}) {
  std::vector<std::string> lines;
  for (const formats::ParsedCase& parsed : parse_all(bytes, options)) {
    const Briefing briefing = Engine{}.diagnose(parsed.given, {Step::labs});
    std::string line = parsed.given.id + parsed.error + " " + serial::to_json(briefing.patient.age);
    for (const LabValue& lab : briefing.analyzed_labs) {
      if (!lab.derived)
        line +=
            " " + lab.test_name + "=" + format_number(lab.value.value_or(-1), 3) + "@" + lab.collected_at.value_or("");
    }
    for (const UnreadLab& lab : briefing.unread_labs) line += " unread " + lab.name_as_given;
    lines.push_back(line);
  }
  return lines;
}

std::string workbook(const std::string& rows, const std::string& merges = "") {
  const std::map<std::string, std::string> parts{
      {"xl/workbook.xml",
       R"(<workbook><sheets><sheet name="Empty" r:id="a"/><sheet name="Labs" r:id="b"/></sheets></workbook>)"},
      {"xl/_rels/workbook.xml.rels", R"(<Rs><R Id="a" Target="s1.xml"/><R Id="b" Target="/xl/s2.xml"/></Rs>)"},
      {"xl/styles.xml",
       R"(<s><numFmts><numFmt numFmtId="164" formatCode="&quot;&lt;&quot;0.0"/></numFmts><cellXfs>)"
       R"(<xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="9"/><xf numFmtId="164"/>)"
       R"(<xf fontId="1"/></cellXfs><fonts><font><strike val="0"/></font><font><strike/></font></fonts></s>)"},
      {"xl/sharedStrings.xml",
       "<sst><si><t>ID</t></si><si><t>Date</t></si><si><r><t>H</t></r><r><t>ct</t></r></si><si><t>K</t></si></sst>"},
      {"xl/s1.xml", "<worksheet><sheetData/></worksheet>"},
      {"xl/s2.xml", "<worksheet><sheetData>" + rows + "</sheetData>" + merges + "</worksheet>"}};
  return zipped(parts);
}

TEST(Tables, RowsOfOnePatientAreOneCaseWhereverTheyStand) {
  EXPECT_THAT(summary(clean), ElementsAre("a 61 potassium=5.9@2024-03-04 creatinine=2.38@2024-03-04 "
                                          "potassium=6.4@2024-03-06 creatinine=2.94@2024-03-06",
                                          "b 45 potassium=4.1@2024-03-25 creatinine=0.905@2024-03-25"));
}

TEST(Tables, HoweverItWasSavedItReadsLikeTheCleanOne) {
  const std::string latin = replace_all(clean, "µ", "\xb5");
  std::string utf16 = "\xff\xfe";
  for (const char c : latin) utf16 += {c, '\0'};
  const auto dated = [](const char* first, const char* second, const char* third) {
    return replace_all(replace_all(replace_all(clean, "2024-03-04", first), "2024-03-25", second), "2024-03-06", third);
  };
  const std::vector<std::string> ways{
      replace_all(replace_all(clean, ",", ";"), ".", ","),
      replace_all(clean, ",", "\t"),
      replace_all(clean, "\n", "\r"),
      replace_all(clean, "\n", "\r\n\r\n"),
      std::string{"\xef\xbb\xbf"} + clean,
      latin,
      utf16,
      gzipped(clean),
      std::string{"Ward 4, March\n,,,,,\n"} + clean + "End of report\n",
      replace_all(clean, "id,age,sex,date,Potassium (mmol/L),Creatinine (µmol/L)",
                  "MRN,AGE,Gender,DATE,K,creat\n,,,,mmol/L,umol/L"),
      replace_all(clean, "Creatinine (µmol/L)", "creatinine_umol_l"),
      dated("04/03/2024", "25/03/2024", "06/03/2024"),
      dated("3/4/24", "3/25/24", "3/6/24"),
      dated("4-Mar-2024", "25.03.2024", "\"March 6, 2024\""),
      dated("45355", "45376", "45357"),
      ("patient,age,date,test,result,unit\na,61,2024-03-04,K,5.9,mmol/L\nb,45,2024-03-25,K,4.1,mmol/L\n"
       "a,61,2024-03-04,Creatinine,210,umol/L\n"
       "b,45,2024-03-25,Creatinine,80,umol/L\na,61,2024-03-06,K,6.4,mmol/L\na,61,2024-03-06,Creatinine,260,umol/L\n")};
  for (const std::string& bytes : ways) EXPECT_EQ(summary(bytes), summary(clean)) << bytes;
}

TEST(Tables, AWorkbookGivesItsDatesPercentagesAndGaps) {
  const std::string bytes = workbook(
      R"(<row r="2"><c r="A2" t="s"><v>0</v></c><c r="B2" t="s"><v>1</v></c><c r="C2" t="s"><v>2</v></c><c r="D2" t="s"><v>3</v></c></row>)"
      R"(<row r="3"><c r="A3"><v>7</v></c><c r="B3" s="1"><v>45355.25</v></c><c r="C3" s="2"><v>0.41</v></c></row>)"
      R"(<row r="5"><c r="A5" t="inlineStr"><is><t>x,y</t></is></c><c r="D5"><v>4.0999999999999996</v></c></row>)");
  EXPECT_THAT(summary(bytes), ElementsAre("7 null hematocrit=41@2024-03-04T06:00:00", "x,y null potassium=4.1@"));
  EXPECT_THAT([&] { summary(bytes, {.sheet = "Other"}); }, ThrowsMessage<InputError>(HasSubstr("only: Labs")));
}

TEST(Tables, WhatIsAmbiguousNamesTheFlagThatSettlesIt) {
  const std::string dates = "id,date,sodium\na,03/04/2024,140\n";
  EXPECT_THAT([&] { summary(dates); }, ThrowsMessage<InputError>(HasSubstr("--date-order")));
  EXPECT_THAT(summary(dates, {.date_order = DateOrder::day_first}), ElementsAre("a null sodium=140@2024-04-03"));
  const std::string marks = "id;ferritin (ng/mL)\na;1,234\n";
  EXPECT_THAT(diagnose(marks).unread_labs.at(0).reason, HasSubstr("--decimal"));
  EXPECT_THAT(summary(marks, {.decimal = DecimalMark::point}), ElementsAre("a null ferritin=1234@"));
}

TEST(Tables, PatientsAreNeverMixed) {
  EXPECT_THAT(parse_all("id,sex,sodium\na,F,140\na,M,120\n").at(0).error, HasSubstr("two people"));
  EXPECT_EQ(parse_all("id,test,value\na,Na,140\n,K,7\n").size(), 2);
  const std::string unnamed = "who,test,value\na,Na,140\nb,Na,120\n";
  EXPECT_THAT([&] { summary(unnamed); }, ThrowsMessage<InputError>(HasSubstr("--map COLUMN=id")));
  EXPECT_EQ(parse_all(unnamed, {.map = {{"who", "id"}}}).size(), 2);
}

TEST(Tables, ARowWithTooManyOrTooFewCellsIsNotGuessedAt) {
  const auto cases = parse_all("id,potassium,sodium,glucose\na,4,1,140,\nb,4.1,140,90\nc,4.0,13");
  EXPECT_THAT(cases.at(0).error, HasSubstr("line 2: the row has 5 cells"));
  EXPECT_EQ(cases.at(1).error, "");
  EXPECT_THAT(cases.at(2).error, HasSubstr("line 4"));
}

TEST(Tables, MapNamesColumnsAndTests) {
  EXPECT_THAT(summary("id,X1\na,120\n", {.map = {{"x1", "hemoglobin (g/L)"}}}), ElementsAre("a null hemoglobin=12@"));
  EXPECT_THAT(summary("id,test,value\na,SOD9,140\n", {.map = {{"SOD9", "sodium"}}}), ElementsAre("a null sodium=140@"));
  EXPECT_THAT([] { summary(clean, {.map = {{"age", "sodum"}}}); },
              ThrowsMessage<InputError>(HasSubstr("did you mean 'sodium'")));
  EXPECT_THAT([] { summary(clean, {.map = {{"agee", "age"}}}); },
              ThrowsMessage<InputError>(HasSubstr("no column 'agee'")));
}

TEST(Tables, ALongTableKeepsSpecimensRangesAndStatus) {
  const Briefing briefing = diagnose(
      "id,test,fluid,value,unit,range,status\na,Sodium,Urine,20,mmol/L,,\na,Sodium,Blood,133,mmol/L,132 - 146,final\n"
      "a,Potassium,Blood,8.1,mmol/L,,cancelled\na,Glucose,Drain,40,mg/dL,,\n");
  EXPECT_EQ(lab(briefing, "urine_sodium").value, 20);
  EXPECT_EQ(lab(briefing, "sodium").flag, Flag::normal);
  EXPECT_EQ(briefing.unread_labs.size(), 2);
}

TEST(Tables, TheSpecimenTellsVenousGasesAndRedCellsFromTheUsualTest) {
  const Briefing briefing =
      diagnose("id,test,specimen,value,unit\na,pO2,Venous blood,38,mmHg\na,Magnesium,Red blood cells,5,mg/dL\n");
  EXPECT_EQ(briefing.analyzed_labs.at(0).test_name, "venous_po2");
  EXPECT_THAT(briefing.critical_labs, IsEmpty());
}

TEST(Tables, DatesMayHeadTheValues) {
  EXPECT_THAT(summary("Test,Unit,2024-03-01,2024-03-02\nNa,mmol/L,140,131\n"),
              ElementsAre("1 null sodium=140@2024-03-01 sodium=131@2024-03-02"));
}

TEST(Tables, AColumnsValuesTogetherShowItsUnit) {
  std::string table = "id,bilirubin,creatinine\n";
  for (int i = 0; i < 30; ++i)
    table += std::to_string(i) + "," + std::to_string(3 + (i % 9)) + (i == 0 ? ",\n" : ",80\n");
  EXPECT_NEAR(*lab(diagnose(table), "bilirubin_total").value, 3 / 17.1, 0.001);
}

TEST(Tables, ANoteWithCommasOrAPastedTableStaysANote) {
  for (const std::string note :
       {"Sodium, potassium, chloride\nwere normal, she said, today\n", "60F with fatigue\nTest\tResult\nHb\t9.1\n"})
    EXPECT_EQ(parse_all(note).at(0).given.passages.at(0).text, note);
}

TEST(Tables, DamagedGzipIsRefused) {
  EXPECT_THAT([] { summary(gzipped(clean).substr(0, 60)); }, ThrowsMessage<InputError>(HasSubstr("cut short")));
}

TEST(Tables, InspectionCountsEveryResultAndSuggestsNames) {
  std::istringstream input{"id,Hgb_baseline,sodium\na,12,140\nb,13,1400\n"};
  const Engine engine;
  const Inspection found = engine.inspect(*engine.open(input, "t.csv"));
  EXPECT_THAT(found.columns.at(1).remark, HasSubstr("--map 'Hgb_baseline=hemoglobin'"));
  EXPECT_EQ(found.tests.at(1).read, 1);
  EXPECT_EQ(found.tests.at(1).unread, 1);
}

TEST(Csv, TextCannotRunAsAFormula) {
  EXPECT_EQ(files::csv_text("=1+1"), "'=1+1");
  EXPECT_EQ(files::csv_text("a;@b \"c\""), "\"a;'@b \"\"c\"\"\"");
  EXPECT_EQ(files::csv_text("a-b"), "a-b");
}

TEST(Table, ATotalRowIsNoPatientAndFullWidthFiguresAreFigures) {
  const auto cases = parse_all("id,age,sex,sodium (mmol/L)\na,50,F,１２８\nb,60,M,140\nTotal,110,,268\n");
  ASSERT_EQ(cases.size(), 2);
  EXPECT_EQ(lab(Engine{}.diagnose(cases[0].given), "sodium").value, 128);
}

TEST(Tables, ThousandsMarksCountInBoundsAndRangesToo) {
  const Briefing briefing = diagnose(
      "id;test;value;unit;range\na;K;4,1;mmol/L;3,5-5,1\na;WBC;6.400;/µL;4.000-10.000\n"
      "a;Ferritin;>2.000;ng/mL;30-400\na;CK;12.500 U/L;;\n");
  EXPECT_EQ(lab(briefing, "white_blood_cells").reference_high, 10);
  EXPECT_EQ(lab(briefing, "ferritin").value, 2000);
  EXPECT_EQ(lab(briefing, "creatine_kinase").value, 12500);
  const Briefing unsettled =
      diagnose("id;test;value;unit;range\na;WBC;6400;/µL;4.000-10.000\na;Ferritin;>2.000;ng/mL;30-400\n");
  EXPECT_EQ(lab(unsettled, "white_blood_cells").flag, Flag::normal);
  EXPECT_THAT(unsettled.unread_labs.at(0).reason, HasSubstr("--decimal"));
}

TEST(Tables, ATimeOfDayIsReadOrWarnedOf) {
  const auto given_at = [](const std::string& time) {
    return parse_all("id,date,time,sodium\na,2024-03-04," + time + ",140\n").at(0).given;
  };
  for (const char* time : {"830", "0830", "083000", "8.30", "8:30 AM", "2024-03-04 08:30", "1899-12-30T08:30:00"})
    EXPECT_EQ(given_at(time).results.at(0).collected_at, "2024-03-04T08:30:00") << time;
  EXPECT_THAT(given_at("08:30 EST").warnings, ElementsAre(HasSubstr("not a time of day")));
}

TEST(Tables, NoDateIsMadeUp) {
  EXPECT_THAT(summary("id,date,sodium\na,040324,140\n"), ElementsAre("a null sodium=140@040324"));
  EXPECT_THAT(summary("id,time,sodium\na,08:30:00,140\n"), ElementsAre("a null sodium=140@08:30:00"));
  EXPECT_THAT(parse_all("id,date,potassium,date,sodium\na,2024-03-04,4.1,2021-03-09,120\n").at(0).error,
              HasSubstr("'date' columns differ"));
}

TEST(Tables, ARoundedIdIsRefusedWhereItJoinsRows) {
  EXPECT_THAT(error_of([] { return parse_all("mrn,test,value\n1.23457E+11,K,6.8\n1.23457E+11,Na,140\n"); }),
              HasSubstr("has been rounded"));
  EXPECT_EQ(parse_all("mrn,sodium\n1.23457E+11,140\n2.34568E+11,120\n").size(), 2);
}

TEST(Tables, AStatusMaySayWhyAResultIsWithdrawn) {
  EXPECT_THAT(summary("id,test,value,status\na,K,7.1,Cancelled - hemolyzed\na,Na,120,Specimen rejected\n"),
              ElementsAre("a null unread K unread Na"));
}

TEST(Tables, AUnitInTheRowOfUnitsMayStartWithANumber) {
  for (const std::string unit : {"1000/uL", "103/uL", "109/L"}) {
    EXPECT_THAT(summary("id,WBC,CRP\n," + unit + ",mg/dL\na,6.1,4\n"),
                ElementsAre("a null white_blood_cells=6.1@ c_reactive_protein=40@"));
  }
  EXPECT_THAT(summary("id,WBC\na,1000/uL\n"), ElementsAre("a null white_blood_cells=1@"));
}

TEST(Tables, AValueNeverTakesTheNameOrUnitOfTheBlockBesideIt) {
  EXPECT_THAT(parse_all("id,test,value,test,value\na,Glucose,,Urea,30\n").at(0).error,
              HasSubstr("'test' columns differ"));
  EXPECT_THAT(summary("id,test,result,unit,result,unit\na,Glucose,,mg/dL,5.5,mmol/L\n"),
              ElementsAre("a null unread Glucose"));
}

TEST(Tables, AnOrdersNameOrASourceGivesTheSpecimen) {
  for (const std::string header : {"Order Name", "Specimen Source"}) {
    EXPECT_THAT(summary("id," + header + ",test,value,unit\na,Urine,Sodium,120,mmol/L\n"),
                ElementsAre("a null urine_sodium=120@"));
  }
}

TEST(Tables, AHeadingThatNamesASpecimenIsWarnedOf) {
  const Engine engine;
  for (const char* table :
       {",Serum,Urine\nid,Sodium,Potassium\na,140,9\n", "Test,Result\nNa,140\nURINALYSIS,\npH,7\n"}) {
    std::istringstream input{table};
    EXPECT_THAT(engine.inspect(*engine.open(input, "t.csv")).problems, Contains(HasSubstr("is not applied"))) << table;
  }
}

TEST(Tables, AStatusMayBeAPhrase) {
  EXPECT_THAT(summary("id,test,value,status\na,K,7.1,Preliminary result\na,K,4.1,Final result\n"
                      "a,Na,120,Final result\na,Na,140,Edited Result - FINAL\n"),
              ElementsAre("a null potassium=4.1@ sodium=140@ unread K unread Na"));
}

TEST(Tables, AnAgeMayHaveAColumnForItsUnit) {
  const auto cases = parse_all("id,age,age_unit,sodium\na,6,months,140\nb,6,,140\n");
  EXPECT_EQ(cases.at(0).given.patient.age, 0.5);
  EXPECT_EQ(cases.at(1).given.patient.age, 6);
}

TEST(Tables, AWorkbooksNumberFormatMayHoldABound) {
  const std::string bytes = workbook(R"(<row><c t="s"><v>0</v></c><c t="s"><v>3</v></c></row>)"
                                     R"(<row><c><v>7</v></c><c s="3"><v>1.5</v></c></row>)");
  EXPECT_EQ(parse_all(bytes).at(0).given.results.at(0).value, "<1.5");
}

TEST(Tables, AMergedCellHoldsForEachOfItsRows) {
  const std::string bytes =
      workbook(R"(<row><c t="s"><v>0</v></c><c t="str"><v>Age</v></c><c t="s"><v>3</v></c></row>)"
               R"(<row><c/><c/><c t="str"><v>mmol/L</v></c></row>)"
               R"(<row><c><v>7</v></c><c><v>61</v></c><c><v>4.1</v></c></row>)"
               R"(<row><c r="C4"><v>5.9</v></c></row><row><c r="C5"><v>3</v></c></row>)",
               R"(<mergeCells><mergeCell ref="A1:A2"/><mergeCell ref="B1:B2"/><mergeCell ref="A3:A4"/></mergeCells>)");
  const auto cases = parse_all(bytes);
  ASSERT_EQ(cases.size(), 2);
  EXPECT_EQ(cases[0].given.patient.age, 61);
  EXPECT_EQ(cases[0].given.results.size(), 2);
  EXPECT_EQ(cases[1].given.id, "line 5");
}

TEST(Tables, WhatIsStruckOutIsNotRead) {
  const std::string bytes = workbook(
      R"(<row><c t="s"><v>0</v></c><c t="s"><v>3</v></c><c t="str"><v>Note</v></c></row>)"
      R"(<row><c><v>7</v></c><c s="4"><v>6.9</v></c><c s="4" t="str"><v>Fever</v></c></row>)"
      R"(<row><c><v>8</v></c><c t="inlineStr"><is><r><rPr><strike/></rPr><t>6.9</t></r><r><t>4.1</t></r></is></c></row>)");
  EXPECT_THAT(summary(bytes), ElementsAre("7 null unread K", "8 null potassium=4.1@"));
  const auto cases = parse_all(bytes);
  EXPECT_THAT(cases.at(0).given.passages, IsEmpty());
  EXPECT_THAT(cases.at(0).given.warnings, Contains(HasSubstr("'Note' is struck out")));
}

TEST(Tables, AnOmopOperatorIsAComparator) {
  const auto cases = parse_all(
      "person_id,test,operator_concept_id,value_as_number\n"
      "a,K,4171756,2\nb,K,4171755,7\nc,K,4172703,4\nd,K,0,4\ne,K,12,4\n");
  std::vector<std::string> values;
  for (const formats::ParsedCase& parsed : cases) values.push_back(parsed.given.results.at(0).value);
  EXPECT_THAT(values, ElementsAre("<2", ">=7", "4", "4", "4"));
  EXPECT_THAT(cases.at(4).given.results.at(0).refusal, HasSubstr("comparator"));
}

}  // namespace
}  // namespace noso::test
