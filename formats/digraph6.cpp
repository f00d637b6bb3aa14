#include "formats/digraph6.hpp"

namespace pg {
namespace {

// '&', the size, then the adjacency matrix by rows. Each byte is 63 plus six bits, high bit first.
class Digraph6Line {
 public:
  explicit Digraph6Line(std::size_t size) : size_(size) {
    if (size > 62) {
      text_ += '~';
      text_ += static_cast<char>(63 + (size >> 12));
      text_ += static_cast<char>(63 + (size >> 6 & 63));
    }
    text_ += static_cast<char>(63 + (size & 63));
    matrix_start_ = text_.size();
    text_.append((size * size + 5) / 6, 63);
  }

  void add_arc(std::size_t from, std::size_t to) {
    const std::size_t cell = from * size_ + to;
    text_[matrix_start_ + cell / 6] += static_cast<char>(32 >> cell % 6);
  }

  std::string take() { return std::move(text_); }

 private:
  std::size_t size_;
  std::size_t matrix_start_;
  std::string text_ = "&";
};

}  // namespace

std::string to_digraph6(const Poset& poset) {
  Digraph6Line line(poset.size());
  const std::vector<ElementSet> covers = poset.upper_covers();
  for (Element lower = 0; lower < poset.size(); ++lower) {
    for (const Element upper : covers[lower]) line.add_arc(lower, upper);
  }
  return line.take();
}

std::string to_digraph6(const SmallPoset& poset) {
  Digraph6Line line(poset.size);
  for (int upper = 0; upper < poset.size; ++upper) {
    for (const int lower : members(poset.lower_covers(upper))) line.add_arc(lower, upper);
  }
  return line.take();
}

}  // namespace pg
