#include "service/models.h"

#include "builtin/builtin.h"

namespace noso {

Models open_models(ModelSettings settings, const Cancellation* cancellation) {
  return {std::move(settings), knowledge::builtin_prompts(), cancellation};
}

const Models& no_models() {
  static const Models none = open_models({});
  return none;
}

}  // namespace noso
