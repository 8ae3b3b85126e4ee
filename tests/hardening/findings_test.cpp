// What fuzzing has found, each with the right result.

#include "files/encoding.h"
#include "support/support.h"

namespace noso::test {
namespace {

TEST(Fuzzed, BytesThatOnlyLookLikeUtf8AreWindows1252) {
  EXPECT_EQ(files::to_utf8("\xf6\xaf\x93\x9e"), "ö¯“ž");
  EXPECT_EQ(files::to_utf8("\xc0\xb5"), "Àµ");
  EXPECT_EQ(files::to_utf8("\xed\xb0\xb5"), "í°µ");
  EXPECT_EQ(files::to_utf8("µ≥💊"), "µ≥💊");
}

TEST(Fuzzed, AnHl7DelimiterNeverCutsACharacter) {
  const auto cases = parse_all("MSH|^˜\\&|LAB\rPID|1||7\rOBX|1|ST|X^Ü \\T\\ Ü||Ü|||||F\r");
  EXPECT_EQ(cases.at(0).given.results.at(0).test_name, "Ü & Ü");
  EXPECT_EQ(cases.at(0).given.results.at(0).value, "Ü");
}

TEST(Fuzzed, AUnitWithAnEndlessFactorIsNotRead) {
  for (const std::string unit : {"10*3024/L", "10*308/uL", "9e307/fL"}) {
    const Briefing briefing =
        diagnose(R"({"lab_panels": [{"test_name": "WBC", "value": 0, "unit": ")" + unit + "\"}]}");
    EXPECT_THAT(briefing.analyzed_labs, IsEmpty()) << unit;
    EXPECT_EQ(briefing.unread_labs.size(), 1) << unit;
  }
}

}  // namespace
}  // namespace noso::test
