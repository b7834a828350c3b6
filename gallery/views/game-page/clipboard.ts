import { byId } from "../dom";
import { notify } from "./notice";

/** Copies text. Where the clipboard is refused, shows it to copy by hand. */
export async function copyText(
  text: string,
  what: string,
  whatNext: string,
  noticePlace?: string,
): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(`Copied the ${what}. ${whatNext}`, noticePlace);
  } catch {
    const dialog = byId<HTMLDialogElement>("by-hand");
    const field = byId<HTMLTextAreaElement>("by-hand-text");
    byId("by-hand-title").textContent = `Copy the ${what} by hand`;
    byId("by-hand-close").onclick = () => dialog.close();
    field.value = text;
    dialog.showModal();
    field.select();
  }
}
