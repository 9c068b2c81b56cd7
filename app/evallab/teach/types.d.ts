// What page.py sends, and what the browser keeps.

declare namespace Teach {
  /** A worksheet's file: its name less `.toml`, and its text. */
  type Source = { name: string; text: string; changes?: Change[] };
  type Place = (string | number)[];
  /** One of the form's, which is not yet in the text. A null value removes what is there. */
  type Change = { place: Place; value: unknown };
  /** `at` is the time of the last change, in milliseconds. */
  type Draft = Source & { id: string; at: number };

  /** `text` names the place as well, which `message` leaves to the line. */
  type Fault = { line: number | null; text: string; message?: string };
  type FormFault = {
    place: Place;
    message: string;
    question?: import("../widgets/controls/question.js").Question;
  };
  type Key = {
    text: string;
    answer: Sheet.Answer;
    solution: NonNullable<Sheet.Response["solution"]>;
    mistakes: string[];
  };
  type Variant = { paper: Sheet.Paper; keys: Record<string, Key>; varies: boolean };
  type Preview = { faults: Fault[]; inForm?: FormFault[]; variant?: Variant };

  type Kind = "sheet" | "tour";
  /** `title` is null unless students get it. */
  type Entry = {
    name: string;
    title: string | null;
    published: boolean;
    versions: string[];
    withheld?: boolean;
    holdsBundled?: boolean;
  };
  type Published = Record<Kind, Entry[]> & { folder: string; command: string };

  type Data = {
    /** `text` is null where the sheet withholds its key. */
    served: { name: string; text: string | null };
    seed: number;
    template: string;
    firstSheet: string;
    limits: Record<"bytes" | "name" | "seed", number>;
  };
}
