import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

interface DialogProps {
  title: string;
  children: ComponentChildren;
  /** The label of the button that only closes it. */
  dismissal?: string;
  /** More buttons. Those that submit close the dialog too. */
  actions?: ComponentChildren;
  onClose(): void;
}

/** A modal dialog that is open for as long as it is rendered. */
export function Dialog({ title, children, dismissal = "Close", actions, onClose }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={onClose}>
      <h2 id={id}>{title}</h2>
      {children}
      <form method="dialog" class="row">
        <button type="submit">{dismissal}</button>
        {actions}
      </form>
    </dialog>
  );
}

interface ConfirmationProps extends Pick<DialogProps, "title" | "children" | "onClose"> {
  /** The label of the button that goes ahead. */
  action: string;
  onConfirm(): void;
  /** A button for a precaution, which leaves the dialog open. */
  precaution?: ComponentChildren;
}

/** Asks before something that cannot be taken back. It opens with Cancel in focus. */
export function Confirmation({ action, onConfirm, precaution, ...dialog }: ConfirmationProps): JSX.Element {
  const goAhead = (
    <>
      {precaution}
      <button type="submit" class="primary" onClick={onConfirm}>
        {action}
      </button>
    </>
  );
  return <Dialog {...dialog} dismissal="Cancel" actions={goAhead} />;
}
