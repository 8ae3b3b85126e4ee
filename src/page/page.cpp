#include "page/page.h"

#include "builtin/embed.h"

NOSO_EMBED(html, NOSO_PAGE_FOLDER "/index.html")
NOSO_EMBED(script, NOSO_PAGE_FOLDER "/app.js")
NOSO_EMBED(style, NOSO_PAGE_FOLDER "/app.css")

namespace noso::page {

std::optional<File> file_at(std::string_view path) {
  if (path == "/") return File{{&html_begin, &html_end}, "text/html; charset=utf-8"};
  if (path == "/app.js") return File{{&script_begin, &script_end}, "text/javascript; charset=utf-8"};
  if (path == "/app.css") return File{{&style_begin, &style_end}, "text/css; charset=utf-8"};
  return std::nullopt;
}

}  // namespace noso::page
