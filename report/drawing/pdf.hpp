// Makes the same picture give the same PDF file on every run.
#pragma once

#include <string>

namespace pg {

// Blanks take the place of the creation date, so that the file's offsets stay right. A date in a
// compressed stream stays.
inline std::string undated_pdf(std::string pdf) {
  const std::size_t start = pdf.rfind("/CreationDate (");
  const std::size_t end = pdf.find(')', start);
  if (end != pdf.npos) pdf.replace(start, end + 1 - start, end + 1 - start, ' ');
  return pdf;
}

}  // namespace pg
