// Which grandchildren are prime. Compiled once for each instruction set.
//
// A module of a grandchild meets the node in nothing, which makes x and y twins, or in a module N.
// It is N alone if neither x nor y splits N. It may take in x or y if they lie over exactly what is
// below N, apart from elements of N; the other must then not split it.
#if defined(POSETGAME_PRIME_RULE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef POSETGAME_PRIME_RULE_INL
#undef POSETGAME_PRIME_RULE_INL
#else
#define POSETGAME_PRIME_RULE_INL
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <span>
#include <vector>

#include "census/count/lane_rule-inl.hpp"
#include "census/count/modules.hpp"

HWY_BEFORE_NAMESPACE();
namespace pg::HWY_NAMESPACE {

class PrimeRule : public LaneRule {
 public:
  // Two elements cannot part five twins. Without those, a node has few modules.
  void load(const Grandchildren& node) {
    const SmallPoset& poset = node.tree().poset();
    const Mask twins = node.tree().twins();
    all_false = poset.size < 2 || (twins & twins >> 1 & twins >> 2 & twins >> 3) != 0;
    if (all_false) return;
    list_modules(poset, modules_);
    groups_used_ = (modules_.size() + modules_in_group - 1) / modules_in_group;
    if (groups_.size() < groups_used_) groups_.resize(groups_used_);
    std::span<const Module> rest = modules_;
    for (Group& group : std::span(groups_).first(groups_used_)) {
      const std::size_t count = std::min(rest.size(), modules_in_group);
      group.load(node, rest.first(count));
      rest = rest.subspan(count);
    }
  }

  HWY_INLINE Vector values(const SmallSet* rows, Form form, int a, int b) const {
    Vector modules = hn::VecFromMask(tag, hn::Eq(hn::LoadU(tag, rows + a), broadcast(rows[b])));
    for (const Group& group : std::span(groups_).first(groups_used_)) {
      modules = hn::Or(modules, group.modules_of(form, a, b));
    }
    return hn::IfThenElseZero(is_empty(modules), broadcast(1));
  }

 private:
  static constexpr std::size_t modules_in_group = 16;

  // Sets of modules, a bit for each.
  struct Group {
    void load(const Grandchildren& node, std::span<const Module> modules) {
      large = proper = 0;
      for (std::size_t m = 0; m < modules.size(); ++m) {
        large |= std::has_single_bit(modules[m].members) ? 0 : bit(m);
        proper |= modules[m].members == node.tree().poset().elements() ? 0 : bit(m);
      }
      missed.fill(node, Where<misses>{modules});
      held.fill(node, Where<holds>{modules});
      joined.fill(node, Where<joins>{modules});
    }

    // Those that leave a proper module in the grandchild. Over x, y cannot join N without x.
    HWY_INLINE Vector modules_of(Form form, int a, int b) const {
      const Mask unsplit_by_y = (missed[b] | held[b]) & large;
      const Mask open_to_x = (form == over ? held[b] : missed[b]) | (joined[b] & proper);
      const Vector found =
          hn::Or(hn::And(hn::Or(missed.from(a), held.from(a)), broadcast(unsplit_by_y)),
                 hn::And(joined.from(a), broadcast(open_to_x)));
      return form == over ? found : hn::Or(found, hn::And(missed.from(a), broadcast(joined[b])));
    }

    ByRow missed, held, joined;
    Mask large = 0;   // of two or more elements
    Mask proper = 0;  // not the whole node
  };

  enum Relation : std::uint8_t { misses, holds, joins };

  template <Relation Which>
  struct Where {
    HWY_INLINE Vector operator()(Vector rows) const {
      Vector found = hn::Zero(tag);
      for (std::size_t m = 0; m < modules.size(); ++m) {
        const Module& module = modules[m];
        if (Which == joins && !module.is_up_set) continue;
        const Mask seen = Which == joins ? ~Mask{module.members} : module.members;
        const Mask wanted = Which == joins ? module.below : Which == holds ? module.members : 0;
        const auto is_so = hn::Eq(hn::And(rows, broadcast(seen)), broadcast(wanted));
        found = hn::Or(found, hn::IfThenElseZero(is_so, broadcast(bit(m))));
      }
      return found;
    }

    std::span<const Module> modules;
  };

  std::vector<Module> modules_;
  std::vector<Group> groups_;
  std::size_t groups_used_ = 0;
};

}  // namespace pg::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
