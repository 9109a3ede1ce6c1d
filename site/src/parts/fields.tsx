import type { JSX } from "preact";
import { useId } from "preact/hooks";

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
