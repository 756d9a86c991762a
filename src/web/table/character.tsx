import type { JSX } from "preact";
import type { CaseStatus, CharacterStatus } from "../../campaign/index.js";
import { words } from "../../scenario/timeline.js";
import type { Topic } from "../workers/offers.js";
import type { Game } from "../workers/tracker.js";

const VERBS = ["Expose", "Treat", "Harm or heal", "More"] as const;
/** Of a longer list, only these, the vital ones and those that have changed stand in view. */
const STATS_IN_VIEW = 6;

interface Props {
  readonly character: CharacterStatus;
  readonly game: Game;
  /** Players have no controls. */
  readonly controls:
    { readonly disabled: boolean; ask(topic: Topic): void; diagnose(id: number): void } | undefined;
}

function standing({ outcome, incubating, stage }: CaseStatus): string {
  return outcome !== "ongoing"
    ? words(outcome)
    : incubating
      ? "incubating"
      : stage
        ? words(stage)
        : "under way";
}

function Stats({ stats }: { stats: [string, CharacterStatus["stats"][string]][] }): JSX.Element {
  return (
    <dl class="stats">
      {stats.map(([name, { value, base }]) => (
        <div key={name} class={value < base ? "low" : ""}>
          <dt>{words(name)}</dt>
          <dd>
            {value}
            {value !== base && <small>/{base}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Character({ character, game, controls }: Props): JSX.Element {
  const { name, dead, conditions, symptoms, cases } = character;
  const stats = Object.entries(character.stats);
  const inView = stats.filter(
    ([stat, { value, base }], place) =>
      place < STATS_IN_VIEW || game.vital.includes(stat) || value !== base,
  );
  const rest = stats.filter((stat) => !inView.includes(stat));
  const marks = Object.entries(conditions).map(
    ([condition, value]) => words(condition) + (value > 1 ? ` ${value}` : ""),
  );
  return (
    <article class={`character ${dead ? "dead" : ""}`} aria-label={name}>
      <header>
        <h3>{name}</h3>
        <small>{game.title}</small>
      </header>
      <Stats stats={inView} />
      {rest.length > 0 && (
        <details>
          <summary>Other stats</summary>
          <Stats stats={rest} />
        </details>
      )}
      {(dead || marks.length > 0) && (
        <ul class="chips" aria-label="Conditions">
          {(dead ? ["dead"] : marks).map((mark) => (
            <li>{mark}</li>
          ))}
        </ul>
      )}
      {symptoms.map((text) => (
        <p class="symptoms">{text}</p>
      ))}
      {cases.length > 0 && (
        <ul class="cases" aria-label="Cases">
          {cases.map((one) => (
            <li class={one.outcome === "ongoing" ? "open" : ""}>
              <span>
                <b>{one.title}</b> {standing(one)}
              </span>
              {controls &&
                (one.diagnosed ? (
                  <small>diagnosed</small>
                ) : (
                  <button
                    class="link"
                    disabled={controls.disabled}
                    title="Lets the players see it"
                    aria-label={`Diagnose ${one.title}`}
                    onClick={() => controls.diagnose(one.id!)}
                  >
                    Diagnose
                  </button>
                ))}
            </li>
          ))}
        </ul>
      )}
      {controls && (
        <footer class="row">
          {VERBS.map((verb) => (
            <button
              class="small"
              disabled={controls.disabled}
              onClick={() => controls.ask({ verb, who: name })}
            >
              {verb}
            </button>
          ))}
        </footer>
      )}
    </article>
  );
}
