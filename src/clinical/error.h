#pragma once

#include <stdexcept>

namespace noso {

// The request cannot be carried out at all. The message names the place and the cause.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// What it names does not exist.
class NotFound : public InputError {
 public:
  using InputError::InputError;
};

// A model gave no usable answer. The case fails, and others may still run.
class ModelError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class Cancelled : public std::runtime_error {
 public:
  Cancelled() : std::runtime_error{"it was interrupted"} {}
};

}  // namespace noso
