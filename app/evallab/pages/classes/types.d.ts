// What matrices.py sends.

declare namespace ManyClasses {
  /** Whose totals the cells are shares of. */
  type Shares = "none" | "gold" | "system";

  /** Each table has one row for each true class. */
  type System = {
    name: string;
    rows: number[][];
    headline: Worked[];
    shares: Record<"gold" | "system", string[][]>;
  };

  type Limits = Record<"fewestClasses" | "mostClasses" | "mostItems", number>;

  type Data = {
    classes: string[];
    /** Null for a list that cannot be scored. */
    systems: (System | null)[];
    picked: string;
    shares: Shares;
    edited: boolean;
    limits: Limits;
  };

  /** What the visitor changes without waiting for Python. */
  type Focus = { picked: number; shares: Shares };

  type Editor = { most: number; onChange: (gold: number, said: number, count: number) => void };
}
