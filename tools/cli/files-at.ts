import { openAsBlob, readdirSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { CLUTTER } from "../../gallery/store/open/clutter.ts";
import { UserError } from "../../gallery/store/user-error.ts";

/** A file, or all the files of a folder, as the page would be given them. None is read yet. */
export async function filesAt(
  path: string,
  name = basename(resolve(path)),
): Promise<File[]> {
  const found = statSync(path, { throwIfNoEntry: false });
  if (found?.isFile()) return [new File([await openAsBlob(path)], name)];
  if (!found?.isDirectory())
    throw new UserError(`There is no file called "${path}".`);
  const inside = readdirSync(path, { withFileTypes: true })
    .filter((it) => (it.isFile() || it.isDirectory()) && !CLUTTER.test(it.name))
    .map((it) => filesAt(join(path, it.name), `${name}/${it.name}`));
  return (await Promise.all(inside)).flat();
}
