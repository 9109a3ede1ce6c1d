import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";

/** Hands a file to the browser's downloads. */
export function download(name: string, contents: Blob): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(contents), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

interface FileButtonProps {
  accept: string;
  class?: string;
  children: ComponentChildren;
  onFile?(file: File): void;
  /** In place of `onFile`, lets several be chosen. */
  onFiles?(files: File[]): void;
}

/** A button that opens the file chooser. The same file can be chosen twice running. */
export function FileButton({ accept, onFile, onFiles, ...button }: FileButtonProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  function take({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const file = currentTarget.files?.[0];
    if (file) onFile?.(file);
    if (file) onFiles?.([...(currentTarget.files ?? [])]);
    currentTarget.value = "";
  }
  return (
    <>
      <button type="button" {...button} onClick={() => input.current?.click()} />
      <input ref={input} type="file" accept={accept} multiple={Boolean(onFiles)} hidden onChange={take} />
    </>
  );
}
