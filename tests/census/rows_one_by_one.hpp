// The plain twin of a census.
#pragma once

#include "census/job.hpp"
#include "engine/poset/properties.hpp"
#include "engine/solve/mask_solver.hpp"
#include "enumerate/visit.hpp"

namespace pg::testing {

// By looking at every poset, with the properties' plain twins.
inline CensusRows rows_one_by_one(const CensusJob& job) {
  Tally tally;
  for (int size = 0; size <= job.max_size; ++size) {
    for_each_poset(size, [&](const SmallPoset& poset) {
      if (!job.where.contains(poset, job.play)) return;
      RowKey key = {poset.size, {}, NimberSet::from_bits(play(poset, job.play).options)};
      for (const Property& property : job.by) {
        key.properties.push_back(property_value(property, poset, job.play));
      }
      tally.add(key, {1, is_connected(poset) ? 1U : 0U, 0, poset});
    });
  }
  return tally.take_rows();
}

}  // namespace pg::testing
