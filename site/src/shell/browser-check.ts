// Tells a browser that cannot run a page why. Such a browser may not even parse the page's own script, so each page
// has a notice in its HTML, and a check in ES5 that runs first and removes or rewrites it.

const id = "cannot-run";

/** The probe of wasm/js/requirements.ts. The build runs this file before that folder can be imported. */
const hasSimd =
  "WebAssembly.validate(new Uint8Array([0,97,115,109,1,0,0,0,1,4,1,96,0,0,3,2,1,0,10,9,1,7,0,65,0,253,15,26,11]))";

const update = "Update it (an iPad or iPhone needs iOS 16.4), or use another device.";

/** Each is a condition, and what to say where it fails. */
const needs = {
  wasm: [
    "window.WebAssembly",
    "gistmark needs WebAssembly, which is switched off in this browser, as Lockdown Mode does. " +
      "Allow it for this page, or use another browser.",
  ],
  simd: [hasSimd, `This browser is too old for gistmark, which needs WebAssembly SIMD. ${update}`],
  gzip: ["window.DecompressionStream", `This browser is too old for gistmark. ${update}`],
};

function checkFor(...needed: string[][]): string {
  const problem = needed.map(([condition, message]) => `!${condition}?${JSON.stringify(message)}:`).join("");
  return (
    `(function(notice,problem){notice.textContent=problem;problem?notice.hidden=false:notice.remove()})` +
    `(document.getElementById("${id}"),${problem}"")`
  );
}

/** The check of a page that has the marker, and that of the quiz page, which has none. */
export const markerCheck: string = checkFor(needs.wasm, needs.simd, needs.gzip);
export const quizCheck: string = checkFor(needs.gzip);

const attributes = `id="${id}" role="alert" style="max-width:36em;margin:2em auto;padding:0 1em;font-size:1.125em"`;

/** For a page whose check is a file. It stays hidden unless the check fails. */
export const hiddenNotice = `<p ${attributes} hidden></p>`;

/** For a page that may be saved. It is no <noscript>, which stays hidden where a viewer only strips scripts out. */
export function noticeWith(check: string): string {
  return `<p ${attributes}>This page needs JavaScript, which is not running here. An iPad or iPhone only previews a saved \
file: ask your teacher for a link, or open the file in a computer’s browser.</p>
<script>${check}</script>`;
}

/** Whether the page's own script should start. */
export function hasPassedCheck(): boolean {
  return !document.querySelector(`#${id}:not([hidden])`);
}
