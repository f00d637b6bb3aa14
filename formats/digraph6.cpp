#include "formats/digraph6.hpp"

namespace pg {
namespace {

// '&', the size, then the adjacency matrix by rows. Each byte is 63 plus six bits, high bit first.
class Digraph6Line {
 public:
  Digraph6Line(std::string& text, std::size_t size) : size_(size) {
    text += '&';
    if (size > 62) {
      text += '~';
      text += static_cast<char>(63 + (size >> 12));
      text += static_cast<char>(63 + (size >> 6 & 63));
    }
    text += static_cast<char>(63 + (size & 63));
    const std::size_t start = text.size();
    text.append((size * size + 5) / 6, 63);
    matrix_ = text.data() + start;
  }

  void add_arc(std::size_t from, std::size_t to) {
    const std::size_t cell = from * size_ + to;
    matrix_[cell / 6] += static_cast<char>(32 >> cell % 6);
  }

 private:
  std::size_t size_;
  char* matrix_;
};

}  // namespace

std::string to_digraph6(const Poset& poset) {
  std::string text;
  Digraph6Line line(text, poset.size());
  const std::vector<ElementSet> covers = poset.upper_covers();
  for (Element lower = 0; lower < poset.size(); ++lower) {
    for (const Element upper : covers[lower]) line.add_arc(lower, upper);
  }
  return text;
}

void append_digraph6(std::string& text, const SmallPoset& poset) {
  Digraph6Line line(text, poset.size);
  for (int upper = 1; upper < poset.size; ++upper) {
    // The last element of a down-set is maximal in it.
    for (Mask rest = poset.below[upper]; rest != 0;) {
      const int lower = std::bit_width(rest) - 1;
      line.add_arc(lower, upper);
      rest &= ~(bit(lower) | poset.below[lower]);
    }
  }
}

std::string to_digraph6(const SmallPoset& poset) {
  std::string text;
  append_digraph6(text, poset);
  return text;
}

}  // namespace pg
