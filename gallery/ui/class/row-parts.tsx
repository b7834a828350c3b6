// What a row of the table and a picture on the wall share.
import type { ButtonHTMLAttributes, VNode } from "preact";
import type { Row } from "../../teaching/classroom/marks";
import type { Classroom } from "../../workspace/class/classroom";
import { Button } from "../controls";
import { host } from "../host";

export interface RowProps {
  classroom: Classroom;
  row: Row;
  index: number;
}

export function GoButton({
  to,
  ...props
}: { to: string } & ButtonHTMLAttributes<HTMLButtonElement>): VNode {
  return <Button value={to} onClick={() => host.go(to)} {...props} />;
}

export function Note({ classroom, row }: RowProps): VNode {
  const unfinished = row.outcome?.unfinished;
  return (
    <>
      {unfinished && [
        `${unfinished} `,
        <Button onClick={() => classroom.retry(row)}>
          Try it again, and wait
        </Button>,
        " ",
      ]}
      {row.note}
    </>
  );
}
