// The stages of a Pathfinder affliction: what each does, and for how long.
import { AMOUNT, readAmount, readTime, TIME } from "./amounts.js";
import { QUALIFIER, sortClauses } from "./clauses.js";
import { FOR_THE_GAME_MASTER, type Reporter } from "./model.js";
import { bare, block, flat, note, pattern, saysSomething } from "./text.js";

/** These run their own course, and can outlast the stage. */
const GAINED = ["doomed", "drained", "frightened"];
const VALUED = [...GAINED, "clumsy", "enfeebled", "sickened", "slowed", "stunned", "stupefied"];
const PLAIN = `blinded concealed confused controlled dazzled deafened encumbered fascinated fatigued
  fleeing grabbed immobilized invisible off_guard paralyzed petrified prone quickened restrained
  unconscious`.split(/\s+/);

const TYPE =
  "poison|acid|bleed|bludgeoning|chaotic|cold|electricity|evil|fire|force|good|lawful|mental|negative|piercing|positive|slashing|sonic|spirit|vitality|void";
const LEAD = pattern(
  "^(?:(?:the )?(?:target|victim|creature) )?(?:(?:is|becomes?|takes?|falls?) )?",
);
const DAMAGE = pattern(`^(${AMOUNT}) (?:(${TYPE})(?: damage)?|damage)$`);
const SPEED = pattern(
  String.raw`^(?:an? )?-\s?(\d{1,3})[\s-]foot status penalty to (?:all )?speeds?$`,
);
const HARMLESS = /^(?:carrier with )?(?:no (?:ill )?effects?|none)$|^carrier$/i;
const INTERVAL = pattern(String.raw`\(\s*(${TIME})\.?\s*\)`, "gi");
const QUALIFIED = pattern(String.raw`^[\s,]*${QUALIFIER}`, "");

interface Effect {
  readonly damage?: { readonly amount: string; readonly type: string | undefined };
  readonly gain?: string;
  readonly effect?: string;
  readonly dies?: boolean;
  readonly copies?: Stage;
  readonly isCondition?: boolean;
}

interface Stage {
  readonly effects: readonly Effect[];
  readonly notes: readonly string[];
  readonly lasts: string | undefined;
}

function readCondition(clause: string): Effect | undefined {
  const [, written = "", value] = /^([a-z -]{4,14}?)(?: ?([1-9]\d?))?$/.exec(clause) ?? [];
  const name = written
    .replace(/^(?:flat[ -]*footed|off[ -]*guard)$/, "off_guard")
    .replace(/sed$/, (ending) => (written === "confused" ? ending : "zed"));
  if (!(value ? VALUED : PLAIN).includes(name)) return undefined;
  const granted = value ? `${name} ${value}` : name;
  return { [GAINED.includes(name) ? "gain" : "effect"]: granted, isCondition: true };
}

function readEffect(written: string, earlier: ReadonlyMap<number, Stage>): Effect | undefined {
  const clause = written.replace(LEAD, "").toLowerCase();
  if (HARMLESS.test(clause)) return {};
  if (/^(?:dead|death|dies)$/.test(clause)) return { dies: true };
  const copies = earlier.get(Number(/^(?:same )?as (?:per |in )?stage (\d+)$/.exec(clause)?.[1]));
  if (copies) return { copies };
  const slower = SPEED.exec(clause)?.[1];
  if (slower) return { effect: `Speed - ${Number(slower)}` };
  const [, dice = "", type] = DAMAGE.exec(clause) ?? [];
  const amount = readAmount(dice)?.source;
  return amount ? { damage: { amount, type } } : readCondition(clause);
}

const MOST_EFFECTS = 20;

function readStage(text: string, earlier: ReadonlyMap<number, Stage>, report: Reporter): Stage {
  const interval = [...text.matchAll(INTERVAL)].at(-1);
  const lasts = interval && readTime(flat(interval[1]!));
  let body = text;
  if (lasts) {
    const after = text.slice(interval.index + interval[0].length);
    const joint = QUALIFIED.test(after) ? ", " : "; ";
    body = bare(text.slice(0, interval.index)) + (saysSomething(after) ? joint + bare(after) : "");
  }
  const sorted = sortClauses(bare(body), (clause) => readEffect(clause, earlier));
  const copied = sorted.effects.flatMap(({ copies }) => copies ?? []);
  const isPlain =
    copied.length <= 1 && (copied[0]?.effects.length ?? 0) + sorted.effects.length <= MOST_EFFECTS;
  const unread = isPlain ? sorted.unread : [bare(body)];
  for (const clause of unread) report(clause, FOR_THE_GAME_MASTER);
  if (!isPlain) return { effects: [], notes: unread, lasts };
  return {
    effects: sorted.effects.flatMap((effect) => effect.copies?.effects ?? effect),
    notes: [...(copied[0]?.notes ?? []), ...unread],
    lasts: lasts ?? copied[0]?.lasts,
  };
}

function printStage({ effects, notes, lasts }: Stage, number: number): string {
  const damage = effects.flatMap((effect) => effect.damage ?? []);
  const granted = new Set(effects.flatMap(({ effect }) => effect ?? []));
  const dies = effects.some((effect) => effect.dies);
  const statements = [
    // Several kinds of damage land as one blow, which matters to someone who is dying.
    ...(damage.length > 0 ? [`damage ${damage.map(({ amount }) => amount).join(" + ")} HP`] : []),
    ...effects.flatMap(({ gain }) => (gain ? `gain ${gain}` : [])),
    ...(granted.size > 0 ? [`effect ${[...granted].join(", ")}`] : []),
    ...notes.map(note),
    ...(dies ? ["die"] : []),
  ];
  const types = damage.some(({ type }) => type && type !== "poison")
    ? ` // ${damage.map(({ amount, type }) => `${amount} ${type ?? "untyped"}`).join(", ")}`
    : "";
  return block(`stage ${number}${lasts && !dies ? ` lasts ${lasts}` : ""}`, statements) + types;
}

const LABEL = /\bstage\s*(\d{1,2})\b[:.]?/gi;
const REFERS =
  /\b(?:as|to|of|at|in|on|per|from|than|past|beyond|see|like|until|reach(?:es|ing)?|enters?)\s+$/i;

interface Label {
  readonly number: number;
  readonly start: number;
  readonly end: number;
}

function labelsIn(text: string): Label[] {
  const labels: Label[] = [];
  for (const { 0: label, 1: digits, index } of text.matchAll(LABEL)) {
    const [number, last] = [Number(digits), labels.at(-1)];
    const before = text.slice(Math.max(0, index - 12), index);
    if (REFERS.test(before)) continue;
    const followsStage = /^S/.test(label) && /(?:[;)]\s*|\n)$/.test(before);
    if (last && number === 1 && followsStage) break;
    if (number === (last?.number ?? 0) + 1 || (last && followsStage)) {
      labels.push({ number, start: index, end: index + label.length });
    }
    if (labels.length === 99) break;
  }
  return labels;
}

/** How much of the text after the last label is that stage's. */
function lastStageLength(text: string): number {
  const death = /^\s*(?:[Dd]ead|[Dd]eath|DEAD)(?=\s+[^\p{Ll}\s(])/u.exec(text);
  if (death) return death[0].length;
  const paragraph = text.slice(0, 600).replace(/(?<=\S)\n\n[^]*/, "");
  const interval = [...paragraph.matchAll(INTERVAL)][0];
  const from = interval ? interval.index + interval[0].length : 0;
  const rest = paragraph.slice(from);
  if (interval && !QUALIFIED.test(rest) && !/^(?:,| and\b)/.test(rest)) return from;
  const stop = rest.search(/\.(?:\s|$)|(?<=\S)\n(?![\p{Ll}\d(])/u);
  return stop < 0 ? paragraph.length : from + stop;
}

export interface Stages {
  readonly members: readonly string[];
  readonly start: number;
  readonly end: number;
}

export function readStages(text: string, report: Reporter): Stages | undefined {
  const labels = labelsIn(text);
  const last = labels.at(-1);
  if (!last) return undefined;
  const end = last.end + lastStageLength(text.slice(last.end));
  const earlier = new Map<number, Stage>();
  const members = labels.map((label, index) => {
    const here: Reporter = (clause, reason) => report(clause, reason, label.start);
    const stage = readStage(text.slice(label.end, labels[index + 1]?.start ?? end), earlier, here);
    earlier.set(label.number, stage);
    const name = `Stage ${label.number}`;
    if (label.number !== index + 1) here(name, `It is out of order, and became stage ${index + 1}`);
    if (!stage.lasts && !stage.effects.some(({ dies }) => dies)) {
      here(name, "It has no interval such as (1 round), so no save is made in it");
    }
    return printStage(stage, index + 1);
  });
  return { members, start: labels[0]!.start, end };
}
