const NOTE_MS = 8000;

/** Only the first error is shown, because it is the one to mend. */
export function showError(message: string): void {
  const banner = document.getElementById("error");
  if (!banner) return;
  banner.textContent ||= message;
  banner.hidden = false;
}

/** For what does not stop the game. */
export function showNote(message: string): void {
  const note = document.createElement("p");
  Object.assign(note, { className: "note", textContent: message });
  note.setAttribute("role", "alert");
  document.body.append(note);
  setTimeout(() => note.remove(), NOTE_MS);
}
