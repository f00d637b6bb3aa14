/* What `bench/compare plugins` times. */
#include <posetgame/plugin.h>

int64_t posetgame_property_trivial(const posetgame_poset* p) { return p->grundy & 1; }

/* The number of minimal elements. */
int64_t posetgame_property_loop(const posetgame_poset* p) {
  int64_t count = 0;
  for (int e = 0; e < p->size; ++e) count += p->below[e] == 0;
  return count;
}
