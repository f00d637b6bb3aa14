#include "engine/poset/nauty.hpp"

#include <algorithm>
#include <numeric>
#include <type_traits>
#include <utility>

// Last, since it defines many short macros.
#include <nauty.h>

static_assert(HAVE_TLS, "threads need a nauty configured with --enable-tls");
static_assert(std::is_same_v<setword, unsigned long>);

namespace pg {

// nauty's callbacks take no argument of ours, so each thread notes which search it is running.
struct NautyCallbacks {
  static inline thread_local Nauty* running = nullptr;

  static void on_generator(int /*count*/, int* images, int* /*orbits*/, int /*orbit_count*/,
                           int /*fixed_vertex*/, int size) {
    running->generators_.insert(running->generators_.end(), images, images + size);
  }

  // The indices along the stabiliser chain multiply to the order, which nauty only rounds.
  static void on_level(int* /*order*/, int* /*cells*/, int /*level*/, int* /*orbits*/,
                       statsblk* /*stats*/, int /*vertex*/, int index, int /*cell_size*/,
                       int /*cell_count*/, int /*children*/, int /*size*/) {
    running->indices_.push_back(index);
  }
};

namespace {

// nauty keeps working space for each thread, and would leak it when the thread ends.
struct NautyWorkspace {
  ~NautyWorkspace() {
    nauty_freedyn();
    nautil_freedyn();
    naugraph_freedyn();
  }
};

}  // namespace

void Nauty::reset(int vertices) {
  size_ = vertices;
  row_words_ = SETWORDSNEEDED(std::max(vertices, 1));
  rows_.assign(static_cast<std::size_t>(size_) * row_words_, 0);
  colours_.assign(size_, 0);
}

void Nauty::add_edge(int a, int b) { ADDONEEDGE(rows_.data(), a, b, row_words_); }

void Nauty::search(bool canonical) {
  [[maybe_unused]] static const bool library_matches_header = [] {
    nauty_check(WORDSIZE, 1, 1, NAUTYVERSIONID);
    return true;
  }();
  thread_local const NautyWorkspace workspace;
  order_.resize(size_);
  cell_goes_on_.assign(size_, 0);
  orbits_.resize(size_);
  generators_.clear();
  indices_.clear();
  if (size_ == 0) return;

  std::iota(order_.begin(), order_.end(), 0);
  std::sort(order_.begin(), order_.end(),
            [&](int a, int b) { return std::pair(colours_[a], a) < std::pair(colours_[b], b); });
  for (int i = 0; i + 1 < size_; ++i) {
    cell_goes_on_[i] = colours_[order_[i]] == colours_[order_[i + 1]] ? 1 : 0;
  }
  if (canonical) canonical_rows_.resize(rows_.size());

  DEFAULTOPTIONS_GRAPH(options);
  options.getcanon = canonical ? TRUE : FALSE;
  options.defaultptn = FALSE;
  options.userautomproc = NautyCallbacks::on_generator;
  options.userlevelproc = NautyCallbacks::on_level;
  statsblk stats;
  NautyCallbacks::running = this;
  densenauty(rows_.data(), order_.data(), cell_goes_on_.data(), orbits_.data(), &options, &stats,
             row_words_, size_, canonical_rows_.data());
}

std::optional<std::uint64_t> Nauty::group_order() const {
  std::uint64_t order = 1;
  for (const int index : indices_) {
    if (__builtin_mul_overflow(order, index, &order)) return std::nullopt;
  }
  return order;
}

std::string nauty_version() {
  const std::string version = NAUTYVERSION;  // "2.8.6 (64 bits)"
  return version.substr(0, version.find(' '));
}

}  // namespace pg
