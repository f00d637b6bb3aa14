/* The number of linear extensions.
 *
 *   cc -O2 -shared -fPIC extensions.c -o extensions.so
 *   posetgame census 8 --plugin ./extensions.so --by extensions
 *
 * 21! is past int64_t, so it gives -1 for more than 20 elements. */
#include <posetgame/plugin.h>
#include <stdlib.h>

int64_t posetgame_property_extensions(const posetgame_poset* p) {
  if (p->size > 20) return -1;
  const uint64_t all = ((uint64_t)1 << p->size) - 1;
  int64_t* const ways = malloc((all + 1) * sizeof *ways); /* by down-set */
  if (ways == NULL) abort();
  ways[0] = 1;

  /* The next down-set as a number is the next number with all that lies below its elements. */
  for (uint64_t ideal = 0; ideal != all;) {
    uint64_t lower = 0;
    for (uint64_t rest = ++ideal; rest != 0; rest &= rest - 1)
      lower |= p->below[__builtin_ctzll(rest)];
    ideal |= lower;

    /* An extension ends with one of the maximal elements. */
    int64_t sum = 0;
    for (uint64_t maximal = ideal & ~lower; maximal != 0; maximal &= maximal - 1) {
      sum += ways[ideal ^ (maximal & -maximal)];
    }
    ways[ideal] = sum;
  }
  const int64_t extensions = ways[all];
  free(ways);
  return extensions;
}
