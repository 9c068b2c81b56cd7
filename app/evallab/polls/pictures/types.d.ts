// What polls/requests.py sends.

declare namespace Poll {
  type Question = {
    prompt: string;
    story: string;
    tables: Sheet.Table[];
    input: Sheet.Input;
    withheld: boolean;
    notation: string;
  };
  /** `right` is null where nothing is marked. */
  type Group = { label: string; right: boolean | null; detail: string; count: number };
  type Round = {
    answered: number;
    groups: Group[];
    key?: string | null;
    note?: string | null;
    /** FPR, TPR and whether the answer was right. */
    points?: [number, number, boolean | null][];
    rightPoints?: [number, number][];
    /** The lowest, the middle and the highest threshold. */
    spread?: string[] | null;
    ticks?: [number, boolean | null][];
  };
  type Poll = {
    id: number;
    round: number;
    state: "open" | "closed" | "revealed";
    question: Question;
    /** Empty until the reveal; then the earlier rounds that have answers, and this one. */
    rounds: Round[];
  };
  /** A phone's poll also has its own answer, and what came of it. */
  type OwnPoll = Poll & {
    answer: Sheet.Answer | null;
    verdict: Pick<Group, "label" | "right"> | null;
  };
}
