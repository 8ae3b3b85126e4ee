#pragma once

#include <stdexcept>

namespace noso {

// The request cannot be carried out at all. The message names the place and the cause.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace noso
