// Finds the platform features that a script or a style sheet uses, and looks them up in MDN's compatibility data.
// Syntax is left to the bundlers, which lower it to their targets.

import { createRequire } from "node:module";
import type { CompatData, CompatStatement, Identifier } from "@mdn/browser-compat-data";
import postcss, { type Declaration } from "postcss";
import { parseAst } from "vite";

const require = createRequire(import.meta.url);
const { api, css, javascript }: CompatData = require("@mdn/browser-compat-data");

/** By name, the entries that a use may mean. A method such as `.at()` has several, since its owner's type is unknown. */
export type Features = Map<string, CompatStatement[]>;

/** The first version of a browser, by MDN's name for it, that has one of these entries. */
function firstVersion(entries: CompatStatement[], browser: string): number {
  const spans = entries.flatMap(({ support }) => support[browser] ?? []);
  const usable = spans.filter((span) => span.version_added && !span.flags && !span.prefix && !span.alternative_name);
  const isCurrent = usable.some((span) => !span.version_removed);
  const versions = usable.map((span) => Number.parseFloat(String(span.version_added).replace("≤", "")) || Infinity);
  return isCurrent ? Math.min(...versions) : Infinity;
}

function notesOn(features: Features) {
  return (name: string, ...entries: (Identifier | undefined)[]): void => {
    const known = entries.flatMap((entry) => entry?.__compat ?? []);
    if (known.length > 0) features.set(name, known);
  };
}

const own = (parent: Identifier | undefined, name: string): Identifier | undefined =>
  parent && Object.hasOwn(parent, name) ? parent[name] : undefined;

/** The types whose methods are looked up. With all of the platform's, most of a program's own names would match one. */
const owners = [
  ...["Array", "ArrayBuffer", "Map", "Promise", "RegExp", "Set", "String", "TypedArray", "Uint8Array"],
  ...[
    "AbortSignal",
    "Blob",
    "Cache",
    "Clipboard",
    "ReadableStreamDefaultReader",
    "Crypto",
    "Navigator",
    "ReadableStream",
    "Response",
    "StorageManager",
  ],
  ...[
    "CSSStyleSheet",
    "Document",
    "Element",
    "HTMLDialogElement",
    "HTMLElement",
    "HTMLFormElement",
    "HTMLInputElement",
  ],
].map((name) => own(javascript.builtins, name) ?? own(api, name));
const globalNamed = (name: string) => own(javascript.builtins, name) ?? own(api, name) ?? own(api.Window, name);

/** The features that a browser lacks, among targets such as "safari16.4". */
export function tooNew(features: Features, targets: string[]): string[] {
  const isLacking = (entries: CompatStatement[], target: string): boolean => {
    const [, browser = "", version] = /^([a-z]+)(.*)$/.exec(target) ?? [];
    return firstVersion(entries, browser.replace("ios", "safari_ios")) > Number(version);
  };
  return [...features]
    .filter(([, entries]) => targets.some((target) => isLacking(entries, target)))
    .map(([name]) => name);
}

/** From package.json, where the builds find them too. */
export const oldestBrowsers: string[] = require("../../../package.json").config.browsers.split(",");

export function featuresOfScript(script: string): Features {
  const features: Features = new Map();
  const note = notesOn(features);
  const members = new Set<string>();
  // A replacer visits every node of the tree.
  JSON.stringify(parseAst(script), (_, node) => {
    const name = node?.callee?.name ?? node?.object?.name ?? "";
    if (name.length > 3) note(name, globalNamed(name)); // a shorter one is a minifier's
    if (node?.type === "MemberExpression" && !node.computed) {
      const [owner, member] = [globalNamed(name), node.property.name];
      const exact = /^[A-Z]/.test(name) && (own(owner, `${member}_static`) ?? own(owner, member));
      if (exact) note(`${name}.${member}`, exact);
    }
    if (node?.type === "CallExpression" && node.callee.property?.type === "Identifier" && !node.callee.computed) {
      if (!/^[A-Z]\w{3}/.test(node.callee.object.name ?? "")) members.add(node.callee.property.name);
    }
    const pattern = node?.regex?.pattern ?? (name === "RegExp" ? JSON.stringify(node.arguments ?? "") : "");
    if (/\(\?<[=!]/.test(pattern)) note("lookbehind", javascript.regular_expressions.lookbehind_assertion);
    if (/\(\?[ims-]+:/.test(pattern)) note("regular expression modifier", javascript.regular_expressions.modifier);
    return typeof node === "bigint" ? undefined : node;
  });
  for (const member of members) note(`.${member}()`, ...owners.map((owner) => own(owner, member)));
  return features;
}

/** Functions lie at any depth of the data: light-dark() is under color. */
function named(parent: Identifier, name: string): Identifier[] {
  const children = Object.entries(parent).filter(([key]) => key !== "__compat") as [string, Identifier][];
  return children.flatMap(([key, child]) => (key === name ? [child] : named(child, name)));
}

const isPrefixed = ({ prop, parent }: Declaration): boolean | undefined =>
  prop.startsWith("-") || parent?.some((other) => other.type === "decl" && other.prop === `-webkit-${prop}`);

export function featuresOfStyles(styles: string): Features {
  const features: Features = new Map();
  const note = notesOn(features);
  postcss.parse(styles).walk((node) => {
    if (node.type !== "decl" && node.parent?.type === "rule") note("nesting", css.selectors.nesting);
    if (node.type === "atrule") {
      const rule = own(css["at-rules"], node.name);
      note(`@${node.name}`, rule);
      for (const [word] of node.params.matchAll(/[a-z-]+/g)) note(`@${node.name} (${word})`, own(rule, word));
      if (/[<>]/.test(node.params)) note(`@${node.name} range`, own(rule, "range_syntax"));
    } else if (node.type === "rule") {
      for (const [pseudo, name = ""] of node.selector.matchAll(/::?([a-z][a-z-]*)/g))
        note(pseudo, own(css.selectors, name));
    } else if (node.type === "decl") {
      const property = isPrefixed(node) ? undefined : own(css.properties, node.prop);
      note(node.prop, property);
      for (const [, word = "", call] of node.value.replace(/url\(".*?"\)|--[\w-]+/g, "").matchAll(/([a-z-]+)(\()?/g)) {
        if (call) note(`${word}()`, ...named(css.types, word));
        else note(`${node.prop}: ${word}`, own(property, word));
      }
      if (/\d[dsl]v[hw]/.test(node.value)) note("dvh", css.types.length.viewport_percentage_units_dynamic);
      for (const [, unit = ""] of node.value.matchAll(/\d([a-z]+)\b/g)) note(unit, own(css.types.length, unit));
    }
  });
  return features;
}
