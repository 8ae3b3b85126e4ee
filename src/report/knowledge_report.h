#pragma once

#include "evaluation/knowledge_check.h"
#include "report/document.h"
#include "service/catalog.h"

namespace noso::report {

Document knowledge_report(const evaluation::KnowledgeReport& check);
Document knowledge_report(const std::vector<DiseaseSummary>& diseases);
Document knowledge_report(const DiseaseEntry& entry);
Document knowledge_report(const std::vector<SearchHit>& hits);

}  // namespace noso::report
