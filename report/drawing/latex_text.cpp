#include "report/drawing/latex_text.hpp"

#include <fmt/format.h>

#include <optional>

#include "engine/base/location.hpp"
#include "formats/text/strings.hpp"
#include "formats/text/unicode.hpp"

namespace pg {
namespace {

// What the font encoding OT1 can compose.
constexpr const char* composed_letters = "[À-ÏÑ-ÖØ-Ýß-ïñ-öø-ýÿĀ-ăĆ-ďĒ-ėĚ-ĥĨ-ĭİ-ķĹ-ľŁ-ňŌ-ťŨ-űŴ-ž]";

// Each character is followed by its command.
constexpr std::string_view mathematical_symbols =
    " αalpha βbeta γgamma δdelta εvarepsilon ζzeta ηeta θtheta ιiota κkappa λlambda μmu νnu ξxi πpi"
    " ρrho ςvarsigma σsigma τtau υupsilon φvarphi χchi ψpsi ωomega ΓGamma ΔDelta ΘTheta ΛLambda"
    " ΞXi ΠPi ΣSigma ΥUpsilon ΦPhi ΨPsi ΩOmega ≤le ≥ge ∅emptyset ∞infty ⊤top ⊥bot ∨vee ∧wedge"
    " ∪cup ∩cap ×times ·cdot ≠ne ";

std::string_view take_character(std::string_view& text) {
  const std::string_view character = first_characters(text, 1);
  text.remove_prefix(character.size());
  return character;
}

std::string ascii_in_latex(char c, std::string_view rest) {
  if (is_one_of(c, "{}&#%")) return {'\\', c};
  // Of the default fonts only the typewriter has these in their ASCII places.
  if (is_one_of(c, "\\$^_~<>|\"")) return fmt::format("\\texttt{{\\char{}}}", int{c});
  if (c <= ' ') return rest.starts_with(' ') ? "\\ " : " ";
  // Braces keep these out of ligatures such as -- and ?`.
  if (c == '`' || (is_one_of(c, "-',") && rest.starts_with(c))) return {'{', c, '}'};
  return {c};
}

// Beyond ASCII.
std::optional<std::string> character_in_latex(std::string_view character) {
  static const Pattern composed(composed_letters);
  if (composed.matches(character)) return std::string(character);
  const std::size_t at = mathematical_symbols.find(character);
  if (at == std::string_view::npos) return std::nullopt;
  const std::string_view rest = mathematical_symbols.substr(at + character.size());
  return fmt::format("$\\{}$", rest.substr(0, rest.find(' ')));
}

}  // namespace

std::string latex_text(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const std::string_view character = take_character(text);
    if (character.size() == 1) {
      result += ascii_in_latex(character.front(), text);
    } else if (const auto spelling = character_in_latex(character)) {
      result += *spelling;
    } else {
      result +=
          fmt::format("\\posetletter{{{}}}{{{:04X}}}", character, first_code_point(character));
    }
  }
  return result;
}

std::string as_latex_prints(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const std::string_view character = take_character(text);
    if (character.size() == 1 || character_in_latex(character)) {
      result += character;
    } else {
      result += fmt::format("[U+{:04X}]", first_code_point(character));
    }
  }
  return result;
}

}  // namespace pg
