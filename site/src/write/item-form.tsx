import type { JSX } from "preact";
import { Checkbox, TextField, WorthField } from "../parts/fields.tsx";
import { VerdictBadge } from "../parts/verdict.tsx";
import { Fold } from "./fold.tsx";
import { type ItemProps, KeyForm } from "./key-form.tsx";
import { List, TextList } from "./lists.tsx";
import { ShownForm } from "./shown-form.tsx";
import { countValueSettings, ValueForm } from "./value-form.tsx";

export function ItemForm({ item, onChange }: ItemProps): JSX.Element {
  const { misconceptions = [], synonyms = [], marked = [] } = item;
  return (
    <>
      <TextField
        label="Question"
        name="question"
        placeholder="Why does a puddle dry up on a hot day?"
        value={item.question ?? ""}
        onChange={(question) => onChange({ question })}
      />
      <KeyForm item={item} onChange={onChange} />
      <WorthField value={item.worth} onChange={(worth) => onChange({ worth })} />
      <div>
        <Fold title="Context" count={item.context ? 1 : 0}>
          <TextField
            label="The problem, shown before the question"
            name="context"
            value={item.context ?? ""}
            onChange={(context) => onChange({ context })}
          />
        </Fold>
        <Checkbox
          label="Take model answers as they stand, with no alternatives or notes read into them"
          name="literal"
          checked={item.literal ?? false}
          onChange={(literal) => onChange({ literal: literal || undefined })}
        />
        <Fold title="Numbers, formulas and lists" count={countValueSettings(item)}>
          <ValueForm item={item} onChange={onChange} />
        </Fold>
        <ShownForm item={item} onChange={onChange} />
        <Fold title="Misconceptions" count={misconceptions.length}>
          <List<(typeof misconceptions)[number]>
            legend="Wrong answers that you expect"
            noun="misconception"
            boxed
            entries={misconceptions}
            blank={{ text: "" }}
            onChange={(misconceptions) => onChange({ misconceptions })}
          >
            {(wrong, change, index) => (
              <div class="stack tight">
                <TextField
                  label="If the student says"
                  name={`misconceptions[${index}].text`}
                  value={wrong.text}
                  onChange={(text) => change({ ...wrong, text })}
                />
                <TextField
                  label="Reply with"
                  name={`misconceptions[${index}].feedback`}
                  value={wrong.feedback ?? ""}
                  onChange={(feedback) => change({ ...wrong, feedback })}
                />
              </div>
            )}
          </List>
        </Fold>
        <Fold title="Synonyms" count={synonyms.length}>
          <List
            legend="Words or phrases that count as the same"
            noun="group"
            boxed
            entries={synonyms}
            blank={["", ""]}
            onChange={(synonyms) => onChange({ synonyms })}
          >
            {(group, change, index) => (
              <TextList
                legend={`Group ${index + 1}`}
                noun="synonym"
                name={`synonyms[${index}]`}
                entries={group}
                onChange={change}
              />
            )}
          </List>
        </Fold>
        <Fold title="Your marks" count={marked.length}>
          <List
            legend="Answers that you have marked"
            note="The marker adapts to them. Add one from the test box."
            noun="mark"
            entries={marked}
            onChange={(marked) => onChange({ marked })}
          >
            {({ answer, verdict }) => (
              <p class="row spread own-mark">
                <span>{answer}</span> <VerdictBadge verdict={verdict} />
              </p>
            )}
          </List>
        </Fold>
        <Fold title="Spelling and id">
          <Checkbox
            label="Spelling must be exact"
            name="exactSpelling"
            checked={item.exactSpelling ?? false}
            onChange={(exact) => onChange({ exactSpelling: exact || undefined })}
          />
          <TextField
            oneLine
            label="Id"
            name="id"
            note="Names the question in spreadsheets and programs."
            value={item.id ?? ""}
            onChange={(id) => onChange({ id })}
          />
        </Fold>
      </div>
    </>
  );
}
