/* A property of your own, as a C function in a shared object. There is nothing to link.
 *
 *   int64_t posetgame_property_NAME(const posetgame_poset *p) { ... }
 *
 *   cc -O2 -shared -fPIC mine.c -o mine.so
 *   posetgame census 10 --plugin ./mine.so --by NAME
 *
 * The function may return any value. It must give isomorphic posets the same one, and is called
 * from many threads at once. In C++, declare it extern "C". */
#ifndef POSETGAME_PLUGIN_H
#define POSETGAME_PLUGIN_H

#include <stdint.h>

/* It and its rows are good only during the call, and must not be changed. */
typedef struct posetgame_poset { /* NOLINT(modernize-use-using): this is C */
  /* From 0 to 64. */
  int size;
  /* Bit d of below[e] says that d < e in the poset. Lower elements have smaller numbers. */
  const uint64_t* below;
  /* Bit v says that some move leaves the value v. This and the next are in the play of the job. */
  uint64_t option_set;
  int grundy;
} posetgame_poset;

#endif
