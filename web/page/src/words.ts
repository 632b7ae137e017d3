// All the words of the page, but for those that the library gives: its messages, reasons and metrics.

import {
  type BoardRecord,
  type Cell,
  choices,
  type Layout,
  type Level,
  type Move,
  type Problem,
  type Review,
} from "bbbv";

import type { Look, Mark } from "./grid/picture";
import type { Part, Query } from "./shared/address";

const LOCALE = "en";
const wholes = new Intl.NumberFormat(LOCALE);
const figures = new Intl.NumberFormat(LOCALE, { maximumSignificantDigits: 5 });
const percents = new Intl.NumberFormat(LOCALE, { style: "percent", maximumSignificantDigits: 3 });

const number = (value: number): string => wholes.format(value);
const counted = (count: number, one: string, many = `${one}s`): string =>
  `${number(count)} ${count === 1 ? one : many}`;

/** Only what is certain reads as 100%. */
function percent(share: number): string {
  if (Number.isNaN(share)) return "–";
  return share > 0.999 && share < 1 ? ">99.9%" : percents.format(share);
}

/** What fits in a cell. */
function shortPercent(share: number): string {
  if (share > 0 && share < 0.01) return "<1";
  return share > 0.99 && share < 1 ? ">99" : String(Math.round(100 * share));
}

const levels: Record<Level, string> = {
  beginner: "Beginner",
  beginner8: "Beginner 8×8",
  intermediate: "Intermediate",
  expert: "Expert",
};

const grades = { easy: "Easy", medium: "Medium", hard: "Hard", fiendish: "Fiendish", guess: "Guess" };
const gradedChoices = {
  no_guess: "No guessing",
  easy: "No guessing: easy",
  medium: "No guessing: medium",
  hard: "No guessing: hard",
  fiendish: "No guessing: fiendish",
  guess: "Needs a guess",
};

const marks: Record<Mark, string> = {
  start: "Start here",
  clue: "Clue",
  counted: "In question",
  safe: "Safe",
  mine: "Mine",
  guess: "Guess",
  next: "This click",
  wrong: "Wrong flag",
  conflict: "Conflict",
  fatal: "Fatal click",
  blank: "Opening: one click",
  border: "Opens with it",
  lone: "Lone cell: one click",
};

const seenNames: Record<string, string> = { "?": "closed", F: "flag", "*": "mine", "0": "blank" };
const verbs: Record<string, string> = { open: "Open", flag: "Flag", chord: "Chord on" };

function riskOf({ risk }: Move): string {
  return risk === null ? "an undecided risk" : `a risk of ${percent(risk)}`;
}

export const words = {
  // The frame
  name: "bbbv",
  title: (part: string) => `${part} · bbbv`,
  parts: {
    board: "Board",
    make: "Make",
    position: "Position",
    study: "Study",
    judge: "Judge data",
  } satisfies Record<Part, string>,
  navigation: "Parts",
  light: "Switch to light colours",
  dark: "Switch to dark colours",
  footer:
    "Everything runs in your browser, and your files never leave it. Drop or paste a board, a replay or a position anywhere.",
  loading: "Loading…",
  cannotStart: (cause: string) => `The page cannot start. It needs a browser from 2024 or later. ${cause}`,

  // Numbers
  number,
  percent,
  percentOr: (share: number | null) => (share === null ? undefined : percent(share)),
  figure: (value: number) => (Number.isNaN(value) ? "–" : figures.format(value)),
  shortPercent,
  large: (digits: string) => {
    if (digits.includes("e")) return digits.replace(/(\.\d)\d*/, "$1");
    return digits.length > 9 ? Number(digits).toExponential(1).replace("+", "") : number(Number(digits));
  },
  placeOf: (place: number, count: number) => `${number(place)} of ${number(count)}`,
  between: (low: string, high: string) => `${low} to ${high}`,

  // Buttons and waiting
  open: "Open",
  close: "Close",
  copy: "Copy",
  copied: "Copied",
  undo: "Undo",
  redo: "Redo",
  stop: "Stop",
  stopped: "Stopped.",
  runAgain: "Start again",
  download: "Download",
  downloadAll: "Download all",
  downloadFile: (name: string) => `Download ${name}`,
  remove: (name: string) => `Remove ${name}`,
  previous: (thing: string) => `Previous ${thing.toLowerCase()}`,
  next: (thing: string) => `Next ${thing.toLowerCase()}`,
  command: "The same on the command line",
  making: "Making boards",
  writing: "Writing the file",
  opening: "Opening",
  thinking: "Looking for reasons",
  counting: "Counting the ways to lay the mines",
  searching: "Searching",
  ranking: "Finding how rare it is",
  reviewing: "Judging each move",
  sampling: "Sampling",
  makingCases: "Making the cases",

  // Forms
  fields: {
    level: "Level",
    rows: "Rows",
    cols: "Columns",
    mines: "Mines",
    totalMines: "Total of mines",
    rule: "First click",
    start: "At row,column",
    difficulty: "Difficulty",
    addCondition: "Add a condition…",
    rangeExample: "Such as 100..120, ..5 or 24..",
    count: "How many",
    seed: "Seed",
    format: "Format",
    boardText: "Paste a board",
    positionText: "Paste a position",
    mine: "Symbol of a mine",
    closed: "Symbol of a closed cell",
    header: "First line",
    gaps: "Spaces",
    kind: "Question",
    metric: "Metric",
    player: "Player",
    density: "Densities",
    step: "Step",
    samples: "Boards to try",
    problem: "Problem",
    layout: "Judge",
  },
  levels,
  levelChoices: (hasMines: boolean) => {
    const sizes = choices.level.map(({ name, rows, cols, mines }): [string, string] => [
      name,
      `${levels[name].split(" ")[0]}: ${rows}×${cols}${hasMines ? `, ${mines} mines` : ""}`,
    ]);
    return { ...Object.fromEntries(sizes), custom: "Another size" };
  },
  rules: { "": "No rule", safe: "Safe", opening: "Opening" },
  difficulties: { "": "Any board", ...gradedChoices },
  dealtDifficulties: { ...gradedChoices, any: "Any board" },
  grades,
  headers: { "": "Find out", yes: "Is the size", no: "Is a row" },
  gaps: { "": "Find out", cells: "Are cells", spacing: "Separate cells" },
  players: { simple: "Simple, and fast", strong: "Strong" },
  automatic: "Automatic",
  figures: {
    bbbv: "3BV",
    openings: "Openings",
    lone: "Lone cells",
    islands: "Islands",
    zini: "ZiNi",
    minClicks: "Fewest clicks",
    difficulty: "Difficulty",
    hardest: "Most clues",
    stalls: "Stalls",
    time: "Seconds",
    speed: "3BV/s",
    clicks: "Clicks",
    efficiency: "Efficiency",
    guesses: "Guesses",
    needless: "Needless",
    safe: "Safe cells",
    certainMines: "Sure mines",
    placements: "Ways to lay the mines",
    winChance: "Best play wins",
  },

  // Files
  dropHere: "Drop it to open it",
  useTheForm: (isPosition: boolean) =>
    `To say how it is to be read, use “${isPosition ? "Paste a position" : "Open your own board or replay"}” under the board.`,
  pastedName: "Pasted text",
  noBoards: "There is nothing to show in this file.",
  tooLarge: (cells: number, most: number) =>
    `This has ${number(cells)} cells, and the page draws at most ${number(most)}.`,
  fileTooLarge: (mebibytes: number) =>
    `The page opens files of up to ${mebibytes} MiB. The command line takes larger ones.`,

  // A grid
  grid: (rows: number, cols: number) => `${counted(rows, "row")} by ${counted(cols, "column")}`,
  cell: (cell: Cell, { seen, marks: own, chance, badge }: Look) => {
    const facts = [seenNames[seen] ?? seen, ...own.map((mark) => marks[mark].toLowerCase())];
    if (chance !== undefined) facts.push(`${shortPercent(chance)}% a mine`);
    if (badge) facts.push(`number ${badge}`);
    return `${String(cell)}: ${facts.join(", ")}`;
  },
  marks,
  chanceKeys: [
    [0, "Never a mine"],
    [0.25, "Chance of a mine, %"],
    [1, "Always a mine"],
  ] satisfies [number, string][],
  turn: "Turn",
  enlarge: "Enlarge",
  turned: "Turned to fit: rows run across.",
  hintSteps: "Steps",

  // Board
  boardHeading: (rows: number, cols: number, mines: number) =>
    `${rows}×${cols} with ${counted(mines, "mine")}`,
  newGame: "New game",
  viewsLabel: "Views",
  views: {
    play: "Play",
    why: "3BV",
    reasons: "Reasons",
    clicks: "Fewest clicks",
    review: "Review",
    replay: "Replay",
  },
  openBoard: "Open your own board or replay",
  chooseFile: "Choose a file",
  formatsAbout:
    "A grid in any usual symbols, a link, or a record. Files can be MBF, AVF, RMV, MVF, EVF and more. The three fields below are only for a grid that is unclear.",
  hint: "Hint",
  chances: "Probabilities",
  flagMode: "Flagging",
  restart: "Restart",
  seconds: "Seconds",
  minesLeft: (count: number) => `${counted(count, "mine")} left`,
  beginAtStart:
    "Open the marked cell to begin. If you get stuck, Hint shows a safe cell, and why it is safe.",
  beginAnywhere: "Open any cell to begin. This board has no safe start of its own.",
  playing: "Open every cell that has no mine. A number counts the mines around it.",
  endings: {
    won: (seconds: number) => `You won, in ${seconds.toFixed(2)} seconds.`,
    lost: () => "That was a mine. Undo takes it back.",
  },
  reviewGame: "Review this game",
  controls: [
    [
      "Mouse",
      "Click to open, and right-click to flag. Click a number whose mines are flagged to open its other neighbours.",
    ],
    ["Touch", "Tap to open, and hold to flag. Flagging swaps the two."],
    ["Keys", "Arrows move, Space opens, F flags, and H gives a hint."],
  ] satisfies [string, string][],
  bbbvSum: ({ bbbv, openings, lone }: BoardRecord) =>
    `${counted(openings, "opening")} + ${counted(lone, "lone cell")} = 3BV ${number(bbbv)}`,
  bbbvAbout:
    "3BV is the fewest left clicks that clear the board. One click opens a whole opening, with the numbers around it. Every other safe cell takes a click of its own.",
  rarity: ({ pAtMost, pAtLeast }: { pAtMost: number; pAtLeast: number }) => {
    const tail = Math.min(pAtMost, pAtLeast);
    const side = pAtMost < pAtLeast ? "low" : "high";
    if (tail > 0.1) return `${Math.round(100 * tail)}% have a 3BV this ${side}.`;
    if (tail === 0) return `Hardly any board has a 3BV this ${side}.`;
    return `About 1 in ${number(Number((1 / tail).toPrecision(2)))} has a 3BV this ${side}.`;
  },
  step: "Step",
  skipEasy: "Skip easy steps",
  stepSize: (size: number) =>
    size < 7 ? `This step takes ${counted(size, "clue")}.` : "This step takes seven clues or more.",
  chooseStart: "Choose the cell that is opened first. A blank one gives logic the most to go on.",
  fromStart: (start: Cell) => `From a first click on ${String(start)}.`,
  changeStart: "Change",
  click: "Click",
  clickAt: (kind: string, cell: Cell) => `${verbs[kind] ?? kind} ${String(cell)}.`,
  clearedIn: (clicks: number) => `Cleared in ${counted(clicks, "click")}, and no fewer will do.`,
  clicksUndecided: "This board is too large for the search.",
  clicksAbout:
    "The shortest way to clear the board with flags and chords, for a player who knows where the mines are. ZiNi is the usual estimate of it.",
  move: "Move",
  timeline: "The risk of each guess, from the first move to the last",
  timelineKey: "Each bar is a guess, as high as its risk. A needless one is striped.",
  moveAccount: (move: Move) => {
    const when = move.time === null ? "" : `, at ${move.time.toFixed(2)} s,`;
    const what = `Move ${move.move}${when} ${move.kind === "open" ? "opens" : "chords on"} ${move.row},${move.col}`;
    if (move.risk === 0) return `${what}, which is safe.`;
    const account = `${what}, with ${riskOf(move)}${move.fatal ? ", and hits a mine" : ""}.`;
    if (move.needless) return `${account} There was no need to guess.`;
    const { safestRisk, safestRow, safestCol, risk } = move;
    if (safestRisk === null || risk === null) return account;
    const isSafest = percent(safestRisk) === percent(risk);
    return `${account} No cell was safe, and ${isSafest ? "none was safer" : `${safestRow},${safestCol} had ${percent(safestRisk)}`}.`;
  },
  gameAccount: ({ won, guesses, needlessGuesses, survival, fatalRisk }: Review) => {
    const ending = won ? "Won" : fatalRisk === null ? "Not finished" : "Lost";
    if (guesses === null || survival === null) return `${ending}. Some risks are undecided.`;
    if (guesses === 0) return `${ending}, with no guess after the first click.`;
    return `${ending}, with ${counted(guesses, "guess", "guesses")}, of which ${needlessGuesses} needless. The chance of surviving them all was ${percent(survival)}.`;
  },
  guessLine: (move: Move) =>
    `Move ${move.move}: ${riskOf(move)}${move.needless ? ", needless" : ""}${move.fatal ? ", fatal" : ""}`,

  // Make
  makeHeading: "Make boards",
  make: "Make",
  newSeed: "New seed",
  boards: "Boards",
  page: "Page",
  boardNumber: (place: number) => `Board ${place}`,
  thumbnail: "Its mines and openings",
  notDrawn: "Too large to draw",
  formats: {
    matrix: "Text: 0 and 1",
    numbers: "Text: numbers",
    stars: "Text: stars and dots",
    mbf: "MBF",
    "mbf-hex": "MBF as hexadecimal",
    ptt: "PTTACGfans link",
    tatham: "Tatham's Mines",
    "tatham-masked": "Tatham's Mines, masked",
    rawvf: "RAWVF",
    csv: "CSV",
    jsonl: "JSON Lines",
    mine: "JSMinesweeper",
    board: "Metasweeper",
    counted: "Text: counted",
  },

  // Position
  positionHeading: "Analyse a position",
  positionAbout:
    "Draw or paste what another game shows. The exact chances and the easiest safe cell follow each edit.",
  brush: "Brush",
  brushName: (seen: string) => `Draw ${seen === "0" ? seen : (seenNames[seen] ?? seen)}`,
  clear: "Clear",
  drawingHelp:
    "Choose a brush, and click or drag. Or type along a row: 0 to 8, F for a flag, and - for a closed cell. A right click closes a cell or flags it. Flags prove nothing.",
  pastePosition: "Paste a position",
  positionFormatsAbout:
    "A grid with ? for a closed cell and F for a flag, or a file or link of JSMinesweeper.",
  changeSize: "Start on another size",
  resize: "Resize",
  badSize: "Rows and columns must be whole numbers from 1.",

  // Study
  studyHeading: "Study difficulty",
  studyAbout: "Ask your own question, or try one of these.",
  suggestions: {
    levels: "How is 3BV spread on each level?",
    peak: "At what density does 3BV peak?",
    guessing: "When do boards start to need guesses?",
  },
  kinds: { dist: "Its distribution", sweep: "Against mine density" },
  run: "Run",
  addRun: "Run and compare",
  replaceRun: "Run in place of the last",
  removeRun: "Remove",
  runs: "Runs",
  results: "Results",
  seeForm: "It cannot be run; the form says why.",
  logScale: "Logarithmic axis, without zeros",
  runLabel: (run: Query, hasPlayer: boolean) => {
    const named = (names: Record<string, string>, name = "") =>
      Object.hasOwn(names, name) ? names[name] : undefined;
    const size = `${run.rows}×${run.cols}${run.kind === "sweep" ? "" : `/${run.mines}`}`;
    const tested = choices.metric.filter(({ name }) => run[`where.${name}`]);
    const facts = [
      named(levels, run.level) ?? size,
      run.rule && `${run.rule} at ${run.start || "centre"}`,
      named(gradedChoices, run.difficulty)?.toLowerCase(),
      ...tested.map(({ name, label }) => `${label} ${run[`where.${name}`]}`),
      hasPlayer && `${run.player} player`,
      run.seed && `seed ${run.seed}`,
    ];
    return facts.filter(Boolean).join(", ");
  },
  noYes: ["no", "yes"],
  density: "Mine density",
  shareOfBoards: "Share of boards",
  shareOf: (metric: string | undefined) => (metric === "win" ? "Win rate" : "No-guess boards"),
  meanOf: (metric: string) => `${metric}, mean`,
  /** On two lines, or a phone would cut it off. */
  withScale: (measure: string, names: string[]) =>
    `${measure} \n(0 is ${names[0]}, ${names.length - 1} is ${names.at(-1)})`,
  against: (measure: string) => `${measure}, against mine density`,
  distributionOf: (metric: string) => `${metric}: its distribution`,
  figureTitle: (title: string) => `${title}, with 95% intervals`,
  chart: (title: string) => `${title}. Each run has a table of its figures.`,
  tip: (run: string, place: string, [value, low, high]: string[]) =>
    `${run}\n${place}\n${value}\n95% interval: ${low} to ${high}`,
  showTable: "Figures as a table",
  interval: "95% interval",
  moreRows: "The CSV has the rest.",

  // Judge data
  judgeHeading: "Test data for a judge",
  judgeAbout:
    "Random boards let wrong solutions through. These cases are built so that the known mistakes fail: swapped sides, short queues, state left over, and more.",
  judgeSeedAbout:
    "Leave it empty for a fresh one. Whoever has it can make the same cases, so keep it from your students.",
  makeCases: "Make the cases",
  cases: "Cases",
  caseTable: "Each case and its purpose",
  caseColumns: { case: "Case", subtask: "Subtask", size: "Size", mines: "Mines", purpose: "Purpose" },
  packSize: (cases: number, bytes: number) =>
    `${counted(cases, "case")}, ${number(Math.ceil(bytes / 1000))} KB`,
  problems: {
    "3bv": { label: "3BV (Luogu P4961)", about: "Given a grid of 0 and 1, print its 3BV. Up to 1000×1000." },
    numbers: { label: "Neighbour counts", about: "Given a grid of 0 and 1, print each cell's number." },
    p2670: { label: "Minesweeper (Luogu P2670)", about: "Given a grid of * and ?, fill in the numbers." },
    uva10189: { label: "Minesweeper (UVa 10189)", about: "The same for any number of fields in one input." },
    kickstart: { label: "Minesweeper (Kick Start 2014)", about: "The 3BV of up to 100 square boards." },
    click: { label: "One click (LeetCode 529)", about: "Print the board after one click." },
  } satisfies Record<Problem, object>,
  layouts: {
    plain: "Any: plain files",
    luogu: "Luogu",
    hydro: "Hydro",
    dmoj: "DMOJ",
    kattis: "Kattis",
    domjudge: "DOMjudge",
    qduoj: "QDUOJ",
  } satisfies Record<Layout, string>,
};
