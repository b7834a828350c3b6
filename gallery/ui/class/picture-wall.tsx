import type { VNode } from "preact";
import type { Classroom } from "../../workspace/class/classroom";
import { addressToPlay } from "../../workspace/class/hand-in";
import { GoButton, Note, type RowProps } from "./row-parts";

/** Each game after its first second, with its student's name. */
export function PictureWall({ classroom }: { classroom: Classroom }): VNode {
  return (
    <>
      <small>Each game after its first second. Click one to play it.</small>
      <ul class="wall" aria-label="Games">
        {classroom.marking.rows.map((row, index) => (
          <Picture classroom={classroom} row={row} index={index} />
        ))}
      </ul>
    </>
  );
}

function Picture(props: RowProps): VNode {
  const { handIn, code, outcome } = props.row;
  const content = [
    outcome?.picture ? (
      <img src={outcome.picture} alt="" />
    ) : (
      <span class="no-picture" aria-hidden="true">
        {outcome?.error && "✗"}
      </span>
    ),
    <b>{handIn.student}</b>,
  ];
  return (
    <li>
      {code ? (
        <GoButton to={addressToPlay(props.index)}>{content}</GoButton>
      ) : (
        <div>{content}</div>
      )}
      {outcome?.error ? (
        <p class="wrong">✗ {outcome.error}</p>
      ) : (
        <p>{outcome && !outcome.unfinished && "✓ Runs"}</p>
      )}
      <small>
        <Note {...props} />
      </small>
    </li>
  );
}
