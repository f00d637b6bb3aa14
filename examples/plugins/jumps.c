/* The jump number: the fewest neighbours in a linear extension that are not related.
 *
 *   cc -O2 -shared -fPIC jumps.c -o jumps.so
 *   posetgame census 9 --plugin ./jumps.so --by jumps
 *
 * Its table has a place for each subset, so it gives -1 for more than 24 elements. */
#include <posetgame/plugin.h>
#include <stdlib.h>

/* The best linear extensions of a down-set. */
typedef struct {
  uint32_t chains; /* one more than their jumps */
  uint32_t ends;   /* the elements that one of them ends with */
} best_extensions;

int64_t posetgame_property_jumps(const posetgame_poset* p) {
  if (p->size == 0) return 0;
  if (p->size > 24) return -1;
  const uint64_t all = ((uint64_t)1 << p->size) - 1;
  best_extensions* const best = malloc((all + 1) * sizeof *best);
  if (best == NULL) abort();
  best[0] = (best_extensions){0, 0};

  /* The next down-set as a number is the next number with all that lies below its elements. */
  for (uint64_t ideal = 0; ideal != all;) {
    uint64_t lower = 0;
    for (uint64_t rest = ++ideal; rest != 0; rest &= rest - 1)
      lower |= p->below[__builtin_ctzll(rest)];
    ideal |= lower;

    best_extensions found = {UINT32_MAX, 0};
    for (uint64_t maximal = ideal & ~lower; maximal != 0; maximal &= maximal - 1) {
      const int last = __builtin_ctzll(maximal);
      const best_extensions before = best[ideal ^ (uint64_t)1 << last];
      const uint32_t chains = before.chains + ((before.ends & p->below[last]) == 0);
      if (chains < found.chains) found = (best_extensions){chains, 0};
      if (chains == found.chains) found.ends |= (uint32_t)1 << last;
    }
    best[ideal] = found;
  }
  const int64_t jumps = best[all].chains - 1;
  free(best);
  return jumps;
}
