import { type Explanations, inAffliction, inFile, inSystem } from "./explanation.js";

export const TYPES: Explanations = {
  "wrong-type": inAffliction(
    "Each place takes one sort of value: a number, a duration, a truth, text, a stat and so on. A condition needs a truth, such as a comparison.",
    "while Life.lost { effect feverish }",
    "while Life.lost > 0 { effect feverish }",
  ),
  "missing-unit": inAffliction(
    "Time always has a unit: seconds, minutes, hours, days, weeks, months, years, or one that the game declares.",
    "onset 1d6",
    "onset 1d6 hours",
  ),
  "unexpected-duration": inAffliction(
    "A length of time is not a number until it is divided by another, which says what to count it in.",
    "cycle 1 day { damage elapsed Life }",
    "cycle 1 day { damage elapsed / 1 day Life }",
  ),
  "bare-percentage": inAffliction(
    "“−10%” can mean ten points off a percentile skill, or a tenth of it. Malady does not guess: write the points, or say what it is a share of.",
    "effect Herbalism - 10%",
    "effect Herbalism - 10% * Herbalism.base",
  ),
  "dice-not-allowed": inAffliction(
    "Effects, and the conditions of `when`, `once`, `while` and `requires`, are worked out again and again, so they must come out the same each time. Roll once into a `var`, or roll in an `if`.",
    "effect Wits - 1d4",
    "var penalty = 1d4\neffect Wits - penalty",
  ),
  "not-constant": inFile(
    "Some values are needed before there is any subject or any roll: the default of a rule's or treatment's input, a unit's length, a `limit` and the ends of a `between`.",
    "rule toll(days_ill = 1d6) = days_ill * 2",
    "rule toll(days_ill = 3) = days_ill * 2",
  ),
  "missing-type": inFile(
    "Malady works out a type from a value. Where there is no value to go by, name the type.",
    "rule toll(doses) = doses * 2",
    "rule toll(doses: number) = doses * 2",
  ),
  "invalid-value": inSystem(
    "The value is of the right sort, but not one that can be used here. The message says what is allowed.",
    "unit blink, blinks = 0.5 seconds",
    "unit blink, blinks = 1 second",
  ),
  "not-assignable": inAffliction(
    "`=`, `+=` and `-=` change variables. Stats change by `damage`, `heal` and `effect`, so that each case knows what it has taken.",
    "cycle 1 day { Life -= 1 }",
    "cycle 1 day { damage 1 Life }",
  ),
  "missing-result": inFile(
    "A rule that is used as a value must give a `result` whichever way it goes, and cannot end the case or change its stage.",
    "rule toll {\n  if Grit < 8 { result 2 }\n}",
    "rule toll {\n  if Grit < 8 { result 2 }\n  result 1\n}",
  ),
};
