#pragma once

#include "icd/release.h"

namespace noso::icd {

inline constexpr std::string_view cdc_releases = "https://ftp.cdc.gov/pub/Health_Statistics/NCHS/Publications/ICD10CM/";

// The release in force on a day, from a listing laid out as CDC's, or from the address of a zip. Throws InputError.
ReleaseFiles download_release(const std::string& url, const std::string& day);

}  // namespace noso::icd
