import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { isCounted, knockOnsIn, tally } from "../../teaching/classroom/marks";
import type { Classroom } from "../../workspace/class/classroom";
import { addressOfCode } from "../../workspace/class/hand-in";
import { classes } from "../controls";
import { GoButton, Note, type RowProps } from "./row-parts";

/** As many as this fit across the page with their titles level. */
const FEW_CHECKS = 7;

/** A row for each student and a column for each check, under how many fail it. */
export function ClassTable({
  classroom,
  titles,
}: {
  classroom: Classroom;
  titles: string[];
}): VNode {
  const { rows } = classroom.marking;
  const counts = tally(rows, titles.length);
  const isKnockOn = knockOnsIn(rows);
  return (
    <>
      <small>
        ✓ passes. ✗ breaks the rule. – never came to it, after another fault.
        Click a ✗ to see the moment, or a name to see the code.
      </small>
      <div
        class="class-table"
        role="group"
        aria-label="The table of results"
        tabIndex={0}
      >
        <table aria-label="Results">
          <thead>
            <tr>
              <th scope="col">Student</th>
              {titles.map((title, check) => (
                <th
                  scope="col"
                  class={classes({
                    check: true,
                    upright: titles.length > FEW_CHECKS,
                    hardest: counts[check].isHardest,
                  })}
                >
                  <span>{title}</span>
                </th>
              ))}
              <th scope="col">Passed</th>
              <th scope="col">Note</th>
            </tr>
            <tr class="counts">
              <th scope="row">How many fail</th>
              {counts.map(({ failing, broke, isHardest }) => (
                <td
                  class={classes({ hardest: isHardest })}
                  data-split={
                    broke < failing ? `${broke} ✗ ${failing - broke} –` : ""
                  }
                >
                  {failing}
                </td>
              ))}
              <td />
              <td />
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => {
              const unreached = row.outcome?.verdicts?.map(
                ({ fault }, check) => !!fault && isKnockOn(fault, check),
              );
              return (
                <TableRow
                  {...{ classroom, row, index, unreached }}
                  checks={titles.length}
                />
              );
            })}
          </tbody>
        </table>
      </div>
    </>
  );
}

/** The whole table is shown again after each student, so a row is made again only if it has changed. */
function TableRow(
  props: RowProps & { checks: number; unreached?: boolean[] },
): VNode {
  const { row, unreached } = props;
  return useMemo(
    () => rowOf(props),
    [row, row.outcome, isCounted(row), unreached?.join()],
  );
}

function rowOf({
  checks,
  unreached,
  ...props
}: Parameters<typeof TableRow>[0]): VNode {
  const { classroom, row, index } = props;
  const { handIn, code, outcome, namesake } = row;
  const verdicts = outcome?.verdicts;
  // Classmates share names, so the teacher has the last word on a second try.
  const note = [
    <Note {...props} />,
    namesake && [
      " ",
      <label class="namesake">
        <input
          type="checkbox"
          checked={isCounted(row)}
          onChange={({ currentTarget }) =>
            classroom.setCounts(row, currentTarget.checked)
          }
        />
        Counts (same name)
      </label>,
    ],
  ];
  return (
    <tr class={classes({ uncounted: !isCounted(row) })}>
      <th scope="row">
        {code ? (
          <GoButton to={addressOfCode(index)}>{handIn.student}</GoButton>
        ) : (
          handIn.student
        )}
      </th>
      {verdicts?.map(({ title, fault }, check) =>
        fault ? (
          <td class={unreached?.[check] ? "unreached" : "fails"}>
            <GoButton
              to={addressOfCode(index, check)}
              title={fault.sentence}
              aria-label={`${handIn.student} fails “${title}”. ${fault.sentence}`}
            >
              {unreached?.[check] ? "–" : "✗"}
            </GoButton>
          </td>
        ) : (
          <td class="passes">
            <span role="img" aria-label="Passes">
              ✓
            </span>
          </td>
        ),
      )}
      {verdicts && (
        <td>{`${verdicts.filter(({ fault }) => !fault).length} of ${checks}`}</td>
      )}
      <td class="note" colSpan={verdicts ? 1 : checks + 2}>
        {code && !outcome ? "…" : [!verdicts && "Not checked. ", note]}
      </td>
    </tr>
  );
}
