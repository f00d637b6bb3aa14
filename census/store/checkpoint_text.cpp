#include "census/store/checkpoint_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "census/conditions.hpp"
#include "engine/base/checksum.hpp"
#include "engine/base/version.hpp"
#include "formats/text/strings.hpp"

namespace pg {
namespace {

constexpr int written_format = 3;

std::string_view scheme_of(const CensusJob& job) {
  return unit_scheme(Pruning(job.where, job.max_size));
}

std::string checksum_line(std::string_view body) {
  return fmt::format("crc32 {:08x}\n", checksum(body));
}

// Row e has only bits below e, so the rows fit end to end in 120 bits, row 1 lowest.
Count rows_as_number(const SmallPoset& poset) {
  Count number = 0;
  for (int e = poset.size - 1; e > 0; --e) number = number << e | poset.below[e];
  return number;
}

// Reads words in turn. Behind a correct checksum, anything amiss was written so by another program.
class CheckpointParser {
 public:
  CheckpointParser(std::string_view name, std::string_view body) : name_(name), rest_(body) {}

  CensusState parse() {
    expect("posetgame");
    expect("checkpoint");
    const std::string_view version = word();
    const std::string_view writer = field("program");
    if (version != "1" && version != "2" && version != "3")
      refuse_as_later("format", version, writer);
    const std::string_view scheme = field("units");
    if (std::count(unit_schemes.begin(), unit_schemes.end(), scheme) == 0) {
      refuse_as_later("work units", scheme, writer);
    }
    CensusState state = {job(version[0] - '0')};
    if (scheme != scheme_of(state.job)) refuse("work units that are not its job's");
    expect("size");
    state.size = number(state.job.max_size + 1);
    expect("region");
    state.next.region = number(most_count);
    expect("unit");
    state.next.unit = number(most_count);
    if (version == "3") read_audit(state.audit);
    expect("rows");
    for (auto rows = number(most_count); rows > 0; --rows) add_row(state);
    if (!rest_.empty()) refuse("more rows than it announces");
    if (version != "3" && state.job.method == Method::fast) state.audit.unrecorded = posets_;
    if (state.audit.agreed + state.audit.unrecorded > posets_) refuse("more audited than counted");
    return state;
  }

 private:
  static constexpr std::uint64_t most_count = std::uint64_t{1} << 53;

  CensusJob job(int format) {
    const auto catalogue = format < 3 ? PropertyCatalogue() : PropertyCatalogue::of_stored_names();
    CensusJob job;
    expect("n");
    job.max_size = number(max_small_size);
    const std::string_view method = field("method");
    job.method = method == name_of(Method::nauty) ? Method::nauty : Method::fast;
    if (method != name_of(job.method)) refuse("an unknown method");
    expect("by");
    for (std::string_view name = word(); name != "labelled"; name = word()) {
      const std::optional<Property> property = catalogue.find(name);
      if (!property || std::count(job.by.begin(), job.by.end(), *property) > 0) {
        refuse("an unknown or repeated property");
      }
      job.by.push_back(*property);
    }
    job.labelled = number(1) == 1;
    if (format >= 2) read_class_and_play(job, catalogue);
    if (format >= 3) read_fingerprints(job);
    expect("shard");
    job.shard.index = number(max_shards);
    expect("of");
    job.shard.count = number(max_shards);
    if (job.shard.index >= job.shard.count) refuse("a shard past the last");
    return job;
  }

  void read_class_and_play(CensusJob& job, const PropertyCatalogue& catalogue) {
    expect("where");
    std::vector<std::string> conditions;
    for (std::string_view text = word(); text != "play"; text = word())
      conditions.emplace_back(text);
    try {
      job.where = parse_class("", conditions, catalogue);
    } catch (const InputError&) {
      refuse("an unknown condition");
    }
    const std::string_view play = word();
    job.play = play == name_of(Play::misere) ? Play::misere : Play::normal;
    if (play != name_of(job.play)) refuse("an unknown play");
  }

  void read_fingerprints(CensusJob& job) {
    expect("plugins");
    for (const Property& plugin : plugins_among(job.by, job.where)) {
      expect(name_of(plugin));
      job.fingerprints.emplace(name_of(plugin), number(~std::uint64_t{0}, 16));
    }
  }

  void read_audit(AuditTotals& audit) {
    expect("audit");
    expect("agreed");
    audit.agreed = number(most_count);
    expect("unrecorded");
    audit.unrecorded = number(most_count);
  }

  PropertyValue value_of_property(const Property& property) {
    const auto value = number_of_type<PropertyValue>(word());
    const Range possible = is_true_or_false(property) ? Range{0, 1} : range_of(property);
    if (!value || !possible.contains(*value)) refuse("a number out of range");
    return *value;
  }

  void add_row(CensusState& state) {
    RowKey key;
    RowCounts counts;
    key.size = number(std::min(state.size, state.job.max_size));
    for (const Property& property : state.job.by) {
      key.properties.push_back(value_of_property(property));
    }
    const Mask values =
        first_elements(key.size) | (key.size == 1 ? bit(value_of_empty(state.job.play)) : 0);
    key.option_set = NimberSet::from_bits(number(values, 16));
    counts.posets = number(most_count - posets_);
    counts.connected = number(counts.posets);
    if (state.job.labelled) counts.labelled = number(Count{counts.posets} << 45);  // > 16!
    counts.example = example(key.size);
    if (last_key_ >= key || counts.posets == 0) refuse("a row that is out of order or empty");
    last_key_ = key;
    posets_ += counts.posets;
    state.tally.add(key, counts);
  }

  SmallPoset example(int size) {
    Count rows = number((Count{1} << size * (size - 1) / 2) - 1, 16);
    SmallPoset poset;
    for (int e = 0; e < size; rows >>= e++) {
      const Mask row = static_cast<Mask>(rows) & first_elements(e);
      for (const int lower : members(row)) {
        if (!is_subset(poset.below[lower], row)) refuse("an example that is not a poset");
      }
      poset = poset.with(row);
    }
    return poset;
  }

  std::string_view word() {
    if (ended_line_) ++line_;
    const std::size_t end = rest_.find_first_of(" \n");
    if (end == 0 || end == std::string_view::npos) refuse("too few words");
    const std::string_view found = rest_.substr(0, end);
    ended_line_ = rest_[end] == '\n';
    rest_.remove_prefix(end + 1);
    return found;
  }

  void expect(std::string_view keyword) {
    if (word() != keyword) refuse(fmt::format("no '{}'", keyword));
  }

  std::string_view field(std::string_view keyword) {
    expect(keyword);
    return word();
  }

  Count number(Count most, std::size_t base = 10) {
    Count value = 0;
    for (const char c : word()) {
      const std::size_t digit = std::string_view("0123456789abcdef").find(c);
      value = value * base + digit;  // cannot wrap: no limit is above 2^120
      if (digit >= base || value > most) refuse("a number out of range");
    }
    return value;
  }

  [[noreturn]] void refuse(std::string_view found) const {
    throw DamagedCheckpoint(fmt::format("{}:{}: damaged checkpoint: {}", name_, line_, found));
  }

  [[noreturn]] void refuse_as_later(std::string_view what, std::string_view found,
                                    std::string_view writer) const {
    throw InputError(
        fmt::format("{}: this checkpoint has {} {:.40}, which posetgame {} does not know; "
                    "use version {:.40} or later",
                    name_, what, found, program_version(), writer));
  }

  std::string_view name_;
  std::string_view rest_;
  std::size_t line_ = 0;
  bool ended_line_ = true;
  std::optional<RowKey> last_key_;
  std::uint64_t posets_ = 0;
};

}  // namespace

std::string job_text(const CensusJob& job) {
  std::string text = fmt::format("n {}\nmethod {}\nby", job.max_size, name_of(job.method));
  const auto end = std::back_inserter(text);
  for (const Property& property : job.by) fmt::format_to(end, " {}", name_of(property));
  fmt::format_to(end, "\nlabelled {:d}\nwhere", job.labelled);
  for (const std::string& condition : job.where.conditions()) text += ' ' + condition;
  fmt::format_to(end, "\nplay {}\nplugins", name_of(job.play));
  for (const auto& [name, print] : job.fingerprints)
    fmt::format_to(end, " {} {:016x}", name, print);
  fmt::format_to(end, "\nshard {} of {}\n", job.shard.index, job.shard.count);
  return text;
}

std::string checkpoint_text(const CensusState& state) {
  const CensusJob& job = state.job;
  const std::vector<const Tally::Entry*> rows = state.tally.entries();
  std::string text = fmt::format(
      "{}{}\nprogram {}\nunits {}\n{}size {} region {} unit {}\n"
      "audit agreed {} unrecorded {}\nrows {}\n",
      checkpoint_signature, written_format, program_version(), scheme_of(job), job_text(job),
      state.size, state.next.region, state.next.unit, state.audit.agreed, state.audit.unrecorded,
      rows.size());
  const auto end = std::back_inserter(text);
  for (const Tally::Entry* const row : rows) {
    const auto& [key, counts] = *row;
    fmt::format_to(end, "{}", key.size);
    for (std::size_t i = 0; i < job.by.size(); ++i) fmt::format_to(end, " {}", key.properties[i]);
    fmt::format_to(end, " {:x} {} {}", key.option_set.bits().value(), counts.posets,
                   counts.connected);
    if (job.labelled) fmt::format_to(end, " {}", counts.labelled);
    fmt::format_to(end, " {:x}\n", rows_as_number(std::get<SmallPoset>(counts.example)));
  }
  text += checksum_line(text);
  return text;
}

CensusState parse_checkpoint(std::string_view name, std::string_view text) {
  const auto refuse = [&](std::string_view cause) {
    throw DamagedCheckpoint(fmt::format("{}: {}", name, cause));
  };
  if (!checkpoint_signature.starts_with(text.substr(0, checkpoint_signature.size()))) {
    refuse("not a posetgame checkpoint, or a damaged one");
  }
  const std::size_t last_line = text.rfind("\ncrc32 ");
  if (last_line == std::string_view::npos) refuse("damaged checkpoint: it is cut short");
  const std::string_view body = text.substr(0, last_line + 1);
  if (text.substr(body.size()) != checksum_line(body)) {
    refuse("damaged checkpoint: its checksum does not match");
  }
  return CheckpointParser(name, body).parse();
}

}  // namespace pg
