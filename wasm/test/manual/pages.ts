// The README and the pages of docs/, parsed.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Slugger from "github-slugger";
import { marked } from "marked";
import { root } from "../support/project.ts";

function readPage(path) {
  const tokens = [];
  marked.walkTokens(marked.lexer(readFileSync(join(root, path), "utf8")), (token) => void tokens.push(token));
  const all = (...types) => tokens.filter(({ type }) => types.includes(type));
  const slugger = new Slugger();
  return {
    path,
    /** The fenced blocks, each with its `lang` and `text`. */
    blocks: all("code"),
    /** The stretches of code within sentences and tables. */
    spans: all("codespan").map(({ text }) => text),
    links: all("link", "image").map(({ href }) => href),
    anchors: all("heading").map(({ text }) => slugger.slug(text)),
  };
}

const docs = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));

export const pages = ["README.md", ...docs.map((name) => `docs/${name}`)].map(readPage);

/** A shell script's lines, with those that a backslash continues joined. */
export const linesOf = (script) => script.replaceAll("\\\n", "").split("\n");

/** The words of a command line, without their quotes, the variables that are set before them or a comment. */
export function wordsOf(line) {
  const words = line.replace(/^(\w+=\S+ )+| #.*| <<.*/g, "").match(/(?:'[^']*'|"[^"]*"|\S)+/g) ?? [];
  return words.map((word) => word.replace(/'([^']*)'|"([^"]*)"/g, "$1$2"));
}
