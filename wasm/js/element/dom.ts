type Child = Node | string;

/** Makes an element. Strings become text nodes, so nothing is ever read as HTML. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return filled(document.createElement(tag), attributes, children);
}

/** Draws a decorative icon from a path on a 16 by 16 grid. */
export function icon(path: string): SVGElement {
  const namespace = "http://www.w3.org/2000/svg";
  const stroke = filled(document.createElementNS(namespace, "path"), { d: path }, []);
  return filled(document.createElementNS(namespace, "svg"), { viewBox: "0 0 16 16", "aria-hidden": "true" }, [stroke]);
}

function filled<Made extends Element>(made: Made, attributes: Record<string, string>, children: Child[]): Made {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}
