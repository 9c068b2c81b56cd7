// The shapes that Python sends, and the contract between a widget and its host.

type Cell = "tp" | "fp" | "fn" | "tn";
type Counts = Record<Cell, number>;
type Weights = Partial<Record<Cell, number>>;
type Classes = { positive: string; negative: string };

type Rate = {
  key: string;
  name: string;
  meaning: string;
  numerator: Weights;
  denominator: Weights;
  undefinedWhen: string;
};

type Notation = {
  key: string;
  title: string;
  rows_are_truth: boolean;
  row_axis: string;
  column_axis: string;
  positive_first: boolean;
  grid: Cell[][];
  row_totals: string[];
  column_totals: string[];
  symbols: Record<string, string>;
  letters: Record<string, string>;
};

/** A value computed in Python. `reason` is empty unless it is undefined. */
type Shown = { result: string; reason: string; nearly?: boolean };
type Worked = Shown & { key: string; name: string; numbers: string };

/** From chart/frame.py. The margins are in pixels at 16 px a rem. */
type Figure = {
  traces: Trace[];
  x: Axis;
  y: Axis;
  margin: Record<"top" | "right" | "bottom" | "left", number>;
};
type Axis = { title: string; range: [number, number]; ticks: Tick[] | null };
type Tick = { value: number; label: string };
type Trace = {
  x: (number | null)[];
  y: (number | null)[];
  /** It sets the colour and the dash. Null for the line of chance. */
  series: number | null;
  name: string;
  width?: number;
  /** Steps in place of slopes, or faint dots in place of a line. */
  steps?: boolean;
  dots?: boolean;
  /** The metrics whose cover hides it. */
  covers?: string;
  /** The area under it, for a saved picture's legend. */
  area?: { metric: string; text: string };
};

type Items = { scores: number[]; positive: number[]; texts: string[] | null };
type Histogram = Record<keyof Classes, number[]>;
type SweepRow = { t: number; tp: number; fp: number };
type SweepData = {
  sign: number;
  positives: number;
  negatives: number;
  ticks: number[];
  stops: number[];
  complete: boolean;
  rows: Record<keyof SweepRow, number[]>;
  items: Items | null;
  histogram: Histogram | null;
};

/** Changes to the link. `null` removes a parameter. */
type LinkChanges = Record<string, string | number | null>;

/** Whatever shows a widget: one of our pages, anyone's Streamlit script, a notebook or a file. */
type Host<Bulk = undefined> = {
  /** The widget's large data. Widgets that were given the same get the same object. */
  bulk: Bulk;
  /** Aborts when the view is taken down: pass it to listeners on window or document. */
  signal: AbortSignal;
  /** Records what the widget already shows. Our pages keep it in the link. */
  remember: (changes: LinkChanges) => void;
  /** Names the parameters that it shows but has yet to remember: what needs Python waits at once. */
  hold?: (names: string[]) => void;
  /** The address of one of our pages. Only they have it. */
  href?: (route: string, params?: LinkChanges) => string;
  /** In a notebook or a saved file no reply ever comes, so nothing may wait for one. */
  withoutPython?: boolean;
};

type View<Data, Bulk = undefined> = {
  /** Python's reply to `remember`. It may lag behind the link. */
  update?: (data: Data, bulk: Bulk) => void;
  /** Otherwise the widget is built afresh when its bulk changes. */
  takesNewBulk?: boolean;
  /** Shows the simulator's next picture, for which it is otherwise built afresh (following.js). */
  setData?: (data: Data, bulk: Bulk) => void;
};

/** A widget's default export. */
type Build<Data, Bulk = undefined> = (
  root: HTMLElement,
  data: Data,
  host: Host<Bulk>,
) => View<Data, Bulk> | undefined;
