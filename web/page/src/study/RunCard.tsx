import { dist, sweep } from "bbbv/workers";
import { useEffect, useEffectEvent, useState } from "react";

import { Command } from "../shared/Command";
import { download } from "../shared/download";
import { Notices, Problem } from "../shared/Message";
import { useTask } from "../shared/task";
import { Working } from "../shared/Working";
import { words } from "../words";
import { Swatch } from "./Chart";
import { axesOf } from "./figure";
import { isSweep, labelOf, optionsOf, pointsOf, type Run } from "./runs";

/** What there is of a run so far. */
export interface News {
  csv?: string;
  error?: Error;
}

/** A longer table is better read from the file. */
const MOST_ROWS = 500;

interface Props {
  run: Run;
  /** Whether the form shows its error. */
  isInForm: boolean;
  onNews: (news: News) => void;
  onRemove: () => void;
}

/** Does a run, and has its controls. */
export function RunCard({ run, isInForm, onNews, onRemove }: Props): React.ReactNode {
  const options = optionsOf(run.query);
  const name = isSweep(run.query) ? "sweep" : "dist";
  const task = useTask<string>(`study ${run.key}`, (listening, onPartial) => {
    const whole = { ...options, ...listening, onPartial, to: "csv" as const };
    return name === "sweep" ? sweep(whole) : dist(whole);
  });
  const { value: csv, error, status } = task;
  const tell = useEffectEvent(onNews);
  useEffect(() => tell({ csv, error }), [csv, error]);

  const label = labelOf(run.query);
  const file = `${name}-${run.query.metric}-${run.query.seed}${status === "done" ? "" : ".partial"}.csv`;
  return (
    <li className="card run" aria-label={label}>
      <div className="heading">
        <h3>
          <Swatch slot={run.slot} />
          {label}
        </h3>
        <div className="row">
          <button disabled={!csv} onClick={() => download(file, csv ?? "")}>
            {words.downloadFile("CSV")}
          </button>
          <button onClick={onRemove}>{words.removeRun}</button>
        </div>
      </div>
      <Working task={task} label={words.sampling} />
      {error && (isInForm ? <p className="muted">{words.seeForm}</p> : <Problem error={error} />)}
      <Notices notices={task.notices} />
      {csv && <Command name={name} options={options} />}
      {csv && <Table run={run} csv={csv} />}
    </li>
  );
}

/** The chart's figures, for those who cannot hover. */
function Table({ run, csv }: { run: Run; csv: string }): React.ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const axes = axesOf(run);
  const points = isOpen ? pointsOf(run.query, csv) : [];
  return (
    <details onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>{words.showTable}</summary>
      <div className="table short" role="group" aria-label={axes.title} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th>{axes.x}</th>
              <th>{axes.y}</th>
              <th>{words.interval}</th>
            </tr>
          </thead>
          <tbody>
            {points.slice(0, MOST_ROWS).map(({ x, y, low, high }, at) => (
              <tr key={at}>
                <td>{axes.writeX(x)}</td>
                <td>{axes.writeY(y)}</td>
                <td>{words.between(axes.writeY(low), axes.writeY(high))}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {points.length > MOST_ROWS && <p className="muted">{words.moreRows}</p>}
    </details>
  );
}
