#pragma once

#include "formats/layout.h"

namespace noso::formats {

// Gives a unit to each column of results that lacks one, where its median fits only one. A column has one unit, so
// it can tell what a single value cannot: a bilirubin of 7 among many like it is in umol/L.
void settle_units(Layout& layout, std::span<const files::Cells> rows, UnitSystem stated,
                  const knowledge::Knowledge& knowledge);

}  // namespace noso::formats
