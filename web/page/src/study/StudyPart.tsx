import { choices } from "bbbv";
import { useMemo, useState } from "react";

import { amend, go, type Query, textOf, useAddress } from "../shared/address";
import { BoardsFields, metricNamed } from "../shared/BoardsFields";
import { Form, SelectField, TextField, useDraft } from "../shared/Form";
import { freshSeed } from "../shared/typed";
import { words } from "../words";
import { Chart } from "./Chart";
import type { Series } from "./figure";
import { type News, RunCard } from "./RunCard";
import { fieldOf, FIRST, hasPlayer, isSweep, labelOf, MOST_RUNS, pointsOf, type Run, runsIn } from "./runs";

const METRICS = Object.fromEntries(choices.metric.map(({ name, label }) => [name, label]));

export default function StudyPart(): React.ReactNode {
  const { query, link } = useAddress();
  // eslint-disable-next-line react-hooks/exhaustive-deps -- The link has all of the query.
  const runs = useMemo(() => runsIn(query), [link]);
  const [news, setNews] = useState<Record<string, News>>({});
  const charts = useMemo(() => chartsOf(runs, news), [runs, news]);
  const latest = runs.find(({ slot }) => fieldOf(slot) === query.latest) ?? runs.at(-1);
  const isLog = Boolean(query.log);

  function add(values: Query): void {
    const key = textOf({ ...values, seed: values.seed?.trim() || freshSeed() });
    // A run that failed is being mended, and a full list loses its last.
    const replaced =
      runs.find((run) => run.key === key) ?? (latest && news[latest.key]?.error ? latest : undefined);
    const free = Array.from({ length: MOST_RUNS }, (_, slot) => slot).find((slot) => !query[fieldOf(slot)]);
    const field = fieldOf(replaced?.slot ?? free ?? MOST_RUNS - 1);
    go("study", { ...query, [field]: key, latest: field });
  }
  const label = runs.length === 0 ? words.run : runs.length < MOST_RUNS ? words.addRun : words.replaceRun;
  return (
    <>
      <h1>{words.studyHeading}</h1>
      <div className="columns">
        <div className="card">
          <Form
            label={words.studyHeading}
            given={{ ...FIRST, ...latest?.query }}
            error={latest && news[latest.key]?.error}
            onSubmit={add}
            buttons={<button className="primary">{label}</button>}
          >
            <Fields />
          </Form>
        </div>
        <section aria-label={words.results} className="results">
          {runs.length === 0 && <Suggestions />}
          {charts.map(
            (all) => all[0] && <Chart key={chartOf(all[0])} first={all[0]} all={all} isLog={isLog} />,
          )}
          {runs.length > 0 && (
            <div className="heading">
              <h2>{words.runs}</h2>
              <label className="row">
                <input
                  type="checkbox"
                  checked={isLog}
                  onChange={() => amend({ log: isLog ? undefined : "1" })}
                />
                {words.logScale}
              </label>
            </div>
          )}
          <ul className="runs">
            {runs.map((run) => (
              <RunCard
                key={`${run.slot} ${run.key}`}
                run={run}
                isInForm={run === latest}
                onNews={(own) => setNews((all) => ({ ...all, [run.key]: own }))}
                onRemove={() => go("study", { ...query, [fieldOf(run.slot)]: undefined })}
              />
            ))}
          </ul>
        </section>
      </div>
    </>
  );
}

const chartOf = ({ query }: Run): string => `${query.kind} ${query.metric}`;

/** Runs share a chart if they share its axes. */
function chartsOf(runs: Run[], news: Record<string, News>): Series[][] {
  const charts = new Map<string, Series[]>();
  for (const run of runs) {
    const csv = news[run.key]?.csv;
    if (!csv) continue;
    const series = { ...run, label: labelOf(run.query), points: pointsOf(run.query, csv) };
    if (!series.points.some(({ y, high }) => Number.isFinite(y) || Number.isFinite(high))) continue;
    charts.set(chartOf(run), [...(charts.get(chartOf(run)) ?? []), series]);
  }
  return [...charts.values()];
}

function Fields(): React.ReactNode {
  const { values } = useDraft();
  const { fields } = words;
  return (
    <>
      <SelectField name="kind" label={fields.kind} choices={words.kinds} />
      <SelectField
        name="metric"
        label={fields.metric}
        about={metricNamed(values.metric)?.about}
        choices={METRICS}
      />
      {hasPlayer(values) && <SelectField name="player" label={fields.player} choices={words.players} />}
      <BoardsFields hasMines={!isSweep(values)} />
      {isSweep(values) && (
        <div className="row fields">
          <TextField name="density" label={fields.density} placeholder="0%..100%" />
          <TextField name="step" label={fields.step} placeholder="1%" />
        </div>
      )}
      <div className="row fields">
        <TextField name="samples" label={fields.samples} placeholder={words.automatic} isNumeric />
        <TextField name="seed" label={fields.seed} isNumeric />
      </div>
    </>
  );
}

const SUGGESTED: Record<keyof typeof words.suggestions, Query[]> = {
  levels: [{ level: "beginner" }, { level: "intermediate" }, { level: "expert" }],
  peak: [{ kind: "sweep", samples: "20000" }],
  guessing: ["beginner", "expert"].map((level) => ({
    kind: "sweep",
    metric: "no_guess",
    level,
    density: "5%..35%",
    samples: "2000",
  })),
};

function Suggestions(): React.ReactNode {
  const show = (runs: Query[]) =>
    go(
      "study",
      Object.fromEntries(runs.map((run, slot) => [fieldOf(slot), textOf({ ...FIRST, ...run, seed: "1" })])),
    );
  return (
    <div className="empty">
      <p>{words.studyAbout}</p>
      {(Object.keys(SUGGESTED) as (keyof typeof SUGGESTED)[]).map((name) => (
        <button key={name} onClick={() => show(SUGGESTED[name])}>
          {words.suggestions[name]}
        </button>
      ))}
    </div>
  );
}
