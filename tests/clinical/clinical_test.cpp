#include <fmt/format.h>

#include <cmath>
#include <random>

#include "clinical/memo.h"
#include "clinical/snapshot.h"
#include "clinical/strings.h"
#include "clinical/timestamp.h"
#include "clinical/units.h"
#include "serial/json_writer.h"
#include "support/support.h"
#include "words/name_index.h"

namespace noso::test {
namespace {

std::optional<double> factor(std::string_view from, std::string_view to, const Substance& substance = {}) {
  return conversion_factor(parse_unit(from).value(), parse_unit(to).value(), substance);
}

TEST(Numbers, AShortDecimalIsTheNearestDouble) {
  for (std::uint64_t seed = 1; seed <= 20'000; ++seed) {
    std::string text = std::to_string(seed * 0x9E3779B97F4A7C15).substr(0, 1 + (seed % 17));
    text.insert(1 + (seed % text.size()), ".");
    ASSERT_EQ(to_number(text), std::stod(text)) << text;
  }
  for (const char* text : {"1.2.3", "1..", ".", "1 ", "1,5"}) EXPECT_FALSE(to_number(text)) << text;
}

TEST(Units, SpellingsOfOneUnitAgree) {
  for (const auto* unit : {"K/uL", "10^3/µL", "x10*9/L", "×10⁹/L", "10E9/L", "thou/mm3", "G/L", "/nL"}) {
    EXPECT_NEAR(factor(unit, "x10^9/L").value(), 1, 1e-9) << unit;
  }
}

TEST(Units, CrossDimensionsOnlyWithMolarMassAndCharge) {
  EXPECT_FALSE(factor("mmol/L", "mg/dL"));
  EXPECT_NEAR(factor("mmol/L", "mg/dL", {180.16, {}}).value(), 18.016, 1e-9);
  EXPECT_NEAR(factor("mEq/L", "mg/dL", {40.08, 2}).value(), 2.004, 1e-9);
  EXPECT_FALSE(factor("mg/dL", "mg/24h"));
  EXPECT_FALSE(parse_unit("furlongs"));
}

TEST(Timestamps, HonourZonesAndRefuseAmbiguousDates) {
  EXPECT_EQ(parse_timestamp("1970-01-02"), 24);
  for (const char* time : {"830", "0830", "083000", "08:30"})
    EXPECT_EQ(parse_timestamp(std::string{"1970-01-01 "} + time), 8.5) << time;
  EXPECT_EQ(parse_timestamp("1970-01-01 0015"), 0.25);
  EXPECT_EQ(parse_timestamp("2024-05-01T10:00:00+02:00"), parse_timestamp("2024-05-01T08:00Z"));
  EXPECT_EQ(parse_timestamp("25/04/2024"), parse_timestamp("2024-04-25"));
  EXPECT_FALSE(parse_timestamp("03/04/2024"));
  EXPECT_FALSE(parse_timestamp("2024-02-30"));
}

TEST(Strings, NumbersPrintAsPeopleWriteThem) {
  EXPECT_EQ(format_number(5.9), "5.9");
  EXPECT_EQ(format_number(245000), "245000");
  EXPECT_EQ(format_number(0.1 + 0.2), "0.3");
  EXPECT_EQ(format_number(-0.0), "0");
  EXPECT_EQ(format_number(9.99996), "10");
  EXPECT_EQ(format_number(12345.6), "12346");
}

TEST(Strings, NumbersOfAnySizeKeepTheirSignificantDigits) {
  std::mt19937 random{1};
  for (int round = 0; round < 5000; ++round) {
    const double value = std::pow(10.0, std::uniform_real_distribution{-9.0, 9.0}(random)) * (round % 2 == 0 ? 1 : -1);
    const double rounded = to_number(fmt::format("{:.7g}", value)).value();
    EXPECT_EQ(round_to_digits(value, 7), rounded);
    EXPECT_EQ(serial::to_json(value), fmt::format("{}", rounded));
  }
}

TEST(Json, EscapesACharacterWhereverItStands) {
  for (const auto& [raw, escaped] :
       {std::pair{"\"", "\\\""}, {"\\", "\\\\"}, {"\n", "\\n"}, {"\x1f", "\\u001f"}, {"µ", "µ"}, {" ", " "}}) {
    for (std::size_t at = 0; at <= 20; ++at) {
      EXPECT_EQ(serial::to_json(std::string(20, 'a').insert(at, raw)),
                '"' + std::string(20, 'a').insert(at, escaped) + '"');
    }
  }
}

TEST(NameIndex, TellsApartNamesThatStartAlike) {
  const std::vector<std::string> names{"a", "hemoglob", "hemoglobin", "hemoglobin a1c", "hemoglobin f", "hemol", "µ"};
  NameIndex index;
  EXPECT_EQ(index.find("a"), no_id);
  for (Id id = 0; id < names.size(); ++id) index.add(names[id], id);
  index.seal();
  for (Id id = 0; id < names.size(); ++id) EXPECT_EQ(index.find(names[id]), id);
  for (const char* other : {"", "hemo", "hemoglobin a", "hemoglobinuria", "z"}) EXPECT_EQ(index.find(other), no_id);
  for (const char* start : {"", "hemo", "hemoglobi", "hemoglobin a"}) EXPECT_TRUE(index.has_prefix(start)) << start;
  for (const char* other : {"b", "hemoglobin b", "hemoglobin g"}) EXPECT_FALSE(index.has_prefix(other)) << other;
}

TEST(Snapshot, APoolIsReadInPlaceAndAligned) {
  const std::string bytes =
      snapshot::of(std::vector{Pool{std::vector{1.5, 2.5}}, Pool<double>{}, Pool{std::vector{3.5}}});
  const auto pools = snapshot::restore<std::vector<Pool<double>>>(bytes);
  EXPECT_THAT(pools, ElementsAre(ElementsAre(1.5, 2.5), IsEmpty(), ElementsAre(3.5)));
  EXPECT_EQ(static_cast<const void*>(pools[2].begin()), &bytes[bytes.size() - sizeof(double)]);
  EXPECT_EQ(bytes.size() % alignof(double), 0);
  EXPECT_THROW(snapshot::restore<std::vector<Pool<double>>>(bytes.substr(0, bytes.size() - 1)), std::logic_error);
}

TEST(Memo, AsksOnceAndStartsAfreshWhenFull) {
  Memo<std::size_t> memo{2};
  std::string asked;
  for (const std::string_view text : {"a", "bb", "a", "c", "a"}) {
    const auto length = [&](std::string_view own) {
      asked += own;
      return own.size();
    };
    EXPECT_EQ(memo.of(text, length), text.size());
  }
  EXPECT_EQ(asked, "abbca");
}

}  // namespace
}  // namespace noso::test
