// The controls of the forms.

import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Field, Named } from "../engine/types";

interface ChoiceProps {
  label: string;
  choices: Pick<Named, "name" | "title">[];
  chosen: string;
  onChoose: (name: string) => void;
}

/** Every choice in view, and a line on the one that is chosen. */
export function Choices(props: ChoiceProps & { choices: Named[] }): JSX.Element | null {
  const [group, choices]: [string, Named[]] = [useId(), props.choices];
  if (choices.length === 0) return null;
  return (
    <fieldset class="choices" aria-describedby={group}>
      <legend>{props.label}</legend>
      {choices.map(({ name, title }) => (
        <label key={name}>
          <input
            type="radio"
            name={group}
            value={name}
            checked={name === props.chosen}
            onChange={() => props.onChoose(name)}
          />
          <bdi>{title}</bdi>
        </label>
      ))}
      <small id={group}>{choices.find(({ name }) => name === props.chosen)?.about}</small>
    </fieldset>
  );
}

export function Select({ label, choices, chosen, onChoose }: ChoiceProps): JSX.Element {
  return (
    <select aria-label={label} value={chosen} onChange={(it) => onChoose(it.currentTarget.value)}>
      {choices.map(({ name, title }) => (
        <option key={name} value={name}>
          {title}
        </option>
      ))}
    </select>
  );
}

export function SelectRow(props: ChoiceProps): JSX.Element {
  return (
    <div class="row">
      <strong aria-hidden="true">{props.label}</strong>
      <Select {...props} />
    </div>
  );
}

interface FieldProps {
  field: Field;
  /** As the core writes it: `yes`, `no`, `none`, digits or the name of a choice. */
  value: string;
  onChange: (value: string) => void;
}

function FieldControl({ field, value, onChange }: FieldProps): JSX.Element {
  if (field.control === "choice") {
    return (
      <Select label={field.title} choices={field.choices} chosen={value} onChoose={onChange} />
    );
  }
  if (field.control === "flag") {
    return (
      <input
        type="checkbox"
        aria-label={field.title}
        checked={value === "yes"}
        onChange={(event) => onChange(event.currentTarget.checked ? "yes" : "no")}
      />
    );
  }
  const mayBeEmpty = field.control !== "number";
  return (
    <input
      type="text"
      aria-label={field.title}
      inputMode={field.control === "numbers" ? "text" : "numeric"}
      maxLength={20}
      value={value === "none" ? "" : value}
      onInput={(event) => onChange(event.currentTarget.value || (mayBeEmpty ? "none" : ""))}
    />
  );
}

export function FieldRow(props: FieldProps): JSX.Element {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: FieldControl is the control.
    <label class="row">
      <span>
        <strong>{props.field.title}</strong> <small>{props.field.about}</small>
      </span>
      <FieldControl {...props} />
    </label>
  );
}
