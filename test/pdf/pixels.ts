import type { Pdf } from "../support/read-pdf.ts";

const SCALE = 4;

interface CanvasFactory {
  create(width: number, height: number): { canvas: HTMLCanvasElement; context: CanvasRenderingContext2D };
}

/** Red, green and blue at a point, measured from the top left of a page. */
export async function pixelAt({ document }: Pdf, number: number, x: number, y: number): Promise<number[]> {
  const page = await document.getPage(number);
  const viewport = page.getViewport({ scale: SCALE });
  const { canvas, context } = (document.canvasFactory as CanvasFactory).create(viewport.width, viewport.height);
  await page.render({ canvas, viewport }).promise;
  return [...context.getImageData(Math.floor(x * SCALE), Math.floor(y * SCALE), 1, 1).data.slice(0, 3)];
}
