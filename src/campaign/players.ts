// The players' view. It lists what may be shown, so that anything added later starts out hidden.
import type { LogEvent } from "../runtime/events.js";
import type { CaseStatus, CharacterStatus, Status } from "./status.js";

export type View = "gm" | "players";

/** What a character feels, whatever its cause. */
const NOTICED = new Set(["damage", "heal", "effect", "condition", "died", "revived"]);

function shownCase({ id, treatments, ...known }: CaseStatus): CaseStatus {
  // A refusal can tell of another case.
  return { ...known, treatments: treatments.map((one) => ({ ...one, refusal: undefined })) };
}

function shownCharacter(character: CharacterStatus): CharacterStatus {
  const { id, name, game, dead, stats, conditions, symptoms } = character;
  const cases = character.cases.filter(({ diagnosed }) => diagnosed).map(shownCase);
  const unknown = { circumstances: [], events: [] };
  return { id, name, game, dead, stats, conditions, symptoms, ...unknown, cases };
}

export function playersStatus(status: Status, diagnosed: ReadonlySet<number>): Status {
  return {
    now: status.now,
    dice: status.dice,
    characters: status.characters.map(shownCharacter),
    due: status.due
      .filter((due) => diagnosed.has(due.case!))
      .map(({ time, who, title, what }) => ({ time, who, title, what })),
  };
}

function shownEvent(event: LogEvent, diagnosed: ReadonlySet<number>): LogEvent | LogEvent[] {
  // A definition's notes and questions are for the game master.
  if (event.type === "asked" || (event.type === "note" && event.line)) return [];
  if (diagnosed.has(event.case)) return { ...event, case: 0, file: "" };
  const nowhere = { time: event.time, subject: event.subject, case: 0, of: "", file: "", line: 0 };
  if (event.type === "treatment" && event.case) {
    return event.takes ? [] : { type: "note", text: "is treated", ...nowhere };
  }
  const shown = NOTICED.has(event.type) || event.type === "treatment" || event.type === "note";
  return shown ? { ...event, ...nowhere } : [];
}

export function playersLog(log: readonly LogEvent[], diagnosed: ReadonlySet<number>): LogEvent[] {
  return log.flatMap((event) => shownEvent(event, diagnosed));
}
