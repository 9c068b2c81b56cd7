// What data.py and replies.py send, and what the browser keeps.

declare namespace Sheet {
  type Entry = {
    name: string;
    title: string;
    summary: string;
    minutes: number;
    questions: number;
    withhold: boolean;
    varies: boolean;
    /** A link without a seed gives each student another variant. */
    givesOwnVariant: boolean;
  };

  /** `label` is set on the cells that the student fills in. */
  type Place = { name: string; text: string; symbol: string; label: string };
  type Table = {
    kind: "matrix" | "items" | "plain";
    caption: string;
    row_labels: string[];
    column_labels: string[];
    rows: Place[][];
    row_axis: string;
    column_axis: string;
    system: string;
    has_totals: boolean;
  };

  type PointsInput = { kind: "points"; labels: string[]; joined: boolean };
  type ThresholdInput = {
    kind: "threshold";
    start: number;
    stops: number[];
    metrics: string[];
    dataset: string;
    sweep: SweepData;
    positive: string;
    negative: string;
  };
  type EditInput = { kind: "edit"; table: Table; metrics: string[] };
  type ChoiceInput = { kind: "choice"; options: string[]; multiple: boolean; advice: string };
  type Input =
    | { kind: "number"; label: string; whole: boolean }
    | { kind: "grid"; table: Table }
    | { kind: "text" }
    | PointsInput
    | ThresholdInput
    | EditInput
    | ChoiceInput;

  type Question = {
    id: string;
    fingerprint: string;
    /** By these an answer is kept through a rewording. */
    substance: string;
    former_fingerprints: string[];
    /** Such as "2b": the same as on paper and in the marks. */
    number: string;
    skill: string;
    prompt: string;
    tables: Table[];
    input: Input;
    hints: number;
  };
  type Exercise = {
    id: string;
    title: string;
    text: string;
    tables: Table[];
    questions: Question[];
    credit: string;
    /** The route of a page that explains it. */
    page?: string | null;
    link: string;
    /** The same in exercises that share their data. */
    data: string;
  };
  type Paper = {
    sheet: string;
    seed: number;
    title: string;
    summary: string;
    minutes: number;
    withhold: boolean;
    exercises: Exercise[];
    rocSpace: Figure;
  };
  type Data = {
    sheets: Entry[];
    paper: Paper | null;
    /** The sheet that the link names, if it is not offered. */
    missing: string;
    /** The number of a draw in endless practice, or 0. */
    practice: number;
    skills: Record<string, string>;
    /** The rule on digits. */
    formRule: string;
    /** Whether the paper should be this student's own variant. */
    isOwn: boolean;
  };

  type Answer = string | string[] | Record<string, string>;
  /** What a question is answered with. It fires `input` when the student changes it. */
  type Control = { element: HTMLElement; get: () => Answer; set: (answer: Answer) => void };

  type Lights = { system: string; numerator: string[]; denominator: string[] };
  type Feedback = {
    verdict: string;
    message: string;
    costsAttempt: boolean;
    mistakes: string[];
    lights: Lights;
    fields: string[];
  };
  type Response = {
    feedback: Feedback | null;
    hints: { title: string; text: string; lights: Lights }[];
    solution: { steps: string[]; link: string; lights: Lights } | null;
  };
  /** Of an answer's form alone. */
  type FormNote = Pick<Feedback, "verdict" | "message" | "fields">;
  /** One answer as a hand-in holds it: `SavedAnswer` of worksheets/marking/handins.py. */
  type Handed = {
    fingerprint: string;
    answer: Answer;
    /** These two are its question's, or "" if an older release saved it. */
    substance: string;
    number: string;
    /** Its tapped rates carry their tolerance, so the others were typed. */
    marks_taps: boolean;
    attempts: number;
    hints: number;
    solution_seen: boolean;
    checked: boolean;
  };
  /** One answer as the browser keeps it. */
  type Saved = Handed & {
    sheet: string;
    seed: number;
    id: string;
    skill: string;
    /** Of the answer as it stands, or "". */
    verdict: string;
    /** The student asked for a check that the server has not answered yet. */
    waiting: boolean;
    /** It was judged wrong, or given up on, at some time. */
    missed: boolean;
    /** Its question had changed or gone when the sheet was last opened. */
    aside: boolean;
    /** When the student last touched it, in milliseconds. */
    at: number;
  };
}
