// What course/data.py sends, and what progress.js keeps.

declare namespace Course {
  type Entry = { key: string; title: string; question: string; minutes: number };
  type Frames = {
    frames: string[];
    goal: number[];
    needs_all: boolean;
    start: number;
    slider: string;
    stops: string[];
    one_way: boolean;
  };
  type Strip = {
    sweep: SweepData;
    classes: Classes;
    rates: string[];
    start: number;
    goal_rate: string;
    at_least: number;
    solution: number;
  };
  type Guess = { question: string; options: string[]; answer: string; saved_as: string[] };
  type Step = {
    key: string;
    title: string;
    say: string[];
    guess: Guess | null;
    task: string;
    picture: Frames | Strip;
    why: string[];
  };
  type Data = {
    lessons: Entry[];
    number: number;
    unfolded: boolean;
    worksheet: [string, string] | null;
    page: [string, string];
  };
  type Content = { steps: Step[]; paper: Sheet.Paper };
  /** `finish` shows the state in which the task is done. */
  type Picture = { element: HTMLElement; finish: () => void };
  type StepProgress = { guess?: string; done?: boolean; passed?: boolean };
  type Progress = {
    steps: Record<string, StepProgress>;
    /** Of the steps and closing questions together. */
    share: number;
    at: number;
  };
}
