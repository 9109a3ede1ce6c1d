import type { ComponentChildren, JSX } from "preact";

interface Props {
  title: string;
  lead?: string;
  /** The page's buttons. */
  children?: ComponentChildren;
}

export function PageHead({ title, lead, children }: Props): JSX.Element {
  return (
    <div class="page-head">
      <div>
        <h1>{title}</h1>
        {lead && <p>{lead}</p>}
      </div>
      {children && <div class="row">{children}</div>}
    </div>
  );
}
