// Turns a picture file into the data URL that a lesson holds.

/** A file up to this size is kept as it is. A larger one is drawn again, at each of `sides` in turn, until it is that small. */
const mostBytes = 150_000;
const sides = [1200, 900, 600, 400];
const keptTypes = ["image/png", "image/jpeg", "image/gif", "image/webp", "image/svg+xml"];

export async function pictureSource(file: File): Promise<string> {
  const image = new Image();
  try {
    if (file.size > 30_000_000) throw new Error("it is over the limit of 30 MB");
    image.src = await dataURL(file);
    await image.decode().catch(() => {
      throw new Error("this browser cannot read it as a picture: choose a PNG, JPEG, GIF, WebP or SVG file");
    });
  } catch (cause) {
    throw new Error(`“${file.name}” was not added: ${(cause as Error).message}`, { cause });
  }
  let source = image.src;
  if (file.size <= mostBytes && keptTypes.includes(file.type)) return source;
  for (const side of sides) {
    source = redrawn(image, side);
    if (source.length <= (mostBytes * 4) / 3) break;
  }
  return source;
}

function dataURL(file: File): Promise<string> {
  const reader = new FileReader();
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

function redrawn(image: HTMLImageElement, side: number): string {
  const scale = Math.min(1, side / Math.max(image.width, image.height));
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.fillStyle = "#fff"; // JPEG has no transparency
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  return canvas.toDataURL("image/jpeg", 0.8);
}
