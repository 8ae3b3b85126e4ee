#pragma once

#include "workup/agents.h"

namespace noso::workup {

// How a disease is diagnosed and usually managed, with each formal criterion checked against what is known.
std::string guidance_on(Id disease, const Assessment& all, const knowledge::Knowledge& knowledge);

// With each amount of a drug struck out.
std::string without_doses(const std::string& management);

}  // namespace noso::workup
