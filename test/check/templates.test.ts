import { describe, expect, it } from "vitest";
import { checked, entry, errors, show } from "./support.js";

const FEVER = `template fever(loss: dice, period = 1 day, potency = 1) {
  vector swallowed
  onset 1 day
  duration 1 week
  tags "hot"
  source "Book one"
  ruling "It burns."
  var bouts = 0
  cycle period as bout { damage loss + potency Life }
  treatment rest { bouts = 0 }
}
`;

const outline = ({ members }) => members.map((member) => member.key ?? member.kind);
const bout = ({ members }) => members.find(({ kind }) => kind === "cycle");

describe("arguments", () => {
  it("puts dice, durations and constants where they are used", () => {
    const cycle = bout(
      checked(`${FEVER}affliction a is fever(1d4, period: 1d2 hours, potency: 3)`),
    );
    expect([show(cycle.wait), show(cycle.body[0].amount)]).toEqual(["hour[1d2]", "(1d4 + 3)"]);
    expect(cycle.from).toBe("fever");
  });

  it("works any other out once, before the base's members", () => {
    const a = checked(`${FEVER}affliction a is fever(1, potency: 1d6 + Grit) { var own = 1 }`);
    expect(outline(a)).toEqual(["fever.potency", "duration", "bouts", "cycle", "own"]);
    expect(show(a.members[0].initial)).toBe("(1d6 + Grit.current)");
    expect(show(bout(a).body[0].amount)).toBe("(1 + $fever.potency)");
  });

  it("sets an input before the arguments that mention it", () => {
    const a = checked(
      `${FEVER}template t(n: number) is fever(1, potency: n * 2) {}\naffliction a is t(1d6)`,
    );
    expect(outline(a).slice(0, 2)).toEqual(["t.n", "fever.potency"]);
  });

  it("passes on one that a base does not take itself", () => {
    const a = checked(
      `${FEVER}affliction b is fever(1d4, potency: 2)\naffliction a is b(loss: 1d8)`,
    );
    expect(show(bout(a).body[0].amount)).toBe("(1d8 + 2)");
    expect(a.bases).toEqual(["fever", "b"]);
  });

  it("keeps the inputs of two mix-ins apart", () => {
    const mixIn = (id) => `template ${id}(place: stat) { effect place - 1 }\n`;
    const a = checked(`${mixIn("t")}${mixIn("u")}affliction a is t(Grit), u(Wits)`);
    expect(a.members.map(({ stats }) => stats)).toEqual([["Grit"], ["Wits"]]);
  });

  it("takes a condition and a list of stats by name", () => {
    const a = checked(
      "template t(c: condition, s: list of stat) { effect c, s - c.value }\naffliction a is t(dazed, attributes)",
    );
    expect(a.members).toMatchObject([{ condition: "dazed" }, { stats: ["Grit", "Wits"] }]);
  });

  it("gives an input's text, and says what an affliction is built on", () => {
    const a = checked(`${FEVER}template t(x: dice) is fever(x) {
      var about = [written(loss), written(this), written(vector)]
      var hot = this is fever
    }
    affliction a is t(2d6  + 1)`);
    const [about, hot] = a.members.slice(-2);
    expect(about.initial.items.map(show)).toEqual(["2d6 + 1", "a", "swallowed"]);
    expect(hot.initial.value).toBe(true);
  });
});

describe("bases", () => {
  it("count once, with their first arguments", () => {
    const a = checked(
      `${FEVER}template t is fever(1) {}\ntemplate u is fever(2) {}\naffliction a is t, u`,
    );
    expect(outline(a)).toEqual(["duration", "bouts", "cycle"]);
    expect(show(bout(a).body[0].amount)).toBe("(1 + 1)");
  });

  it("do not see the names of what is built on them", () => {
    const a = checked("template t { effect Wits - Grit }\naffliction a is t { var Grit = 1 }");
    expect(show(a.members[0].amount)).toBe("-Grit.current");
  });

  it("give way to a later single member, and add up the others", () => {
    const a = checked(`${FEVER}affliction a is fever(1) {
      vector wound; onset 1 hour; duration 2 days; tags "new"; source "Book two"; ruling "Mine."
    }`);
    expect([a.vectors, show(a.onset), show(a.members[0].wait)]).toEqual([
      ["wound"],
      "hour[1]",
      "day[2]",
    ]);
    expect(outline(a)).toEqual(["duration", "bouts", "cycle"]);
    expect(a.facts).toMatchObject({
      tags: ["hot", "new"],
      source: "Book two",
      rulings: [
        { text: "It burns.", from: "fever" },
        { text: "Mine.", from: undefined },
      ],
    });
  });

  it("have members replaced in place, and removed", () => {
    const a = checked(`${FEVER}affliction a is fever(1) {
      effect dazed; replace var bouts = 5; remove cycle bout; remove onset
    }`);
    expect(outline(a)).toEqual(["duration", "bouts", "grant"]);
    expect(a.treatments[0].body[0].target.variable.initial.value).toBe(5);
    expect(a.onset).toBeUndefined();
  });

  it("let a mix-in see what it needs, and replace what its users have", () => {
    const a =
      checked(`${FEVER}template steady needs fever { replace after 1 day as crisis { bouts += potency } }
      template acute is fever(1) { after 1 hour as crisis { die } }
      affliction a is acute, steady`);
    expect(a.members.at(-1)).toMatchObject({ name: "crisis", from: "steady" });
  });

  it("cannot read a variable that is set after them", () => {
    const text = `${FEVER}affliction a is fever(1, potency: doses) { parameter doses = 1 }`;
    expect(errors(text)).toEqual(["used-before-set: doses"]);
  });
});

describe("an affliction", () => {
  it("takes all of the system's vectors if it names none", () => {
    expect(checked(entry("")).vectors).toEqual(["swallowed", "wound"]);
  });

  it("makes one `on entry` of a stage's statements, after its `lasts`", () => {
    const [stage] = checked(
      entry("stage one lasts 1 day { damage 1 Life; var x = 1; x += 1 }"),
    ).members;
    expect(outline(stage)).toEqual(["lasts", "on", "one.x"]);
    expect(stage.members[1].body.map(({ kind }) => kind)).toEqual(["damage", "assign"]);
  });

  it("gives every variable its own key", () => {
    const { members } = checked(entry("while dazed { var x = 1 }\nwhile resting { var x = 2 }"));
    expect(new Set(members.flatMap(outline)).size).toBe(2);
  });

  it("can inflict what inflicts it", () => {
    const b = checked(
      "affliction a { on end { inflict b with n = 2 } }\naffliction b { parameter n = 1; on end { inflict a } }",
    );
    const a = b.members[1].body[0].affliction;
    expect(a.members[0].body[0].affliction).toBe(b);
  });

  it("can replace a rule of its system", () => {
    const { rules, system } = checked(entry("replace rule dying { recover }"));
    expect(rules[0].replaces).toBe(system.rules[0]);
  });

  it("lists the variables that `in each` uses of another", () => {
    const remedy = checked(`${FEVER}remedy r { in each fever { bouts = 0 } }`);
    expect(remedy.body[0].variables.map(({ key }) => key)).toEqual(["bouts"]);
  });
});
