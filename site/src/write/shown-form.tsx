import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { TextField } from "../parts/fields.tsx";
import { FileButton } from "../parts/files.tsx";
import { Problem } from "../parts/notice.tsx";
import { useTask } from "../parts/task.ts";
import { Fold } from "./fold.tsx";
import type { ItemProps } from "./key-form.tsx";
import { List } from "./lists.tsx";
import { pictureSource } from "./picture.ts";

/** The fields that the tutor shows, and marking does not read. */
export function ShownForm({ item, onChange }: ItemProps): JSX.Element {
  const { picture, glosses = [], explanation = "" } = item;
  return (
    <>
      <Fold title="Picture" count={picture ? 1 : 0}>
        <PictureField item={item} onChange={onChange} />
      </Fold>
      <Fold title="Hard words" count={glosses.length}>
        <List
          legend="Words that a student may ask about"
          note="The tutor gives the meaning when it is asked, at no cost."
          noun="word"
          boxed
          entries={glosses}
          blank={{ term: "", meaning: "" }}
          onChange={(glosses) => onChange({ glosses })}
        >
          {(gloss, change, index) => (
            <div class="stack tight">
              <TextField
                oneLine
                label="Word or phrase"
                name={`glosses[${index}].term`}
                value={gloss.term}
                onChange={(term) => change({ ...gloss, term })}
              />
              <TextField
                label="It means"
                name={`glosses[${index}].meaning`}
                value={gloss.meaning}
                onChange={(meaning) => change({ ...gloss, meaning })}
              />
            </div>
          )}
        </List>
      </Fold>
      <Fold title="Explanation" count={explanation ? 1 : 0}>
        <TextField
          label="Shown once the question is over"
          name="explanation"
          note="Here, as in a question or a hint, LaTeX between dollars is drawn as maths: $\frac{1}{2}$."
          value={explanation}
          onChange={(explanation) => onChange({ explanation })}
        />
      </Fold>
    </>
  );
}

function PictureField(props: ItemProps): JSX.Element {
  const { picture } = props.item;
  const task = useTask();
  // The draft may change while a file is being read.
  const latest = useRef(props);
  latest.current = props;
  const choose = (file: File): Promise<void> =>
    task.run(async () => {
      const src = await pictureSource(file);
      const { item, onChange } = latest.current;
      onChange({ picture: { src, alt: item.picture?.alt ?? "" } });
    });
  return (
    <>
      {picture?.src.startsWith("data:image/") && <img class="item-picture" src={picture.src} alt={picture.alt} />}
      {picture && (
        <TextField
          label="What it shows"
          name="picture.alt"
          note="Read out to students who cannot see it."
          value={picture.alt}
          onChange={(alt) => props.onChange({ picture: { ...picture, alt } })}
        />
      )}
      <Problem>{task.problem}</Problem>
      <div class="row">
        <FileButton accept="image/*" onFile={choose}>
          {picture ? "Choose another picture" : "Choose a picture"}
        </FileButton>
        {picture && (
          <button type="button" class="plain" onClick={() => props.onChange({ picture: undefined })}>
            Remove the picture
          </button>
        )}
      </div>
    </>
  );
}
