// A constructed style sheet needs no file, and no leave from a Content-Security-Policy.

/** Each colour's light and dark default. */
const colours = {
  background: ["#fff", "#1a1d23"],
  text: ["#1b1f27", "#e9ebef"],
  muted: ["#555d6b", "#a7aebb"],
  border: ["#d9dde4", "#373c47"],
  accent: ["#2b55c8", "#9db6ff"],
  "on-accent": ["#fff", "#10141d"],
  right: ["#17723f", "#6fd69a"],
  partial: ["#8f5a00", "#f0bd5e"],
  wrong: ["#b3261e", "#ff9c92"],
};

function palette(byDefault: (pair: string[]) => string | undefined): string {
  return Object.entries(colours)
    .map(([name, pair]) => `--_${name}: var(--gistmark-${name}, ${byDefault(pair)});`)
    .join("");
}

export const css = `
:host {
  ${palette((pair) => `light-dark(${pair})`)}
  --_radius: var(--gistmark-radius, 12px);
  color-scheme: light dark;
  display: block;
  max-width: 46rem;
  height: var(--gistmark-height, min(34rem, 90svh));
  font-family: var(--gistmark-font, system-ui, sans-serif);
  line-height: 1.5;
}
@supports not (color: light-dark(#fff, #000)) { :host { ${palette(([light]) => light)} color-scheme: light; } }
:host([hidden]), [hidden] { display: none !important; }
* { box-sizing: border-box; }
p { margin: 0; }
:focus-visible { outline: 2px solid var(--_accent); outline-offset: 2px; }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); -webkit-user-select: none; user-select: none; }

.frame {
  display: flex; flex-direction: column; justify-content: center; height: 100%; overflow: hidden; outline: none;
  color: var(--_text); background: var(--_background); text-align: start; overflow-wrap: anywhere;
  border: 1px solid var(--_border); border-radius: var(--_radius);
}
.header { display: grid; grid-template-columns: 1fr auto auto; align-items: center; gap: .4em 0; padding-top: .5em; }
#title { padding: 0 1em; font-weight: 650; max-height: 3em; overflow: hidden; }
.header span { padding-inline-end: 1.15em; font-size: .875em; color: var(--_muted); }
button.quiet { min-height: 2em; margin-inline: -.5em .65em; padding: 0 .5em; border-color: transparent; font-size: .875em; color: var(--_accent); }
.notice { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: center; gap: 0 1em; padding-inline-start: 1em; border-bottom: 1px solid var(--_border); color: var(--_muted); }
dialog { max-width: min(24em, 100vw - 2em); padding: 1.25em 1.25em .5em; color: var(--_text); background: var(--_background); border: 1px solid var(--_border); border-radius: var(--_radius); }
.choices { display: flex; flex-wrap: wrap; justify-content: end; gap: .6em; padding: 1em 0 .75em; }
dialog::backdrop { background: #0008; }
progress { appearance: none; grid-column: 1 / -1; width: 100%; height: 3px; border: 0; background: var(--_border); }
progress::-webkit-progress-bar { background: none; }
progress::-webkit-progress-value { background: var(--_accent); transition: width .3s; }
progress::-moz-progress-bar { background: var(--_accent); }
progress:indeterminate::-moz-progress-bar { width: 0; }
.loading { display: grid; gap: .75em; align-self: center; width: min(16em, 80%); text-align: center; color: var(--_muted); }
.log:not([hidden]) + .loading { gap: .4em; width: 100%; font-size: .875em; }
.log:not([hidden]) + .loading p { padding: 0 1em; }

.log {
  position: relative; flex: 1; display: flex; flex-direction: column; gap: .5em; padding: 1em;
  overflow-y: auto; outline-offset: -2px; scrollbar-width: thin;
}
.tutor, .student { max-width: 88%; padding: .5em .85em; border-radius: var(--_radius); white-space: pre-wrap; }
.student {
  align-self: flex-end; margin: .35em 0; color: var(--_on-accent); background: var(--_accent);
  border-end-end-radius: calc(var(--_radius) / 4);
}
.tutor {
  --_tone: var(--_muted);
  align-self: flex-start; display: flex; gap: .55em;
  background: color-mix(in srgb, var(--_tone) 11%, var(--_background));
}
.tutor svg {
  flex: none; width: 1.1em; height: 1.5em; fill: none;
  stroke: var(--_tone); stroke-width: 1.6; stroke-linecap: round; stroke-linejoin: round;
}
[data-kind="right"] { --_tone: var(--_right); }
[data-kind="partial"] { --_tone: var(--_partial); }
[data-kind="wrong"] { --_tone: var(--_wrong); }
[data-kind="hint"], [data-kind="answer"], [data-kind="explanation"] { --_tone: var(--_accent); }
[data-kind="context"], [data-kind="picture"], [data-kind="question"], [data-kind="summary"] { max-width: none; padding: 0; border-radius: 0; background: none; }
[data-kind="question"], [data-kind="summary"] { margin-bottom: .25em; font-size: 1.0625em; font-weight: 650; }
.pinned {
  position: sticky; top: -.5em; z-index: 1; align-self: stretch; max-width: none;
  box-shadow: 0 .3em .3em var(--_background), 0 0 0 .3em var(--_background), 0 -1em 0 .3em var(--_background);
}
.pinned[data-kind="question"] { background: var(--_background); }
img { display: block; max-width: 100%; max-height: min(18em, 28svh); border-radius: calc(var(--_radius) / 2); background: #fff; }
.tutor > span { min-width: 0; }
.maths { display: inline-block; max-width: 100%; overflow: auto hidden; padding-block: .1em; vertical-align: middle; }
.displayed { display: block; padding-block: .4em; }
math { font-family: "Cambria Math", "STIX Two Math", "Noto Sans Math", math; font-size: 1.1em; font-weight: normal; white-space: normal; overflow-wrap: normal; }
.count, thead { font-size: .75em; font-weight: 650; letter-spacing: .05em; text-transform: uppercase; color: var(--_muted); }
* + .count, * + [data-kind="summary"] { align-self: stretch; margin-top: 12px; padding-top: 18px; border-top: 1px solid var(--_border); }

table { border-collapse: collapse; font-size: .9375em; color: inherit; }
th, td { padding: .5em 0; text-align: start; vertical-align: baseline; font-weight: inherit; }
tbody tr { border-top: 1px solid var(--_border); }
tr > :last-child { padding-inline-start: 1em; text-align: end; white-space: nowrap; font-weight: 650; font-variant-numeric: tabular-nums; }
small { display: block; color: var(--_muted); }

.problem:not(:empty) {
  margin: .75em 1em; padding: .6em .85em; border: 1px solid var(--_wrong); border-radius: var(--_radius);
  background: color-mix(in srgb, var(--_wrong) 8%, var(--_background));
}
form, .footer { display: flex; flex-wrap: wrap; justify-content: space-between; gap: .6em; padding: .75em 1em; }
.footer { justify-content: center; }
.log:not([hidden]) ~ :is(form, .footer) { border-top: 1px solid var(--_border); }
textarea, button { font: inherit; color: inherit; background: none; border-radius: calc(var(--_radius) * .67); }
textarea { width: 100%; padding: .5em .75em; resize: none; border: 1px solid color-mix(in srgb, var(--_muted) 70%, var(--_background)); }
textarea:focus-visible { outline-offset: -1px; }
::placeholder { color: var(--_muted); opacity: 1; }
button { min-height: 2.5em; padding: 0 1.1em; font-weight: 600; border: 1px solid var(--_border); cursor: pointer; }
button:hover { border-color: var(--_accent); }
.primary { min-width: 6em; color: var(--_on-accent); background: var(--_accent); border-color: var(--_accent); }
.primary:hover { background: color-mix(in srgb, var(--_accent) 85%, var(--_text)); }
[aria-disabled="true"] { opacity: .6; cursor: progress; }

@media print {
  :host { height: auto !important; color-scheme: light !important; }
  .frame, .log { display: block; height: auto; overflow: visible; border: 0; }
  .log > * { position: static; margin-bottom: .5em; break-inside: avoid; }
  .log > table { width: 100%; break-inside: auto; }
  tr { break-inside: avoid; }
  .student { margin-inline-start: 12%; color: inherit; background: none; border: 1px solid; }
  form, .footer, .notice, button, progress { display: none; }
}
@media (forced-colors: active) {
  .tutor:has(svg), .student { border: 1px solid; }
  .tutor svg { stroke: currentColor; }
}
`;

export function addStyles(root: ShadowRoot): void {
  if (root.adoptedStyleSheets) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    root.adoptedStyleSheets = [sheet];
  } else {
    // Safari before 16.4, where the element must still be able to say that the browser is too old.
    root.append(Object.assign(document.createElement("style"), { textContent: css }));
  }
}
