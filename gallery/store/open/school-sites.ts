// A school's site puts the student's name in the path of each file that they handed in.
import { kindOf } from "../../analysis/assets";
import type { Entry } from "./entries";

/** Each matches what the site adds, up to the file's own name. */
const PREFIXES = [
  /(?<=^|\/)([^/]+?)_\d+_assignsubmission_[a-z]+_?\/?/, // Moodle
  /(?<=^|\/)([^/_]+)(?:_late)?_\d{3,}_(?:\d{3,}_|(?=text\.|link\.))/i, // Canvas
  /(?<=^|\/)[^/]+_([^/_]+)_attempt_[\d-]{19}_?/, // Blackboard
  /(?<=^|\/)\d+-\d+ - ([^/]+?) ?- [^/]*?\d{4} [\d:]+ ?(?:[AP]M)?(?: - |\/)/, // Brightspace
];

export interface Sender {
  student: string;
  /** The same for all of one student's files, and different for a classmate of that name. */
  key: string;
  /** The path as the student gave it. */
  rest: string;
}

export function senderOf(path: string): Sender | undefined {
  const match = PREFIXES.map((it) => it.exec(path)).find(Boolean);
  if (!match) return undefined;
  const [prefix, student] = match;
  const id = /\d{3,}/.exec(prefix);
  return {
    student,
    key: `${path.slice(0, match.index)}${student} ${id}`,
    rest: path.slice(match.index + prefix.length),
  };
}

interface Delivery {
  student?: string;
  files: Entry[];
}

/** Each student's files, by the paths that they gave them. The rest come with no student. */
export function bySender(entries: Entry[]): Delivery[] {
  // Pictures such as tile_128_128_red.png are no sign of a site.
  const isFromSite = entries.some(
    ({ path }) => senderOf(path) && kindOf(path) !== "picture",
  );
  const byKey = new Map<string | undefined, Delivery>();
  for (const entry of entries) {
    const {
      key,
      student,
      rest = entry.path,
    } = (isFromSite && senderOf(entry.path)) || {};
    const delivery = byKey.get(key) ?? { student, files: [] };
    delivery.files.push({ ...entry, path: rest });
    byKey.set(key, delivery);
  }
  return [...byKey.values()];
}
