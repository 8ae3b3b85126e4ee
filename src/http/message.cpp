#include "http/message.h"

#include <boost/json/object.hpp>
#include <map>

#include "clinical/error.h"
#include "serial/access.h"

namespace noso::http {

Response error_response(int status, const std::string& message) {
  static const std::map<int, std::string_view> codes{
      {400, "bad_input"}, {401, "unauthorized"}, {403, "forbidden"},   {404, "not_found"}, {405, "wrong_method"},
      {408, "timeout"},   {409, "cancelled"},    {412, "no_prefetch"}, {413, "too_large"}, {431, "too_large"},
      {500, "internal"},  {502, "model_failed"}, {503, "busy"},        {504, "timeout"}};
  return {status, serial::text_of(boost::json::object{{"error", message}, {"code", codes.at(status)}})};
}

Response current_failure() {
  try {
    throw;
  } catch (const NotFound& failure) {
    return error_response(404, failure.what());
  } catch (const InputError& failure) {
    return error_response(400, failure.what());
  } catch (const Cancelled& failure) {
    return error_response(409, failure.what());
  } catch (const ModelError& failure) {
    return error_response(502, failure.what());
  } catch (const std::exception& failure) {
    return error_response(500, std::string{"internal error: "} + failure.what());
  }
}

}  // namespace noso::http
