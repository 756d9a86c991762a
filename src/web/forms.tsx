import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { words } from "../scenario/timeline.js";
import { rangeOf } from "./range.js";
import type { Field, Typed } from "./workers/fields.js";

export type Options = readonly (readonly [value: string, label: string])[];

export function optionsOf(names: readonly string[]): Options {
  return names.map((name) => [name, words(name)]);
}

interface Labelled {
  readonly label: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
}

export function Select({
  label,
  value,
  options,
  onChange,
}: Labelled & { options: Options }): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

export function TextInput({
  label,
  value,
  onChange,
  hint,
  wide,
}: Labelled & { hint?: string; wide?: boolean }): JSX.Element {
  return (
    <label class={wide ? "field text" : "field"}>
      <span>{label}</span>
      <input
        value={value}
        placeholder={hint}
        autocomplete="off"
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

function Slider({ label, value, onChange, field }: Labelled & { field: Field }): JSX.Element {
  const usual = Number(field.initial);
  const [min, max] = rangeOf(field);
  const shared = {
    value,
    step: Number.isInteger(usual) ? 1 : 0.1,
    onInput: (event: { currentTarget: HTMLInputElement }) => onChange(event.currentTarget.value),
  };
  return (
    <div class="slider" title={field.doc}>
      <span>{label}</span>
      <input type="range" aria-label={label} min={min} max={max} {...shared} />
      <input type="number" aria-label={`${label}, as a number`} {...shared} />
    </div>
  );
}

interface FieldsProps {
  readonly fields: readonly Field[];
  readonly typed: Typed;
  readonly onChange: (typed: Typed) => void;
  readonly sliders?: boolean;
  readonly prefix?: string;
}

export function Fields({
  fields,
  typed,
  onChange,
  sliders,
  prefix = "",
}: FieldsProps): JSX.Element {
  const input = (field: Field): JSX.Element => {
    const { name, type, initial, doc } = field;
    const value = Object.hasOwn(typed, name) ? typed[name]! : initial;
    const shared = {
      key: name,
      label: prefix + (field.label ?? words(name)),
      value,
      onChange: (text: string) => onChange({ ...typed, [name]: text }),
    };
    const blank: Options = initial ? [] : [["", "as written"]];
    if (type.kind === "choice")
      return <Select {...shared} options={[...blank, ...optionsOf(type.values)]} />;
    if (type.kind === "truth" && !initial)
      return <Select {...shared} options={[...blank, ["true", "yes"], ["false", "no"]]} />;
    if (type.kind === "truth")
      return (
        <label key={name} class="check" title={doc}>
          <input
            type="checkbox"
            checked={value === "true"}
            onChange={(event) => shared.onChange(String(event.currentTarget.checked))}
          />
          {shared.label}
        </label>
      );
    if (sliders && type.kind === "number" && initial) return <Slider {...shared} field={field} />;
    return (
      <TextInput
        {...shared}
        wide={type.kind !== "number"}
        hint={initial || (type.kind === "text" ? "" : "as the rules say")}
      />
    );
  };
  return <>{fields.map(input)}</>;
}
