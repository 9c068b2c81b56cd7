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
type Worked = Shown & { key: string; name: string; formula: string; numbers: string; uses: string };

/** Of a plotly figure, what our scripts read. */
type Figure = { data: Trace[]; layout: Layout };
type Axis = {
  range: [number, number];
  title: { text: string; font?: { size: number } };
  gridcolor: string;
  dtick?: number;
  tickvals?: number[];
  ticktext?: string[];
  tickformat?: string;
  showticklabels?: boolean;
};
type Layout = {
  xaxis: Axis;
  yaxis: Axis;
  font: { size: number; color: string; family?: string };
  margin: Record<"l" | "r" | "t" | "b", number>;
  paper_bgcolor: string;
  plot_bgcolor: string;
};
type Trace = {
  mode: string;
  x: (number | null)[];
  y: (number | null)[];
  name?: string;
  line?: { color?: string; width?: number; dash?: string; shape?: string };
  marker?: { color?: string; size?: number; opacity?: number };
  /** An area for a saved legend, and the metrics whose cover hides this trace. */
  meta?: { metric?: string; text?: string; covers?: string };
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
};

/** A widget's default export. */
type Build<Data, Bulk = undefined> = (
  root: HTMLElement,
  data: Data,
  host: Host<Bulk>,
) => View<Data, Bulk> | undefined;
