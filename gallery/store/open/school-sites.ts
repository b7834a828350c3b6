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

/** Each student's files, by the paths that they gave them. The rest are under "". */
export function bySender(entries: Entry[]): Map<string, Entry[]> {
  // Pictures such as tile_128_128_red.png are no sign of a site.
  const isFromSite = entries.some(
    ({ path }) => senderOf(path) && kindOf(path) !== "picture",
  );
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) {
    const sender = isFromSite ? senderOf(entry.path) : undefined;
    const group = groups.get(sender?.key ?? "") ?? [];
    group.push({ ...entry, path: sender?.rest ?? entry.path });
    groups.set(sender?.key ?? "", group);
  }
  return groups;
}
