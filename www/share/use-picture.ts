import { type Format, type Taken, type TakeOptions, takePicture } from "../parts/picture/take.js";
import type { Description } from "../parts/storage/description.js";
import { catalogue } from "../scenes/loader.js";
import { useWork, type Work } from "./use-work.js";

export interface Shown extends Taken {
  file: File;
  /** The file as a data address. WeChat can save a picture from one, but not from a blob's. */
  source: string;
}

function addressOf(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

export async function showPicture(scene: Description, format: Format, options: TakeOptions): Promise<Shown> {
  const { file, ...taken } = await takePicture(catalogue, scene, format, options);
  const named = new File([file], `ten-steps.${format}`, { type: file.type });
  return { ...taken, file: named, source: await addressOf(file) };
}

/** The picture of a scene, if one is given. */
export function usePicture(
  scene: Description | undefined,
  format: Format,
  options: TakeOptions,
): Work<Shown> {
  return useWork(
    [scene, format, options],
    (watch) => scene && showPicture(scene, format, { ...options, ...watch }),
  );
}
