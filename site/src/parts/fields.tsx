import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";

interface TextFieldProps {
  label: string;
  name: string;
  value: string;
  note?: string;
  placeholder?: string;
  /** Default: a box that takes several lines. */
  oneLine?: boolean;
  onChange(value: string): void;
}

/** Browsers' spelling checkers may send text to a server, so it is off wherever answers or keys are typed. */
export const privateText = { spellcheck: false, autocomplete: "off" } as const;

export function TextField({ label, note, oneLine, onChange, ...rest }: TextFieldProps): JSX.Element {
  const id = useId();
  const control = {
    ...rest,
    ...privateText,
    id,
    "aria-describedby": note && `${id}-note`,
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {oneLine ? <input {...control} /> : <textarea {...control} />}
      {note && (
        <p id={`${id}-note`} class="quiet">
          {note}
        </p>
      )}
    </div>
  );
}

interface NumberFieldProps {
  label: string;
  /** Follows the box. */
  unit: string;
  name: string;
  min: number;
  max: number;
  value: number | undefined;
  placeholder?: string;
  /** Called for a number in range, and with nothing for an empty box. */
  onChange(value: number | undefined): void;
}

/** What is typed stays in the box until the focus leaves it. It then shows the value that stands. */
export function NumberField({ label, unit, value, onChange, ...input }: NumberFieldProps): JSX.Element {
  const [typed, setTyped] = useState<{ text: string; isValid: boolean }>();
  function take({ currentTarget: { value: text, validity } }: { currentTarget: HTMLInputElement }): void {
    setTyped({ text, isValid: validity.valid });
    if (validity.valid) onChange(text === "" ? undefined : Number(text));
  }
  return (
    <label class="row number">
      {label}
      <input
        type="number"
        step="any"
        {...input}
        value={typed?.text ?? value ?? ""}
        aria-invalid={typed?.isValid === false}
        onInput={take}
        onBlur={() => setTyped(undefined)}
      />
      <span class="quiet">{typed?.isValid === false ? `Give a number from ${input.min} to ${input.max}` : unit}</span>
    </label>
  );
}

/** What a question counts for. */
export function WorthField(props: Pick<NumberFieldProps, "value" | "onChange"> & { usual?: number }): JSX.Element {
  const { usual = 1, ...field } = props;
  const unit = (field.value ?? usual) === 1 ? "point" : "points";
  return (
    <NumberField label="Worth" unit={unit} name="worth" min={0.01} max={1000} placeholder={`${usual}`} {...field} />
  );
}

interface CheckboxProps {
  label: string;
  name: string;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Checkbox({ label, onChange, ...input }: CheckboxProps): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" {...input} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

interface ChoiceProps<Value extends string> {
  /** For screen readers. */
  label: string;
  name: string;
  /** Each value's label. */
  options: Record<Value, string>;
  value: Value;
  onChange(value: Value): void;
}

/** Radio buttons that look like a row of tabs. */
export function Choice<Value extends string>(props: ChoiceProps<Value>): JSX.Element {
  const { label, name, options, value, onChange } = props;
  return (
    <fieldset class="choice" aria-label={label}>
      {(Object.keys(options) as Value[]).map((each) => (
        <label key={each}>
          <input type="radio" name={name} value={each} checked={each === value} onChange={() => onChange(each)} />
          {options[each]}
        </label>
      ))}
    </fieldset>
  );
}
