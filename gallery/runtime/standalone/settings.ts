import type { PageSettings } from "../../store/page-settings";

export const settings: PageSettings = JSON.parse(
  document.getElementById("page-settings")?.textContent ?? "",
);
