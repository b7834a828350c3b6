const PICTURE_PX = 360;

/** Gives nothing for a picture that cannot be read, such as that of an empty canvas. */
export async function shrinkPicture(url: string): Promise<string> {
  const image = Object.assign(new Image(), { src: url });
  const isRead = await image.decode().then(
    () => true,
    () => false,
  );
  if (!isRead) return "";
  const scale = Math.min(1, PICTURE_PX / Math.max(image.width, image.height));
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [
    image.width * scale,
    image.height * scale,
  ].map(Math.ceil);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/webp");
}
