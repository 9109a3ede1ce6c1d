import { useEffect, useState } from "preact/hooks";

/** Takes files dropped anywhere on the page, and says whether some are being dragged over it. */
export function useDrop(onFiles: (files: File[]) => void): boolean {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const handle = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(event.type === "dragover");
      const files = [...event.dataTransfer.files];
      if (event.type === "drop" && files.length > 0) onFiles(files);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, handle, listening);
    return () => listening.abort();
  }, [onFiles]);
  return dragging;
}
