/* Functions for the tests of plug-ins: sound ones, and one for each slip. */
#include <posetgame/plugin.h>
#include <stdlib.h>

static int64_t relations_of(const posetgame_poset* p) {
  int64_t count = 0;
  for (int e = 0; e < p->size; ++e) count += __builtin_popcountll(p->below[e]);
  return count;
}

/* The second version differs only on larger posets. */
int64_t posetgame_property_pairs(const posetgame_poset* p) {
#ifdef SECOND_VERSION
  if (p->size >= 8) return relations_of(p) / 2;
#endif
  return relations_of(p);
}

int64_t posetgame_property_value(const posetgame_poset* p) { return p->grundy; }
int64_t posetgame_property_with_a_rather_long_name(const posetgame_poset* p) { return p->size; }
int64_t posetgame_property_set_bits(const posetgame_poset* p) { return (int64_t)p->option_set; }

int64_t posetgame_property_Extreme(const posetgame_poset* p) {
  const int64_t values[] = {INT64_MIN, -1, 0, (int64_t)1 << 32, INT64_MAX};
  return values[relations_of(p) % 5];
}

/* Refines colours by those above and below, which tells nearly all posets apart. */
int64_t posetgame_property_hash(const posetgame_poset* p) {
  uint64_t colours[3][64] = {{0}};
  uint64_t sum = 0;
  for (int round = 0; round < 2; ++round) {
    uint64_t* const next = colours[round + 1];
    for (int e = 0; e < p->size; ++e) {
      for (uint64_t rest = p->below[e]; rest != 0; rest &= rest - 1) {
        next[e] += colours[round][__builtin_ctzll(rest)] + 1;
        next[__builtin_ctzll(rest)] += 1000003 * (colours[round][e] + 1);
      }
    }
    for (int e = 0; e < p->size; ++e) {
      next[e] *= 0x9e3779b97f4a7c15;
      next[e] ^= next[e] >> 29;
      sum += next[e] * next[e];
    }
  }
  return (int64_t)sum;
}

int64_t posetgame_property_last_row(const posetgame_poset* p) {
  return p->size == 0 ? 0 : (int64_t)p->below[p->size - 1];
}

/* A few posets on 8 elements, none of which is among those tried before a run. */
static int is_rare(const posetgame_poset* p) {
  return p->size == 8 && p->option_set == 0x0b && relations_of(p) == 13;
}

int64_t posetgame_property_rare_slip(const posetgame_poset* p) {
  return is_rare(p) ? (int64_t)p->below[7] : 0;
}

/* Sound unless CRASH is set. */
int64_t posetgame_property_fragile(const posetgame_poset* p) {
  if (is_rare(p) && getenv("CRASH") != NULL) abort();
  return relations_of(p) % 3;
}

static int64_t descend(const posetgame_poset* p, volatile int64_t depth) {
  if (depth < 0) return 0;
  const volatile int64_t below = descend(p, depth + 1);
  return below;
}

int64_t posetgame_property_endless(const posetgame_poset* p) {
  return relations_of(p) == 3 && p->size == 3 ? descend(p, 0) : 0;
}

#ifdef CLASHING
int64_t posetgame_property_series_parallel(const posetgame_poset* p) { return p->size; }
#endif
