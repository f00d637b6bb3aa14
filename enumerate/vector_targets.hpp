// The instruction sets for which Highway compiles the vector code. Comes before Highway's headers.
#pragma once

#define HWY_COMPILE_ALL_ATTAINABLE  // the portable target too

// Vectors of unknown length (SVE, RVV) cannot be array elements; Arm uses NEON. SSSE3 is obsolete.
#ifndef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#endif
